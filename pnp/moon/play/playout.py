"""The rest of a hand, played out from a seat's view with a guess at the unseen cards."""

from typing import NamedTuple

from pnp.moon.hands import BIT, POINTS, mask_of
from pnp.moon.hearts import beats
from pnp.moon.moves import MoonMove, Phase
from pnp.moon.play.view import SeatView
from pnp.moon.rules import movers
from pnp.moon.simulation.bots import Runner, Shooter
from pnp.moon.simulation.game import Piles, SimulatedGame

# What a hand is worth to a seat. Whole numbers add up the same on every machine.
WIN = 100
LEVEL_RACE = 50
STEP_AHEAD = 7
MOST_STEPS_AHEAD = 5


class Plan(NamedTuple):
    """A move, and the way to play on after it."""

    move: MoonMove
    aims_at_moon: bool = False


class Playouts:
    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._passages = view.passages
        self.runner, self.shooter = Runner(view.passages), Shooter(view.passages)
        self._taken = [view.taken_by(seat) for seat in range(view.seating.seats)]
        self._gone, self._trick, self._best = view.gone, view.on_the_table, view.best
        self._winning = next((seat for seat, card in view.plays if BIT[card] == self._best), 0)
        leaders = [trick.plays[0].seat for trick in view.tricks] + list(view.playing_order[:1])
        self._led_last = next((s for s in reversed(leaders) if not view.seating.is_shade(s)), 0)

    def worth(self, plan: Plan, piles: Piles, rival: int | None) -> int:
        """Everyone plays on as a runner, but for one seat that may aim at the moon."""
        view = self._view
        game = _GuessedGame(self._passages, self.runner, view.seating)
        game.take_up(piles, self._gone)
        game.spare &= ~self._trick
        game.pawns, game.taken = list(view.pawns), self._taken.copy()
        game.hands_played, game.led_last = view.hand_number, self._led_last
        game.aiming = view.seat if plan.aims_at_moon else rival
        if game.aiming is not None:
            game.strategies[game.aiming] = self.shooter
        if view.phase is Phase.PASS:
            self._pass(game, mask_of(plan.move.cards))
        elif view.phase is Phase.PLAY:
            self._play(game, BIT[plan.move.cards[0]])
        else:
            self._walk(game, (view.place, *plan.move.cards)[-1])
        game.play_on()
        return self._worth_of(game)

    def _pass(self, game: SimulatedGame, cards: int) -> None:
        players = range(game.seating.players)
        passed = [self.runner.pass_cards(game.pawns[seat], game.hands[seat]) for seat in players]
        passed[self._view.seat] = cards
        game.open_hand(passed)

    def _play(self, game: SimulatedGame, card: int) -> None:
        view = self._view
        game.hands[view.seat] ^= card
        is_best = beats(card, self._best)
        game.leader, best = (view.seat, card) if is_best else (self._winning, self._best)
        game.finish_trick(view.playing_order[len(view.plays) + 1 :], self._trick | card, best)

    def _walk(self, game: SimulatedGame, end: str) -> None:
        view, last = self._view, self._view.tricks[-1]
        game.pawns[view.seat], game.leader = end, last.winner
        walkers = movers(last.effect, last.winner, view.seating.seats)
        game.walk([seat for seat in walkers if seat > view.seat], mask_of(last.cards))

    def _worth_of(self, game: SimulatedGame) -> int:
        """A win or a loss, or else the pawn's lead over the nearest of the others."""
        if winners := game.winners:
            return WIN if self._view.seat in winners else 0
        steps = [self._passages.distance[place] for place in game.pawns]
        own = steps.pop(self._view.seat)
        lead = max(-MOST_STEPS_AHEAD, min(min(steps) - own, MOST_STEPS_AHEAD))
        return LEVEL_RACE + STEP_AHEAD * lead


class _GuessedGame(SimulatedGame):
    """The seat that aims at the moon goes back to running once another has taken a point."""

    aiming: int | None = None

    def play_on(self) -> None:
        while self.aiming is not None and self.hands[0] and self.shooter is None:
            if self.gone & POINTS & ~self.taken[self.aiming]:
                self.strategies[self.aiming], self.aiming = self.runner, None
            else:
                self.play_trick()
        super().play_on()
