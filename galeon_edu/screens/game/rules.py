"""The rules on one card, for a crew that has no rulebook at hand."""

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import Group, Shape
from galeon_edu.engine import trade
from galeon_edu.engine.state import Rules
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, art, tag
from galeon_edu.words import Words


def rules(house: Rules, say: Words) -> Html:
    pictures: dict[str, list[Shape]] = {
        "goal": tokens.coin(),
        "trade": pieces.crate("addition"),
        "order": tokens.die(2),
        "anchor": tokens.die(4),
        "penalty" if house.penalties else "no-penalty": [Group(pieces.cross(), scale=2)],
        "cards": tokens.card("wind"),
        "pirates": [Group(pieces.pawn("black"), scale=1.2)],
        "loss": tokens.role("merchant"),
    }
    lines = (
        components.says(
            say(f"table-rule-{name}", ransom=house.ransom, cost=trade.COST, price=trade.PRICE),
            "",
            art(drawn),
            f"rule-{name}",
        )
        for name, drawn in pictures.items()
    )
    return tag(".g-news", lines, role="group", aria_label=say("table-rules"), tabindex=0, data_id="rule-card")
