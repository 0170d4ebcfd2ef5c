"""Worked examples, made by a separate model of the rules."""

import json
from pathlib import Path


def cases(name):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text("utf-8").split("\n")
    return [json.loads(line) for line in lines if line.strip()]
