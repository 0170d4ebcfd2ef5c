"""The palette. Nothing rests on colour alone: every piece has its own shape too."""

from typing import NamedTuple

INK = "#17324d"
WHITE = "#ffffff"
PAPER = "#fdf6e3"
SEA = "#9fdcf2"
SEA_LIGHT = "#b4e5f7"
SEA_LINE = "#5fb0d4"
SHALLOWS = "#dcf6f7"
SAND = "#fbe3a1"
SAND_DARK = "#c99a45"
LEAF = "#2f9e55"
WOOD = "#8a5226"
WOOD_DARK = "#4a2a12"
WOOD_LIGHT = "#dfae6c"
RED = "#d7261e"
GOLD = "#ffc933"
GOLD_DARK = "#9a6a00"
ROCK = "#59626e"
ROCK_LIGHT = "#98a2ad"
FOG = "#e6ebf0"
LEAF_DARK = "#17663a"
CORAL = "#f0503c"
BLUE = "#2b7fd9"
PURPLE = "#7a3fc0"
PINK = "#ff9db0"
CREAM = "#fff1c9"


class SeaColours(NamedTuple):
    """A voyage's sea. All are light, so that dark outlines carry to the back row."""

    deep: str
    light: str  # every other cell
    line: str
    shallows: str
    shadow: str  # of waves and fish
    shore: str  # the margin, with the letters and numbers


WATERS = {
    1: SeaColours("#7fdde0", "#9ae8e6", "#35a9b8", "#dcfaf0", "#5cc6d0", "#fdeebb"),  # a lagoon
    2: SeaColours("#92cdf7", "#abdafa", "#4690d0", "#d9f0fd", "#72b6ec", "#e2f1cf"),  # the open sea
    3: SeaColours("#b4c0f1", "#c7d0f6", "#7079c4", "#e6e9fc", "#9aa7e3", "#fbdfd0"),  # the far north, at dusk
}

DICE = {1: "#7a3fc0", 2: "#11793f", 3: "#c2500a", 4: "#24508f"}
ISLANDS = {
    "addition": "#b8157a",
    "subtraction": "#1f5fbf",
    "multiplication": "#7a3fc0",
    "division": "#b84a00",
    "shapes": "#11793f",
    "solids": "#0b6f80",
}
PIRATES = {"black": "#23262b", "yellow": "#f2b705", "red": "#d7261e", "green": "#1c8c46"}
