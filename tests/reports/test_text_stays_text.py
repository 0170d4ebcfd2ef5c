import csv
import io

import pytest

from galeon_edu.reports.spreadsheets import as_csv
from galeon_edu.reports.standing import Report
from galeon_edu.storage.progress.collecting import HandedIn
from galeon_edu.storage.progress.file import Progress
from galeon_edu.words import words

GUESSED = "maj 5|3 maj|3 MAJA 2026|5-paź|sty.26|May 5|3 IV|PRAWDA|fałsz|True|5 zł|$5|(5)|1e5|7 pm|12:30|#N/A|=1|007"
NAMES = "Maja|Maj|Ola 2|Marek 3|Lisek 2|Prawdziwek|2a|Łucja"


def cell_for(name):
    content = as_csv(Report([HandedIn("a", Progress("a", name))]), words("pl")).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(content), delimiter=";"))[1][0]


@pytest.mark.parametrize("name", GUESSED.split("|"))
def test_what_a_spreadsheet_would_guess_at_is_guarded(name):
    assert cell_for(name) == f"'{name}"


@pytest.mark.parametrize("name", NAMES.split("|"))
def test_other_names_are_left_alone(name):
    assert cell_for(name) == name
