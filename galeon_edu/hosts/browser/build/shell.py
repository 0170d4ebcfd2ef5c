"""`index.html`: the start page and the teacher's corner in each language, which need no Python to be shown."""

import json
from collections.abc import Mapping
from urllib.parse import quote

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.art.people import delta
from galeon_edu.hosts.browser.build.documents import guide_path
from galeon_edu.hosts.browser.build.offline import SEA
from galeon_edu.hosts.browser.build.previews import previews
from galeon_edu.hosts.browser.build.runtime import STATIC, BuiltRuntime
from galeon_edu.hosts.browser.router import site_routes
from galeon_edu.missions import diagnosis_name
from galeon_edu.missions.topics import IDEAS
from galeon_edu.missions.voyages import VOYAGES, voyage_of, voyage_title
from galeon_edu.paper.sets import FOR_VOYAGE, SETS
from galeon_edu.screens.pupil.current import IDLE_SECONDS
from galeon_edu.screens.voyage_map.pages import who_button
from galeon_edu.screens.voyage_map.seas import voyage_map
from galeon_edu.storage.course import GUIDE_PAGE, lessons, taught
from galeon_edu.storage.progress.journey import Journey
from galeon_edu.ui.assets import bundle, styles
from galeon_edu.ui.markup import Child, Html, art, sign, tag
from galeon_edu.words import LANGUAGES, Words, words

VERSION = "@VERSION@"  # stands in the page until all the files are known

_SAID = "shell-"  # a message `shell-NAME` is `say("NAME")` in the scripts


def index_page(runtime: BuiltRuntime, pdfs: Mapping[str, Mapping[str, str]]) -> str:
    """`pdfs` has each language's printouts, by name. The page's scripts, styles and pictures are added to `runtime`."""
    own = "".join((STATIC / name).read_text("utf-8") for name in ("frame.css", "site.css"))
    style, script = runtime.add("site.css", styles() + own), runtime.add("site.js", bundle(STATIC / "site.js"))
    numbers = [lesson.number for lesson in lessons(LANGUAGES[0])]
    settings = {
        "version": VERSION,
        "manifest": runtime.manifest,
        "previews": {number: runtime.add(f"lesson-{number}.bin", previews(number)) for number in numbers},
        "idleSeconds": IDLE_SECONDS,
        "words": {lang: _script_words(words(lang)) for lang in LANGUAGES},
    }
    templates = [
        tag("template", page, id=f"{name}-{say.lang}")
        for say in map(words, LANGUAGES)
        for name, page in (
            ("start", _start(say)),
            ("foot", tag(".s-wide", _keeping(say))),
            ("teacher", _teacher(say, pdfs[say.lang])),
        )
    ]
    icons = [tag("template", sign(name), id=f"sign-{name}") for name in ("previous", "download", "again", "tick")]
    parts = {
        "colour": SEA,
        "style": style,
        "script": script,
        "cannot": "".join(_cannot(words(lang)).text for lang in LANGUAGES),
        "ship": art(pieces.ship_from_side()).text,
        "templates": "\n".join(template.text for template in templates + icons),
        "settings": json.dumps(settings).replace("<", "\\u003c"),
    }
    page = (STATIC / "index.html").read_text("utf-8")
    for name, text in parts.items():
        page = page.replace(f"${name}$", text)
    return page


def _script_words(say: Words) -> dict[str, str]:
    said = {key.removeprefix(_SAID): say(key) for key in say.entries if key.startswith(_SAID)}
    titles = {f"lesson-{it.number}": it.heading for it in lessons(say.lang)}
    return said | titles | {"language": say("language-name")}


def _cannot(say: Words) -> Html:
    lines = tag("p.s-file", say("site-needs-server")), tag("p.s-old", say("site-needs-browser"))
    return tag(".s-notice", lines, lang=say.lang)


def _start(say: Words) -> Html:
    """The map of someone who has not yet sailed. Once Python is ready, its own takes this one's place."""
    shown = voyage_map(Journey(), site_routes(say.lang), say, who_button(None, say("map-who")))
    return tag(".galeon", tag(".g-screen", shown))


def _keeping(say: Words) -> Html:
    return tag(
        "footer.s-footer",
        tag("h2", say("site-keeping")),
        tag("p", say("site-keeping-here", download=say("pupil-download"))),
        tag("p", say("shell-safari")),
        tag("p.s-offline", sign("tick"), say("site-offline")),
        tag("p", tag("a", say("site-licences"), href="licences.txt")),
    )


def _teacher(say: Words, pdfs: Mapping[str, str]) -> Html:
    def card(picture: Html, title: str, about: str, **attributes: object) -> Html:
        return tag(
            "a" if "href" in attributes else "button", picture, tag("b", title), tag("span", about), **attributes
        )

    def pdf(name: str, *label: Child, **attributes: object) -> Html:
        return tag("a.s-button", sign("download"), label, href=quote(pdfs[name]), download=True, **attributes)

    here = f"#lang={say.lang}"
    tools: list[Child] = [
        card(art(tokens.star()), say("shell-class"), say("site-about-class"), href=f"{here}&page=class"),
        card(sign("code"), say("shell-received"), say("site-about-received"), href=f"{here}&page=received"),
        card(art(delta()), say("site-guide"), say("site-about-guide"), href=guide_path(GUIDE_PAGE, say.lang)),
        [
            card(
                art(it.picture()),
                say(f"paper-{name}"),
                say(f"print-about-{name}"),
                href=quote(pdfs[name]),
                download=True,
            )
            for name, it in SETS.items()
            if pdfs
        ],
        card(art(tokens.coin()), say("shell-match"), say("site-about-match"), href=f"{here}&page=match"),
        card(art(pieces.crate("addition")), say("site-backup"), say("site-about-backup"), data_id="backup"),
    ]
    rows: dict[int, list[Html]] = {voyage: [] for voyage in VOYAGES}
    for lesson in taught(say.lang):
        row = tag(
            "li",
            tag("a", tag("b", lesson.heading), href=f"{here}&lesson={lesson.number}"),
            tag("a.s-button", say("site-plan"), href=quote(guide_path(lesson.page, say.lang))),
            pdf(f"lesson-{lesson.number}", "PDF", aria_label=f"PDF: {lesson.heading}") if pdfs else None,
        )
        rows[voyage_of(lesson.number)].append(row)
    voyages = [
        [
            tag("h3", voyage_title(voyage, say), " · ", say(f"map-voyage-{voyage}-for")),
            tag(".s-shelf", [pdf(f"{name}-{voyage}", say(f"print-voyage-{name}")) for name in FOR_VOYAGE if pdfs]),
            tag("ul.s-lessons", own),
        ]
        for voyage, own in rows.items()
    ]
    return tag(
        ".s-wide.s-teacher",
        tag(".s-tools", tools),
        tag("h2", say("print-heading-lessons")),
        tag("p", say("print-about-lessons" if pdfs else "site-no-pdfs"), " ", say("site-about-links")),
        voyages,
        [
            tag("h2", say("print-heading-practice")),
            tag("p", say("site-about-practice")),
            tag(".s-shelf", (pdf(f"practice-{name}", diagnosis_name(name, say)) for name in IDEAS)),
        ]
        if pdfs
        else None,
        _keeping(say),
    )
