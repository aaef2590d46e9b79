"""Draw candidates uniformly from a seed, and keep the first that meets the difficulty."""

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
from pnp.minocard.solver.questions import Solver
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Verdict


class Difficulty(NamedTuple):
    par: int
    duel: bool


DIFFICULTIES = {
    "easy": Difficulty(par=5, duel=False),
    "standard": Difficulty(par=6, duel=True),
    "hard": Difficulty(par=7, duel=True),
}
# Not one difficulty, but each of them in turn.
RISING = "rising"
# A generated duel has no script, and would take no more than four turns if Daedalus did nothing.
DUEL_MOST_ACTIONS = 12


def generate(
    seed: str, difficulty: str, mazes: int, mapper: Mapper = one_by_one, progress: Progress = quiet
) -> list[Verdict]:
    """Different cards, each with its verdict. A longer run begins with a shorter one's cards."""
    find, tasks = partial(_find, seed), list(_tasks(difficulty, mazes))
    if mazes <= 2:
        # The first maze is done before a pool starts, so only candidates can keep the cores busy.
        verdicts = (find(task, mapper=mapper, progress=progress) for task in tasks)
    else:
        verdicts = mapper(find, tasks)
    found: dict[Card, Verdict] = {}
    proving = Words("Proving maze {number:,} of {total:,}", total=mazes)
    progress(proving.filled(number=1))
    with closing(verdicts):
        for index, verdict in enumerate(verdicts):
            if verdict.card in found:
                verdict = find(tasks[index], taken=found)
            found[verdict.card] = verdict
            progress(proving.filled(number=min(index + 2, mazes)))
    return list(found.values())


def grade(card: Card, difficulty: str) -> Verdict | None:
    """The card's verdict if it meets the difficulty. The cheap tests come first."""
    wanted = DIFFICULTIES[difficulty]
    solver = Solver(card)
    if wanted.duel and (solver.scripted or not solver.wins_unopposed(DUEL_MOST_ACTIONS)):
        return None
    return solver.verdict(DEFAULT_MAX_TURNS) if solver.par(wanted.par) == wanted.par else None


def _tasks(difficulty: str, mazes: int) -> Iterator[tuple[str, int]]:
    """Each maze's difficulty, and its index among the seed's mazes of that difficulty."""
    names = list(DIFFICULTIES) if difficulty == RISING else [difficulty]
    share, remainder = divmod(mazes, len(names))
    for rank, name in enumerate(names):
        yield from ((name, index) for index in range(share + (rank < remainder)))


def _find(
    seed: str,
    task: tuple[str, int],
    taken: Collection[Card] = (),
    mapper: Mapper = one_by_one,
    progress: Progress = quiet,
) -> Verdict:
    difficulty, index = task
    with closing(mapper(partial(_attempt, seed, difficulty, index), count())) as verdicts:
        attempts = count(1)
        while True:
            progress(Words("Trying maze {number:,}", number=next(attempts)))
            verdict = next(verdicts)
            if verdict and verdict.card not in taken:
                return verdict


def _attempt(seed: str, difficulty: str, index: int, attempt: int) -> Verdict | None:
    number = hashed("minocard", seed, difficulty, index, attempt) % count_candidates()
    return grade(candidate(number), difficulty)
