"""A bot's view of the game, with its Polish names beside the English ones."""

from typing import NamedTuple

from galeon_edu.engine.dice import Dice
from galeon_edu.navigation.view import View
from galeon_edu.pupil_python.names import Accented, Name, islands
from galeon_edu.words import words
from galeon_edu.words.typed import canonical


class Koniec(NamedTuple):
    pole: str
    kierunek: str


class Widok(View, Accented):
    """Wszystko, co leży odkryte na stole. Bot może to oglądać, ale nie może niczego zmienić."""

    __slots__ = ()

    def distance(self, place: object, order: object = ()) -> float:
        return super().distance(canonical(place), order)

    @property
    def pole(self) -> str:
        return self.cell

    @property
    def kierunek(self) -> str:
        return Name.of("heading", self.heading, "pl")

    @property
    def kolejka(self) -> int:
        return self.turn

    @property
    def monety(self) -> int:
        return self.coins

    @property
    def ladownia(self) -> list[str]:
        return islands(self.hold, "pl")

    @property
    def zapasy(self) -> dict[str, int]:
        """Wyspa: ile ma jeszcze towarów."""
        return dict(zip(islands(self.stock, "pl"), self.stock.values(), strict=True))

    @property
    def wyspy(self) -> dict[str, str]:
        """Wyspa: jej pole."""
        return dict(zip(islands(self.islands, "pl"), self.islands.values(), strict=True))

    @property
    def piraci(self) -> dict[str, str]:
        """Kolor pirata: jego pole."""
        return {words("pl")(f"colour-{colour}"): cell for colour, cell in self.pirates.items()}

    @property
    def umiejetnosci(self) -> list[str]:
        return [Name.of("skill", skill, "pl") for skill in self.skills]

    @property
    def kursy(self) -> list[str]:
        """Wyspy, do których załoga ma ekstra kurs."""
        return islands(self.extras, "pl")

    @property
    def cel(self) -> str:
        """Pole najbliższej wyspy, na której kupiec może handlować."""
        return self.target

    def rozkazy(self) -> list[Dice]:
        """Bezbłędne rozkazy z tego rzutu, po jednym na każde zakończenie. Pierwszy jest pusty."""
        return self.orders()

    def koniec(self, rozkaz: object) -> Koniec:
        """Pole i kierunek statku po wykonaniu rozkazu."""
        cell, heading = self.end_of(rozkaz)
        return Koniec(cell, Name.of("heading", heading, "pl"))

    def blad(self, rozkaz: object) -> bool:
        """Czy w rozkazie jest błąd."""
        return self.fault(rozkaz) is not None

    def odleglosc(self, miejsce: object, rozkaz: object = ()) -> float:
        """Najmniejsza liczba kostek do tego miejsca: stąd albo po wykonaniu rozkazu."""
        return self.distance(miejsce, rozkaz)

    def ryzyko(self, rozkaz: object = ()) -> float:
        """Szansa, od 0 do 1, że po tym rozkazie pirat dopadnie statek w tej kolejce."""
        return self.danger(rozkaz)
