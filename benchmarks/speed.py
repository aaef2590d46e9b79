"""Time whole commands as multiples of F, and measure their memory. Exits 1 on a missed target.

Usage: python benchmarks/speed.py [WORD]   (Linux or macOS; only jobs whose command has WORD)

floor.py runs just before every run of a job, and so does any job that it is compared with, so that
all meet the same load on the machine.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from operator import truediv
from pathlib import Path
from statistics import median
from threading import Timer
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
# This card has no forced win within 8 turns, so a deep search of it fills the solver's tables.
STUBBORN_CARD = "CPM7CP76"
PATIENCE_S = 120
# Ten times the work may take this many times as long.
TENFOLD = 12
NINE_MAZES = "pnp minocard --mazes 9 --difficulty rising --copies 2 --answers --seed {}"
TRANSLATED = (
    "pnp minocard --layout classic --copies 3",
    "pnp rules minocard",
    "pnp rules moon",
    "pnp box moon --seed {}",
)


class Job(NamedTuple):
    """A command to time, with its targets. `{}` in it stands for the run's number, as a seed."""

    command: str
    most_f: float | None = None
    most_mb: float | None = None
    runs: int = 9
    # Another job, and the most that this one may take as a multiple of it.
    against: tuple[str, float] | None = None
    # Whether the target holds for the slowest run, and not for the median.
    at_worst: bool = False


JOBS = (
    Job("pnp minocard --layout classic --copies 3", 4),
    Job(
        "pnp minocard --layout classic --flat",
        runs=21,
        against=("pnp minocard --layout classic --copies 3", 1.2),
    ),
    Job("pnp minocard --copies 3 --difficulty easy --seed {}", 6, runs=21),
    Job("pnp minocard --copies 3 --seed {}", 7, runs=21),
    Job("pnp minocard --copies 3 --difficulty hard --seed {}", 20, 1000, runs=21),
    Job("pnp minocard --copies 3 --builder --seed {}", 15, runs=21),
    Job("pnp minocard --copies 3 --builder --difficulty hard --seed {}", 80, 1000, runs=21),
    Job("pnp minocard --layout classic --copies 300", 7, 150),
    Job("pnp minocard --mazes 30 --difficulty rising --answers --seed {}", 150, 300, runs=3),
    Job("answers.py", 25, runs=3),
    Job(f"pnp solve {STUBBORN_CARD} --max-turns 12", None, 1000, runs=1),
    Job("pnp moon --seed {}", 4, runs=21),
    *(Job(f"pnp moon --players {players} --seed {{}}", 4) for players in (1, 2, 3, 5)),
    *(
        Job(f"pnp moon --players 5 --match {match} --seed {{}}", 5, runs=20, at_worst=True)
        for match in ("suit", "rank")
    ),
    Job("pnp moon --shape winding --seed {}", 5, runs=21),
    Job("pnp moon --maps 100 --seed {}", None, 200, 3, ("pnp moon --maps 10 --seed {}", TENFOLD)),
    Job("pnp rules minocard", 5),
    Job("pnp rules moon", 5),
    Job("pnp rules 500kB.md", None, 200, 3, ("pnp rules 50kB.md", TENFOLD)),
    Job("pnp rules photos.md", None, 300, runs=1),
    Job("pnp rules largest-table.md", None, 500, runs=1),
    Job("pnp rules 50kB-address.md", runs=3, against=("pnp rules 5kB-address.md", TENFOLD)),
    Job("pnp rules 100000-returns.md", runs=3, against=("pnp rules 10000-returns.md", TENFOLD)),
    Job("pnp puzzles --seed {}", 18, 300, runs=11),
    Job("pnp puzzles --count 240 --seed {}", None, 300, 1, ("pnp puzzles --seed {}", TENFOLD)),
    Job("pnp kit --seed {}", 24, 300, runs=21),
    Job("pnp kit --short --seed {}", 6, 300, runs=21),
    Job("pnp box moon --seed {}", 10),
    Job("pnp box minocard --seed {}", runs=3, against=(NINE_MAZES, 1.3)),
    *(
        Job(f"{command} --language {code}", runs=15, against=(command, 1.2))
        for command in TRANSLATED
        for code in ("de", "es", "fr", "pt")
    ),
    Job("pnp minocard --layout classic --format png --dpi 1200", None, 750, runs=1),
    Job("pnp minocard --layout classic --format png --dpi 1200 --copies 9", None, 750, runs=1),
)


def run(command: str) -> tuple[float, float]:
    """Run a command, and return its seconds and the megabytes of its largest process.

    It is stopped after `PATIENCE_S` seconds.
    """
    program, *arguments = command.split()
    start = ["-m", "pnp"] if program == "pnp" else [str(HERE / program)]
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, *start, *arguments], stdout=subprocess.DEVNULL)
    timer = Timer(PATIENCE_S, process.terminate)
    timer.start()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    timer.cancel()
    if status and seconds < PATIENCE_S:
        raise SystemExit(f"failed: {command}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def is_met(job: Job, floors: list[float]) -> bool:
    """Time a job, print its row, and return whether it met its targets.

    The times of floor.py that it measures on the way are added to `floors`.
    """
    other, most_times = job.against or ("", None)
    own_floors, other_seconds, runs = [], [], []
    for number in range(job.runs):
        own_floors += [run("floor.py floor.pdf")[0] for _ in range(max(1, 5 // job.runs))]
        if other:
            other_seconds.append(run(other.format(number))[0])
        runs.append(run(job.command.format(number)))
    floors += own_floors
    seconds = [each for each, _ in runs]
    in_floors = (max if job.at_worst else median)(seconds) / median(own_floors)
    times = median(map(truediv, seconds, other_seconds)) if other else 0
    memory = max(megabytes for _, megabytes in runs)
    figures = (in_floors, job.most_f), (times, most_times), (memory, job.most_mb)
    is_missed = any(most and figure > most for figure, most in figures)
    target = f"{job.most_f}F" if job.most_f else ""
    cells = [
        f"`{job.command.format('N')}`",
        f"{in_floors:.1f}F" + " at worst" * job.at_worst + (f", {times:.2f}×" if other else ""),
        f"{most_times}×" if other else target,
        f"{memory:.0f} MB",
        f"{job.most_mb:.0f} MB" if job.most_mb else "",
        "MISSED" * is_missed,
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return not is_missed


def main(word: str = "") -> int:
    os.environ["PNP_PAPER"] = "a4"
    # In a process of its own, since a child begins with its parent's peak of memory.
    subprocess.run([sys.executable, HERE / "inputs.py"], check=True)
    floors: list[float] = []
    print("| Job | Time | Target | Memory | Target | |\n|---|---|---|---|---|---|")
    met = [is_met(job, floors) for job in JOBS if word in job.command]
    print(f"\nF was {median(floors):.3f} s, on Python {sys.version.split()[0]}.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        sys.exit(main(*sys.argv[1:]))
