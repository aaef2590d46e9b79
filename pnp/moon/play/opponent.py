"""The computer's move. It depends only on its seat's view, the level and a seed."""

from pnp.common.chance import Dice
from pnp.common.errors import PnpError
from pnp.common.words import Words
from pnp.moon.game import MoonGame
from pnp.moon.hands import RANK_MASK, cards_in, highest, mask_of, names_in
from pnp.moon.moves import Move, Phase
from pnp.moon.play.master import master_move
from pnp.moon.play.view import SeatView, view_of
from pnp.moon.simulation.bots import Runner, pass_of

LEVELS = ("beginner", "casual", "master")

_HIGH_TO_LOW = tuple(reversed(RANK_MASK.values()))


def opponent_move(game: MoonGame, level: str, seed: str) -> Move:
    if game.to_move is None:
        raise PnpError(Words("The game is over."))
    view = view_of(game)
    if level == "casual":
        return casual_move(view)
    dice = dice_for(view, level, seed)
    return master_move(view, dice) if level == "master" else beginner_move(view, dice)


def dice_for(view: SeatView, purpose: str, seed: str) -> Dice:
    """Random numbers for one choice, which depend on nothing that the seat cannot see."""
    return Dice("moon opponent", seed, purpose, view.hand_number, view.seat, view.phase, *view.hand)


def casual_move(view: SeatView) -> Move:
    """The move that the simulation's bot would make, heading for the nearest exit."""
    runner, place = Runner(view.passages), view.place
    if view.phase is Phase.PASS:
        return Move(Phase.PASS, names_in(runner.pass_cards(place, mask_of(view.hand))))
    if view.phase is Phase.PLAY:
        card = runner.play(place, view.playable, view.on_the_table, view.best)
        return Move(Phase.PLAY, names_in(card))
    trick = mask_of(view.tricks[-1].cards)
    return Move(Phase.WALK, view.passages.walk_to(runner.move(place, trick), place, trick))


def beginner_move(view: SeatView, dice: Dice) -> Move:
    """A weak move: a card that lies beside the pawn, whoever will win the trick, or else any."""
    if view.phase is Phase.PASS:
        return Move(Phase.PASS, names_in(pass_of(mask_of(view.hand), _HIGH_TO_LOW, kept=0)))
    if view.phase is Phase.WALK:
        return casual_move(view)
    beside = view.playable & view.passages.fares[view.place]
    card = highest(beside) if beside else dice.pick(cards_in(view.playable))
    return Move(Phase.PLAY, names_in(card))
