"""Cards and their solutions as lines of ASCII, which every console can show."""

from collections.abc import Iterator

from pnp.common.words import counted
from pnp.minocard.card import COLUMNS, ROWS, Card, Face, Space
from pnp.minocard.report.words import (
    actions_in_words,
    card_title,
    findings,
    reply_in_words,
    why_unwinnable,
)
from pnp.minocard.verdict import Solution


def report(solution: Solution) -> Iterator[str]:
    """The lines that `pnp solve` prints."""
    verdict = solution.verdict
    yield from (card_title(verdict.card), f"{verdict.variant}.", "")
    faces = zip(*(_drawing(verdict.card, face) for face in Face), strict=True)
    yield from (f"{front:<30}{back}".rstrip() for front, back in faces)
    yield ""
    if not verdict.winnable:
        yield why_unwinnable(verdict.card)
        return
    yield from (f"{answer}. {meaning}" for answer, meaning in findings(verdict))
    yield from ("", "The shortest win, unopposed:", f"  {actions_in_words(solution.route or ())}")
    if solution.forced_win:
        yield from ("", "The forced win, against the most stubborn defense:")
        for number, turn in enumerate(solution.forced_win, 1):
            reply = "and wins" if number == verdict.par else f"Daedalus {reply_in_words(turn)}"
            yield f"  {number}. {actions_in_words(turn.minotaur)}; {reply}"
    if solution.script:
        yield from ("", f"The shortest script, {counted(len(solution.script), 'turn')}:")
        for number, actions in enumerate(solution.script, 1):
            yield f"  {number}. {actions_in_words(actions)}"


def _drawing(card: Card, face: Face) -> Iterator[str]:
    yield "  FRONT (M is the start)" if face is Face.FRONT else "  BACK, seen through the card"
    yield "    A   B   C   D   E"
    yield "  +" + "---+" * COLUMNS
    for row in range(ROWS):
        middle, below = f"{row + 1} |", "  +"
        for column in range(COLUMNS):
            space = Space(row, column)
            ways = card.ways_from(space, face)
            middle += " M " if (space, face) == (card.start, Face.FRONT) else " o "
            middle += " " if (row, column + 1) in ways else "|"
            below += "   +" if (row + 1, column) in ways else "---+"
        yield from (middle, below)
