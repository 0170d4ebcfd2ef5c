import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

from galeon_edu.hosts.server.gate import Gate

CONTROL = {"comm_id": "control", "target_name": "jupyter.widget.control"}
KINDS = ["execute_request", "inspect_request", "complete_request", "is_complete_request", "history_request"]
KINDS += ["debug_request", "shutdown_request", "interrupt_request", "create_subshell_request", "input_reply"]


def frame(kind, content, channel="shell", buffers=(), **header):
    parts = [{"msg_id": "1", "msg_type": kind, "session": "s"} | header, {}, {}, content]
    return serialize_msg_to_ws_v1([*(json.dumps(part).encode() for part in parts), *buffers], channel)


def custom(content, comm="view"):
    return {"comm_id": comm, "data": {"method": "custom", "content": content}}


@pytest.mark.parametrize("channel", ["shell", "control", "stdin", "iopub"])
def test_no_request_that_runs_or_reads_anything_gets_through(channel):
    gate = Gate("view", uploads=False)
    assert not any(gate.admit(frame(kind, {"code": "1"} | custom({"key": "a"}), channel)) for kind in KINDS)
    assert bool(gate.admit(frame("kernel_info_request", {}, channel))) == (channel == "shell")


@pytest.mark.parametrize(
    ("kind", "content"),
    [
        ("comm_open", {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": {}}}),
        ("comm_msg", {"comm_id": "view", "data": {"method": "update", "state": {"html": "x"}}}),
        ("comm_msg", {"comm_id": "view", "data": {"method": "request_states"}}),
        ("comm_msg", custom({"key": "sail"}, "canvas")),
        ("comm_msg", custom({"key": "sail", "value": {"a": 1}})),
        ("comm_msg", custom({"kind": "anywidget-command", "name": "close"})),
        ("comm_close", {"comm_id": "view"}),
    ],
)
def test_no_widget_can_be_made_changed_or_closed(kind, content):
    assert Gate("view", uploads=False).admit(frame(kind, content)) is None


def test_what_gets_through_is_stripped_to_what_the_page_needs():
    gate = Gate("view", uploads=False)
    opened = gate.admit(frame("comm_open", CONTROL | {"target_module": "os", "data": {"a": 1}}, subshell_id="x"))
    assert opened.content == CONTROL | {"data": {}}
    assert set(opened.header) == {"msg_id", "msg_type", "session", "version"}
    assert gate.admit(frame("comm_open", CONTROL | {"comm_id": "second"})) is None
    tap = frame("comm_msg", custom({"key": "upload", "value": "a", "kind": "anywidget-command"}), buffers=[b"file"])
    assert gate.admit(tap)[1:] == (custom({"key": "upload", "value": "a"}), [], True)
    assert Gate("view", uploads=True).admit(tap).buffers == [b"file"]


WORDS = st.sampled_from(["comm_id", "data", "method", "content", "key", "custom", "view", "target_name"])
JSON = st.recursive(st.none() | st.integers() | WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner))


@given(st.binary() | st.text() | st.builds(frame, st.sampled_from(["comm_msg", "comm_open", "comm_close"]), JSON))
def test_nonsense_is_dropped(sent):
    assert Gate("view", uploads=False).admit(sent) is None


def test_a_frame_that_claims_countless_parts_or_nests_without_end_is_dropped():
    gate = Gate("view", uploads=False)
    assert gate.admit(b"\xff" * 64) is None
    assert gate.admit(serialize_msg_to_ws_v1([b"[" * 100_000] * 4, "shell")) is None
