"""The master tries each move on guessed deals, and spends most of them on the best moves."""

from collections.abc import Iterator
from itertools import islice

from pnp.common.chance import Dice
from pnp.moon.hands import POINTS, mask_of, names_in
from pnp.moon.moves import Move, Phase
from pnp.moon.play.playout import Plan, Playouts
from pnp.moon.play.unseen import guessed_deals
from pnp.moon.play.view import SeatView

# The work of one move, counted in tricks played out.
TRICKS_A_MOVE = 4000
# Each round drops the worse half of the plans.
MOST_DEALS_A_ROUND = 24
# A rival who has taken every point so far, and this many, is thought to aim at the moon.
SUSPICIOUS_POINTS = 4


def master_move(view: SeatView, dice: Dice) -> Move:
    playouts = Playouts(view)
    worth = dict.fromkeys(_plans(view, playouts), 0)
    plans = list(worth)
    rounds = (len(plans) - 1).bit_length()
    tricks_left = max(view.seating.tricks - len(view.tricks), 1)
    deals, suspect = guessed_deals(view, dice), _suspect(view)
    while len({plan.move for plan in plans}) > 1:
        affordable = TRICKS_A_MOVE // (rounds * len(plans) * tricks_left)
        count = max(2, min(affordable, MOST_DEALS_A_ROUND))
        for number, piles in enumerate(islice(deals, count)):
            # A suspect is believed on every other deal.
            rival = None if number % 2 else suspect
            for plan in plans:
                worth[plan] += playouts.worth(plan, piles, rival)
        plans.sort(key=worth.__getitem__, reverse=True)
        del plans[(len(plans) + 1) // 2 :]
    return plans[0].move


def scores(view: SeatView, dice: Dice, deals: int) -> dict[Move, float]:
    """Each move's mean worth out of 100, over so many guessed deals, by its better plan."""
    playouts, guesses = Playouts(view), list(islice(guessed_deals(view, dice), deals))
    best: dict[Move, float] = {}
    for plan in _plans(view, playouts):
        mean = sum(playouts.worth(plan, piles) for piles in guesses) / deals
        best[plan.move] = max(mean, best.get(plan.move, 0))
    return best


def _plans(view: SeatView, playouts: Playouts) -> Iterator[Plan]:
    """The plans to compare: each move for an exit, and then each for the moon if it is open."""
    moves = _moves(view, playouts)
    yield from map(Plan, moves)
    if not view.gone & POINTS & ~view.taken_by(view.seat):
        yield from (Plan(move, aims_at_moon=True) for move in moves)


def _moves(view: SeatView, playouts: Playouts) -> list[Move]:
    """The moves worth trying: a pass of high cards or of low, any card, or the best walks."""
    if view.phase is Phase.PASS:
        bots, hand = (playouts.runner, playouts.shooter), mask_of(view.hand)
        return [Move(Phase.PASS, names_in(bot.pass_cards(view.place, hand))) for bot in bots]
    if view.phase is Phase.PLAY:
        casual = playouts.runner.play(view.place, view.playable, view.on_the_table, view.best)
        return sorted(view.legal, key=lambda move: mask_of(move.cards) != casual)
    shortest: dict[str, Move] = {}
    for move in sorted(view.legal, key=lambda move: len(move.cards)):
        shortest.setdefault((view.place, *move.cards)[-1], move)
    distance = view.passages.distance
    nearest = min(distance[end] for end in shortest)
    return [move for end, move in shortest.items() if distance[end] == nearest]


def _suspect(view: SeatView) -> int | None:
    """The seat of the rival who has taken every point card so far, once a few are gone, or None."""
    points = view.gone & POINTS
    if points.bit_count() < SUSPICIOUS_POINTS:
        return None
    rivals = (seat for seat in range(view.seating.players) if seat != view.seat)
    return next((seat for seat in rivals if not points & ~view.taken_by(seat)), None)
