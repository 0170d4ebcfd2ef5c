"""What a page may say to its kernel. Nothing is passed on as it came: an allowed message is written afresh."""

import json
from typing import Any, NamedTuple

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

PROTOCOL = "v1.kernel.websocket.jupyter.org"

_CONTROL = "jupyter.widget.control"  # it can only list the widgets that exist
_MOST_PARTS = 16


class Message(NamedTuple):
    header: dict[str, Any]
    content: dict[str, Any]
    buffers: list[bytes]
    tap: bool


class Gate:
    """For one window. `view` is the page's widget; with `uploads` a tap may carry a file."""

    def __init__(self, view: str, uploads: bool) -> None:
        self.view, self.uploads = view, uploads
        self._control: str | None = None

    def admit(self, frame: bytes | str) -> Message | None:
        if isinstance(frame, str) or int.from_bytes(frame[:8], "little") > _MOST_PARTS:
            return None
        try:
            channel, parts = deserialize_msg_from_ws_v1(frame)  # type: ignore[no-untyped-call]
            sent = json.loads(parts[0])
            header = {key: _short(sent[key]) for key in ("msg_id", "msg_type", "session")} | {"version": "5.3"}
            content = self._content(header["msg_type"], json.loads(parts[3])) if channel == "shell" else None
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        if content is None:
            return None
        tap = "content" in content.get("data", {})
        return Message(header, content, parts[4:] if tap and self.uploads else [], tap)

    def _content(self, kind: str, content: object) -> dict[str, Any] | None:
        match kind, content:
            case "kernel_info_request", _:
                return {}
            case "comm_info_request", _:
                return {"target_name": "jupyter.widget"}
            case "comm_open", {"target_name": target, "comm_id": comm} if target == _CONTROL and self._control is None:
                self._control = _short(comm)
                return {"target_name": _CONTROL, "comm_id": comm, "data": {}}
            case "comm_close", {"comm_id": str(comm)} if comm == self._control:
                return {"comm_id": comm, "data": {}}
            case "comm_msg", {"comm_id": str(comm), "data": data} if allowed := self._data(_short(comm), data):
                return {"comm_id": comm, "data": allowed}
        return None

    def _data(self, comm: str, data: object) -> dict[str, Any] | None:
        match data:
            case {"method": "request_states"} if comm == self._control:
                return {"method": "request_states"}
            case {"method": "request_state"} if comm != self._control:
                return {"method": "request_state"}
            case {"method": "custom", "content": {"key": key} as tap} if comm == self.view:
                if isinstance(value := tap.get("value"), str | int | float | None):
                    return {"method": "custom", "content": {"key": _short(key), "value": value}}
            case {"method": "custom", "content": {"repaint": True}} if comm == self.view:
                return {"method": "custom", "content": {"repaint": True}}
        return None


def _short(value: object) -> str:
    if not isinstance(value, str) or len(value) > 300:
        raise ValueError
    return value
