"""Makes mazes from a seed: it draws cards uniformly, and keeps those that meet the difficulty."""

from collections.abc import Collection, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from typing import NamedTuple

from pnp.common.chance import hashed
from pnp.common.words import Words
from pnp.common.work import Mapper, Progress, one_by_one, quiet
from pnp.minocard.card import Card
from pnp.minocard.generator.candidates import candidate, count_candidates
from pnp.minocard.rules import Variant
from pnp.minocard.solver.solver import Solver
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Verdict


class Difficulty(NamedTuple):
    par: int
    duel: bool


DIFFICULTIES = {
    "easy": Difficulty(par=5, duel=False),
    "standard": Difficulty(par=6, duel=True),
    "hard": Difficulty(par=7, duel=True),
}
_AGAINST_THE_BUILDER = {
    "easy": Difficulty(par=5, duel=False),
    "standard": Difficulty(par=5, duel=True),
    "hard": Difficulty(par=6, duel=True),
}
# The name for a run that goes through all the difficulties, the easiest first.
RISING = "rising"
# A generated duel of the pillar game would take no more than four turns if Daedalus did nothing.
DUEL_MOST_ACTIONS = 12


class _Task(NamedTuple):
    """All that determines one maze of a run, for a worker to find."""

    seed: str
    builder: bool
    difficulty: str
    # Its index among the seed's mazes of that difficulty.
    rank: int


def difficulties(builder: bool) -> dict[str, Difficulty]:
    return _AGAINST_THE_BUILDER if builder else DIFFICULTIES


def generate(
    seed: str,
    difficulty: str,
    mazes: int,
    mapper: Mapper = one_by_one,
    progress: Progress = quiet,
    builder: bool = False,
) -> list[Verdict]:
    """The verdicts of so many different new cards. A longer run begins with a shorter one's."""
    tasks = [_Task(seed, builder, *each) for each in _ranks(difficulty, mazes)]
    if mazes <= 2:
        # The first maze is done before a pool starts, so only candidates can keep the cores busy.
        verdicts = (_find(task, mapper=mapper, progress=progress) for task in tasks)
    else:
        verdicts = mapper(_find, tasks)
    found: dict[Card, Verdict] = {}
    proving = Words("Proving maze {number:,} of {total:,}", total=mazes)
    progress(proving.filled(number=1))
    with closing(verdicts):
        for index, verdict in enumerate(verdicts):
            if verdict.card in found:
                verdict = _find(tasks[index], taken=found)
            found[verdict.card] = verdict
            progress(proving.filled(number=min(index + 2, mazes)))
    return list(found.values())


def grade(card: Card, difficulty: str, builder: bool = False) -> Verdict | None:
    """The card's verdict if it meets the difficulty, or else None. The cheap tests come first."""
    wanted = difficulties(builder)[difficulty]
    solver = Solver(card, Variant(builder=builder))
    if wanted.duel and solver.scripted:
        return None
    if wanted.duel and not builder and not solver.wins_unopposed(DUEL_MOST_ACTIONS):
        return None
    return solver.verdict(DEFAULT_MAX_TURNS) if solver.par(wanted.par) == wanted.par else None


def _ranks(difficulty: str, mazes: int) -> Iterator[tuple[str, int]]:
    """Yield each maze's difficulty, and its index among the seed's mazes of that difficulty."""
    names = list(DIFFICULTIES) if difficulty == RISING else [difficulty]
    share, remainder = divmod(mazes, len(names))
    for index, name in enumerate(names):
        yield from ((name, rank) for rank in range(share + (index < remainder)))


def _find(
    task: _Task,
    taken: Collection[Card] = (),
    mapper: Mapper = one_by_one,
    progress: Progress = quiet,
) -> Verdict:
    with closing(mapper(partial(_attempt, task), count())) as verdicts:
        attempts = count(1)
        while True:
            progress(Words("Trying maze {number:,}", number=next(attempts)))
            verdict = next(verdicts)
            if verdict and verdict.card not in taken:
                return verdict


def _attempt(task: _Task, attempt: int) -> Verdict | None:
    game = "minocard builder" if task.builder else "minocard"
    number = hashed(game, task.seed, task.difficulty, task.rank, attempt) % count_candidates()
    return grade(candidate(number), task.difficulty, task.builder)
