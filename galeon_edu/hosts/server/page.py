"""The page around a screen: Voilà's application, with only the extensions that our widgets need."""

import json
import logging
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from jupyterlab_server.config import get_federated_extensions
from voila.configuration import VoilaConfiguration
from voila.paths import collect_static_paths
from voila.utils import get_page_config, get_voila_labextensions_path

from galeon_edu.drawing.art.portraits import parrot
from galeon_edu.drawing.shapes import icon
from galeon_edu.drawing.svg import svg
from galeon_edu.words import LANGUAGES, Words, words

_EXTENSIONS = ["@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas"]
_CURTAINS = ("waiting", "full", "lost", "rest", "shut")


class FrontEnd(NamedTuple):
    config: dict[str, Any]
    folders: dict[str, Path]  # the scripts' folders, by their addresses


@cache
def front_end() -> FrontEnd:
    allowed = VoilaConfiguration(extension_allowlist=_EXTENSIONS)
    no_mathjax = {"mathjax_url": ""}  # or it is fetched from the internet
    config = get_page_config("/", no_mathjax, logging.getLogger(__name__), allowed)
    installed = get_federated_extensions(get_voila_labextensions_path())
    folders = {
        f"voila/labextensions/{name}/static": Path(installed[name]["ext_path"], "static") for name in _EXTENSIONS
    }
    static = (Path(path) for path in collect_static_paths(["voila", "nbconvert"], "lab"))
    return FrontEnd(config, folders | {"voila/static": next(path for path in static if (path / "voila.js").exists())})


@cache
def page(say: Words, base: str | None, teacher: bool) -> str:
    """With no `base` it is the shut door, and has no script. Pupils read what it says in every language."""
    voices = [say] if teacher else [say, *(words(lang) for lang in LANGUAGES if lang != say.lang)]

    def curtain(state: str) -> str:
        key = f"class-curtain-{state}"
        key = f"{key}-teacher" if teacher and f"{key}-teacher" in say else key
        lines = "".join(f'<p lang="{voice.lang}">{escape(voice(key))}</p>' for voice in voices)
        hidden = "" if state == ("waiting" if base else "shut") else " hidden"
        name = "button" if state == "rest" else "div"
        return f'<{name} data-state="{state}"{hidden}>{lines}</{name}>'

    here, scripts = Path(__file__).parent, ""
    if base:
        urls = {"baseUrl": "", "fullStaticUrl": "voila/static", "fullLabextensionsUrl": "voila/labextensions"}
        config = json.dumps(front_end().config | {name: base + url for name, url in urls.items()}).replace(
            "<", r"\u003c"
        )
        scripts = f'<script id="jupyter-config-data" type="application/json">{config}</script>'
        scripts += f'<script type="module">{(here / "page.js").read_text("utf-8")}</script>'
    return Template((here / "page.html").read_text("utf-8")).substitute(
        lang=say.lang,
        parrot=svg(icon(parrot())),
        curtains="".join(map(curtain, _CURTAINS if base else ["shut"])),
        scripts=scripts,
    )
