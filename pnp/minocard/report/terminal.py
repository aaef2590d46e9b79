"""Cards, games and solutions as lines of ASCII, which every console can show."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from textwrap import wrap

from pnp.common.words import counted, listed
from pnp.minocard import rules
from pnp.minocard.card import COLUMNS, ROWS, Face, Space
from pnp.minocard.game import turn_text
from pnp.minocard.play.hint import Hint
from pnp.minocard.report.words import (
    actions_in_words,
    card_title,
    findings,
    forced_win_in_words,
    line_name,
    why_unwinnable,
)
from pnp.minocard.rules import Position
from pnp.minocard.verdict import Solution


def report(solution: Solution) -> Iterator[str]:
    """The lines that `pnp solve` prints."""
    verdict = solution.verdict
    yield from (card_title(verdict.card), f"{verdict.variant}.", "")
    yield from _both_faces(rules.opening(verdict.card), "FRONT (M is the start)")
    yield ""
    if not verdict.winnable:
        yield why_unwinnable(verdict.card)
        return
    yield from (f"{answer}. {meaning}" for answer, meaning in findings(verdict))
    yield from ("", "The shortest win, unopposed:", f"  {actions_in_words(solution.route or ())}")
    if solution.forced_win:
        yield from ("", "The forced win, against the most stubborn defense:")
        for number, line in enumerate(forced_win_in_words(solution.forced_win), 1):
            yield f"  {number}. {line}"
    if solution.script:
        yield from ("", f"The shortest script, {counted(len(solution.script), 'turn')}:")
        for number, actions in enumerate(solution.script, 1):
            yield f"  {number}. {actions_in_words(actions)}"


def hint_report(hint: Hint) -> Iterator[str]:
    """The lines that `pnp hint` prints."""
    game, position = hint.game, hint.game.position
    yield from (card_title(game.card), f"{game.variant}.", "")
    yield from _both_faces(position, "FRONT")
    yield from ("", "  o pillar   @ hole   x reinforced   M or ( ) the Minotaur", "")
    yield f"The Minotaur is on {position.space}, and the {position.face} is up."
    if line := rules.winning_line(position.holes):
        yield f"{hint.reason} He has five holes on {line_name(line)}."
        return
    if lines := rules.open_lines(position):
        yield "Lines that can still be finished:"
        names = [line_name(line).split() for line in lines]
        for kind, group in groupby(names, itemgetter(0)):
            yield f"  {kind} {', '.join(which for _, which in group)}"
    else:
        spaces = listed(sorted(map(str, rules.punchable(position))) or ["nothing"])
        yield from wrap(f"No line can be finished. He can still punch {spaces}.", 80)
    if game.to_move:
        left = counted(game.actions_left, "action")
        yield f"Turn {game.turn_number}: {game.to_move.named} is to move, with {left} left."
        yield from ("", f"Best turn: {turn_text(hint.best or ())}")
    yield hint.reason


def _both_faces(position: Position, front_title: str) -> Iterator[str]:
    yield f"  {front_title:<30}BACK, seen through the card"
    faces = zip(*(_drawing(position, face) for face in Face), strict=True)
    yield from (f"{front:<30}{back}".rstrip() for front, back in faces)


def _cell(position: Position, face: Face, space: Space) -> str:
    mark = "@" if space in position.holes else "x" if (face, space) in position.reinforced else "o"
    if (space, face) != (position.space, position.face):
        return f" {mark} "
    return " M " if mark == "o" else f"({mark})"


def _drawing(position: Position, face: Face) -> Iterator[str]:
    yield "    A   B   C   D   E"
    yield "  +" + "---+" * COLUMNS
    for row in range(ROWS):
        middle, below = f"{row + 1} |", "  +"
        for column in range(COLUMNS):
            space = Space(row, column)
            ways = position.card.ways_from(space, face)
            middle += _cell(position, face, space)
            middle += " " if (row, column + 1) in ways else "|"
            below += "   +" if (row + 1, column) in ways else "---+"
        yield from (middle, below)
