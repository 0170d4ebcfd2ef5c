"""A report as CSV and as a workbook. Whatever a pupil typed stays text."""

import csv
import io
import re
from collections.abc import Iterator

from galeon_edu.missions import Mission, diagnosis_name, lesson_missions
from galeon_edu.missions.voyages import in_order, lesson_called, lesson_label
from galeon_edu.reports.standing import Report, Standing
from galeon_edu.reports.stuck import way
from galeon_edu.storage.progress.file import write_time
from galeon_edu.words import Words
from galeon_edu.words.portraits import portrait_name

Row = list[str | int]

# What a spreadsheet may take for something else: it guesses by its own language, whichever the report is in.
_MONTH = (
    r"(?:sty(?:cz(?:e[nń]|nia))?|lut(?:y|ego)?|mar(?:zec|ca|ch)?|kwi(?:ecie[nń]|etnia)?|maja?|cze(?:rw(?:iec|ca))?"
    r"|lip(?:iec|ca)?|sie(?:rp(?:ie[nń]|nia))?|wrz(?:esie[nń]|e[sś]nia)?|pa[zź](?:dziernika?)?|lis(?:topada?)?"
    r"|gru(?:d(?:zie[nń]|nia))?|jan(?:uary)?|feb(?:ruary)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|i[vx]|vi{0,3}|x?i{1,3}|x)"
)
_BESIDE_DIGITS = rf"(?:{_MONTH}|[ap]m|[etr]|z[lł]|pln)(?![^\W\d])|[\d\s.,:/%()$€£+-]"
_NOT_TEXT = re.compile(
    rf"\s*[=+\-@＝＋－＠#'].*|[\t\r].*|\s*(?:prawda|fa[lł]sz|true|false)\s*|(?=.*\d)(?>{_BESIDE_DIGITS})+",
    re.DOTALL | re.IGNORECASE,
)


def as_csv(report: Report, say: Words) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and splits on its language's list separator."""
    text = io.StringIO()
    guarded = (
        [f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.fullmatch(cell) else cell for cell in row]
        for row in _marks(report, say)
    )
    csv.writer(text, delimiter=say("report-separator")).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(report: Report, say: Words) -> bytes:
    """One sheet of marks, and one of the answers behind them."""
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, rows in (("marks", _marks(report, say)), ("answers", _answers(report, say))):
            sheet = book.add_worksheet(say(f"report-sheet-{name}"))
            sheet.freeze_panes(1, 1)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if cell != "":
                        write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                        write(number, column, cell, None if number else bold)
                if not number:
                    sheet.set_column(0, len(row) - 1, 20)
    return content.getvalue()


def _heads(say: Words, *names: str) -> Row:
    return [say(f"report-head-{name}") for name in names]


def _title(mission: Mission, say: Words) -> str:
    """With the lesson and the place in it, since titles come again."""
    if not mission.lesson:
        return mission.title(say)
    place = [other.id for other in lesson_missions(mission.lesson)].index(mission.id) + 1
    return f"{lesson_label(mission.lesson)}.{place} {mission.title(say)}"


def _whose(report: Report, pupil: Standing, say: Words) -> Row:
    picture = pupil.progress.picture
    return [portrait_name(picture, say) if picture else "", report.roll.name]


def _marks(report: Report, say: Words) -> Iterator[Row]:
    """A mission's cell is its best stars: 0 if tried and not solved, empty if not tried. Practice is one column."""
    course = [mission for lesson, missions in report.missions().items() if lesson for mission in missions]
    missions = course + report.own_missions()
    heads = _heads(say, "pupil", "id", "solved", "stars", "idea", "picture", "class", "at-once", "paper", "practice")
    yield [*heads, *(_title(mission, say) for mission in missions)]
    for pupil in report.pupils:
        marks = pupil.marks
        yield [
            pupil.progress.pupil,
            pupil.progress.id,
            len(marks.solved),
            pupil.stars,
            "; ".join(diagnosis_name(idea, say) for idea in pupil.ideas),
            *_whose(report, pupil, say),
            sum(way(attempts) == "at-once" for attempts in pupil.attempts.values()),
            ", ".join(lesson_called(lesson, say) for lesson in in_order(pupil.on_paper)),
            sum(marks.stars[mission.id] for mission in pupil.practice) if pupil.practice else "",
            *(marks.stars.get(mission.id, "") for mission in missions),
        ]


def _answers(report: Report, say: Words) -> Iterator[Row]:
    yield _heads(say, "pupil", "id", "mission", "time", "answer", "stars", "picture", "class", "way")
    for pupil in report.pupils:
        for attempt, verdict in pupil.marks.checked:
            yield [
                pupil.progress.pupil,
                pupil.progress.id,
                _title(verdict.mission, say),
                write_time(attempt.at),
                attempt.answer,
                verdict.stars,
                *_whose(report, pupil, say),
                say(f"report-{way(pupil.attempts[attempt.mission])}") if verdict.solved else "",
            ]
