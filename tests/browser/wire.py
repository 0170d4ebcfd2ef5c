"""A screen in Chromium with the test in place of the network: messages pass only when it lets them."""

from galeon_edu.ui.assets import STATIC, bundle, styles
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.web import WebHost

_OPEN = """Object.assign(window, { outbox: [], makeSound, openWebScreen });
window.galeon = openWebScreen(document.body, (message) => outbox.push(message));"""
_ADDRESS = "http://localhost/wire"  # answered here; a page with no address has no storage


class Wire:
    def __init__(self, page, make, lang="en", first=""):
        """`first` is a script to run before ours."""
        self.page, self.waiting = page, []
        head = f'<!doctype html><meta charset="utf-8"><style>{styles()}</style>'
        page.route(_ADDRESS, lambda route: route.fulfill(body=head, content_type="text/html"))
        page.goto(_ADDRESS)
        page.add_script_tag(content=first + bundle(STATIC / "web.js") + _OPEN, type="module")
        page.wait_for_function("window.galeon")
        self.screen = Screen(
            WebHost(lambda message, _: self.waiting.append(message), lambda *_: lambda: None), lang, make
        )
        self.exchange()

    def exchange(self):
        for message in self.page.evaluate("outbox.splice(0)"):
            self.screen.host.receive(message)
        self.page.evaluate("(messages) => messages.forEach((message) => galeon.receive(message))", self.waiting)
        self.waiting = []

    def control(self, key):
        return self.page.locator(f'[data-id="{key}"]')

    def press(self, *keys):
        for key in keys:
            self.control(key).click()
            self.exchange()

    def rest(self):
        while self.screen.page.boards[0].timeline:
            self.page.wait_for_function("outbox.length")
            self.exchange()
