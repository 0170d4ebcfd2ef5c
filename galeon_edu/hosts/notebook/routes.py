"""From one notebook to another: the links of the voyage map, and of a lesson's end."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from galeon_edu.files.names import slug
from galeon_edu.words import Words

_TITLES = {"map": "map-title", "game": "class-game", "practice": "class-practice", "editor": "class-editor"}


def notebook_name(place: str, say: Words) -> str:
    """A built notebook is named after its title."""
    return f"{slug(say(_TITLES[place]), place).lower()}.ipynb"


def notebook_routes(folder: Path, say: Words) -> Callable[[str], str | None]:
    """Only to the notebooks that are in this folder. Of a lesson's copies, the pupil's own has the shortest name."""
    found = {place: notebook_name(place, say) for place in _TITLES}
    for path in sorted(folder.glob("[0-9][0-9]-*.ipynb"), key=lambda path: -len(path.name)):
        found[f"lesson-{int(path.name[:2])}"] = path.name
    return {place: quote(name) for place, name in found.items() if (folder / name).is_file()}.get
