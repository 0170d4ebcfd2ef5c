"""Sheets that the browser prints."""

from html import escape

from galeon_edu.hosts.browser.sheets import sheets
from galeon_edu.missions import course_missions
from galeon_edu.paper.pupils import Owner
from galeon_edu.paper.sheets import Handout
from galeon_edu.words import words


def test_each_kind_of_mission_has_its_task_on_the_sheet_and_its_answer_on_the_key():
    say = words("pl")
    for mission in {mission.kind.input(say).name: mission for mission in course_missions()}.values():
        deal = Handout("title", "heading", None, ["for the teacher"], [Owner("<b>Ola</b>"), Owner()], [[mission]] * 2)
        _, named, unnamed, key = sheets(deal, say).text.split("<section")
        assert ("&lt;b&gt;Ola" in named, say("printed-name") in unnamed) == (True, True)
        assert escape(mission.title(say)) in named
        assert ("for the teacher" in named, "for the teacher" in key) == (False, True)
        assert escape(mission.attempt(mission.solution).spelt(say).rstrip()) in key
