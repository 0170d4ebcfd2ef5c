"""The things that stars have earned for a pupil's ship, to put on and take off."""

from collections.abc import Callable, Sequence
from functools import partial

from galeon_edu.drawing.art import landfalls, tokens
from galeon_edu.screens.voyage_map.scenes import ship
from galeon_edu.storage.progress.journey import PRICES, Journey
from galeon_edu.ui.markup import Html, art, button, sign, tag
from galeon_edu.words import Words

Choose = Callable[[str], object]


def _thing(name: str, journey: Journey, choose: Choose, say: Words) -> Html:
    called, worn = say(f"outfit-{name}"), name in journey.outfit
    if name in journey.earned:
        wear = partial(choose, journey.choosing(name))
        tick = tag("span.g-corner", sign("tick")) if worn else None
        return button(f"wear-{name}", wear, ship((name,)), tick, called, kind="g-thing", aria_pressed=worn)
    return button(
        f"wear-{name}",
        None,
        ship((name,)),
        tag("span.g-corner", art(landfalls.padlock())),
        tag("span.g-tally", art(tokens.star()), PRICES[name]),
        label=say("map-price", thing=called, count=PRICES[name]),
        kind="g-thing",
    )


def wardrobe(journey: Journey, choose: Choose, close: Callable[[], object], say: Words) -> Html:
    return tag(
        ".g-wardrobe",
        tag(".g-dock", ship(journey.outfit)),
        tag(
            ".g-column",
            tag("h2", say("map-ship")),
            tag("p", say("map-ship-about", count=journey.total)),
            tag(".g-things", (_thing(name, journey, choose, say) for name in PRICES)),
            tag(".g-row", button("dressed", close, sign("tick"), say("map-dressed"), kind="g-go", data_focus=True)),
        ),
        data_id="wardrobe",
    )


def gifts(names: Sequence[str], journey: Journey, choose: Choose, say: Words) -> Html | None:
    """What a lesson's stars have just earned."""
    things = [_thing(name, journey, choose, say) for name in names]
    return tag(".g-row.g-centre.g-gifts", tag("h3", say("map-gifts")), things, data_id="gifts") if things else None
