"""How a game came out: won, lost, or scored when its turns ran out."""

from galeon_edu.drawing.art import people, pieces, tokens
from galeon_edu.engine.state import State
from galeon_edu.reports.match import score
from galeon_edu.screens.game import ledger
from galeon_edu.storage.games import Settings
from galeon_edu.ui.hearing import sound, speaker
from galeon_edu.ui.markup import Child, Html, art, tag
from galeon_edu.words import Words


def ending(state: State, settings: Settings, why: str, onward: Child, say: Words) -> Html:
    crew = ledger.faces(settings.players)
    drawn: Child = crew
    told: Child = tag("p", why)
    if state.outcome == "won":
        drawn, title = [art(tokens.star()), crew, art(tokens.star())], say("table-won")
    elif state.outcome:
        drawn, title = art(people.muddle()), say("table-lost")
    else:
        title, crates = say("table-stopped", count=score(state)), len(state.hold)
        crate = art(pieces.crate(state.hold[0] if crates else "shapes"))
        total: Child = [state.coins, ledger.coin(), f" + {crates}", crate, f" = {score(state)}"]
        how = say("table-stopped-how", turn=state.turn, coins=state.coins, crates=crates)
        told = [tag(".g-row.g-total", total, aria_hidden=True), tag("p", how)]
    return tag(
        "section.g-prompt.g-ending",
        tag(".g-row", drawn, tag("h2", title), speaker(say, title, "ending")),
        sound("fanfare") if state.outcome == "won" else None,
        told,
        tag(".g-row", onward),
        class_="g-won" if state.outcome == "won" else None,
        data_id="ending",
    )
