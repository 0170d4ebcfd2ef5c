"""What a screen needs of whatever shows it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.timeline import Timeline

Message = Mapping[str, Any]  # JSON
Cancel = Callable[[], object]
Later = Callable[[float, Callable[[], object]], Cancel]
Listener = Callable[[Message, Sequence[bytes]], None]


class Staging(NamedTuple):
    """What a board shows: the timeline from its first act not yet done, or with none, the scene."""

    scene: Scene
    timeline: Timeline | None = None


class Host(Protocol):
    """It calls a screen on one thread at a time."""

    live: bool  # whether time passes here; in a plain script it does not
    runs_python: bool  # whether a pupil's program may run here; on a class's server it may not

    def listen(self, listener: Listener) -> None:
        """Where to hand a tap, `{"key", "value"}` with any files, and a cue, `{"timeline": serial, "done": acts}`."""

    def show(self, html: str, boards: Mapping[int, Staging]) -> None:
        """The whole page, after every change. A timeline that is no longer among the boards stops."""

    def send(self, message: Message, data: bytes = b"") -> None:
        """For the page's script: `{"download": name}` with the file."""

    def later(self, seconds: float, work: Callable[[], object]) -> Cancel: ...

    def failed(self, error: Exception) -> None:
        """A fault of ours. The pupil gets a sentence, and the screen goes on."""
