"""Compare this checkout with another: each job's time and file size. Exits 1 on a missed target.

Usage: python benchmarks/release.py FOLDER [WORD]   (only jobs whose command has WORD)

FOLDER is a checkout of the last release, whose libraries must be installed beside this one's.
The two run each job turn about, with the same seed, so that both meet the same load.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from inputs import CHAPTER
from measure import Table

HERE = Path(__file__).resolve().parents[1]
# What tags may add to a job's time, and to its file.
MOST_TIME, MOST_SIZE = 1.15, 1.5
# Each job, with the number of pairs to run. `{}` stands for the pair's number, as a seed.
JOBS = {
    "minocard --layout classic --copies 3": 15,
    "minocard --copies 3 --seed {}": 15,
    "minocard --layout classic --copies 300": 9,
    "minocard --mazes 6 --difficulty easy --answers --seed {}": 5,
    "moon --seed {}": 15,
    "moon --board --aids --seed {}": 15,
    "moon --maps 30 --seed {}": 3,
    "rules minocard": 15,
    "rules moon": 15,
    "rules own.md": 9,
    "puzzles --count 4 --seed {}": 5,
    "kit --seed {}": 5,
    "box moon --seed {}": 15,
    "box minocard --seed {}": 1,
    "calibrate": 15,
}


def run(checkout: Path, job: str, folder: Path) -> tuple[float, int]:
    """Run a job with this checkout's code, and return its seconds and its file's bytes."""
    file = folder / "out.pdf"
    file.unlink(missing_ok=True)
    command = [sys.executable, "-m", "pnp", *job.split(), "--output", file.name]
    environment = os.environ | {"PYTHONPATH": str(checkout), "PNP_PAPER": "a4"}
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began, file.stat().st_size


def main(folder: Path, release: str, word: str = "") -> int:
    (folder / "own.md").write_bytes(("# A game\n\n" + CHAPTER * 60).encode())
    table = Table()
    for job, pairs in JOBS.items():
        if word not in job:
            continue
        times, sizes = [], []
        for seed in range(pairs):
            old_seconds, old_size = run(Path(release).resolve(), job.format(seed), folder)
            seconds, size = run(HERE, job.format(seed), folder)
            times.append(seconds / old_seconds)
            sizes.append(size / old_size)
        name = f"`pnp {job.format('N')}`"
        table.at_most(f"{name}: time", median(times), MOST_TIME, "{:.2f}")
        table.at_most(f"{name}: size", max(sizes), MOST_SIZE, "{:.2f}")
    return table.exit_code


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch), *sys.argv[1:]))
