"""A web host with a fake clock, and a page that plays its timelines by that clock."""

import heapq
import json
from itertools import count

from galeon_edu.ui.web import WebHost


class FakeHost(WebHost):
    def __init__(self):
        super().__init__(self._arrive, self._set_timer)
        self.now, self.messages, self.downloads = 0.0, [], []
        self.html, self.voyages = "", {}  # as the page has them
        self._timers, self._order = [], count()

    def failed(self, error):
        raise error

    def close(self):
        self._timers.clear()

    def wait(self, seconds):
        until = self.now + seconds
        while self._timers and self._timers[0][0] <= until:
            self._tick()
        self.now = until

    def settle(self):
        """Until nothing moves."""
        while self.voyages:
            assert any(voyage["acts"] for voyage in self.voyages.values()), "a timeline has run out of acts"
            self._tick()

    def _tick(self):
        self.now, _, work = heapq.heappop(self._timers)
        for call in work:
            call()

    def _set_timer(self, seconds, work):
        heapq.heappush(self._timers, (self.now + seconds, next(self._order), calls := [work]))
        return calls.clear

    def _arrive(self, message, data):
        self.messages.append(message := json.loads(json.dumps(message)))
        if "download" in message:
            self.downloads.append((message["download"], data))
        elif "page" in message:
            self.html = message["html"] if "html" in message else patched(self.html, message["patch"])
        elif "board" in message:
            self._board(message["board"], message)

    def _board(self, number, news):
        if {"gone", "pieces", "timeline"} & news.keys() and (old := self.voyages.pop(number, None)):
            old["cancel"]()
        if "timeline" in news:
            self.voyages[number] = {"timeline": news["timeline"], "done": news["done"], "acts": []}
        if voyage := self.voyages.get(number):
            idle = not voyage["acts"]
            voyage["rate"] = news.get("rate", voyage.get("rate"))
            voyage["acts"] += [act["seconds"] for act in news.get("acts", ())]
            if idle and voyage["acts"]:
                self._play(voyage)

    def _play(self, voyage):
        """As a browser does, it reports ten times a second at most."""
        seconds = acts = 0
        while acts < len(voyage["acts"]) and seconds < 0.1:
            seconds, acts = seconds + voyage["acts"][acts] / voyage["rate"], acts + 1

        def cue():
            del voyage["acts"][:acts]
            voyage["done"] += acts
            if voyage["acts"]:
                self._play(voyage)
            self.receive({"timeline": voyage["timeline"], "done": voyage["done"]})

        voyage["cancel"] = self.later(seconds, cue)


def patched(html, patch):
    pieces = html.split("<")
    return "<".join(part if isinstance(part, str) else "<".join(pieces[slice(*part)]) for part in patch)
