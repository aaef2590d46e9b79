"""Solve cards drawn at random, and print the share that has each par, and that has a script.

Usage: python benchmarks/census.py [CARDS]
"""

import sys
from collections.abc import Sequence

from pnp.common.chance import hashed
from pnp.local.pool import all_cores, map_on_cores
from pnp.minocard.generator.candidates import candidate, count_candidates
from pnp.minocard.generator.seeds import DUEL_MOST_ACTIONS
from pnp.minocard.report.words import findings
from pnp.minocard.solver.solver import Solver
from pnp.minocard.verdict import Verdict


def solve_one(number: int) -> Verdict:
    return Solver(candidate(hashed("census", number) % count_candidates())).verdict()


def print_row(name: str, group: Sequence[Verdict], cards: int) -> None:
    scripted = sum(verdict.scripted for verdict in group)
    duels = sum(not v.scripted and (v.fewest_actions or 99) <= DUEL_MOST_ACTIONS for v in group)
    shares = (f"{count / cards:.1%}" for count in (len(group), scripted, duels))
    print(f"| {name} | {' | '.join(shares)} |")


def main(cards: int) -> None:
    verdicts = list(map_on_cores(solve_one, range(cards), all_cores()))
    groups: dict[str, list[Verdict]] = {}
    for verdict in sorted(verdicts, key=lambda v: (not v.winnable, v.par or 99)):
        name = str(findings(verdict)[1].answer) if verdict.winnable else "Unwinnable"
        groups.setdefault(name, []).append(verdict)
    print(f"| Of {cards:,} cards | All | Scripted | No script, and 12 actions or fewer |")
    print("|---|---|---|---|")
    for name, group in (groups | {"Total": verdicts}).items():
        print_row(name, group, cards)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
