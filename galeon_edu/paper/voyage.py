"""What a teacher hands in for a voyage: one PDF, and a workbook with the parts that she will want to change."""

import io
from collections.abc import Sequence
from datetime import datetime

from galeon_edu.drawing.art.people import captive
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.names import slug
from galeon_edu.missions.exams import LEVELS_FROM, MARKS_FROM, VERSIONS, Question, bands, exam
from galeon_edu.missions.mission import GENTLE_VOYAGE
from galeon_edu.missions.voyages import VOYAGES, lesson_label
from galeon_edu.paper.keys import answer
from galeon_edu.paper.large import CELL
from galeon_edu.paper.prose import plain_rows, prose
from galeon_edu.paper.tasks import commands, task
from galeon_edu.paper.term_plan import term_plan
from galeon_edu.paper.typst import Data, Printout, art, typeset
from galeon_edu.storage.course import BUILT, GUIDE, GUIDE_PAGE, guide_part
from galeon_edu.words import Words

PARTS = ("assessing", "letter")  # of the guide; the name of each is `paper-NAME`


def read_voyages(typed: Sequence[str]) -> list[int]:
    """All of them, if none is named."""
    known = {str(voyage): voyage for voyage in VOYAGES}
    for name in typed:
        if name.strip() not in known:
            raise GaleonError("paper-no-voyage", typed=shown(name))
    return [known[name.strip()] for name in typed or known]


def _title(voyage: int, say: Words) -> str:
    return say("paper-voyage", voyage=voyage, name=say(f"map-voyage-{voyage}"))


def voyage_pack(voyage: int, say: Words) -> Printout:
    """The term plan, the assessment, the letter, both versions of the test and their keys, each beginning a page."""
    plan, page = term_plan(voyage, say), BUILT / GUIDE / say.lang / GUIDE_PAGE
    data: Data = {
        "art": art(captive(voyage)),
        "plan": {"name": say("paper-term-plan"), "rows": plan, "note": say("paper-term-note", hours=len(plan) - 1)},
        **{
            name: {"name": say(f"paper-{name}"), "text": prose(guide_part(name, voyage, say.lang), page)}
            for name in PARTS
        },
        "large": {"cell": CELL} if voyage == GENTLE_VOYAGE else None,
        "commands": commands([it.mission for version in VERSIONS for it in exam(voyage, version)], say),
        "tests": [_test(voyage, version, say) for version in VERSIONS],
        "marking": [say("paper-test-marking"), say(f"paper-test-marking-{voyage}")],
        "scale": scale(voyage, say),
    }
    return typeset("voyage", _title(voyage, say), data, say)


def _total(questions: Sequence[Question]) -> int:
    return sum(len(it.points) for it in questions)


def scale(voyage: int, say: Words) -> list[list[str]]:
    """Three rows: the grades, their points, and the share of the points at which each begins."""
    names, shares = ("levels", LEVELS_FROM) if voyage == GENTLE_VOYAGE else ("marks", MARKS_FROM)
    points, least = say("paper-test-scale").splitlines()
    spans = bands(_total(exam(voyage, VERSIONS[0])), shares)
    return [
        say(f"paper-test-{names}").splitlines(),
        [points, *(f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)],
        [least, *(f"{share}%" for share in shares)],
    ]


def _test(voyage: int, version: str, say: Words) -> Data:
    questions, tasks, answers = exam(voyage, version), [], []
    for mission, points in questions:
        set_out = task(mission, say) | {"level": say("paper-test-points", count=len(points))}
        set_out["working-lines"] = set_out["input"] == "number" and not set_out["load"]
        tasks.append(set_out)
        marking = {
            "points": [mission.kind.words(point, say) for point in points],
            "lesson": say("paper-test-tests", lesson=lesson_label(mission.lesson or 0)),
        }
        answers.append(answer(mission, say) | marking)
    return {
        "name": say("paper-test-version", test=say("paper-test", voyage=voyage), version=version.upper()),
        "head": say("paper-test-head", total=_total(questions)),
        "tasks": tasks,
        "answers": answers,
    }


def voyage_workbook(voyage: int, say: Words) -> Printout:
    import xlsxwriter

    plan = term_plan(voyage, say)
    note = say("paper-term-note", hours=len(plan) - 1)
    sheets = {  # the rows of each, and its columns' widths
        "term-plan": ([*plan, [note]], (8, 24, 7, 55, 70)),
        "assessing": (plain_rows(guide_part("assessing", voyage, say.lang)), (22, 34, 34, 34, 34, 34)),
        "letter": (plain_rows(guide_part("letter", voyage, say.lang)), (90,)),
    }
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2026, 1, 1)})  # so that a site built twice is the same
        usual = book.add_format({"text_wrap": True, "valign": "top"})
        bold = book.add_format({"text_wrap": True, "valign": "top", "bold": True})
        for name, (rows, widths) in sheets.items():
            sheet, across = book.add_worksheet(say(f"paper-{name}")), max(map(len, rows))
            sheet.set_paper(9)  # A4
            sheet.fit_to_pages(1, 0)
            if across > 1:
                sheet.set_landscape()
            for column, width in enumerate(widths):
                sheet.set_column(column, column, width)
            heads = next(row for row in rows if len(row) == across)
            for number, row in enumerate(rows):
                if len(row) < across:  # a passage lies across the table; merged cells do not grow by themselves
                    sheet.merge_range(number, 0, number, across - 1, "", usual)
                    sheet.set_row(number, 16 * (1 + len(row[0]) // sum(widths[:across])))
                for column, cell in enumerate(row):
                    write, value = (sheet.write_number, int(cell)) if cell.isdecimal() else (sheet.write_string, cell)
                    write(number, column, value, bold if row is heads else usual)
    return Printout(f"{slug(_title(voyage, say), 'voyage').lower()}-{say.lang}.xlsx", content.getvalue())
