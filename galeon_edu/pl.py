"""Galeon po polsku: polskie nazwy i polskie komunikaty, niezależnie od ustawień komputera.

Funkcja, która daje ekran, pokazuje go, gdy stoi w ostatnim wierszu komórki.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from galeon_edu.files.charts import ChartSource
from galeon_edu.ship import pl as _verbs
from galeon_edu.ship.pl import *  # noqa: F403
from galeon_edu.widgets import opening as _open
from galeon_edu.widgets.voyage import Voyage, make_voyage

if TYPE_CHECKING:
    from galeon_edu.missions.result import Result
    from galeon_edu.widgets.screen import Screen

__all__ = ["cwiczenia", "edytor", "gra", "lekcja", "misja", "plyn", "sail", "sprawdz"]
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


def misja(*misje: _open.Place) -> "Screen":
    """Misje o podanych identyfikatorach lub ścieżkach; bez argumentów: misje ułożone w edytorze."""
    return _open.missions(*misje, lang="pl")


def cwiczenia(trudnosc: int = 1, *, diagnoza: str | None = None, ziarno: int | str | None = None) -> "Screen":
    """Nowe misje bez końca, o trudności od 1 do 5 albo dobrane do jednej diagnozy."""
    return _open.practice(trudnosc, diagnoza, ziarno, lang="pl")


def sprawdz(misja: _open.Place, odpowiedz: object) -> "Result":
    """Oceń odpowiedź do misji, nie zapisując jej."""
    from galeon_edu.missions.result import check_answer

    return check_answer(misja, odpowiedz, "pl")


def edytor() -> "Screen":
    """Rysuj, wypróbowuj, zapisuj i udostępniaj własne misje."""
    return _open.editor(lang="pl")


def gra() -> "Screen":
    """Stół do gry."""
    return _open.game(lang="pl")
