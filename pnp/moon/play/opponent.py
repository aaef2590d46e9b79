"""The computer's move. It depends only on its seat's view, the level and a seed."""

from pnp.common.errors import PnpError
from pnp.common.words import Words
from pnp.moon.game import MoonGame, winning
from pnp.moon.hands import BIT, mask_of, names_in
from pnp.moon.moves import MoonMove, Phase
from pnp.moon.play.view import SeatView, view_of
from pnp.moon.simulation.bots import Runner

LEVELS = ("beginner", "casual", "master")


def opponent_move(game: MoonGame, level: str, seed: str) -> MoonMove:
    if game.to_move is None:
        raise PnpError(Words("The game is over."))
    return casual_move(view_of(game))


def casual_move(view: SeatView) -> MoonMove:
    runner = Runner(view.labyrinth, view.passages)
    if view.phase is Phase.PASS:
        return MoonMove(Phase.PASS, names_in(runner.pass_cards(view.place, mask_of(view.hand))))
    if view.phase is Phase.PLAY:
        legal = mask_of(move.cards[0] for move in view.legal)
        trick = mask_of(card for _, card in view.plays)
        best = BIT[winning(view.plays).card] if view.plays else 0
        return MoonMove(Phase.PLAY, names_in(runner.play(view.place, legal, trick, best)))
    ends = {(view.place, *move.cards)[-1]: move for move in reversed(view.legal)}
    return ends[runner.move([view.place, *ends])]
