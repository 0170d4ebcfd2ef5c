"""A program written with English names, put into another language's."""

import re
from collections.abc import Mapping


def _pairs(listed: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in listed.split())


VERBS = {
    "pl": _pairs("""
        Ship:Statek ahead:naprzod left:w_lewo right:w_prawo anchor:kotwica order:rozkaz sail_to:plyn_na
        clear_ahead:wolna_droga clear_left:wolno_w_lewo clear_right:wolno_w_prawo at_goal:u_celu on_island:na_wyspie
        here:tutaj heading:kierunek goal:cel island:wyspa buy:kup sell:sprzedaj coins:monety hold:ladownia price:cena
        stock:zapas roll:rzut neighbours:sasiedzi column:kolumna row:wiersz mark:zaznacz bar_chart:wykres
        simulate:symuluj tournament:turniej load:ladunek diver:nurek when_lamp:gdy_blysk when_sign:gdy_znak
    """)
}
PARAMETERS = {
    "pl": _pairs("""
        cells:pola times:razy crates:skrzynie cell:pole number:liczba dice:kostki values:dane title:tytul
        bots:boty games:gry seed:ziarno chart:mapa rules:zasady view:widok function:funkcja
    """)
}
ATTRIBUTES = {
    "pl": _pairs("""
        cell:pole heading:kierunek turn:kolejka coins:monety hold:ladownia stock:zapasy islands:wyspy pirates:piraci
        skills:umiejetnosci extras:kursy target:cel orders:rozkazy end_of:koniec fault:blad distance:odleglosc
        danger:ryzyko name:nazwa won:wygrane lost:przegrane unfinished:niedokonczone turns:kolejki mean:srednia
    """)
}
TEXTS = {"pl": _pairs("random:losowy greedy:zachłanny best:najlepszy")}

_TOKEN = re.compile(
    r"""\# *(?P<comment>.*)|(?P<f>\bf)?(?P<quote>["'])(?P<text>.*?)(?P=quote)|(?P<dot>\.)?(?P<name>[^\W\d]\w*)"""
)


def translate(source: str, lang: str, own: Mapping[str, str]) -> str:
    """`own` has the program's own names, comments and texts. The source need not be valid Python."""
    names = {**PARAMETERS.get(lang, {}), **VERBS.get(lang, {}), **own}
    attributes = VERBS.get(lang, {}) | ATTRIBUTES.get(lang, {})
    texts = {**TEXTS.get(lang, {}), **own}

    def put(token: re.Match[str]) -> str:
        if token["name"]:
            return (token["dot"] or "") + (attributes if token["dot"] else names).get(token["name"], token["name"])
        if not token["quote"]:
            return f"# {own[token['comment']]}" if token["comment"] in own else token[0]
        text = texts.get(token["text"], token["text"])
        if token["f"] and text == token["text"]:
            text = re.sub(r"\{.*?\}", lambda field: _TOKEN.sub(put, field[0]), text)
        return (token["f"] or "") + token["quote"] + text + token["quote"]

    return _TOKEN.sub(put, source)
