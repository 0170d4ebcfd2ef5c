import re

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import DIAGNOSES, diagnosis_name, lesson_missions
from galeon_edu.missions.voyages import ROUTE, VOYAGES
from galeon_edu.paper import Owner, Slip, diagnosis_sheets, mission_sheets, slips
from galeon_edu.paper.tasks import task, task_text
from galeon_edu.words import words
from tests.missions.samples import chart, sample
from tests.paper.pdfs import footed, pack, packed, pages

ENGLISH, POLISH = words("en"), words("pl")
NAMES = ["Zażółć gęślą jaźń", "Олена", 'Nowak, Jan; "Kuba"', '#read("game.typ") *a* $x$ ] \\', "</svg> =1+1 @key"]


@pytest.mark.parametrize(
    ("number", "lang"), [*((number, "pl") for number in ROUTE), *((some[0], "en") for some in VOYAGES.values())]
)
def test_a_pack_has_the_plan_then_every_mission_then_every_answer(number, lang):
    """Polish is the longer language, and the site's build sets every pack in both."""
    say, missions = words(lang), lesson_missions(number)
    texts = pages(pack(number, lang))
    plan, sheet, key = (footed(texts, say(f"printed-{part}")) for part in ("plan", "worksheet", "key"))
    assert plan + sheet + key == texts
    assert re.match(rf"\D+{len(plan) + 1}\D.*?{len(plan + sheet) + 1}\.", plan[0]), "it says which pages to copy"
    assert len(sheet) <= (6 if number in VOYAGES[1] else 4), "a class needs thirty copies"
    for place, mission in enumerate(missions, 1):
        title = packed(f"{place}{mission.title(say)}")
        assert any(title in page and packed(task_text(mission, say)) in page for page in sheet), mission.id
        written = "" if mission.kind.takes == "blocks" else mission.attempt(mission.solution).spelt(say)  # else drawn
        assert title + packed(written) in "".join(key), mission.id
        if mission.kind.takes == "python":
            assert packed(mission.kind.in_language(mission.starter, say)) in "".join(sheet), mission.id


@pytest.mark.parametrize(
    ("kind", "blank"),
    [
        ("reach", "Your order, in numbers. The last boxes may stay empty."),
        ("mend", "Order: 2 2 1 2 Aboard: crate of pluses Your order"),
        ("roll", "Rolled: 1 2 1 4 1"),
        ("repeat", "Write a repeat tile like this"),
        ("predict", "The ship ends on cell: Mark where the bow points: ↑ north → east ↓ south ← west"),
        ("steer", "Order: 2 3 2 Cell: Bow:"),
        (
            "penalty",
            "Order: 2 4 2 Aboard: crate of pluses helmsman's skill Mark one answer: A skill card A crate Nothing",
        ),
        ("trade", "2. Island of Multiplication 2 3. Island of Division 3"),
        ("number", "1/4 27/64 37/64 3/4"),
        ("choice", "a) 1 b) 3 c) Neither"),
    ],
)
def test_each_kind_has_its_place_for_a_pencil(kind, blank):
    sheet, _ = pages(mission_sheets([sample(kind)], 1, ENGLISH).pdf)
    assert packed(blank) in sheet


def test_a_polish_pupil_gets_a_polish_program():
    sheet = "".join(footed(pages(pack(6, "pl")), POLISH("printed-worksheet")))
    assert "naprzod(" in sheet
    assert "ahead(" not in sheet


def test_a_task_on_paper_never_says_tap():
    assert task(sample("predict", ask="cell"), ENGLISH)["text"] == "Where will this order take the ship?"
    assert task(sample("reach", task="Naciśnij „Płyń!”."), POLISH)["text"] == "Dopłyń do flagi."
    assert task(sample("reach", task="Sail home."), ENGLISH)["text"] == "Sail home."


def test_each_pupil_has_a_page_of_their_own_and_their_own_answer_in_the_key():
    texts = pages(mission_sheets([sample("predict")], NAMES, ENGLISH).pdf)
    assert [packed(name) in page for name, page in zip(NAMES, texts, strict=False)] == [True] * len(NAMES)
    (key,) = texts[len(NAMES) :]
    answers = [re.search(re.escape(packed(name)) + r"1\.(\w\d,.)", key)[1] for name in NAMES]
    assert answers[0] == "D3,↓"
    assert len(set(answers[:4])) == 4


def test_the_key_says_when_sheets_cannot_all_differ():
    key = pages(mission_sheets([sample("mend"), sample("trade")], 9, ENGLISH).pdf)[9]
    assert packed("Mission 1 has 8 variants") in key
    assert packed("Mission 2 is the same on every sheet") in key


def test_practice_fills_one_side_each_and_only_the_key_names_the_mistake():
    name = packed(diagnosis_name("mirrored", POLISH))
    *sheets, key = pages(diagnosis_sheets("mirrored", [Owner("", "crab-round"), "Ola", "Ola"], POLISH).pdf)
    assert [name in page for page in (*sheets, key)] == [False, False, False, True]
    answers = [tuple(re.findall(r"[1-4]\.([1-3]+)", part)) for part in key.split("Karta")[1:]]
    assert len(set(answers)) == 3


@pytest.mark.parametrize("diagnosis", DIAGNOSES)
def test_every_diagnosis_has_a_sheet_with_a_tip_for_the_child(diagnosis):
    sheet, _ = pages(diagnosis_sheets(diagnosis, 1, POLISH).pdf)
    assert packed(POLISH(f"paper-tip-{diagnosis}")) in sheet


def test_what_users_write_stays_text():
    words_of_a_user = NAMES[3]
    mission = sample("reach", title=words_of_a_user, task=NAMES[4], labels={"C3": "<b>&"})
    sheet, _ = pages(mission_sheets([mission], ["a\0b\ud800\nc"], ENGLISH).pdf)
    assert all(packed(text) in sheet for text in (words_of_a_user, NAMES[4], "<b>&", "abc"))
    (page,) = pages(slips([Slip(Owner(name, "no such"), [name], name) for name in NAMES], POLISH).pdf)
    assert [page.count(packed(name)) for name in NAMES] == [3] * len(NAMES)


def test_the_biggest_chart_and_the_longest_name_fit():
    mission = sample("reach", chart=chart(26, 26), goal="Z26")
    assert len(pages(mission_sheets([mission], ["W" * 5000], ENGLISH).pdf)) == 2


def test_no_slip_is_split_between_pages():
    many = [Slip(Owner(f"Pupil {n}."), ["I can count cells."] * (n % 7), f"Step {n}.") for n in range(30)]
    texts = pages(slips(many, ENGLISH).pdf)
    assert all(any(f"Pupil{n}." in page and f"Step{n}." in page for page in texts) for n in range(30))


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: mission_sheets([], 1, ENGLISH), "paper-missions"),
        (lambda: mission_sheets([sample("reach")], 10**9, ENGLISH), "paper-pupils"),
        (lambda: mission_sheets([sample("reach", most=1)], 1, ENGLISH), "mission-unsolvable"),
        (lambda: diagnosis_sheets("mirrored", [], ENGLISH), "paper-pupils"),
        (lambda: slips([], ENGLISH), "paper-no-slips"),
    ],
)
def test_refusals(make, code):
    with pytest.raises(GaleonError) as refusal:
        make()
    assert refusal.value.code == code
