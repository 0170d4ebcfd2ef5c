"""The kinds of mission. Each module here holds one subclass of `Kind`, and the module's name is the kind's."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from galeon_edu.missions.kind import Kind

KINDS = tuple(sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")))


@cache
def kind_named(name: str) -> type[Kind[Any]]:
    module = import_module(f"{__name__}.{name}")
    classes = (value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Kind))
    return next(kind for kind in classes if kind.__module__ == module.__name__)
