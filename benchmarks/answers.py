"""Solve the 50 cards with known answers, in one process. speed.py times this."""

import json
from pathlib import Path

from pnp.local.pool import collect_garbage_seldom
from pnp.minocard.card import SPACE_NAMED, Card
from pnp.minocard.solver.solver import Solver

if __name__ == "__main__":
    collect_garbage_seldom()  # As every command does.
    known = json.loads((Path(__file__).parents[1] / "tests/minocard/answers.json").read_bytes())
    for entry in known["cards"]:
        card = Card(tuple(entry["front"]), tuple(entry["back"]), SPACE_NAMED[entry["start"]])
        if Solver(card).verdict(known["max_turns"]).par != entry["par"]:
            raise SystemExit(f"wrong par for {entry['name']}")
