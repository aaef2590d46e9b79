"""The games that the rulebook shows, played out by the rules."""

from typing import NamedTuple

from pnp.common.words import Words
from pnp.minocard import rules
from pnp.minocard.card import BLANK, GAP_NAMED, SPACE_NAMED, Card
from pnp.minocard.game import new_game
from pnp.minocard.layouts import load_card
from pnp.minocard.notation import read_moves
from pnp.minocard.rules import STANDARD, Mark, Position, Turn, Variant

CLASSIC = load_card("classic")
_MARK_NAMED: dict[str, Mark] = {**SPACE_NAMED, **GAP_NAMED}


class ShownTurn(NamedTuple):
    """A turn, and the position that it is played from."""

    before: Position
    turn: Turn

    @property
    def after(self) -> Position:
        return rules.follow(self.before, self.turn)


def game(card: Card, *turns: str, variant: Variant = STANDARD) -> list[ShownTurn]:
    """Each turn is the Minotaur's actions, a slash, and the marks that Daedalus makes."""
    turns_shown = []
    now = new_game(card, variant)
    for text in turns:
        actions, _, marks = text.partition(" / ")
        before, moved = now.position, read_moves(now, f"{actions}...")
        now = moved.end_turn()
        reply = tuple(_MARK_NAMED[name] for name in marks.split())
        now = now.play(map(rules.marking, reply))
        turns_shown.append(ShownTurn(before, Turn(moved.open_turn, reply)))
    return turns_shown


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
FIRST_WALLS = game(
    CLASSIC, "step D4, punch D4, flip, step E4 / D3-D4 D4-D5", variant=Variant(builder=True)
)[0]

FIRST_HOLE = game(CLASSIC, "step D4, punch D4")[0]
FIRST_FLIP = game(CLASSIC, "step D4, punch D4, flip, step E4")[0]
ACTIONS = {
    Words("Step to D4"): game(CLASSIC, "step D4")[0],
    Words("Punch D4"): FIRST_HOLE,
    Words("Flip, and step to E4"): FIRST_FLIP,
}
WINS = {
    Words("A row"): game(
        BLANK,
        "step B4, step A4, punch A4",
        "step B4, punch B4, step C4",
        "punch C4, step D4, punch D4",
        "step E4, punch E4",
    )[-1],
    Words("A diagonal"): game(
        BLANK,
        "step B4, step A4, step A3",
        "step A2, punch A2, step B2",
        "step B3, punch B3, step C3",
        "step C4, punch C4, step D4",
        "step D5, punch D5, step E5",
        "step E6, punch E6",
    )[-1],
    Words("Any 5 of a column"): game(
        BLANK,
        "step C3, step C2, step C1",
        "punch C1, step C2, punch C2",
        "step C3, step C4, punch C4",
        "step C5, punch C5, step C6",
        "step C7, punch C7",
    )[-1],
}
TRAPPED = game(
    CLASSIC,
    "step C5, punch C5, flip, step D5 / D3 B5",
    "step C5, flip, step C4, punch C4 / C3 D4",
    "flip, step B4, step B5, step B6 / C7 A5",
    "punch B6, step C6, punch C6 / E4 D5",
)[-1]
