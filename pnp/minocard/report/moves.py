"""Moves, faces and lines in translated words. `notation` reads the moves that people type."""

from collections.abc import Collection, Iterable, Iterator
from string import ascii_uppercase

from pnp.common.words import Plural, Series, Term, Wording, Words, listed, with_commas
from pnp.minocard import rules
from pnp.minocard.card import Face, Gap, Space
from pnp.minocard.rules import Action, Position, Turn

FACE_NAMES = {Face.FRONT: Term("a card’s face", "FRONT"), Face.BACK: Term("a card’s face", "BACK")}
STANDING = {
    Face.FRONT: Words("The Minotaur is on {space}, and the front is up."),
    Face.BACK: Words("The Minotaur is on {space}, and the back is up."),
}

_MOVES = {
    "step": Term("a move", "step to {space}"),
    "punch": Term("a move", "punch {space}"),
    "flip": Term("a move", "flip"),
    "reinforce": Term("a move", "reinforce {space}"),
    "wall": Term("a move", "wall {space}"),
    "concede": Term("a move", "concede"),
}
_WALLS = {
    Face.FRONT: Plural(
        "{moves}. Daedalus draws the wall {walls} on the front.",
        "{moves}. Daedalus draws the walls {walls} on the front.",
    ),
    Face.BACK: Plural(
        "{moves}. Daedalus draws the wall {walls} on the back.",
        "{moves}. Daedalus draws the walls {walls} on the back.",
    ),
}
_REPLIES = {
    Face.FRONT: Words("{moves}. Daedalus reinforces {spaces} on the front."),
    Face.BACK: Words("{moves}. Daedalus reinforces {spaces} on the back."),
}


def move_words(action: Action) -> Wording:
    return _MOVES[action.verb].filled(space=action.place)


def moves_words(actions: Collection[Action]) -> Wording:
    return with_commas(map(move_words, actions)) if actions else Term("a move", "pass")


def in_turns(turns: Iterable[Wording]) -> Wording:
    return Series(turns, Term("between turns", "{before}; {after}"))


def turn_words(before: Position, turn: Turn) -> Wording:
    """A round in words: the Minotaur's moves, then his win or Daedalus's reply.

    The reply names its face, since a reinforced pillar may yet fall from the other.
    """
    after = rules.follow(before, turn)
    if rules.has_won(after):
        words = Words("{moves}. The Minotaur wins.")
    elif any(isinstance(mark, Gap) for mark in turn.daedalus):
        words = _WALLS[after.face].filled(walls=listed(turn.daedalus), count=len(turn.daedalus))
    elif turn.daedalus:
        words = _REPLIES[after.face].filled(spaces=listed(turn.daedalus))
    else:
        words = Words("{moves}. Daedalus passes.")
    return words.filled(moves=moves_words(turn.minotaur))


def game_words(position: Position, turns: Iterable[Turn]) -> Iterator[Wording]:
    for turn in turns:
        yield turn_words(position, turn)
        position = rules.follow(position, turn)


def line_name(line: Collection[Space]) -> Wording:
    left, *_, right = sorted(line, key=str)
    if left.column == right.column:
        return Term("a line", "column {letter}", letter=ascii_uppercase[left.column])
    if left.row == right.row:
        return Term("a line", "row {number}", number=left.row + 1)
    return Term("a line", "diagonal {left}-{right}", left=left, right=right)
