"""The controls that a pupil presses to give a mission's solution."""

from galeon_edu.engine.dice import read_code
from galeon_edu.missions.blocks.language import HATS
from galeon_edu.missions.blocks.text import read_blocks
from galeon_edu.missions.tiles import read_tiles
from galeon_edu.screens.mission.blocks.bench import Bench
from galeon_edu.screens.mission.blocks.editor import BlockEditor
from galeon_edu.words import words


def block_keys(kind, text):
    """By taps alone, from an empty bench. A bench of our own tells how its controls are numbered."""
    bench, keys = Bench("", kind.palette, lambda: None), []
    editor = BlockEditor(words("en"), kind, bench)

    def tap(key):
        keys.append(key)
        editor.view(None, False).actions[key](None, ())

    def fill(mouth, blocks):
        for wanted in blocks:
            if not bench.cursor.is_at(mouth, len(mouth)):
                tap(f"gap-{[id(each) for each in bench.mouths].index(id(mouth))}")
            tap(f"add-{wanted.kind}")
            made = mouth[-1]
            number = bench.blocks.index(made) + 1
            if made.asks and made.test.name != wanted.test.name:
                tap(f"test-{number}")
                tap(f"ask-{wanted.test.name}")
            more = wanted.test.number - made.test.number if made.asks else wanted.times - made.times
            for _ in range(abs(more)):
                tap(f"{'plus' if more > 0 else 'minus'}-{number}")
            for inner, inside in zip(made.mouths, wanted.mouths, strict=True):
                fill(inner, inside)

    program = read_blocks(text)
    for hat in bench.hats:
        fill(hat.body, [block for each in program if each.kind == hat.kind for block in each.body])
    fill(bench.main, [block for block in program if block.kind not in HATS])
    return keys


def answer_keys(mission, say):
    given, solution = mission.kind.input(say), mission.solution
    keys = ["clear"] if mission.starter else []
    match given.name:
        case "choice":
            return [f"option-{solution}"]
        case "dice":
            left = list(given.roll or ())
            for die in read_code(solution):
                twin = left.count(die) if given.roll else 1  # the roll's last free die of that face
                keys.append(f"die-{die}" + f"-{twin}" * (twin > 1))
                left = left[: left.index(die)] + left[left.index(die) + 1 :] if given.roll else left
        case "tiles":
            runs, lone = 0, False
            for times, dice in read_tiles(solution):
                runs, lone = runs + (times > 1 or not lone), times == 1
                laid = [f"die-{die}" for die in dice]
                keys += laid if lone else ["repeat", *laid, *[f"plus-{runs}"] * (times - 2), "repeat"]
        case "blocks":
            keys += block_keys(mission.kind, solution)
        case "pose" | "path":
            cell, *heading = solution.rpartition(", ")[2].split()
            ship = mission.kind.scene.ship
            keys += [f"cell-{cell}"] * (cell != ship.cell) + [f"bow-{way}" for way in heading if way != ship.heading]
        case "trade":
            keys += [f"deal-{deal}" for deal in solution.split(", ")]
    return [*keys, "sail"]
