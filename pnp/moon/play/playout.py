"""The rest of a hand, played out from a seat's view with a guess at the unseen cards."""

from typing import NamedTuple

from pnp.moon.hands import BIT, POINTS, mask_of
from pnp.moon.hearts import beats
from pnp.moon.moves import Move, Phase
from pnp.moon.play.view import SeatView
from pnp.moon.rules import movers
from pnp.moon.simulation.bots import Runner, Shooter
from pnp.moon.simulation.game import HandSoFar, Piles, SimulatedGame

# What a hand is worth to a seat. Whole numbers add up the same on every machine.
WIN = 100
LEVEL_RACE = 50
STEP_AHEAD = 7
MOST_STEPS_AHEAD = 5


class Plan(NamedTuple):
    """A move to try, and whether its seat then plays on for the moon or for an exit."""

    move: Move
    aims_at_moon: bool = False


class Playouts:
    """Plays the rest of the hand out from one seat's view, to tell what a plan is worth to it."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._passages = passages = view.passages
        self.runner, self.shooter = Runner(passages), Shooter(passages)
        leaders = [trick.plays[0].seat for trick in view.tricks] + list(view.playing_order[:1])
        self._so_far = HandSoFar(
            number=view.hand_number,
            pawns=view.pawns,
            taken=tuple(map(view.taken_by, range(view.seating.seats))),
            on_the_table=view.on_the_table,
            led_last=next((s for s in reversed(leaders) if not view.seating.is_shade(s)), 0),
        )
        self._best = view.best
        self._winning = next((seat for seat, card in view.plays if BIT[card] == self._best), 0)

    def played_out(self, plan: Plan, piles: Piles, rival: int | None = None) -> SimulatedGame:
        """The game at the end of the hand, after the plan's move, if the seats hold these piles.

        All play on as casual bots, except that the plan's seat, or else the `rival`, may aim at
        the moon.
        """
        view, cards = self._view, plan.move.cards
        game = _GuessedGame.in_mid_hand(
            self._passages, self.runner, view.seating, self._so_far, piles
        )
        game.aim(view.seat if plan.aims_at_moon else rival, self.shooter)
        if view.phase is Phase.PASS:
            self._pass(game, mask_of(cards))
        elif view.phase is Phase.PLAY:
            self._play(game, BIT[cards[0]])
        else:
            self._walk(game, (view.place, *cards)[-1])
        game.play_on()
        return game

    def worth(self, plan: Plan, piles: Piles, rival: int | None = None) -> int:
        """What the plan comes to on this deal: 100 for a win, 0 for a loss, or else about 50.

        A hand that ends with nobody out is worth more, the farther the pawn is ahead of the rest.
        """
        game, seat = self.played_out(plan, piles, rival), self._view.seat
        if winners := game.winners:
            return WIN if seat in winners else 0
        steps = [self._passages.distance[place] for place in game.pawns]
        own = steps.pop(seat)
        lead = max(-MOST_STEPS_AHEAD, min(min(steps) - own, MOST_STEPS_AHEAD))
        return LEVEL_RACE + STEP_AHEAD * lead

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
        still_to_play = view.playing_order[len(view.plays) + 1 :]
        game.finish_trick(still_to_play, self._so_far.on_the_table | card, best)

    def _walk(self, game: SimulatedGame, end: str) -> None:
        view, last = self._view, self._view.tricks[-1]
        game.pawns[view.seat], game.leader = end, last.winner
        walkers = movers(last.effect, last.winner, view.seating.seats)
        game.walk([seat for seat in walkers if seat > view.seat], mask_of(last.cards))


class _GuessedGame(SimulatedGame):
    """A simulated game in which one seat may aim at the moon, until another takes a point."""

    _aiming: int | None = None

    def aim(self, seat: int | None, shooter: Shooter) -> None:
        if seat is not None:
            self.strategies[seat], self._aiming = shooter, seat

    def play_on(self) -> None:
        while self._aiming is not None and self.hands[0] and self.shooter is None:
            if self.gone & POINTS & ~self.taken[self._aiming]:
                self.strategies[self._aiming], self._aiming = self.runner, None
            else:
                self.play_trick()
        super().play_on()
