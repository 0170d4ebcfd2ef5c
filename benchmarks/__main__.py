"""Every benchmark but the two of a class, each in a fresh process: `python -m benchmarks`."""

import subprocess
import sys

for name in ("board", "checking", "commands", "games", "heavy", "learner", "links", "notions", "site", "watching"):
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
