"""What a ship did, as a story for the board."""

from dataclasses import replace

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.story import Story, Teller
from galeon_edu.engine import trade
from galeon_edu.engine.events import Bought, Sold
from galeon_edu.engine.sailing import Step, first_tally
from galeon_edu.pupil_python.helm import Flashed, Helm, Marked, Printed, Setting
from galeon_edu.words import Words
from galeon_edu.words.points import pointing


def opening_scene(setting: Setting) -> Scene:
    stock = dict.fromkeys(setting.chart.islands, setting.rules.goods_per_island) if setting.trading else {}
    scene = Scene(setting.chart, setting.start, setting.goal, setting.visit, fog=setting.fog, stock=stock)
    return replace(scene, tally=first_tally(setting.chart), target=setting.target, lamp=setting.lamp)


def tell(
    helm: Helm, say: Words, source: str | None = None, ending: str = "", line: int | None = None, moves: bool = False
) -> Story:
    """`ending` and `line` say why and where a program was stopped. With `moves` the dice are counted as moves."""
    setting, say = helm.setting, pointing(say, helm.chart)
    if any(isinstance(happening, Bought | Sold) for _, happening in helm.log):
        setting = setting._replace(trading=True)
    coins = setting.rules.start_coins if setting.trading else None
    teller = Teller(opening_scene(setting), say, setting.hold, setting.skills, coins, setting.rules.penalties)
    for cause, happening in helm.log:
        last = teller.beats[-1]
        purse = last.coins or 0
        match happening:
            case Step():
                teller.die(happening, cause, say("blocks-move", number=len(teller.dice) + 1) if moves else "")
            case Bought(island, count):
                purse -= trade.COST * count
                scene = replace(last.scene, stock={**last.scene.stock, island: last.scene.stock[island] - count})
                text = say("ship-log-bought", count=count, good=island, purse=purse)
                teller.note(text, cause, scene=scene, hold=last.hold + (island,) * count, coins=purse)
            case Sold(island, goods, price):
                purse += price * len(goods)
                text = say("ship-log-sold", count=len(goods), price=price, purse=purse)
                teller.note(text, cause, hold=trade.unload(last.hold, goods, island), coins=purse)
            case Marked(cell, label):
                scene = replace(last.scene, labels={**last.scene.labels, cell: label})
                teller.note(say("ship-log-marked", cell=cell, label=label), cause, scene=scene)
            case Flashed(cell):
                teller.note(say("lamp-flashes"), cause, scene=replace(last.scene, flash=cell))
            case Printed(text):
                teller.note(text, cause)
    if ending and not helm.fault:
        teller.note(say("ship-log-stopped"), line)
    return teller.story(ending=ending, source=source)
