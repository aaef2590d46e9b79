"""Mazes, positions and puzzles in words, from which a reader who cannot see them could draw them.

A screen reader says these in place of the pictures, so they have no asterisks.
"""

from collections.abc import Collection, Iterator
from string import ascii_uppercase

from pnp.common.words import Plural, Wording, Words, listed, sentences
from pnp.minocard import rules
from pnp.minocard.card import COLUMNS, ROWS, Card, Face, Gap, Space
from pnp.minocard.puzzles.escape_rules import Quest
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.report.moves import moves_words
from pnp.minocard.report.words import lines_words, summary
from pnp.minocard.rules import Position, Turn
from pnp.minocard.verdict import Verdict

_GRID = Words(
    "The maze has two faces, each with columns {first} to {last} and rows 1 to {rows}. A space has "
    "the same name on both. Walls enclose each room.",
    first=ascii_uppercase[0],
    last=ascii_uppercase[COLUMNS - 1],
    rows=ROWS,
)
_ROOMS = {
    Face.FRONT: Plural("The front has {count} room.", "The front has {count} rooms."),
    Face.BACK: Plural("The back has {count} room.", "The back has {count} rooms."),
}
_ROOM = Words("Room {number} is {spaces}.")
_START = {
    Face.FRONT: Words("The Minotaur starts at {space} on the front."),
    Face.BACK: Words("The Minotaur starts at {space} on the back."),
}
_STANDING = {
    Face.FRONT: Words("The Minotaur stands at {space} on the front."),
    Face.BACK: Words("The Minotaur stands at {space} on the back."),
}
_HOLES = Plural("There is a hole at {spaces}.", "There are holes at {spaces}.")
_RUBBLE = Plural("The space {spaces} is rubble.", "The spaces {spaces} are rubble.")
_CROSSED = {
    Face.FRONT: Plural("On the front, {spaces} is crossed.", "On the front, {spaces} are crossed."),
    Face.BACK: Plural("On the back, {spaces} is crossed.", "On the back, {spaces} are crossed."),
}
_WALL = {
    Face.FRONT: Words("On the front, a wall stands between {first} and {second}."),
    Face.BACK: Words("On the back, a wall stands between {first} and {second}."),
}
_DRAWN_WALL = {
    Face.FRONT: Words("On the front, Daedalus has drawn a wall between {first} and {second}."),
    Face.BACK: Words("On the back, Daedalus has drawn a wall between {first} and {second}."),
}
_KEY = {
    Face.FRONT: Words("A key is at {space} on the front."),
    Face.BACK: Words("A key is at {space} on the back."),
}
_MEAL = {
    Face.FRONT: Words("A meal is at {space} on the front."),
    Face.BACK: Words("A meal is at {space} on the back."),
}
_EXIT = {
    Face.FRONT: Words("The exit is at {space} on the front."),
    Face.BACK: Words("The exit is at {space} on the back."),
}
_RINGED = {
    Face.FRONT: Words("The answer is ringed: {spaces} on the front."),
    Face.BACK: Words("The answer is ringed: {spaces} on the back."),
}
_ARROWS = Words("The picture shows these moves of his: {moves}.")


def maze(card: Card) -> Wording:
    """The grid, and the spaces of each room on both faces, which fix every printed wall."""
    return sentences(_GRID, *(each for face in Face for each in _rooms(card, face)))


def printed_card(verdict: Verdict, number: int | None) -> Wording:
    """All that a card shows: its number, name, ID, par and variant, its maze, and the start."""
    card = verdict.card
    return sentences(
        Words("This is maze {number}.", number=number) if number else None,
        summary(verdict),
        Words("It is marked as a duel.") if verdict.par and not verdict.scripted else None,
        maze(card),
        _naming(_RUBBLE, rules.rubble(card)),
        _START[Face.FRONT].filled(space=card.start),
    )


def position(now: Position, with_minotaur: bool = True) -> Wording:
    """The holes, Daedalus's marks and the Minotaur's place, and how the game ended, if it has."""
    is_over = rules.has_won(now) or rules.is_trapped(now)
    return sentences(
        *_marks(now),
        _STANDING[now.face].filled(space=now.space) if with_minotaur else None,
        lines_words(now) if is_over else None,
    )


def turn(before: Position, played: Turn, with_minotaur: bool = True) -> Wording:
    """The Minotaur's moves, if he makes any, and then the position after the turn."""
    after = position(rules.follow(before, played), with_minotaur)
    if not played.minotaur:
        return after
    return sentences(
        _START[before.face].filled(space=before.space),
        _ARROWS.filled(moves=moves_words(played.minotaur)),
        Words("This is the result."),
        after,
    )


def wall(face: Face, gap: Gap) -> Wording:
    """A sentence that places one printed wall, for a picture of only a few spaces."""
    return _WALL[face].filled(**gap._asdict())


def posed(puzzle: Puzzle) -> Wording:
    """All that a puzzle's picture shows, which with its task is enough to solve it."""
    now = puzzle.position
    return sentences(
        maze(puzzle.card),
        *_marks(now),
        *(_things(puzzle.quest) if puzzle.quest else ()),
        _STANDING[now.face].filled(space=now.space),
    )


def answer(puzzle: Puzzle) -> Wording:
    """What the picture of a puzzle's answer adds to that of the puzzle."""
    now = puzzle.position
    if puzzle.kind == "defend":
        return _RINGED[now.face].filled(spaces=listed(action.space for action in puzzle.answer))
    end = rules.follow(now, Turn(puzzle.answer))
    return sentences(
        _ARROWS.filled(moves=moves_words(puzzle.answer)),
        Words("This is the result."),
        _naming(_HOLES, end.holes),
        _STANDING[end.face].filled(space=end.space),
    )


def _rooms(card: Card, face: Face) -> Iterator[Wording]:
    rooms = card.rooms(face)
    yield _ROOMS[face].filled(count=len(rooms))
    for number, room in enumerate(rooms, 1):
        # A plain comma serves here, where 70 trips through the catalog would slow a class pack.
        yield _ROOM.filled(number=number, spaces=", ".join(map(str, sorted(room))))


def _marks(now: Position) -> Iterator[Wording | None]:
    yield _naming(_HOLES, now.holes)
    for face in Face:
        yield _naming(_CROSSED[face], [space for on, space in now.reinforced if on is face])
    yield from (_DRAWN_WALL[face].filled(**gap._asdict()) for face, gap in sorted(now.walls))


def _things(quest: Quest) -> Iterator[Wording]:
    for words, spots in ((_KEY, quest.keys), (_MEAL, quest.meals), (_EXIT, [quest.exit])):
        yield from (words[face].filled(space=space) for face, space in sorted(spots))


def _naming(words: Plural, spaces: Collection[Space]) -> Wording | None:
    """The sentence with these spaces listed in it, or None if there are none."""
    return words.filled(count=len(spaces), spaces=listed(sorted(spaces))) if spaces else None
