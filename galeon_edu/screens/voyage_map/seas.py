"""The map itself, as HTML: the way on, a sea for each voyage with an island for each lesson, and the harbour."""

from collections.abc import Sequence
from functools import cache

from galeon_edu.drawing.art import landfalls, people, pieces, tokens
from galeon_edu.drawing.art.emblems import emblem
from galeon_edu.drawing.colours import WATERS
from galeon_edu.drawing.shapes import Group, Picture, Shape
from galeon_edu.missions import lesson_missions
from galeon_edu.missions.voyages import ROUTE, VOYAGES, voyage_of, voyage_title
from galeon_edu.screens.voyage_map import scenes
from galeon_edu.screens.voyage_map.routes import lesson_name, way_to
from galeon_edu.storage.lesson_stories import lesson_story
from galeon_edu.storage.progress.journey import Journey
from galeon_edu.ui.hearing import question, speaker
from galeon_edu.ui.markup import Child, Html, art, picture, sign, tag
from galeon_edu.ui.screen import Routes
from galeon_edu.words import Words

HARBOUR = ("game", "practice", "editor", "own", "own-python")  # what there is to do besides the lessons

# The route to the next stop: across a row, down a phone, and round a row's end. The style sheet picks and mirrors it.
_LEG = Html(
    '<svg class="g-leg" viewBox="0 0 10 10" preserveAspectRatio="none" aria-hidden="true">'
    '<path d="M0 0C6 0 4 10 10 10"/><path d="M0 0C0 8 10 2 10 10"/><path d="M0 0C13 0 13 10 0 10"/></svg>'
)


def voyage_map(journey: Journey, routes: Routes, say: Words, purse: Child = None) -> Html:
    """Only what `routes` opens can be entered. `purse` stands beside the way on."""
    opened = [lesson for lesson in ROUTE if routes(lesson_name(lesson))]
    here = journey.way_on(opened) or (journey.last if journey.last in opened else next(iter(opened), None))
    seas = {voyage: _sea(voyage, journey, here or journey.last, routes, say) for voyage in VOYAGES}
    open_seas = [seas.pop(voyage) for voyage in dict.fromkeys(map(voyage_of, [here, *opened] if here else []))]
    harbour = _harbour(routes, say)
    places = open_seas, harbour, seas.values()  # the pupil's own sea comes first, then what is open
    if here:
        return tag(".g-map", _way_on(here, journey, routes, say, purse), places, data_id="map")
    told = question(say, say("class-choose" if harbour else "class-nothing-open"), "map")
    top = tag(".g-scene.g-becalmed", art(people.delta()), told, purse)
    return tag(".g-map", top, places, data_id="map")


def _way_on(lesson: int, journey: Journey, routes: Routes, say: Words, purse: Child) -> Html:
    story, done = lesson_story(lesson, say.lang), lesson in journey.coins
    label = say("map-again" if done else "map-go-on" if lesson in journey.lesson_stars else "map-go")
    way = way_to(
        routes, lesson_name(lesson), "sail-on", sign("play"), label, kind="g-go", data_focus=True, data_wary=True
    )
    title, tale = scenes.title(lesson, say), story.ending if done else story.opening
    heading = tag(".g-row.g-asked", tag("h2", title), speaker(say, f"{story.title}. {tale}", "map"))
    told = tag(".g-column", heading, tag("p", tale), way)
    return tag(".g-scene", scenes.opening_picture(lesson, journey.outfit), told, purse)


def _drawn(shapes: Sequence[Shape]) -> Html:
    return picture(Picture(180, 132, [Group(shapes, 90, 64)]))


@cache
def _island(lesson: int) -> Html:
    return _drawn(landfalls.island(voyage_of(lesson), emblem(lesson), -1 if ROUTE.index(lesson) % 2 else 1))


@cache
def _hideout(voyage: int, freed: bool) -> Html:
    return _drawn(landfalls.hideout(voyage, freed))


@cache
def _ripples(voyage: int) -> Html:
    return tag(".g-ripples", picture(landfalls.ripples(voyage)))


def _sea(voyage: int, journey: Journey, here: int | None, routes: Routes, say: Words) -> Html:
    waters, freed = WATERS[voyage], journey.freed(voyage)
    coins, counted = scenes.ransom(voyage, journey, say)
    told = say("map-free", captive=people.CAPTIVES[voyage]) if freed else counted
    stops = [_stop(lesson, journey, lesson == here, routes, say) for lesson in VOYAGES[voyage]]
    hideout = tag(".g-isle", _hideout(voyage, freed), coins, role="img", aria_label=told, title=told)
    end = tag("li", hideout, style=f"--stop:{len(stops) + 1}")
    return tag(
        "section.g-sea",
        tag("h2", voyage_title(voyage, say), " ", tag("small", say(f"map-voyage-{voyage}-for"))),
        _ripples(voyage),
        tag("ol", stops, end),
        style=f"--deep:{waters.deep};--light:{waters.light};--line:{waters.line}",
        data_id=f"sea-{voyage}",
    )


def _stop(lesson: int, journey: Journey, here: bool, routes: Routes, say: Words) -> Html:
    name, coin, count = lesson_name(lesson), lesson in journey.coins, journey.lesson_stars.get(lesson)
    most = 0 if count is None else 3 * len(lesson_missions(lesson))
    prize = tag("span.g-tally", art(tokens.star(bool(count))), f"{count}/{most}", (coin and art(tokens.coin())) or None)
    shown: Child = [
        _island(lesson),
        tag("span.g-moored", scenes.ship(journey.outfit)) if here else None,
        tag("span", prize, aria_hidden=True, class_="g-prize") if most else None,
        tag("span.g-name", scenes.title(lesson, say)),
    ]
    told = [
        say("panel-score", count=count or 0, most=most) if most else "",
        say("map-coin") if coin else "",
        say("map-here") if here else "",
    ]
    label = " ".join(filter(None, told))
    isle = way_to(routes, name, f"open-{name}", shown, tag("span.g-unseen", label), kind="g-isle", data_wary=True)
    if not isle:
        lock = tag("span.g-corner", art(landfalls.padlock()))
        isle = tag(".g-isle.g-shut", shown, lock, tag("span.g-unseen", f"{label} {say('map-shut')}"))
    place = f"--stop:{VOYAGES[voyage_of(lesson)].index(lesson) + 1}"
    return tag(
        "li", _LEG, isle, class_="g-sailed" if coin else None, aria_current="step" if here else None, style=place
    )


@cache
def _pier(name: str) -> Html:
    dice: list[Shape] = [Group(tokens.die(3), -22, 14, -12, 0.6), Group(tokens.die(2), 22, -8, 10, 0.66)]
    landmarks: dict[str, list[Shape]] = {
        "game": dice,
        "practice": [Group(pieces.buoy(), scale=1.5)],
        "editor": landfalls.quill(),
    }
    return _drawn(landfalls.pier(landmarks.get(name) or people.delta("talking" if name == "own" else "thinking")))


def _harbour(routes: Routes, say: Words) -> Html | None:
    piers = [
        tag("li", way)
        for name in HARBOUR
        if (
            way := way_to(
                routes, name, f"open-{name}", _pier(name), tag("span.g-name", say(f"class-{name}")), kind="g-isle"
            )
        )
    ]
    return tag("section.g-sea.g-harbour", tag("h2", say("map-harbour")), tag("ol", piers)) if piers else None
