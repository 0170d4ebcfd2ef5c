"""Every benchmark but the class's load, in one run: `python -m benchmarks`."""

from benchmarks import board, checking, commands, games

for benchmark in (board, checking, commands, games):
    print(f"\n{benchmark.__name__}", flush=True)
    benchmark.main()
