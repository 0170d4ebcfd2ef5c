"""What the table always shows: who holds which role, the coins against the ransom, the holds and the cards."""

from collections.abc import Collection, Sequence
from functools import cache

from galeon_edu.drawing import acts
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.art.portraits import portrait
from galeon_edu.engine.names import ROLES, SKILLS
from galeon_edu.engine.state import EXTRA_PLACES, State
from galeon_edu.storage.games import Player, Settings
from galeon_edu.ui.markup import Html, art, tag
from galeon_edu.words import Words

_MOST_COINS, _MOST_HOLDS = 16, 8  # drawn one by one; house rules may ask for far more


@cache
def face(picture: str) -> Html:
    return art(acts.bot() if picture == "bot" else portrait(f"{picture}-round"))


@cache
def coin() -> Html:
    return art(tokens.coin())


def faces(players: Sequence[Player]) -> Html:
    return tag("span.g-party", (face(player.picture) for player in players))


def crew(settings: Settings, turn: int, active: Collection[str | None], say: Words) -> Html:
    def seat(role: str, player: Player) -> Html:
        words = tag("span.g-grow", tag("b", player.name(say)), tag("span", say(f"role-{role}")))
        badge = tag("span.g-role", job_sign(role))
        return tag("li.g-seat", face(player.picture), badge, words, aria_current="step" if role in active else None)

    seats = [seat(*held) for held in settings.seats(turn)]
    return tag("ul.g-crew", seats, class_="g-many" if len(seats) > len(ROLES) else None, aria_label=say("table-crew"))


@cache
def job_sign(name: str) -> Html:
    return art(acts.job(name))


def match_code(settings: Settings, say: Words) -> Html | None:
    code = settings.match.strip()
    return tag("span.g-term", say("match-title", code=code), data_id="match-code") if code else None


def purse(state: State, turn: int, say: Words, last: int = 0) -> Html:
    ransom = state.rules.ransom
    when = say("table-turn-of" if last else "table-turn", turn=turn, last=last) if turn else say("table-in-port")
    row = [coin() if place < state.coins else tag("i") for place in range(ransom)] if ransom <= _MOST_COINS else coin()
    return tag(
        ".g-purse",
        tag("span.g-turn", when),
        tag("span.g-coins", row),
        tag("b", say("table-purse", coins=state.coins, ransom=ransom), data_id="purse"),
    )


def aboard(state: State, say: Words, beside: Html | None = None) -> Html:
    def shelf(name: str, things: Sequence[tuple[Html, str]], places: int) -> Html:
        filled = [tag("span.g-place", drawn, role="img", aria_label=label, title=label) for drawn, label in things]
        empty = [tag("span.g-place")] * (places - len(things))
        title = say(f"table-shelf-{name}")
        return tag(".g-rack", tag("span.g-quiet", title), tag(".g-row", filled, empty), role="group", aria_label=title)

    def cards(kind: str, names: Sequence[str]) -> list[tuple[Html, str]]:
        return [(art(tokens.card(f"{kind}-{name}")), say(f"card-{kind}-{name}")) for name in names]

    crates = [(art(pieces.crate(good)), say("a-crate", good=good)) for good in state.hold[-_MOST_HOLDS:]]
    return tag(
        ".g-racks",
        shelf("hold", crates, min(state.rules.hold_size, _MOST_HOLDS)),
        shelf("skills", cards("skill", sorted(state.skills)), len(SKILLS)),
        shelf("extras", cards("extra", state.extras), EXTRA_PLACES),
        beside,
    )


def in_words(state: State, say: Words) -> str:
    """All that a captain looks at, for someone who follows the log alone."""
    goods = ", ".join(say("a-crate", good=good) for good in state.hold)
    islands = (
        say("table-stock", island=island, cell=cell, count=state.stock[island])
        for island, cell in state.chart.islands.items()
    )
    pawns = (say("scene-pawn", colour=colour, cell=cell) for colour, cell in state.pirates.items())
    return " ".join([say("table-aboard", count=len(state.hold), goods=goods), *islands, *pawns])
