"""Cards, games and solutions as lines of ASCII, which every console can show."""

from collections.abc import Iterator

from pnp.minocard import rules
from pnp.minocard.card import COLUMNS, ROWS, Face, Gap, Space
from pnp.minocard.play.hint import Hint
from pnp.minocard.report import words
from pnp.minocard.report.moves import game_words, moves_words
from pnp.minocard.rule_words import variant_words
from pnp.minocard.rules import Position, Variant
from pnp.minocard.verdict import Solution


def report(solution: Solution) -> Iterator[str]:
    """Yield the lines that `pnp solve` prints."""
    verdict = solution.verdict
    opening = rules.opening(verdict.card)
    yield from _heading(opening, verdict.variant, "FRONT (M is the start)")
    if not verdict.winnable:
        yield str(words.why_unwinnable(verdict.card))
        return
    yield from (f"{each.sentence} {each.meaning}" for each in words.findings(verdict))
    yield from ("", f"{words.SHORTEST_WIN}:", f"  {moves_words(solution.route or ())}")
    if solution.forced_win:
        yield from ("", f"{words.FORCED_WIN}:")
        for number, line in enumerate(game_words(opening, solution.forced_win), 1):
            yield f"  {number}. {line}"
    if solution.script:
        yield from ("", "The shortest script:")
        for number, actions in enumerate(solution.script, 1):
            yield f"  {number}. {moves_words(actions)}"


def hint_report(hint: Hint) -> Iterator[str]:
    """Yield the lines that `pnp hint` prints."""
    yield from _heading(hint.game.position, hint.game.variant, "FRONT")
    mark = "# drawn wall" if hint.game.variant.builder else "x reinforced"
    yield from (f"  o pillar   @ hole   {mark}   M or ( ) the Minotaur", "")
    yield from map(str, words.hint_words(hint))


def _heading(position: Position, variant: Variant, front_title: str) -> Iterator[str]:
    yield from (str(words.card_title(position.card)), str(variant_words(variant)), "")
    yield from _both_faces(position, front_title)
    yield ""


def _both_faces(position: Position, front_title: str) -> Iterator[str]:
    yield f"  {front_title:<30}BACK, seen through the card"
    faces = zip(*(_drawing(position, face) for face in Face), strict=True)
    yield from (f"{front:<30}{back}".rstrip() for front, back in faces)


def _cell(position: Position, face: Face, space: Space) -> str:
    mark = "o"
    if space in position.holes:
        mark = "@"
    elif (face, space) in position.reinforced:
        mark = "x"
    if (space, face) != (position.space, position.face):
        return f" {mark} "
    return " M " if mark == "o" else f"({mark})"


def _side(position: Position, face: Face, gap: Gap, printed_wall: str) -> str:
    if (face, gap) in position.walls:
        return "#"
    return " " if gap.second in position.card.ways_from(gap.first, face) else printed_wall


def _drawing(position: Position, face: Face) -> Iterator[str]:
    yield "    A   B   C   D   E"
    yield "  +" + "---+" * COLUMNS
    for row in range(ROWS):
        middle, below = f"{row + 1} |", "  +"
        for column in range(COLUMNS):
            space = Space(row, column)
            middle += _cell(position, face, space)
            middle += _side(position, face, Gap(space, Space(row, column + 1)), "|")
            below += _side(position, face, Gap(space, Space(row + 1, column)), "-") * 3 + "+"
        yield from (middle, below)
