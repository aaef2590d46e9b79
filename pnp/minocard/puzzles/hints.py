"""Hints for puzzles. Each tells only what is true of every right answer."""

from pnp.common.words import Plural, Wording, Words
from pnp.minocard import rules
from pnp.minocard.card import Face
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.report.moves import line_name
from pnp.minocard.rules import Turn

_NO_HOLE = {
    Face.FRONT: Words("Punch nothing yet, and end this turn on the *front*."),
    Face.BACK: Words("Punch nothing yet, and end this turn on the *back*."),
}
_HOLES = Plural(
    "You need just {count} hole, at *{space}*.", "You need {count} holes, and one is at *{space}*."
)


def hint(puzzle: Puzzle) -> Wording:
    """One sentence that gives away part of the answer.

    The order of the holes is not proved, so none is called the first.
    """
    if puzzle.kind == "defend":
        return Words("One of the two pillars is *{space}*.", space=puzzle.answer[0].space)
    end = rules.follow(puzzle.position, Turn(puzzle.answer))
    holes = [action.space for action in puzzle.answer if action.verb == "punch"]
    if puzzle.kind == "collapse":
        return Words("Aim for *{line}*.", line=line_name(rules.winning_line(end.holes) or ()))
    if puzzle.kind == "escape":
        return _HOLES.filled(count=len(holes), space=holes[0])
    if holes:
        return Words("Punch a hole at *{space}* in this turn.", space=holes[0])
    return _NO_HOLE[end.face]
