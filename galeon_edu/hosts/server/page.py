"""The page around a screen. Its scripts and styles are inside it, so it needs no file until Python is wanted."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

from galeon_edu.drawing.art.people import delta
from galeon_edu.hosts.server.protocol import TABLET_BYTES, TEACHER_BYTES, WORK_BYTES, Closing
from galeon_edu.ui import assets
from galeon_edu.ui.markup import Html, art, tag
from galeon_edu.words import LANGUAGES, Words, words

_HERE = Path(__file__).parent
_CURTAINS = ("waiting", "old-browser", *(why.name.lower() for why in Closing))
_TO_TAP = ("rest", "big", "file", "broken")

# For browsers that cannot parse page.js, or skip it. It is written as scripts were in 1999.
_IF_OLD = """window.onload = function () {
  if (window.galeonStarted) return;
  document.getElementById("curtain-waiting").style.display = "none";
  document.getElementById("curtain-old-browser").removeAttribute("hidden");
};"""


def _script() -> str:
    return assets.bundle(_HERE / "page.js")


@cache
def _digest(text: str) -> str:
    return b64encode(sha256(text.encode()).digest()).decode()


@cache
def version() -> str:
    """A page that has outlived an update reloads."""
    return _digest(_script() + assets.styles())


def policy(host: str) -> str:
    """Safari 15 does not count a socket as `'self'`. Only browsers that know no hashes heed `'unsafe-inline'`."""
    scripts = " ".join(f"'sha256-{_digest(script)}'" for script in (_script(), _IF_OLD))
    python = f"http://{host}/python/"
    return (
        f"default-src 'none'; script-src {scripts} {python} 'unsafe-inline'; worker-src {python}; "
        "style-src 'unsafe-inline'; img-src data:; "
        f"connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


@cache
def page(say: Words, base: str, teacher: bool) -> str:
    most = TEACHER_BYTES if teacher else TABLET_BYTES
    screen = tag("main", id="screen", data_base=base, data_version=version(), data_most=most, data_most_work=WORK_BYTES)
    off = _curtain(say, "no-scripts", teacher, shown=True)
    return _filled(
        say,
        [*(_curtain(say, state, teacher, state == "waiting") for state in _CURTAINS), tag("noscript", off)],
        head=f"<style>{assets.styles()}</style>",
        body=f'{screen.text}<script>{_IF_OLD}</script><script type="module">{_script()}</script>',
    )


@cache
def refusal(say: Words, state: str, teacher: bool) -> str:
    return _filled(say, [_curtain(say, state, teacher, shown=True)])


def _curtain(say: Words, state: str, teacher: bool, shown: bool) -> Html:
    """Pupils read it in every language."""
    voices = [say] if teacher else [say, *(words(lang) for lang in LANGUAGES if lang != say.lang)]
    key = f"class-curtain-{state}"
    key = f"{key}-teacher" if teacher and f"{key}-teacher" in say else key
    lines = [tag("p", voice(key), lang=voice.lang) for voice in voices]
    name = "button" if state in _TO_TAP else "div"
    return tag(name, lines, id=f"curtain-{state}", data_state=state, hidden=None if shown else "hidden")


def _filled(say: Words, curtains: Sequence[Html], head: str = "", body: str = "") -> str:
    curtain = tag("div", art(delta()), curtains, id="curtain", role="status").text
    template = Template((_HERE / "page.html").read_text("utf-8"))
    return template.substitute(lang=say.lang, head=head, curtain=curtain, body=body)
