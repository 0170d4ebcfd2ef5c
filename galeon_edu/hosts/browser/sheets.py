"""Pupils' own sheets and their key, for the browser to print. They are what `paper.sheets` deals, laid out plainly."""

from typing import Any

from galeon_edu.engine.dice import FACES
from galeon_edu.missions import Mission
from galeon_edu.paper.keys import answer
from galeon_edu.paper.pupils import Owner
from galeon_edu.paper.sheets import Handout
from galeon_edu.paper.tasks import task
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.ui.components import worded
from galeon_edu.ui.markup import Child, Html, die, tag
from galeon_edu.words import Words

_ASKED = {
    "dice": "order",
    "tiles": "write-tiles",
    "pose": "write-cell",
    "colour": "colour-cell",
    "path": "write-path",
    "choice": "tick-one",
    "slot": "tick-one",
    "python": "write-program",
    "blocks": "write-program",
}


def sheets(deal: Handout, say: Words) -> Html:
    pages: list[Html] = []
    keys: list[Html] = []
    legend = tag("p", ([die(pips), " ", say(f"die-{pips}"), " "] for pips in FACES))
    for number, (owner, missions) in enumerate(zip(deal.everyone, deal.dealt, strict=True), 1):
        label = tag("small", say("paper-sheet", number=number))
        heading = tag("header", tag("h2", deal.heading, " ", label), _owner(owner, say))
        tasks = (_task(place, task(mission, say), say) for place, mission in enumerate(missions, 1))
        pages.append(tag("section", heading, legend, deal.tip and tag("p.s-tip", worded(deal.tip)), tasks))
        keys.append(
            tag("article", tag("h3", label, " ", owner.name), tag("ol", (_answer(one, say) for one in missions)))
        )
    notes = (tag("p", worded(note)) for note in [*deal.notes, say("printed-key-note")])
    key = tag("section", tag("h2", f"{say('printed-key')}: {deal.title}"), notes, tag(".s-key", keys))
    return tag(".s-sheets", pages, key)


def _owner(owner: Owner, say: Words) -> Html:
    if owner.name or owner.portrait:
        return tag("h2", face(owner.portrait) if owner.portrait else None, " ", owner.name)
    return tag("p.s-signed", say("printed-name"))


def _task(place: int, data: dict[str, Any], say: Words) -> Html:
    def fact(label: str, shown: list[Child]) -> Child:
        return shown and tag("p", say(f"printed-{label}"), " ", shown)

    def dice(faces: Any) -> list[Child]:
        return [die(pips) for pips in faces]

    def ticked(*label: Child) -> Html:
        return tag("span.s-option", "☐ ", label)

    def lined(questions: Any) -> list[Child]:
        pencil = tag(".s-pencil", style="height: 10mm")
        return [[tag("p", worded(one["ask"])), pencil if one["answer"] else None] for one in questions]

    tiles: list[Child] = [
        dice(faces) if times == 1 else [f" {times}×(", dice(faces), ") "] for times, faces in data.get("given", ())
    ]
    options = [
        ticked(one["letter"] and f"{one['letter']}) ", dice(one["dice"]), worded(one["label"]))
        for one in data.get("options", ())
    ]
    told: list[Child] = [
        lined(data["first"]),
        tag("h3", f"{place}. ", data["title"]),
        tag("p.s-tip", worded(data["note"])) if data["note"] else None,
        tag("p", worded(data["text"])),
        tag("figure", Html(data["load"]["svg"])) if data["load"] else None,
        fact("faces", dice(data.get("faces", ()))),
        fact("roll", dice(data.get("roll", ()))),
        fact("order", dice(data["order"]) + tiles),
        fact("aboard", [[Html(one["art"]["svg"]), one["name"], " "] for one in data["cargo"]]),
        [tag(".s-blocks", Html(data[key]["svg"])) for key in ("program", "palette") if data.get(key)],
        tag("p", data["tests"]) if data.get("tests") else None,
        tag("pre", data["starter"]) if data.get("starter") else None,
        [tag("p", data["purse"]), tag("ol", (tag("li", f"{one['name']}: {one['price']}") for one in data["ports"]))]
        if "ports" in data
        else None,
        tag("p", tag("small", say(f"printed-{_ASKED.get(data['input'], 'answer')}"))),
        tag("p", options) if options else tag(".s-pencil", style=f"height: {10 * data.get('lines', 1)}mm"),
        fact("tick-heading", [ticked(heading) for heading in data.get("headings", ())]),
        lined(data["then"]),
    ]
    return tag("article.s-task", tag("div", told), tag("figure", (Html(one["svg"]) for one in data["pictures"])))


def _answer(mission: Mission, say: Words) -> Html:
    data: dict[str, Any] = answer(mission, say)
    lines = [*map(" ".join, data["table"]), *data["results"], *(one["answer"] for one in data["written"])]
    found = tag("pre", data["source"]) if data["source"] else tag("b", data["text"])
    return tag("li", found, (tag("div", worded(line)) for line in lines))
