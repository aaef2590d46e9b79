"""Checking a move that anyone may have made up, and naming the rule that an illegal one breaks."""

from itertools import pairwise

from pnp.common.errors import PnpError
from pnp.common.words import Wording, Words
from pnp.moon import rule_words
from pnp.moon.cards import JOKERS
from pnp.moon.game import MoonGame
from pnp.moon.hearts import CARDS_PASSED
from pnp.moon.moves import Move, Phase
from pnp.moon.names import card_name
from pnp.moon.rules import Walk

_OUT_OF_PHASE = {
    Phase.PASS: Words("It is time to pass {cards} cards.", cards=CARDS_PASSED),
    Phase.PLAY: Words("It is time to play a card."),
    Phase.WALK: Words("A pawn has earned a move, and must first walk or stay."),
}


def refereed(game: MoonGame, move: Move) -> MoonGame:
    """The game after the move. An illegal move is an error that names the rule it breaks."""
    if foul := foul_in(game, move):
        raise PnpError(foul)
    return game.after(move)


def foul_in(game: MoonGame, move: Move) -> Wording | None:
    """Why the move is illegal, or None if it is legal."""
    seat, phase = game.to_move, game.phase
    if seat is None or phase is None:
        return Words("The game is over.")
    if move.phase is not phase:
        return _OUT_OF_PHASE[phase]
    if phase is Phase.WALK:
        return _foul_in_walk(game, seat, move.cards)
    if strangers := [card for card in move.cards if card not in game.hands[seat]]:
        return Words("The player to move does not hold {card}.", card=card_name(strangers[0]))
    if phase is Phase.PASS:
        is_whole = len(set(move.cards)) == len(move.cards) == CARDS_PASSED
        return None if is_whole else Words("A pass is {cards} different cards.", cards=CARDS_PASSED)
    if len(move.cards) != 1:
        return Words("Play one card at a time.")
    return _foul_in_play(game, seat, move.cards[0])


def _foul_in_play(game: MoonGame, seat: int, card: str) -> Wording | None:
    playable = game.playable(seat)
    if card in playable:
        return None
    is_first_trick, suit = not game.tricks_this_hand, playable[0][-1]
    if game.plays and suit == game.plays[0].card[-1]:
        return rule_words.MUST_FOLLOW[suit]
    if is_first_trick and not game.plays and suit == "C":
        return rule_words.LOWEST_CLUB_NAMED.filled(card=card_name(playable[0]))
    return rule_words.NO_POINTS_AT_FIRST if is_first_trick else rule_words.NO_HEART_LEAD


def _foul_in_walk(game: MoonGame, seat: int, walk: Walk) -> Wording | None:
    walks = game.walks(seat)
    for steps, (here, there) in enumerate(pairwise([game.pawns[seat], *walk]), 1):
        if walk[:steps] in walks:
            continue
        if here in JOKERS:
            foul = Words("A pawn that reaches an exit is out, and walks no farther.")
        elif there not in game.labyrinth.neighbors[here]:
            foul = Words("A step goes up, down, left or right, and {there} is not next to {here}.")
        else:
            foul = Words("No card that is left in the trick pays for a step onto {there}.")
        return foul.filled(here=card_name(here), there=card_name(there))
    return None
