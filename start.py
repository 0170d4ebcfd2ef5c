"""Sets Galeon up in the folder `.start` and starts it. It needs only Python, and the network only the first time.

python start.py                  the lessons, in JupyterLab
python start.py test [ARGS]      the tests; ARGS go to pytest
python start.py COMMAND [ARGS]   any other `galeon` command, such as `class` or `print`
"""

# This file must still load on an old Python, to say that it is too old.
import json
import locale
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing, suppress
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
KEPT = ROOT / ".start"
PYTHON = KEPT / "venv" / ("Scripts/python.exe" if WINDOWS else "bin/python")
RECEIPT = KEPT / "installed.json"  # there only while the installation is whole
WORDS = ROOT / "galeon_edu" / "words"

# 32-bit Windows has no wheel of these, and pyproject.toml cannot tell it from 64-bit. typst makes the PDFs, and
# pywinpty the terminals of JupyterLab, which are switched off.
NOT_ON_WIN32 = {"typst": "0.15.0", "pywinpty": "2.0.15"}

# What pip says for each cause. The first that fits is told: a full disk fails a build too, and a retry may have worked.
CAUSES = (
    ("disk-full", r"No space left|disk is full|Disk quota|Errno 28\b|WinError 112\b"),
    ("long-path", r"Long Path|long-paths|name too long|WinError 206\b"),
    ("compiler", r"Failed building wheel|Failed to build (?!'?file:)|Visual C\+\+|xcrun|\bRust\b|\bCargo\b"),
    ("network", r"ConnectionError|Connection broken|ProxyError|SSLError|timed out|Could not fetch URL|HTTP error"),
    ("no-package", r"No matching distribution|ResolutionImpossible|requires a different Python"),
)


def language():
    """As the `galeon` command chooses it."""
    asked = [*re.findall(r"--lang[ =](\w+)", " ".join(sys.argv))[-1:], os.environ.get("GALEON_LANG", "")]
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if WINDOWS and not system:
        import ctypes

        system = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    codes = (name.strip()[:2].lower() for name in [*asked, system])
    return next((code for code in codes if (WORDS / f"{code}.ftl").is_file()), "en")


def say(key, **args):
    """A one-line message from the kit's words. Fluent itself may not be installed yet."""
    source = (WORDS / f"{language()}.ftl").read_text("utf-8")
    message = re.search(rf"^start-{key} = (.*)", source, re.MULTILINE).group(1)
    return re.sub(r"\{ \$(\w+) \}", lambda found: str(args[found.group(1)]), message)


def succeeds(*command, quiet=False):
    output = subprocess.DEVNULL if quiet else sys.stderr  # standard output belongs to the command
    environment = dict(os.environ, PYTHONUTF8="1")
    try:
        return subprocess.call([str(part) for part in command], stdout=output, stderr=output, env=environment) == 0
    except OSError:
        return False


def pip_install(package):
    """None if it worked, else the name of the message that says why not. What pip says is shown as it comes."""
    command = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile", "--prefer-binary", "-qe"]
    environment, said = dict(os.environ, PYTHONUTF8="1"), ""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "errors": "replace"}
    try:
        with subprocess.Popen([str(part) for part in [*command, package]], env=environment, **pipes) as pip:
            for line in pip.stdout:
                print(line, end="", file=sys.stderr, flush=True)
                said += line
        if pip.returncode == 0:
            return None
    except OSError as error:
        said += str(error)
    return cause_in(said)


def cause_in(said):
    return next((cause for cause, signs in CAUSES if re.search(signs, said)), "install-failed")


def why_no_venv():
    if shutil.disk_usage(KEPT).free < 50 << 20:
        return "disk-full"
    return "long-path" if WINDOWS and len(str(KEPT)) > 100 else "no-venv"  # pip's own files take the rest of 260


def do_without(packages):
    """Have pip take these for installed."""
    for name, version in packages.items():
        record = KEPT / "venv" / "Lib" / "site-packages" / f"{name}-{version}.dist-info"
        record.mkdir(parents=True, exist_ok=True)
        (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n", "ascii")
        (record / "RECORD").touch()


def install(extras):
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = {*project["dependencies"], f"version {project['version']}"}
    needs.update(need for extra in extras for need in project["optional-dependencies"][extra])
    had = []
    with suppress(OSError, ValueError):
        had = json.loads(RECEIPT.read_text("utf-8"))
    whole = had and succeeds(PYTHON, "-c", "", quiet=True)  # its Python may have been removed since
    if whole and needs <= set(had):
        return

    print(say("installing"), file=sys.stderr, flush=True)
    RECEIPT.unlink(missing_ok=True)
    if not whole and not succeeds(sys.executable, "-m", "venv", "--clear", KEPT / "venv"):
        sys.exit(say(why_no_venv(), folder=ROOT))
    if sysconfig.get_platform() == "win32":
        do_without(NOT_ON_WIN32)
    package = f"{ROOT}[{','.join(extras)}]" if extras else ROOT
    failure = pip_install(package)
    if not failure:
        # Python before 3.13 misreads a path such as C:\Users\Łucja in this file, so it gets a relative one.
        # That also lets the folder be moved.
        for pointer in KEPT.glob("venv/**/site-packages/*galeon_edu*.pth"):
            pointer.write_text(os.path.relpath(ROOT, pointer.parent) + "\n", "ascii")
        RECEIPT.write_text(json.dumps(sorted(needs)), "utf-8")
        return
    if whole:  # pip downloads before it changes anything, so what worked before still does
        RECEIPT.write_text(json.dumps(had), "utf-8")
    sys.exit(say(failure, folder=ROOT))


def set_up(extras):
    try:
        KEPT.mkdir(exist_ok=True)
        # A second double click waits for the first. SQLite's lock works everywhere, and ends with its process.
        with closing(sqlite3.connect(KEPT / "lock", timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            install(extras)
    except (OSError, sqlite3.Error) as error:
        cause = cause_in(str(error))
        sys.exit(say(cause if cause in ("disk-full", "long-path") else "unwritable", folder=ROOT))


def command_for(args):
    """The extras to install, and the arguments for Python."""
    if args[:1] == ["test"]:
        return ["test", "hub"], ["-m", "pytest", "-n", "2", *args[1:]]
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args = ["lab", *args]
    return [], ["-m", "galeon_edu", *args]


def main(args):
    if not WORDS.is_dir():  # opened from inside a zip file, with no words to hand
        sys.exit("Najpierw rozpakuj cały folder. / Unpack the whole folder first.")
    if sys.version_info < OLDEST:
        sys.exit(say("old-python", found=sys.version.split()[0], needed=".".join(map(str, OLDEST))))
    extras, arguments = command_for(args)
    set_up(extras)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # pip compiled nothing, so every start would compile it all again
    if extras:
        os.chdir(ROOT)
    if not WINDOWS:
        os.execv(PYTHON, [str(PYTHON), *arguments])
    with subprocess.Popen([str(PYTHON), *arguments]) as child:
        while child.returncode is None:
            with suppress(KeyboardInterrupt):  # the child gets it too, and needs a moment to stop
                child.wait()
    sys.exit(child.returncode)


def run(args, *command):
    try:
        main([*command, *args])
    except KeyboardInterrupt:
        return 130
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        if stop.code and WINDOWS and not args:  # a double click's window would vanish with its message
            with suppress(EOFError, KeyboardInterrupt):
                input(say("press-enter") if WORDS.is_dir() else "[Enter]")
        return 1 if isinstance(stop.code, str) else stop.code


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
