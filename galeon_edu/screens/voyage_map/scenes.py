"""The scenes that open and end a lesson."""

from functools import lru_cache

from galeon_edu.drawing.art import landfalls, pieces, tokens
from galeon_edu.drawing.art.emblems import emblem
from galeon_edu.drawing.art.people import CAPTIVES
from galeon_edu.missions import lesson_missions
from galeon_edu.missions.voyages import ROUTE, VOYAGES, lesson_title, voyage_of
from galeon_edu.screens.voyage_map.routes import MAP, lesson_name, way_to
from galeon_edu.storage.lesson_stories import lesson_story
from galeon_edu.storage.progress.journey import Journey
from galeon_edu.ui.hearing import sound, speaker
from galeon_edu.ui.markup import Child, Html, art, picture, sign, tag
from galeon_edu.ui.screen import Routes
from galeon_edu.words import Words


def title(lesson: int, say: Words) -> str:
    return lesson_title(lesson, lesson_story(lesson, say.lang).title)


@lru_cache(maxsize=64)
def ship(outfit: tuple[str, ...]) -> Html:
    return art(pieces.ship_from_side(outfit))


@lru_cache(maxsize=64)
def opening_picture(lesson: int, outfit: tuple[str, ...]) -> Html:
    return picture(landfalls.opening(lesson, voyage_of(lesson), outfit))


def opening(lesson: int, outfit: tuple[str, ...], say: Words, at_work: bool) -> Html:
    """It stands above the first mission, and asks for no tap. A phone has no room for it `at_work`."""
    tale = lesson_story(lesson, say.lang).opening
    told = tag("p.g-grow", tale), speaker(say, tale, "opening")
    kind = "g-at-work" if at_work else None
    return tag(".g-opening", opening_picture(lesson, outfit), told, class_=kind, data_id="opening")


def ransom(voyage: int, journey: Journey, say: Words) -> tuple[Html, str]:
    """A place for each of the voyage's coins, and the same in words."""
    lessons = VOYAGES[voyage]
    places = [art(tokens.coin()) if lesson in journey.coins else tag("span") for lesson in lessons]
    count = len(journey.coins.intersection(lessons))
    return tag("span.g-ransom", places), say("map-ransom", captive=CAPTIVES[voyage], count=count, most=len(lessons))


def ending(lesson: int, journey: Journey, say: Words, *ways: Child, **attributes: object) -> Html:
    """The story goes on only if the coin has been earned."""
    voyage, coin = voyage_of(lesson), lesson in journey.coins
    freed = journey.freed(voyage)
    coins, counted = ransom(voyage, journey, say)
    score = say("panel-score", count=journey.lesson_stars.get(lesson, 0), most=3 * len(lesson_missions(lesson)))
    heading = say("panel-finished" if coin else "map-coin-waits")
    tale = lesson_story(lesson, say.lang).ending if coin else ""
    thanks = say(f"map-freed-{CAPTIVES[voyage]}") if freed else ""
    return tag(
        ".g-scene.g-ending",
        picture(landfalls.ending(lesson, voyage, journey.outfit, coin, freed)),
        tag(
            ".g-column",
            tag(".g-row.g-asked", tag("h2", heading), speaker(say, f"{heading} {tale} {thanks}", "ending")),
            [tag("p", tale), sound("coins")] if coin else None,
            tag("p", tag("b", thanks)) if freed else None,
            tag(".g-row", coins, counted),
            tag(".g-row", tag("span.g-ransom", art(tokens.star())), score),
            tag(".g-row.g-ways", ways),
        ),
        **attributes,
    )


def ways_on(lesson: int, journey: Journey, routes: Routes, say: Words) -> Child:
    """To the next island, once this one's coin is earned, and to the map."""
    opened = [other for other in ROUTE if routes(lesson_name(other))]
    following = Journey(journey.stars, lesson).way_on(opened) if lesson in journey.coins else None
    onward = None
    if following:
        label = art(emblem(following)), title(following, say), sign("next")
        onward = way_to(routes, lesson_name(following), "next-lesson", label, kind="g-go", data_wary=True)
    return onward, way_to(routes, MAP, "to-map", ship(journey.outfit), say("map-title"), data_wary=True)
