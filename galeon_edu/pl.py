"""Galeon po polsku: polskie nazwy i polskie komunikaty, niezależnie od ustawień komputera.

Funkcja, która daje ekran, pokazuje go, gdy stoi w ostatnim wierszu komórki.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from galeon_edu.files.charts import ChartSource
from galeon_edu.hosts.notebook import opening as _open
from galeon_edu.hosts.notebook.voyage import Voyage, make_voyage
from galeon_edu.pupil_python import pl as _verbs
from galeon_edu.pupil_python.pl import *  # noqa: F403

if TYPE_CHECKING:
    from galeon_edu.reports.result import Result
    from galeon_edu.ui.screen import Screen

__all__ = [
    "cwiczenia",
    "dziennik",
    "edytor",
    "gra",
    "klasa",
    "lekcja",
    "mapa_wypraw",
    "misja",
    "plyn",
    "sail",
    "sprawdz",
    "wydruki",
    "wyniki_meczu",
]
__all__ += _verbs.__all__


def sail(
    code: object = "",
    *,
    chart: ChartSource = "square",
    start: str = "B2",
    heading: str = "E",
    hold: Iterable[str] = (),
    skills: Iterable[str] = (),
) -> Voyage:
    """To samo co `plyn`, z angielskimi nazwami argumentów."""
    return make_voyage(code, chart, start, heading, hold, skills, "pl")


def plyn(
    kod: object = "",
    *,
    mapa: ChartSource = "kwadraty",
    start: str = "B2",
    kierunek: str = "wschód",
    ladownia: Iterable[str] = (),
    umiejetnosci: Iterable[str] = (),
) -> Voyage:
    """Wykonaj rozkaz z kostek: 1 w lewo, 2 naprzód, 3 w prawo, 4 kotwica. Błąd kosztuje umiejętność albo towar."""
    return make_voyage(kod, mapa, start, kierunek, ladownia, umiejetnosci, "pl")


def lekcja(numer: int) -> "Screen":
    """Misje z jednej lekcji, po kolei."""
    return _open.lesson(numer, lang="pl")


def mapa_wypraw(lekcja: int | None = None) -> "Screen":
    """Wyspy, gwiazdki, monety i statek ucznia; z numerem lekcji: scena, która ją kończy."""
    return _open.voyage_map(lekcja, lang="pl")


def misja(*misje: _open.Place) -> "Screen":
    """Misje o podanych identyfikatorach lub ścieżkach; bez argumentów: misje ułożone w edytorze."""
    return _open.missions(*misje, lang="pl")


def cwiczenia(trudnosc: int = 1, *, diagnoza: str | None = None, ziarno: int | str | None = None) -> "Screen":
    """Nowe misje bez końca, o trudności od 1 do 5 albo dobrane do jednej diagnozy."""
    return _open.practice(trudnosc, diagnoza, ziarno, lang="pl")


def sprawdz(misja: _open.Place, odpowiedz: object) -> "Result":
    """Oceń odpowiedź do misji, nie zapisując jej."""
    from galeon_edu.reports.result import check_answer

    return check_answer(misja, odpowiedz, "pl")


def edytor() -> "Screen":
    """Rysuj, wypróbowuj, zapisuj i udostępniaj własne misje."""
    return _open.editor(lang="pl")


def gra(
    gracze: int | Sequence[str] = 3,
    *,
    mapa: ChartSource = "kwadraty",
    wyspa: str | None = None,
    kierunek: str = "wschód",
    zasady: str = "pierwsza",
    mecz: str | None = None,
    kolejki: int | None = None,
) -> "Screen":
    """Stół do gry. Argumenty wypełniają jego pierwszą stronę, na której można je jeszcze zmienić."""
    return _open.game(
        players=gracze, chart=mapa, island=wyspa, heading=kierunek, preset=zasady, match=mecz, turns=kolejki, lang="pl"
    )


def dziennik(zapis: _open.Place) -> "Screen":
    """Przejrzyj zapisaną grę krok po kroku."""
    return _open.logbook(zapis, lang="pl")


def wyniki_meczu(folder: _open.Place | None = None) -> "Screen":
    """Jedna tabela wyników z zapisanych gier wszystkich załóg."""
    return _open.match_results(folder, lang="pl")


def klasa(folder: _open.Place | None = None) -> "Screen":
    """Kto co rozwiązał i kto potrzebuje pomocy: uczniowie z tego komputera albo z folderu z ich plikami."""
    return _open.class_view(folder, lang="pl")


def wydruki() -> "Screen":
    """Przyciski, które tworzą pliki PDF: grę planszową, pakiety do lekcji i karty ćwiczeń."""
    return _open.printables(lang="pl")
