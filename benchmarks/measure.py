"""What the benchmarks share: the unit F, and a table of figures against their targets."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median


def floor_seconds(runs: int = 7) -> float:
    """Measure the unit F: the median seconds that floor.py takes to draw its sheet."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, str(Path(__file__).with_name("floor.py")), f"{folder}/floor.pdf"]
        for _ in range(runs):
            began = time.perf_counter()
            subprocess.run(command, check=True)
            times.append(time.perf_counter() - began)
    return median(times)


class Table:
    """Prints figures beside their targets as a Markdown table. `exit_code` is 1 after any miss."""

    def __init__(self) -> None:
        self.exit_code = 0
        print("| Measure | Figure | Target |\n|---|---|---|")

    def at_most(self, name: str, figure: float, target: float, form: str) -> None:
        self.row(name, form.format(figure), f"at most {form.format(target)}", figure <= target)

    def at_least(self, name: str, figure: float, target: float, form: str) -> None:
        self.row(name, form.format(figure), f"at least {form.format(target)}", figure >= target)

    def row(self, name: str, figure: str, target: str, is_met: bool) -> None:
        self.exit_code |= not is_met
        print(f"| {name} | {figure} | {target}{'' if is_met else ', MISSED'} |", flush=True)
