"""What a page offers to the ear. `static/speech.js` reads aloud, and `static/sound.js` makes the sounds."""

from galeon_edu.engine.dice import AHEAD, ANCHOR
from galeon_edu.engine.sailing import Step
from galeon_edu.ui.markup import Html, sign, tag
from galeon_edu.words import Words
from galeon_edu.words.spoken import spoken


def speaker(say: Words, text: str, key: str, asks: bool = False) -> Html:
    """The "Read aloud" button. If it `asks`, the screen's controls that have `data_speak` are read after it."""
    label = say("screen-read")
    return tag(
        "button.g-button.g-speak",
        sign("speak"),
        type="button",
        data_id=f"read-{key}",
        data_speak=spoken(text, say),
        data_asks=asks,
        aria_label=label,
        title=label,
    )


def question(say: Words, text: str, key: str) -> Html:
    """A heading that can be heard."""
    return tag(".g-row.g-asked", tag("h2", text), speaker(say, text, key, asks=True))


def no_voice(say: Words) -> Html:
    """For a teacher. It shows only on a device that cannot read this language aloud."""
    return tag("p.g-quiet.g-no-voice", say("screen-no-voice"), " ", say("screen-add-voice"))


def step_sound(step: Step) -> str:
    if (step.sign or step.unloads) and not step.fault:
        return "coins"
    return "bump" if step.fault else {AHEAD: "waves", ANCHOR: "anchor"}.get(step.die, "turn")


def sound(name: str, occasion: object = "", rate: float = 1) -> Html:
    """Heard when it comes onto the page, and again for each new `occasion`. A motion's sound belongs in its `Act`."""
    return tag("i", hidden=True, data_sound=f"{name} {rate:g} {occasion}")
