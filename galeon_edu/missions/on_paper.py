"""A mission's `paper` table: what its worksheet says where the screen has a lesson around it."""

from typing import NamedTuple

from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.setting import few
from galeon_edu.missions.texts import Text

MOST_WRITTEN = 8


class Written(NamedTuple):
    """A question with lines under it. One with no `answer` for the key only leads in to the next."""

    ask: Text
    answer: Text


class OnPaper(NamedTuple):
    task: Text  # in place of the screen's
    note: Text  # what the lesson explains before this mission
    first: tuple[Written, ...]  # the mission would give these away, so it begins the next page
    then: tuple[Written, ...]


def read_on_paper(value: object, read_text: Reader[Text]) -> OnPaper:
    def read_written(value: object) -> Written:
        written = Table(value, Written._fields)
        return Written(written.get("ask", read_text), written.get("answer", read_text, {}))

    table, listed = Table(value, OnPaper._fields), few(read_written, MOST_WRITTEN)
    return OnPaper(
        table.get("task", read_text, {}),
        table.get("note", read_text, {}),
        table.get("first", listed, ()),
        table.get("then", listed, ()),
    )
