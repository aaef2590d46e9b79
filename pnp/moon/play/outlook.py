"""What a seat can foresee of the trick that is being played. The rules give every answer."""

from typing import NamedTuple

from pnp.moon.cards import QUEEN
from pnp.moon.game import Cards, PlayedCard, winning
from pnp.moon.hands import BIT, POINTS, QUEEN_OF_SPADES, mask_of
from pnp.moon.hearts import SUIT_OF
from pnp.moon.play.view import SeatView
from pnp.moon.rules import Effect, Passages, effect_of, movers

# A seat with this many point cards, and all that have gone, is near the moon.
MOON_IN_SIGHT = 6
# A card that at most this many unseen cards can beat has a fair chance, if as many are lower.
FEW_HIGHER = 3


class Outlook(NamedTuple):
    """How a trick would end if nothing more were added to it."""

    cards: int
    winner: int
    effect: Effect
    movers: tuple[int, ...]


def outlook_of(view: SeatView, card: str | None = None) -> Outlook:
    """The trick as it stands, or as it would once the seat had played this card."""
    plays = (*view.plays, PlayedCard(view.seat, card)) if card else view.plays
    cards, winner = mask_of(each for _, each in plays), winning(plays).seat
    effect = effect_of(cards, view.taken_by(winner) | cards)
    return Outlook(cards, winner, effect, movers(effect, winner, view.seating.seats))


def nearer_place(passages: Passages, place: str, cards: int) -> str | None:
    """The place nearest to an exit that the cards pay a walk to, or None if none is nearer."""
    end = passages.shades_stop(place, cards)
    return None if end == place else end


def helpful_cards(passages: Passages, place: str, hand: Cards, on_the_table: int = 0) -> Cards:
    """The hand's cards that pay for a step toward an exit, alone or after those on the table."""

    def steps_left(cards: int) -> int:
        return passages.distance[passages.shades_stop(place, cards)]

    here, already = steps_left(0), steps_left(on_the_table)
    return tuple(
        card
        for card in hand
        if card != QUEEN  # A trick that holds her moves nobody forward.
        and (steps_left(BIT[card]) < here or steps_left(on_the_table | BIT[card]) < already)
    )


def unseen_above(view: SeatView, card: str) -> int:
    """The unseen cards that are of this card's suit, and higher."""
    return view.unseen & SUIT_OF[BIT[card]] & ~(BIT[card] - 1)


def may_well_win(view: SeatView, card: str) -> bool:
    """Whether a card that is winning has a fair chance to hold, without risking the Q♠."""
    if not view.seats_to_play:
        return True
    catches_the_queen = view.unseen & QUEEN_OF_SPADES and card in ("KS", "AS")
    higher = unseen_above(view, card).bit_count()
    lower = (view.unseen & SUIT_OF[BIT[card]]).bit_count() - higher
    return not catches_the_queen and higher <= min(FEW_HIGHER, lower)


def moon_may_fall(view: SeatView, trick: int) -> bool:
    """Whether a rival could shoot the moon with this trick, though the Q♠ is not in it."""
    missing = (POINTS & ~view.taken_by(seat) & ~trick for seat in range(view.seating.seats))
    return any(
        not cards & ~view.unseen
        and not cards & QUEEN_OF_SPADES
        and cards.bit_count() <= view.cards_to_come
        for cards in missing
    )


def moon_chaser(view: SeatView) -> int | None:
    """The seat that has taken every point card so far, if that is enough to be near the moon."""
    points = view.gone & POINTS
    if points.bit_count() < MOON_IN_SIGHT:
        return None
    seats = range(view.seating.seats)
    return next((seat for seat in seats if not points & ~view.taken_by(seat)), None)
