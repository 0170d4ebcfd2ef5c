"""A text as a voice should get it: cells, dice and signs become words."""

import re
from functools import lru_cache

from galeon_edu.words import Words

_ARROWS = dict(zip("↑↗→↘↓↙←↖", ("n", "ne", "e", "se", "s", "sw", "w", "nw"), strict=True))
_SIGNS = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "·": "times",
    "÷": "divided",
    "=": "equals",
    "<": "less",
    ">": "more",
    "%": "percent",
    "△": "triangle",
    "★": "star",
}


@lru_cache(maxsize=512)
def spoken(text: str, say: Words) -> str:
    letters, numbers = say("spoken-letters").split(), say("spoken-numbers").split()

    def cell(found: re.Match[str]) -> str:
        row = int(found[2])
        return f"{letters[ord(found[1]) - ord('A')]} {numbers[row - 1] if row <= len(numbers) else row}"

    def arrow(found: re.Match[str]) -> str:
        """It is left out where its name follows."""
        name = say(f"heading-{_ARROWS[found[1]]}").lstrip(found[1] + " ")
        return "" if found.string[found.end() :].lower().startswith(name[:4]) else f" {name} "

    def dice(found: re.Match[str]) -> str:
        return ", ".join(say(f"die-{face}") for face in found[0].split())

    def fraction(found: re.Match[str]) -> str:
        top, part = int(found["top"]), int(found["bottom"]) - 2
        names = say("spoken-parts", top=top).split()
        said = f"{say('spoken-top', top=top)} {names[part]}" if 0 <= part < len(names) else f"{top}/{found['bottom']}"
        return f"{found['whole']} {say('spoken-and')} {said}" if found["whole"] else said

    text = re.sub(r"(?<![\w.,/])(?<!\d )[1-4](?: [1-4])+(?![\w/]|[., ]\d)", dice, text)
    text = re.sub(r"\b([A-Z])([1-9]\d?)\b", cell, text)
    text = re.sub(f"([{''.join(_ARROWS)}]) ?", arrow, text)
    text = re.sub(r"(\d+)°", lambda found: say("spoken-degrees", count=int(found[1][:9])), text)
    text = re.sub(r"(?<=[\s„“]): ?(?=[\d(])", "÷", text)
    text = re.sub(r"(?<![\w/])(?:(?P<whole>\d+) )?(?P<top>\d{1,3})/(?P<bottom>\d{1,3})(?![\w/])", fraction, text)
    text = re.sub(r"(?<=\d)/(?=\d)", f" {say('spoken-over')} ", text)
    text = re.sub(r"(?<=\d)x(?=\()", "×", text)
    text = re.sub(f"[{''.join(_SIGNS)}]", lambda found: " " + say(f"spoken-sign-{_SIGNS[found[0]]}") + " ", text)
    text = re.sub(r"`|\(\)", "", text).replace("_", " ")
    return re.sub(r" (?=[.,;:?!)])|(?<=\() ", "", " ".join(text.split()))
