"""Printouts where there is no typst: pages that the browser prints."""

from collections.abc import Sequence

from galeon_edu.drawing.art import pieces
from galeon_edu.hosts.browser.sheets import sheets
from galeon_edu.missions import Mission
from galeon_edu.paper.pupils import Owner, Pupils, Slip
from galeon_edu.paper.sheets import deal_missions, deal_practice
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.ui import components
from galeon_edu.ui.host import Host
from galeon_edu.ui.markup import Child, Html, art, tag
from galeon_edu.words import Words
from galeon_edu.words.portraits import portrait_name


class BrowserPrinter:
    def __init__(self, host: Host) -> None:
        self.host = host

    def diagnosis_sheets(self, diagnosis: str, pupils: Pupils, say: Words, seed: int = 0) -> None:
        self.host.send({"shell": True, "print": sheets(deal_practice(diagnosis, pupils, say, seed), say).text})

    def mission_sheets(self, missions: Sequence[Mission], pupils: Pupils, say: Words) -> None:
        self.host.send({"shell": True, "print": sheets(deal_missions(missions, pupils, say), say).text})

    def login_cards(self, pupils: Sequence[Owner], say: Words) -> None:
        self.host.send({"shell": True, "print": tag(".s-slips.s-cards", (_card(one, say) for one in pupils)).text})

    def slips(self, pupils: Sequence[Slip], say: Words) -> None:
        self.host.send({"shell": True, "print": tag(".s-slips", (_slip(slip, say) for slip in pupils)).text})


def _card(owner: Owner, say: Words) -> Html:
    return tag(
        "section",
        tag("small", " · ".join(filter(None, ["Galeon", owner.group]))),
        [face(owner.portrait), tag("small", portrait_name(owner.portrait, say))] if owner.portrait else None,
        tag("h2", owner.name),
        tag("small", say("printed-tap-it")),
    )


def _slip(slip: Slip, say: Words) -> Html:
    def marked(heading: str, mark: Html, sentences: Sequence[str]) -> Child:
        lines = [tag("p", mark, tag("span", components.worded(sentence))) for sentence in sentences if sentence]
        return lines and [tag("h3", heading), lines]

    return tag(
        "section",
        tag(
            "h2",
            face(slip.owner.portrait) if slip.owner.portrait else None,
            slip.owner.name,
            tag("small", slip.owner.group),
        ),
        marked(say("printed-can"), art(pieces.tick()), slip.can),
        marked(say("printed-next-step"), art(pieces.flag()), [slip.next_step]),
    )
