"""The quick searches agree with plain ones, and none runs without a cap."""

import json
from collections import OrderedDict
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.drawing.shapes import Picture, Text
from galeon_edu.drawing.svg import svg
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import ISLANDS
from galeon_edu.missions import course_mission
from galeon_edu.navigation import effort, long_work
from galeon_edu.navigation.deals import Books, Tour
from galeon_edu.navigation.effort import Allowance, Effort, remembered, within
from galeon_edu.navigation.routes import Numbered, Route, cheapest
from galeon_edu.navigation.waters import waters
from galeon_edu.paper import sheets
from galeon_edu.paper.sheets import mission_sheets
from galeon_edu.paper.variants import variants
from galeon_edu.reports.standing import Report
from galeon_edu.storage.own_missions import load_mission
from galeon_edu.storage.progress.collecting import Collector
from galeon_edu.words import words
from tests.engine.strategies import charts
from tests.missions.samples import chart, sample, start
from tests.reports.handing_in import progress

HEAVY = Path(__file__).parents[1] / "cases" / "heavy"
EN = words("en")


@pytest.fixture(autouse=True)
def nothing_remembered(monkeypatch):
    monkeypatch.setattr(effort, "_found", OrderedDict())


@st.composite
def routes(draw):
    sea = draw(charts(most=5))
    cells = st.sampled_from(sea.cells)
    return Route(
        sea,
        draw(st.sampled_from(waters(sea).poses)),
        draw(st.none() | cells),
        draw(st.none() | st.sampled_from(sea.headings)),
        draw(st.frozensets(cells, max_size=4)),
        draw(st.booleans()),
        draw(st.sampled_from([(1, 2, 3, 4), (1, 2, 3), (2, 3, 4), (2,)])),
    )


@settings(max_examples=150)
@given(routes())
def test_waypoints_and_numbers_give_the_order_that_a_search_of_every_position_does(route):
    def plainly(over):
        return cheapest(over.first, lambda fix: ((1, (die,), to) for die, to in over.moves(fix)), over.ends, Effort())

    assert route.shortest == plainly(route) == plainly(Numbered(route))


@settings(max_examples=60)
@given(st.lists(st.sampled_from(ISLANDS[:3]), min_size=2, max_size=5), st.data())
def test_the_pruned_trade_search_finds_every_sum_that_there_is(route, data):
    price = {island: data.draw(st.integers(2, 4)) for island in ISLANDS[:3]}
    first = Books(0, data.draw(st.integers(0, 4)), data.draw(st.sampled_from([(), ISLANDS[:1], ISLANDS[3:4]])), ())
    size, stock = data.draw(st.integers(1, 3)), data.draw(st.integers(0, 3))
    tour = Tour(tuple(route), tuple(map(price.get, route)), size, stock, first)
    seen, queue = {first}, [first]
    for books in queue:
        fresh = {after for _, after in tour.allowed(books)} - seen
        seen |= fresh
        queue += fresh
    sums = {books.coins for books in seen}
    assert tour.best() == max(sums)
    for target in range(max(sums) + 2):
        assert (tour.making(target, True) is not None) == (target in sums)
        assert (tour.making(target, False) is not None) == (target <= max(sums))


@pytest.mark.parametrize("name", ["trade-5", "trade-mid", "visit-ok"])
def test_heavy_missions_are_solved_with_little_effort(name):
    with within() as allowance:
        load_mission(HEAVY / f"{name}.toml").vet(EN)
    assert allowance.spent < effort.MIDDLING


@pytest.mark.parametrize("name", ["heavy4", "toohard3"])
def test_heavy_progress_files_are_marked(name):
    report = Report(Collector(HEAVY / f"{name}.json").collect())
    assert not report.skipped(EN)
    assert len(report.pupils[0].marks.solved) == len(json.loads((HEAVY / f"{name}.json").read_text())["missions"])


def test_a_refusal_is_remembered_but_a_larger_allowance_tries_again():
    tries = []

    def search(spending):
        tries.append(spending.spend)
        spending.spend(effort.MIDDLING)
        return "found"

    for _ in range(2):
        with within(Allowance(effort.ALLOWED)), pytest.raises(GaleonError):
            remembered("question", search)
    assert [remembered("question", search), remembered("question", search), len(tries)] == ["found", "found", 2]


def test_reading_a_bad_file_again_searches_nothing_again():
    tried = []

    def endless(spending):
        tried.append(spending.most)
        while True:
            spending.spend(1000)

    def read():
        with within():
            for question in range(30):
                with pytest.raises(GaleonError):
                    remembered(question, endless)

    read()
    assert sum(tried) < effort.ALLOWED + effort.MOST_SEARCHED
    read()
    assert len(tried) == 30


def wide(columns, **more):
    return sample(
        "visit", chart=chart(columns, 26), start=start("B2", "E"), visit=["E2", "A2"], goal=None, anchor=False, **more
    )


@pytest.fixture
def too_hard(monkeypatch):
    monkeypatch.setattr(effort, "MOST_SEARCHED", 2000)
    return wide(26, title="Far and wide")


def test_a_refused_mission_is_named_and_the_rest_is_reported(tmp_path, too_hard):
    easy = sample("reach")
    (tmp_path / "a.json").write_text(progress("a", "A", [(too_hard, "222 11 2222"), (easy, easy.solution)]), "utf-8")
    report = Report(Collector(tmp_path).collect())
    assert report.pupils[0].marks.solved == [easy.id]
    ((_, why),) = report.skipped(EN)
    assert "Far and wide" in why
    assert too_hard.hints(EN)


def test_a_refused_mission_is_named_and_the_rest_is_printed(too_hard):
    left_out = []
    assert mission_sheets([too_hard, sample("reach")], 2, EN, left_out).pdf.startswith(b"%PDF")
    assert ["Far and wide" in EN.explain(error) for error in left_out] == [True]


def test_a_spent_allowance_leaves_a_small_mission_its_variants():
    with within(Allowance(effort.ALLOWED)):
        assert len(variants(course_mission("l1-round-the-reef"), 4, EN)) == 4


def test_big_charts_beyond_a_printouts_size_are_left_out(monkeypatch):
    monkeypatch.setattr(sheets, "MOST_PRINTED", 200)
    left_out = []
    assert mission_sheets([sample("reach"), wide(26, title="Too wide")], 1, EN, left_out).pdf.startswith(b"%PDF")
    assert [(error.code, error.places) for error in left_out] == [("paper-too-much", [("mission", "Too wide")])]


def test_many_missions_in_one_file_share_an_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr(effort, "AMPLE", 1)
    monkeypatch.setattr(effort, "ALLOWED", 5000)
    missions = [*(wide(columns) for columns in range(17, 27)), sample("reach")]
    answers = [(mission, "222 11 2222") for mission in missions[:-1]] + [(missions[-1], missions[-1].solution)]
    (tmp_path / "a.json").write_text(progress("a", "A", answers), "utf-8")
    report = Report(Collector(tmp_path).collect())
    solved = report.pupils[0].marks.solved
    assert solved[0] == missions[0].id
    assert solved[-1] == missions[-1].id
    assert 0 < len(report.skipped(EN)) == len(missions) - len(solved)


def test_long_work_shows_its_steps_and_quick_work_does_not(monkeypatch):
    for patience, expected in ((1000, []), (0, [(0, 2), (1, 2)])):
        monkeypatch.setattr(long_work, "PATIENCE", patience)
        shown = []
        with long_work.showing_steps(lambda *step, shown=shown: shown.append(step)):
            assert list(long_work.steps("ab")) == ["a", "b"]
        assert shown == expected


@given(st.text(st.characters()))
def test_any_text_gives_well_formed_svg(text):
    assert ElementTree.fromstring(svg(Picture(10, 10, [Text(0, 0, text, 9, "#000")]), text)).tag.endswith("svg")
