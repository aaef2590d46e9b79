"""Puzzles from a seed: try one card after another, until one gives the puzzle that is wanted."""

from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import count, cycle, islice, product
from typing import NamedTuple

from pnp.common.chance import Dice, hashed
from pnp.common.words import Words
from pnp.common.work import Mapper, Progress, one_by_one, quiet
from pnp.minocard.generator.candidates import candidate, count_candidates
from pnp.minocard.puzzles.attack_defend import make_attack, make_defend
from pnp.minocard.puzzles.collapse import make_collapse
from pnp.minocard.puzzles.escape import make_escape
from pnp.minocard.puzzles.puzzle import KINDS, Puzzle
from pnp.minocard.puzzles.words import explanation

MAKERS = dict(zip(KINDS, (make_collapse, make_escape, make_attack, make_defend), strict=True))
EXAMPLE_ATTEMPTS = {"collapse": 3, "escape": 5, "attack": 15, "defend": 355}


class Order(NamedTuple):
    """A request for one puzzle of a seed. The first of each kind and level has the number 0."""

    seed: str
    kind: str
    level: int
    number: int


def orders(seed: str, kinds: Collection[str], levels: Sequence[int], puzzles: int) -> list[Order]:
    """Which puzzles a book of this size holds, in the order in which it prints them.

    Kinds and levels take turns, so a longer book keeps a shorter one's puzzles.
    """
    sorts = list(product(levels, [kind for kind in KINDS if kind in kinds]))
    dealt = enumerate(islice(cycle(sorts), puzzles))
    found = (Order(seed, kind, level, index // len(sorts)) for index, (level, kind) in dealt)
    return sorted(found, key=lambda order: (KINDS.index(order.kind), order.level, order.number))


def make_puzzles(
    wanted: Sequence[Order], mapper: Mapper = one_by_one, progress: Progress = quiet
) -> list[Puzzle]:
    # An easy Defend takes by far the longest. Other workers make the Attacks in that time.
    in_turn = sorted(wanted, key=lambda order: order.kind == "attack")
    puzzles: dict[Order, Puzzle] = {}
    proving = Words("Proving puzzle {number:,} of {total:,}", total=len(wanted))
    progress(proving.filled(number=1))
    with closing(mapper(make_puzzle, in_turn)) as made:
        for order, puzzle in zip(in_turn, made, strict=True):
            puzzles[order] = puzzle
            progress(proving.filled(number=min(len(puzzles) + 1, len(wanted))))
    return [puzzles[order] for order in wanted]


def make_puzzle(order: Order) -> Puzzle:
    return next(filter(None, (_attempt(order, number) for number in count())))


def worked_example(kind: str) -> Puzzle:
    """The example puzzle that opens this kind's chapter.

    The attempt that makes it is known, so it costs little.
    """
    puzzle = _attempt(Order("example", kind, 1, 0), EXAMPLE_ATTEMPTS[kind])
    assert puzzle is not None
    return puzzle


def _attempt(order: Order, number: int) -> Puzzle | None:
    card = candidate(hashed("puzzles", *order, number) % count_candidates())
    puzzle = MAKERS[order.kind](card, order.level, Dice("puzzle", *order, number))
    return puzzle and replace(puzzle, reasons=tuple(explanation(puzzle)))
