"""The palette. Nothing rests on colour alone: every piece has its own shape too."""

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
