import inspect
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.sailing import run_order
from galeon_edu.engine.state import Rules
from galeon_edu.files.charts import load_chart
from galeon_edu.pupil_python import en, pl
from galeon_edu.pupil_python.helm import Setting, retrace
from galeon_edu.pupil_python.run import run_program
from galeon_edu.words import words

EN = words("en")

BAY = Setting(Chart("square", 4, 3, frozenset({"B1", "C2"}), {"shapes": "A2"}), Pose("B2", "E"), goal="D2")
SQUARE = Setting(load_chart("square"), Pose("B2", "E"))


@given(st.lists(st.integers(1, 4), max_size=12), st.sampled_from(["square", "hex"]), st.booleans())
def test_verbs_sail_as_the_dice_do_each_on_its_line(dice, chart, polish):
    verbs = ["w_lewo", "naprzód", "w_prawo", "kotwica"] if polish else ["left", "ahead", "right", "anchor"]
    setting = SQUARE._replace(chart=load_chart(chart))
    run = run_program("\n".join(f"{verbs[die - 1]}()" for die in dice), setting)
    passage = run_order(setting.chart, setting.start, dice)
    assert (run.helm.pose, run.helm.fault, run.line) == (passage.pose, passage.fault, passage.slot)
    assert [(beat.line, beat.step) for beat in run.story(EN).beats if beat.step] == list(enumerate(passage.steps, 1))
    assert retrace(setting, " ".join(run.helm.deeds)).pose == passage.pose


def test_a_fault_ends_the_program_even_inside_try():
    program = "try:\n    ahead()\nexcept:\n    print('caught')\nfinally:\n    print('finally')\nleft()"
    run = run_program(program, BAY._replace(hold=("shapes",)))
    assert (run.helm.fault, run.line, run.output(EN), run.helm.deeds) == ("reef", 2, "", ["2"])
    assert run.story(EN).last.penalty.lost == "shapes"


def test_nothing_is_left_over_from_an_earlier_run():
    assert not run_program("def side():\n    ahead(2)\nside()\n__builtins__['left'] = side").error(EN)
    again = run_program("left()\nside()")
    assert (again.problem.code, again.helm.pose) == ("ship-unknown-function", Pose("B2", "N"))


@pytest.mark.parametrize(
    ("english", "polish", "printed"),
    [
        (
            "clear_left(), clear_ahead(), clear_right()",
            "wolno_w_lewo(), wolna_droga(), wolno_w_prawo()",
            "False False True",
        ),
        ("here(), goal(), at_goal(), on_island()", "tutaj(), cel(), u_celu(), na_wyspie()", "B2 D2 False False"),
        (
            "neighbours('b2'), column('C4'), row('C4')",
            "sąsiedzi('b2'), kolumna('C4'), wiersz('C4')",
            "['B3', 'A2'] 3 4",
        ),
        ("sail_to('shapes'), price(), stock()", "płyń_na('figury'), cena(), zapas()", "None 2 4"),
        (
            "order('1 1 2'), buy(), coins(), len(hold())",
            "rozkaz(1, 1, 2), kup(), monety(), len(ładownia())",
            "None None 0 1",
        ),
    ],
)
def test_both_sets_of_names_give_one_answer(english, polish, printed):
    assert run_program(f"print({english})", BAY).output(EN) == printed
    assert run_program(f"print({polish})", BAY).output(EN) == printed


def test_a_heading_or_an_island_is_a_word_that_equals_any_spelling():
    program = "print(heading(), kierunek(), island(), wyspa(), heading() == 'E' == kierunek(), wyspa() != 'Dodawanie')"
    assert run_program(program).output(EN) == "east wschód addition dodawanie True False"


def test_trade_follows_the_rules_and_shows_in_the_story():
    setting = SQUARE._replace(rules=Rules(start_coins=3), skills=frozenset({"merchant"}), extras=("multiplication",))
    run = run_program("buy(2)\nsell()\nahead(4)\nsell(1)\nbuy(2)", setting)
    assert (run.helm.coins, run.problem.code, run.line) == (5, "buy-too-many", 5)
    assert run.story(EN).log()[-3] == "The merchant sells 1 crate for 4. Coins: 5."
    assert (run.story(EN).last.coins, run.story(EN).last.hold, run.story(EN).last.scene.stock["addition"]) == (
        5,
        ("addition",),
        2,
    )
    assert retrace(setting, " ".join(run.helm.deeds)).coins == 5


@pytest.mark.parametrize("deeds", ["b9", "2 s1", "7", "x", "b", "1 " * 1001])
def test_deeds_that_no_program_could_do_are_refused(deeds):
    with pytest.raises(GaleonError, match="ship-bad-deeds"):
        retrace(SQUARE, deeds)


def test_marks_and_printed_lines_go_to_the_story():
    story = run_program("mark('A1', 0)\nprint('a', end='')\nprint('hoy')\nmark('a1', 7)").story(EN)
    assert [(beat.line, beat.scene.labels) for beat in story.beats[1:]] == [
        (1, {"A1": "0"}),
        (3, {"A1": "0"}),
        (4, {"A1": "7"}),
    ]
    assert story.beats[2].text == "ahoy"


def test_a_bar_chart_counts_a_list_and_keeps_text_as_text():
    run = run_program("bar_chart([4, 2, 2])\nwykres({'<b>': 0.5}, 'a & b')")
    counted, named = run.bar_charts
    assert counted.bars == (("2", 2), ("3", 0), ("4", 1))
    assert {"<b>", "a & b", "0,5"} <= set(ElementTree.fromstring(named._repr_svg_()).itertext())
    assert not run.used_chart


def test_a_tournament_is_fair_and_prints_as_a_table():
    def english(view, dice):
        return min(view.orders(), key=lambda order: view.distance(view.target, order))

    def polski(widok, kostki):
        assert (widok.pole, widok.monety, widok.ładownia) == (widok.cell, widok.coins, widok.hold)
        assert widok.odległość("dodawanie") == widok.distance(widok.wyspy["dodawanie"])
        return min(widok.rozkazy(), key=lambda rozkaz: widok.odleglosc(widok.cel, rozkaz))

    table = pl.turniej([english, polski, "losowy"], 4)
    assert table[0].turns == table[1].kolejki != table[2].kolejki
    assert table[1].średnia == sum(table[1].kolejki) / table[1].wygrane
    table.sort(key=lambda score: score.nazwa)
    assert [line.split()[0] for line in str(table).split("\n")] == ["bot", "english", "losowy", "polski"]
    assert en.simulate("greedy", 3, seed=1).turns == pl.symuluj("zachłanny", 3, ziarno=1).kolejki


def test_a_ship_is_an_object_with_the_same_verbs():
    ship, statek = en.Ship(goal="multiplication"), pl.Statek("sześciokąty", "figury", "północny wschód")
    while not ship.at_goal():
        ship.ahead()
    statek.naprzód()
    assert (ship.story.dice, ship.here(), statek.kierunek()) == ((2, 2, 2, 2), "F2", "północny wschód")
    with pytest.raises(GaleonError, match="brzeg mapy"):
        statek.naprzod(20)
    assert statek.story.last.scene.fault == "off-chart"
    assert run_program("ship = Ship()\nship.ahead(2)").helm.pose.cell == "D2"


def test_a_verb_in_a_plain_cell_says_how_to_get_a_ship():
    with pytest.raises(GaleonError, match="%%rejs"):
        pl.naprzod()
    assert set(en.roll(200)) == {1, 2, 3, 4}


def test_every_name_has_help_and_a_twin():
    english, polish = ({getattr(module, name) for name in module.__all__} for module in (en, pl))
    assert len(english) == len(polish)
    assert all(inspect.getdoc(verb) for verb in english | polish)
