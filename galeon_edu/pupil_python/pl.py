"""Python ucznia, z polskimi nazwami."""

from collections.abc import Callable, Iterable
from typing import overload

from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, RIGHT
from galeon_edu.files.charts import ChartSource
from galeon_edu.pupil_python.games import Bot, Score, Standings, contest
from galeon_edu.pupil_python.names import Name, islands
from galeon_edu.pupil_python.output import BarChart, Values
from galeon_edu.pupil_python.runtime import Place, coordinates, runtime
from galeon_edu.pupil_python.vessel import Vessel, method, read_setting
from galeon_edu.words import speaking

__all__ = [
    "Statek", "cel", "cena", "gdy_blysk", "gdy_znak", "kierunek", "kolumna", "kotwica", "kup", "ladownia", "ladunek",
    "monety", "na_wyspie", "naprzod", "naprzód", "nurek", "plyn_na", "płyń_na", "rozkaz", "rzut", "sasiedzi",
    "sprzedaj", "symuluj", "sąsiedzi", "turniej", "tutaj", "u_celu", "w_lewo", "w_prawo", "wiersz", "wolna_droga",
    "wolno_w_lewo", "wolno_w_prawo", "wykres", "wyspa", "zapas", "zaznacz", "ładownia", "ładunek",
]  # fmt: skip


@speaking("pl")
def naprzod(pola: int = 1) -> None:
    """Płyń naprzód o jedno pole albo o podaną liczbę pól."""
    runtime().sail(AHEAD, pola)


@speaking("pl")
def w_lewo(razy: int = 1) -> None:
    """Obróć statek w miejscu, w jego lewą stronę."""
    runtime().sail(LEFT, razy)


@speaking("pl")
def w_prawo(razy: int = 1) -> None:
    """Obróć statek w miejscu, w jego prawą stronę."""
    runtime().sail(RIGHT, razy)


@speaking("pl")
def kotwica() -> None:
    """Rzuć kotwicę. Potem statek nie może się już ruszyć."""
    runtime().sail(ANCHOR)


@speaking("pl")
def rozkaz(*kod: object) -> None:
    """Wykonaj rozkaz ułożony z kostek: rozkaz("2 2 3")."""
    runtime().order(kod)


@speaking("pl")
def plyn_na(pole: Place | float, y: float | None = None) -> None:
    """Obróć statek w stronę sąsiedniego pola i wpłyń na nie. Z osiami: do punktu, plyn_na(3, -2)."""
    runtime().sail_to(pole, y)


@speaking("pl")
def wolna_droga() -> bool:
    """Czy można wpłynąć na pole przed dziobem: leży na mapie, nie ma na nim rafy i nie wpłynie tam pirat?"""
    return runtime().helm.is_clear(0)


@speaking("pl")
def wolno_w_lewo() -> bool:
    """Czy po jednym obrocie w lewo droga byłaby wolna?"""
    return runtime().helm.is_clear(-1)


@speaking("pl")
def wolno_w_prawo() -> bool:
    """Czy po jednym obrocie w prawo droga byłaby wolna?"""
    return runtime().helm.is_clear(1)


@speaking("pl")
def u_celu() -> bool:
    """Czy statek jest u celu?"""
    return runtime().at_goal()


@speaking("pl")
def na_wyspie() -> bool:
    """Czy statek stoi na wyspie?"""
    return runtime().helm.island is not None


@speaking("pl")
def ladunek() -> int | float:
    """Liczba na pokładzie, którą zmieniają znaki na mapie."""
    return runtime().load()


@speaking("pl")
def nurek() -> int | float:
    """Ta sama liczba co ladunek(), na mapie, na której oznacza wysokość nurka nad wodą."""
    return runtime().load()


@speaking("pl")
def gdy_blysk(funkcja: Callable[[], object]) -> None:
    """Od teraz wywołuj tę funkcję przy każdym błysku latarni."""
    runtime().when("lamp", funkcja)


@speaking("pl")
def gdy_znak(funkcja: Callable[[], object]) -> None:
    """Od teraz wywołuj tę funkcję, gdy statek wpłynie na znak."""
    runtime().when("sign", funkcja)


@speaking("pl")
def tutaj() -> Place:
    """Pole, na którym stoi statek, na przykład "C4"; na mapie z osiami jego x i y."""
    return runtime().named(runtime().helm.pose.cell)


@speaking("pl")
def kierunek() -> str:
    """Kierunek dziobu, na przykład "wschód"."""
    return Name.of("heading", runtime().helm.pose.heading, "pl")


@speaking("pl")
def cel() -> Place:
    """Pole, na którym jest cel."""
    return runtime().named(runtime().goal())


@speaking("pl")
def wyspa() -> str | None:
    """Wyspa, na której stoi statek, na przykład "figury"; na morzu None."""
    name = runtime().helm.island
    return name and Name.of("island", name, "pl")


@speaking("pl")
def kup(skrzynie: int = 1) -> None:
    """Kup jedną skrzynię towaru z tej wyspy albo podaną liczbę skrzyń."""
    runtime().buy(skrzynie)


@speaking("pl")
def sprzedaj(skrzynie: int | None = None) -> None:
    """Sprzedaj wszystko, co ta wyspa kupi, albo podaną liczbę skrzyń."""
    runtime().sell(skrzynie)


@speaking("pl")
def monety() -> int:
    """Ile monet jest na statku."""
    return runtime().helm.coins


@speaking("pl")
def ladownia() -> list[str]:
    """Lista skrzyń na statku. Każda nazywa się tak jak jej wyspa."""
    return islands(runtime().helm.hold, "pl")


@speaking("pl")
def cena() -> int:
    """Ile ta wyspa płaci za jedną skrzynię."""
    return runtime().helm.price()


@speaking("pl")
def zapas() -> int:
    """Ile skrzyń zostało na tej wyspie."""
    return runtime().stock()


@overload
def rzut() -> int: ...
@overload
def rzut(kostki: int) -> list[int]: ...
def rzut(kostki: int | None = None) -> int | list[int]:
    """Rzut jedną kostką: 1, 2, 3 albo 4. Z liczbą w nawiasach: lista tylu rzutów."""
    return runtime().roll(kostki, "pl")


@speaking("pl")
def sasiedzi(pole: Place) -> list[Place]:
    """Sąsiednie pola, na które można wpłynąć, zgodnie z ruchem wskazówek zegara."""
    return runtime().neighbours(pole)


@speaking("pl")
def kolumna(pole: str) -> int:
    """Numer kolumny: 3 dla pola "C4"."""
    return coordinates(pole)[0]


@speaking("pl")
def wiersz(pole: str) -> int:
    """Numer wiersza: 4 dla pola "C4"."""
    return coordinates(pole)[1]


@speaking("pl")
def zaznacz(pole: Place, liczba: object) -> None:
    """Napisz liczbę na polu mapy."""
    runtime().mark(pole, liczba)


@speaking("pl")
def wykres(dane: Values, tytul: str = "") -> BarChart:
    """Narysuj wykres słupkowy: ile razy każdy element jest na liście albo słupek dla każdego klucza słownika."""
    return runtime().bar_chart(dane, tytul, "pl")


@speaking("pl")
def symuluj(
    bot: Bot = "zachłanny",
    gry: int = 100,
    *,
    ziarno: int | None = None,
    mapa: ChartSource = "kwadraty",
    zasady: str = "oryginalna",
) -> Score:
    """Bot rozgrywa całe gry. W wyniku są: wygrane, przegrane, niedokonczone, kolejki i srednia."""
    return contest([bot], gry, ziarno, mapa, zasady, "pl")[0]


@speaking("pl")
def turniej(
    boty: Iterable[Bot],
    gry: int = 100,
    *,
    ziarno: int | None = None,
    mapa: ChartSource = "kwadraty",
    zasady: str = "oryginalna",
) -> Standings:
    """Każdy bot z listy rozgrywa te same gry. Lista wyników wypisuje się jako tabela."""
    return contest(boty, gry, ziarno, mapa, zasady, "pl")


naprzód, płyń_na, sąsiedzi, ładownia, ładunek = naprzod, plyn_na, sasiedzi, ladownia, ladunek


class Statek(Vessel):
    """Własny statek, z tymi samymi poleceniami: statek.naprzod(2)."""

    @speaking("pl")
    def __init__(
        self,
        mapa: ChartSource = "kwadraty",
        start: str = "B2",
        kierunek: str = "wschód",
        *,
        cel: str | None = None,
        monety: int = 1,
    ) -> None:
        super().__init__(read_setting(mapa, start, kierunek, cel, monety), "pl")

    naprzod = method(naprzod)
    w_lewo = method(w_lewo)
    w_prawo = method(w_prawo)
    kotwica = method(kotwica)
    rozkaz = method(rozkaz)
    plyn_na = method(plyn_na)
    wolna_droga = method(wolna_droga)
    wolno_w_lewo = method(wolno_w_lewo)
    wolno_w_prawo = method(wolno_w_prawo)
    u_celu = method(u_celu)
    na_wyspie = method(na_wyspie)
    ladunek = method(ladunek)
    nurek = method(nurek)
    gdy_blysk = method(gdy_blysk)
    gdy_znak = method(gdy_znak)
    tutaj = method(tutaj)
    kierunek = method(kierunek)
    cel = method(cel)
    wyspa = method(wyspa)
    kup = method(kup)
    sprzedaj = method(sprzedaj)
    monety = method(monety)
    ladownia = method(ladownia)
    cena = method(cena)
    zapas = method(zapas)
    sasiedzi = method(sasiedzi)
    zaznacz = method(zaznacz)
