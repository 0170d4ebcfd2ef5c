"""Drawing, trying, saving, reopening and sharing one's own missions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from galeon_edu.drawing.svg import svg
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_toml
from galeon_edu.files.text import MEGABYTE, decode, naming
from galeon_edu.missions import Mission, read_mission
from galeon_edu.missions.draft import Draft
from galeon_edu.screens.editor.drawing_board import DrawingBoard
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.links.offer import Offer
from galeon_edu.screens.mission.task import Task
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.storage.editor_draft import load_draft, save_draft
from galeon_edu.storage.links import mission_link
from galeon_edu.storage.own_missions import mission_toml, own_missions, put_away, save_mission
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, picture, sign, tag, upload
from galeon_edu.ui.screen import Screen


class Editor:
    """With `draft_file`, the drawing is kept there after every tap, and is on the board again next time.

    `printing` is for a host that has no other page that prints these missions.
    """

    def __init__(
        self,
        screen: Screen,
        current: CurrentPupil,
        folder: Path,
        draft_file: Path | None = None,
        printing: Callable[[Mission], object] | None = None,
    ) -> None:
        self._printing = printing
        self.screen, self.say, self.current, self.folder = screen, screen.say, current, folder
        self._draft_file, self._kept = draft_file, load_draft(draft_file) if draft_file else Draft()
        self.board = DrawingBoard(screen, self._kept)
        screen.after_taps(self._keep_draft)
        self.opened: tuple[Path, Draft] | None = None  # the file last opened or saved, and what is in it
        self.shelf: list[tuple[Path, Mission | GaleonError]] | None = None  # while the saved missions are shown
        self.playing: Task | Panel | None = None
        self.sharing: tuple[Mission, Offer] | None = None

    def _keep_draft(self) -> None:
        if self._draft_file and self.board.draft != self._kept:
            save_draft(self.board.draft, self._draft_file)
            self._kept = self.board.draft

    def _turn(self, playing: Task | Panel | None = None, shelf: bool = False) -> None:
        self.playing, self.shelf = playing, list(own_missions(self.folder)) if shelf else None

    def _open(self, draft: Draft, path: Path | None = None) -> None:
        """Undo brings back what was on the board before."""
        self._turn()
        self.board.edit(draft)
        self.opened = (path, draft) if path else None

    def _save(self, mission: Mission, replacing: bool) -> None:
        path = save_mission(mission, self.say, self.folder)
        if replacing and self.opened and self.opened[0] != path:
            put_away(self.opened[0])
        self.opened = (path, self.board.draft)

    def _share(self, mission: Mission) -> None:
        save = partial(self._download, mission)
        if self.screen.site:
            self.sharing = mission, Offer(self.say, partial(mission_link, self.screen.site, mission), save)
        else:
            save()

    @property
    def _share_sign(self) -> Html:
        return sign("code" if self.screen.site else "download")

    def _download(self, mission: Mission) -> None:
        self.screen.download(f"{slug(mission.title(self.say), 'mission')}.toml", mission_toml(mission).encode())

    def _receive(self, name: str, content: bytes) -> None:
        with naming(name):
            text = decode(content, MEGABYTE)
            if not any(key in text.lower() for key in ("kind", "chart", "title")):
                raise GaleonError("mission-wrong-file")
            save_mission(read_mission(parse_toml(text)), self.say, self.folder)
        self._turn(shelf=True)

    def _put_away(self, path: Path) -> None:
        put_away(path)
        self.opened = None if self.opened and self.opened[0] == path else self.opened
        self._turn(shelf=True)

    def view(self) -> Html:
        say, drawing = self.say, self.shelf is None and not self.playing
        if self.sharing:
            mission, offer = self.sharing
            close = partial(setattr, self, "sharing", None)
            return offer.view(tag("h2", mission.title(say)), say("link-mission"), None, close)
        top = [
            button("draw", self._turn, say("editor-draw"), aria_pressed=drawing),
            button("shelf", partial(self._turn, shelf=True), say("editor-shelf"), aria_pressed=self.shelf is not None),
            button("new", partial(self._open, Draft()), sign("plus"), say("editor-new")),
            None if isinstance(self.playing, Panel) else self.screen.comforts(),
        ]
        work = self.playing.view() if self.playing else self.board.view(self._buttons()) if drawing else self._shelf()
        return tag(".g-column.g-panel", tag(".g-row", top), work)

    def _buttons(self) -> Child:
        say, mission = self.say, self.board.mission
        saved = self.opened is not None and self.opened[1] == self.board.draft
        changed = mission if not saved else None
        return [
            button(
                "try",
                (lambda: self._turn(Task(self.screen, mission))) if mission else None,
                sign("play"),
                say("editor-try"),
                kind="g-go",
            ),
            button(
                "save",
                partial(self._save, changed, False) if changed else None,
                sign("tick"),
                say("editor-saved" if saved else "editor-save-new" if self.opened else "editor-save"),
                kind="g-main",
            ),
            self._replace(changed, self.opened[1]) if changed and self.opened else None,
            button("share", partial(self._share, mission) if mission else None, self._share_sign, say("editor-share")),
            tag(
                "p.g-quiet",
                say("editor-where-print" if self._printing else "editor-where") if saved else "",
                role="status",
            ),
        ]

    def _replace(self, mission: Mission, old: Draft) -> Html:
        """Only this takes another mission's place, and it says whose."""
        title = old.text("title", self.say.lang)
        label = self.say("editor-replace", title=title) if title else self.say("editor-replace-untitled")
        return button("replace", partial(self._save, mission, True), label, data_wary=True)

    def _shelf(self) -> Html:
        say, shelf = self.say, self.shelf or []
        missions = [mission for _, mission in shelf if isinstance(mission, Mission)]
        solve = (lambda: self._turn(Panel(self.screen, missions, self.current))) if missions else None
        top = [
            button("solve", solve, sign("play"), say("editor-solve"), kind="g-go"),
            upload("add", self._receive, sign("upload"), say("editor-upload"), accept=".toml", most=MEGABYTE),
        ]
        cards = [
            self._card(number, path, mission)
            for number, (path, mission) in enumerate(shelf, 1)
            if isinstance(mission, Mission)
        ]
        broken = [
            components.says(say.explain(error), "wrong", key=f"broken-{number}")
            for number, (_, error) in enumerate(shelf)
            if isinstance(error, GaleonError)
        ]
        return tag(
            ".g-column",
            tag(".g-row", top),
            broken,
            tag(".g-shelf", cards) if cards else components.says(say("panel-none")),
            data_id="saved",
        )

    def _card(self, number: int, path: Path, mission: Mission) -> Html:
        say, draft, drawn = self.say, Draft.of(mission), mission.kind.picture(self.say)
        title = mission.title(say)
        buttons = [
            button(f"edit-{number}", partial(self._open, draft, path), say("editor-edit")) if draft else None,
            button(f"share-{number}", partial(self._share, mission), self._share_sign, label=say("editor-share")),
            button(f"print-{number}", partial(self._printing, mission), sign("print"), label=say("editor-print"))
            if self._printing
            else None,
            button(
                f"remove-{number}",
                partial(self._put_away, path),
                sign("bin"),
                label=say("editor-remove"),
                data_wary=True,
            ),
        ]
        return tag(
            ".g-column.g-card",
            picture(drawn) if drawn else None,
            tag("h3", title),
            tag(".g-row", buttons),
            role="group",
            aria_label=title,
        )

    def still(self) -> tuple[str, str]:
        scene = self.board.draft.scene()
        return svg(scene.picture(), scene.describe(self.say), 420), self.board.news
