"""Small files that ask for huge searches: `python -m benchmarks.heavy`. CPU time and peak memory, on Linux."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from galeon_edu.missions import mission_data, read_mission

CASES = Path(__file__).parents[1] / "tests" / "cases" / "heavy"


def twenty(path: Path, **changes: object) -> Path:
    """A progress file with twenty missions on the largest chart, each with eight stops and reefs of its own."""
    work = json.loads((CASES / "toohard3.json").read_text("utf-8"))
    (table,) = work["missions"].values()
    charts = (table["chart"] | {"reefs": table["chart"]["reefs"][fewer:]} for fewer in range(20))
    missions = [read_mission(table | changes | {"chart": chart}) for chart in charts]
    work["attempts"] = [work["attempts"][0] | {"mission": mission.id} for mission in missions]
    work["missions"] = {mission.id: mission_data(mission) for mission in missions}
    path.write_text(json.dumps(work), "utf-8")
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as top:
        printing = ("--pupils", 30, "--out", top)
        for argv in (
            ("check", CASES / "trade-5.toml", "buy"),
            ("print", "missions", CASES / "trade-5.toml", *printing),
            ("print", "missions", CASES / "visit-ok.toml", *printing),
            ("report", twenty(Path(top, "twenty-visits.json"))),
            ("report", twenty(Path(top, "twenty-mends.json"), kind="mend", order="2" * 50)),
        ):
            child = subprocess.Popen([sys.executable, "-m", "galeon_edu", *map(str, argv)], stdout=subprocess.DEVNULL)
            _, status, used = os.wait4(child.pid, 0)
            assert status == 0
            name = next(part.name for part in argv if isinstance(part, Path))
            print(f"{argv[0]:<8}{name:<22}{used.ru_utime + used.ru_stime:5.1f} s {used.ru_maxrss // 1024:5} MB")


if __name__ == "__main__":
    main()
