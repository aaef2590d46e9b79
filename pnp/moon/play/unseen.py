"""Counting cards: deals of the unseen cards that fit all that a seat has seen."""

from collections.abc import Iterator

from pnp.common.chance import Dice
from pnp.moon.hands import BIT, CLUBS, HEARTS, POINTS, WHOLE_DECK, cards_in, mask_of
from pnp.moon.hearts import SUIT_OF
from pnp.moon.moves import Phase
from pnp.moon.play.view import SeatView
from pnp.moon.simulation.game import Piles


def guessed_deals(view: SeatView, dice: Dice) -> Iterator[Piles]:
    """An endless run of guesses at the cards that each seat holds now, all fitting the view."""
    hand, unseen = mask_of(view.hand), view.unseen
    possible = _possible_cards(view, unseen)
    holders = _holders(view)
    # The cards that have the fewest places to go are dealt first.
    choices = {card: sum(bool(card & cards) for cards in possible) for card in cards_in(unseen)}
    while True:
        piles: list[list[int]] = [[] for _ in possible]
        waiting = dice.shuffled(holders)
        for card in sorted(dice.shuffled(choices), key=choices.__getitem__):
            _give(card, piles, possible, waiting, set())
        piles[view.seat] = [hand]
        players, shades = piles[: view.seating.players], piles[view.seating.players : -1]
        yield [*([sum(pile)] for pile in players), *map(dice.shuffled, shades)]


def _holders(view: SeatView) -> list[int]:
    """The other seats, each listed once for every card it holds. Spare cards count as a seat."""
    seating, holders = view.seating, []
    have_played = {seat for seat, _ in view.plays}
    for seat in range(seating.seats):
        if seat != view.seat:
            holders += [seat] * (seating.tricks - len(view.tricks) - (seat in have_played))
    return holders if view.tricks else holders + [seating.seats] * seating.spare_cards


def _possible_cards(view: SeatView, unseen: int) -> list[int]:
    """The unseen cards that each seat could hold, and last those that could be spare.

    A player's legal plays rule some out, but a shade's tell nothing.
    """
    seating = view.seating
    possible = [unseen] * (seating.seats + 1)
    possible[view.seat] = 0
    if view.phase is not Phase.PASS:
        receiver = (view.seat + seating.pass_in(view.hand_number)) % seating.players
        passed = mask_of(view.passed)
        possible = [
            cards if at == receiver else cards & ~passed for at, cards in enumerate(possible)
        ]
    gone = 0
    for plays, cards in [*((trick.plays, trick.cards) for trick in view.tricks), (view.plays, ())]:
        for turn, (seat, name) in enumerate(plays):
            if not seating.is_shade(seat):
                led = BIT[plays[0].card] if turn else 0
                possible[seat] &= ~_shown_out_of(BIT[name], led, gone)
        if plays and not gone:
            opening = BIT[plays[0].card]
            lower_clubs = CLUBS & (opening - 1)
            for seat in range(seating.players):
                possible[seat] &= ~lower_clubs
        gone |= mask_of(cards)
    return possible


def _shown_out_of(card: int, led: int, gone: int) -> int:
    """The cards that a player cannot hold, given that playing this card was legal."""
    if not gone and card & POINTS:
        return WHOLE_DECK - POINTS
    if led:
        return 0 if card & SUIT_OF[led] else SUIT_OF[led]
    return WHOLE_DECK - HEARTS if card & HEARTS and not gone & POINTS else 0


def _give(
    card: int, piles: list[list[int]], possible: list[int], waiting: list[int], tried: set[int]
) -> bool:
    """Add the card to the pile of the first waiting seat that may hold it, and say if that worked.

    If none may, a full pile takes it, and hands on one of its own cards in the same way.
    """
    for seat in waiting:
        if card & possible[seat]:
            waiting.remove(seat)
            piles[seat].append(card)
            return True
    for seat, pile in enumerate(piles):
        if card & possible[seat] and seat not in tried:
            tried.add(seat)
            for index, other in enumerate(pile):
                if _give(other, piles, possible, waiting, tried):
                    pile[index] = card
                    return True
    return False
