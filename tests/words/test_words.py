import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

import galeon_edu
from galeon_edu.words import FOLDER, LANGUAGES, NAMED, words

SOURCE = [ast.parse(path.read_text("utf-8")) for path in Path(galeon_edu.__file__).parent.rglob("*.py")]
ENGLISH = words("en")


def arguments(entry):
    return {
        name.removesuffix("_id") if name.removesuffix("_id") in NAMED else name
        for name in re.findall(r"\$(\w+)", entry)
    }


def literal_calls():
    """Every `say("key", …)` and `GaleonError("code", …)` whose key is written out."""
    prefixes = {"say": "", "GaleonError": "error-", "IllegalMove": "error-"}
    for call in (node for tree in SOURCE for node in ast.walk(tree) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", getattr(call.func, "attr", None))
        if name in prefixes and call.args and isinstance(call.args[0], ast.Constant):
            yield prefixes[name] + call.args[0].value, {keyword.arg for keyword in call.keywords}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_every_message_once_and_fluent_reads_them_as_we_do(lang):
    body = parse((FOLDER / f"{lang}.ftl").read_text("utf-8")).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    messages = {entry.id.name: entry for entry in body if isinstance(entry, ftl.Message)}
    counts = Counter(entry.id.name for entry in body if isinstance(entry, ftl.Message))
    assert [key for key, count in counts.items() if count > 1] == []
    assert set(messages) == {key for key in ENGLISH.entries if not key.startswith("-")}
    for key, message in messages.items():
        assert parse(words(lang).entries[key]).body[0].value.equals(message.value), key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_call_finds_its_message_and_gives_its_arguments(lang):
    calls = list(literal_calls())
    assert len(calls) > 100
    entries = words(lang).entries
    assert [key for key, _ in calls if key not in entries] == []
    assert [key for key, given in calls if None not in given and arguments(entries[key]) - given] == []


def test_polish_plurals():
    assert [words("pl")("coins", count=count) for count in (1, 2, 5, 12, 22)] == [
        "1 moneta",
        "2 monety",
        "5 monet",
        "12 monet",
        "22 monety",
    ]
