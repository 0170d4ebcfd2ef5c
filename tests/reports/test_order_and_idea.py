import zipfile

import pytest

from galeon_edu.reports.standing import Report
from galeon_edu.storage.progress.collecting import Collector, HandedIn
from galeon_edu.storage.progress.file import Progress
from galeon_edu.words import words
from tests.reports.handing_in import misreadings, progress


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("pl", "ala|Ala Z|Alan|Émile|Lucyna|Łucja|Ola 2|Ola 10|Szymon|Ścibor|Zuzia|Źdźbło|Żaneta|Олена"),
        ("en", "ala|Ala Z|Alan|Émile|Łucja|Lucyna|Ola 2|Ola 10|Ścibor|Szymon|Żaneta|Źdźbło|Zuzia|Олена"),
    ],
)
def test_pupils_come_in_the_order_of_the_language(lang, names):
    files = [HandedIn(name, Progress(str(place), name)) for place, name in enumerate(reversed(names.split("|")))]
    assert "|".join(pupil.progress.pupil for pupil in Report(files, lang=lang).pupils) == names


def test_the_summary_has_each_idea_and_no_word_of_an_archivers_files(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("2a/a.json", progress("a", "A", misreadings("mirrored")))
        archive.writestr("2a/b.json", progress("b", "B", []))
        archive.writestr("__MACOSX/2a/._a.json", b"\0\5\26\7")
        archive.writestr("2a/.DS_Store", b"\0")
        archive.extractall(tmp_path / "unpacked")
    summary = Report(Collector(tmp_path).collect()).summary(words("en"))
    assert ([pupil["idea"] for pupil in summary["pupils"]], summary["skipped"]) == (["mirrored", None], [])
