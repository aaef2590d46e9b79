"""The example games that the rulebook and rule cards show, each played through the referee."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.common.words import Wording, Words
from pnp.minocard import rules
from pnp.minocard.art import scenes
from pnp.minocard.card import GAP_NAMED, SPACE_NAMED, Card
from pnp.minocard.game import Game, new_game
from pnp.minocard.layouts import load_card
from pnp.minocard.notation import read_moves
from pnp.minocard.rules import Action, Mark, Position, Turn, Variant

CLASSIC = load_card("classic")
_MARK_NAMED: dict[str, Mark] = {**SPACE_NAMED, **GAP_NAMED}


class ShownTurn(NamedTuple):
    """An example turn, and the position that it is played from."""

    before: Position
    turn: Turn

    @property
    def after(self) -> Position:
        return rules.follow(self.before, self.turn)


def game(card: Card, *turns: str) -> list[ShownTurn]:
    """Play an example game by the standard rules, and give each turn with its position.

    Each text is the Minotaur's actions, a slash, and the marks that Daedalus makes.
    """
    turns_shown = []
    now = new_game(card)
    for text in turns:
        actions, _, marks = text.partition(" / ")
        before, moved = now.position, read_moves(now, f"{actions}...")
        now = moved.end_turn()
        reply = tuple(_MARK_NAMED[name] for name in marks.split())
        now = now.play(map(rules.marking, reply))
        turns_shown.append(ShownTurn(before, Turn(moved.open_turn, reply)))
    return turns_shown


def first_turn(variant: Variant) -> ShownTurn:
    """A first turn on the classic maze and a reply, each cut to what the variant allows."""
    start = new_game(CLASSIC, variant)
    moved = _with_legal_actions(start, FIRST_FLIP.turn.minotaur)
    replies = (rules.marking(_MARK_NAMED[name]) for name in _FIRST_REPLIES[variant.daedalus_verb])
    reply = _with_legal_actions(moved.end_turn(), replies).open_turn[:_MOST_MARKS_SHOWN]
    marks = tuple(action.place for action in reply if action.place)
    return ShownTurn(start.position, Turn(moved.open_turn, marks))


def _with_legal_actions(game: Game, wishes: Iterable[Action]) -> Game:
    """The game after each of these actions that the referee allows. The others are skipped."""
    for action in wishes:
        if action in game.legal_actions():
            game = game.act(action)
    return game


def winning_lines(variant: Variant) -> dict[Wording, Position]:
    """A win on each kind of line, by its caption. Each is played while Daedalus only passes."""
    return {scene.caption: scene.before.position for scene in scenes.wins(variant)}


# The marks to show as a first reply, the best first. Later walls serve after a shorter turn.
_FIRST_REPLIES = {
    "reinforce": ("E3", "E5"),
    "wall": ("D3-D4", "D4-D5", "C5-D5", "B4-C4", "C3-C4"),
}
_MOST_MARKS_SHOWN = 2
_FIRST_TURN = "step D4, punch D4, flip, step E4 / E3 E5"
_SECOND_TURN = "punch E4, flip, step E3, punch E3"

WORKED_EXAMPLE = game(
    CLASSIC,
    _FIRST_TURN,
    f"{_SECOND_TURN} / E2 E5",
    "flip, step E2, punch E2, step E1 / E6 E7",
    "punch E1, step E2, step E3 / D3 D5",
    "flip, step E4, step E5, step E6 / D6 E7",
    "punch E6",
)
# The second turn again, ended with the other face up.
WISER_TURN = game(CLASSIC, _FIRST_TURN, f"{_SECOND_TURN}, flip / E2 E6")[-1]

FIRST_HOLE = game(CLASSIC, "step D4, punch D4")[0]
FIRST_FLIP = game(CLASSIC, "step D4, punch D4, flip, step E4")[0]
FIRST_WALLS = first_turn(Variant(builder=True))
ACTIONS = {
    Words("Step to D4"): game(CLASSIC, "step D4")[0],
    Words("Punch D4"): FIRST_HOLE,
    Words("Flip, and step to E4"): FIRST_FLIP,
}
TRAPPED = game(
    CLASSIC,
    "step C5, punch C5, flip, step D5 / D3 B5",
    "step C5, flip, step C4, punch C4 / C3 D4",
    "flip, step B4, step B5, step B6 / C7 A5",
    "punch B6, step C6, punch C6 / E4 D5",
)[-1]
