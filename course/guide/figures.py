"""More names for the guide's `{{ }}`. The builder supplies `picture`, `say` and its other names."""

from galeon_edu.drawing import colours
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.art.signs import signs
from galeon_edu.drawing.art.tokens import emblem
from galeon_edu.drawing.shapes import Group, Poly, box, icon
from galeon_edu.engine.dice import FACES
from galeon_edu.engine.names import COLOURS
from galeon_edu.engine.state import PRESETS
from galeon_edu.missions.topics import STEERING, TOPIC_OF
from galeon_edu.missions import DIAGNOSES, diagnosis_advice, diagnosis_name, read_mission
from galeon_edu.pupil_python.watching import recorder
from galeon_edu.reports import stuck
from galeon_edu.words import LANGUAGES, words

STUCK_AFTER = stuck.STUCK_AFTER
MOST_ROUNDS = recorder.MOST_ROUNDS
SMALL_SEA = {"format": 1, "grid": "square", "columns": 4, "rows": 2}
# The start, the heading, the goal, and an order that this diagnosis alone explains.
MISREADINGS = {
    "digit-as-count": ("A1", "E", "D1", "3"),
    "screen-directions": ("A1", "E", "C2", "2 3 2 3 2"),
    "mirrored": ("B2", "N", "C1", "2 1 2"),
    "turn-moves": ("A1", "E", "C2", "2 3 1"),
    "one-short": ("A1", "E", "D1", "2 2"),
    "one-over": ("A1", "E", "C1", "2 2 2"),
}


def card(name):
    return picture(icon(emblem(name)), say(f"card-{name}"), 44)


def preset(name, no, yes):
    """Three cells of a table: coins, holds, penalties."""
    rules = PRESETS[name]
    return f"{rules.start_coins} | {rules.hold_size} | {yes if rules.penalties else no}"


def label(key, **args):
    """Words as they stand on the screen."""
    return f"**{say(key, **args)}**"


def pictured(sign, key):
    """A button that shows only a sign. The white face keeps the sign visible in a dark theme."""
    face = Poly(box(-47, -47, 94, 94), colours.WHITE, colours.INK, 5)
    yield picture(icon([face, Group(signs()[sign], scale=0.7)]), width=26)._replace(name=f"sign-{sign}")
    yield f" {label(key)}"


def opening(key, **args):
    """A message's first sentence."""
    return say(key, **args).partition(". ")[0].rstrip(".")


def pirates():
    for colour in COLOURS:
        yield picture(icon(pieces.pawn(colour)), width=44)
        yield f" {say(f'colour-{colour}')} &emsp; "


def glossary(sign, own):
    """The first lessons' words in every language, with a column to fill in."""
    every = [words(lang) for lang in LANGUAGES]
    things = {f"die-{face}": dice(str(face)) for face in FACES}
    for name in ("ship", "flag", "reef"):
        things[f"editor-tool-{name}"] = picture(icon(getattr(pieces, name)()), width=40)._replace(name=name)
    yield f"| {sign} | {' | '.join(other('language-name') for other in every)} | {own} |\n"
    yield "|---" * (len(every) + 2) + "|"
    for key, drawn in things.items():
        yield from ("\n| ", drawn, f" | {' | '.join(other(key) for other in every)} | |")


def mistakes(topic, mistake, helps):
    """The wrong ideas of mathematics, in a table."""
    yield f"| {topic} | {mistake} | {helps} |\n|---|---|---|"
    for idea, name in TOPIC_OF.items():
        if name != STEERING:
            yield f"\n| {say(f'topic-{name}')} | **{diagnosis_name(idea, say)}** | {diagnosis_advice(idea, say)} |"


def diagnoses(laid, meant, asks, helps):
    """A section for each diagnosis, under these headings, with the two voyages that a pupil would see."""
    for name in DIAGNOSES:
        start, heading, goal, order = MISREADINGS[name]
        place = {"chart": SMALL_SEA, "goal": goal}
        mission = read_mission({"format": 1, "kind": "reach", "start": {"cell": start, "heading": heading}, **place})
        verdict = mission.check(order)
        assert verdict.diagnoses == (name,), f"{order} is explained by {verdict.diagnoses}, not by {name} alone"
        yield f"## {diagnosis_name(name, say)}\n\n| {laid} | {meant} |\n|---|---|\n| "
        for which, code in {"laid": order, "meant": mission.kind.diagnose(verdict.read)[name]}.items():
            sailed = voyage(code, start=start, heading=heading, **place)
            yield picture(sailed, width=230)._replace(name=f"{name}-{which}")
            yield " | "
        yield f"\n\n**{asks}:** *{verdict.sentence(say)}*\n\n**{helps}:** {diagnosis_advice(name, say)}\n\n"
