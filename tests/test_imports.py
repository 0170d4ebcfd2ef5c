"""Every import can be seen by import-linter, and is declared in pyproject.toml."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from galeon_edu.cli import COMMANDS, command_named
from galeon_edu.missions.kinds import KINDS, kind_named

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "galeon_edu"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LOADERS = {"import_module", "__import__", "run_module", "run_path", "spec_from_file_location", "resolve_name"}
OWN_CODE = re.compile(r"^\s*(from|import) galeon_edu|\A(galeon_edu|\{__(package|name)__\})(\.[\w{}.]+)+(:\w+)?\Z", re.M)
# It hands on the imports of a pupil's program.
ALLOWED = {"pupil_python/guards.py": ["__import__"]}


def hidden_imports(source):
    tree = ast.parse(source)
    documentation = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if (name := getattr(node, "id", None) or getattr(node, "attr", None)) in LOADERS:
            yield name
        elif isinstance(node, ast.alias) and node.name in LOADERS and node.asname:
            yield node.name
        elif isinstance(node, ast.JoinedStr) and OWN_CODE.search(text := ast.unparse(node)[2:-1]):
            yield text
        elif isinstance(node, ast.Constant) and node not in documentation and OWN_CODE.search(str(node.value)):
            yield node.value


@pytest.mark.parametrize(
    "source",
    [
        "importlib.import_module(name)",
        "from importlib import import_module as load",
        "__import__(name)",
        "exec('x = 1\\nfrom galeon_edu.hosts import server')",
        "run([python, '-m', 'galeon_edu.hosts.server'])",
        "run([python, '-m', f'{__package__}.launcher'])",
    ],
)
def test_a_hidden_import_is_found(source):
    assert list(hidden_imports(source))


def test_no_import_hides_in_a_string():
    found = {
        path.relative_to(PACKAGE).as_posix(): hidden
        for path in PACKAGE.rglob("*.py")
        if (hidden := list(hidden_imports(path.read_text("utf-8"))))
    }
    assert found == ALLOWED


def imported(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def plain(requirement):
    return re.sub(r"[-_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def test_what_is_imported_is_declared():
    providers = packages_distributions()
    own = {path.stem for path in ROOT.iterdir()} | sys.stdlib_module_names | {"js", "pyodide"}  # a browser's Python
    extras = {"galeon_edu": ["hub"], "binder": [], "hub": ["hub"], "tools": ["test"], "tests": ["test", "hub"]}
    for folder, names in (extras | {"benchmarks": ["test", "benchmarks"]}).items():
        needs = PROJECT["dependencies"] + [need for name in names for need in PROJECT["optional-dependencies"][name]]
        declared = set(map(plain, needs))
        modules = set(imported(folder)) - own
        assert {name for name in modules if declared.isdisjoint(map(plain, providers.get(name, [name])))} == set(), (
            folder
        )


def modules_in(folder):
    return sorted(path.stem.rstrip("_") for path in (PACKAGE / folder).glob("[a-z]*.py"))


def test_every_command_and_every_kind_is_listed():
    assert sorted(COMMANDS) == modules_in("cli/commands")
    assert [command_named(name).__name__.rpartition(".")[2].rstrip("_") for name in COMMANDS] == list(COMMANDS)
    assert sorted(KINDS) == modules_in("missions/kinds")
    assert [kind_named(name).__module__.rpartition(".")[2] for name in KINDS] == list(KINDS)


def test_a_command_loads_only_what_it_needs():
    source = "import sys\nfrom galeon_edu.cli import main\nmain('sail square B2 E 2'.split())\nprint(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", source], encoding="utf-8").split()
    assert [name for name in loaded if ".commands." in name] == ["galeon_edu.cli.commands.sail"]
    assert {"tornado", "IPython", "typst", "filelock"}.isdisjoint(loaded)
