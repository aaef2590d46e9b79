"""A master's move, with a reason that is true of what the seat can see."""

from typing import NamedTuple

from pnp.common.words import Wording, Words, listed, sentences
from pnp.moon.cards import JOKERS, QUEEN
from pnp.moon.game import Cards, MoonGame, PlayedCard, winning
from pnp.moon.hands import BIT, HEARTS, POINTS, QUEEN_OF_SPADES, mask_of
from pnp.moon.moves import Move, Phase
from pnp.moon.names import card_name
from pnp.moon.play.opponent import opponent_move
from pnp.moon.play.view import SeatView, view_of
from pnp.moon.rules import Effect, Passages, Walk, effect_of

# One seat with this many of the hearts and the Queen, and all that have gone, is near the moon.
MOON_IN_SIGHT = 6
HIGH_SPADES = (QUEEN, "KS", "AS")


class Suggestion(NamedTuple):
    move: Move
    words: Wording


def suggestion_for(game: MoonGame, seed: str) -> Suggestion:
    move = opponent_move(game, "master", seed)
    return Suggestion(move, explained(view_of(game), move))


def explained(view: SeatView, move: Move) -> Wording:
    if move.phase is Phase.PASS:
        what = Words("Pass {cards}.", cards=listed(map(card_name, move.cards)))
        return sentences(what, _why_pass(view, move.cards))
    if move.phase is Phase.PLAY:
        (card,) = move.cards
        return sentences(Words("Play {card}.", card=card_name(card)), _why_play(view, card))
    return _of_walk(view, move.cards)


def moving_cards(
    passages: Passages, place: str, hand: Cards, plays: tuple[PlayedCard, ...]
) -> list[str]:
    """Those of the hand that pay for a step, at once or after the cards on the table."""
    table = mask_of(card for _, card in plays)
    paid_for = len(passages.walks(place, table))
    return [
        card
        for card in hand
        if card != QUEEN  # A trick that holds her moves nobody.
        and (
            passages.walks(place, BIT[card])
            or len(passages.walks(place, table | BIT[card])) > paid_for
        )
    ]


def moon_chaser(view: SeatView) -> int | None:
    """The seat that is near the moon, if one is."""
    scoring = [trick for trick in view.tricks if mask_of(trick.cards) & POINTS]
    points = sum((mask_of(trick.cards) & POINTS).bit_count() for trick in scoring)
    takers = {trick.winner for trick in scoring}
    return takers.pop() if len(takers) == 1 and points >= MOON_IN_SIGHT else None


def _moving(view: SeatView) -> list[str]:
    return moving_cards(view.passages, view.place, view.hand, view.plays)


def _why_pass(view: SeatView, cards: Cards) -> Wording:
    if any(card in HIGH_SPADES for card in cards):
        return Words("A high spade may win you the Q♠, which sends your pawn back.")
    if kept := [card_name(card) for card in _moving(view) if card not in cards]:
        return Words("That leaves you {cards} to pay for a step.", cards=listed(kept))
    return Words("A card that wins a heart lets everyone else move, so keep your low ones.")


def _why_play(view: SeatView, card: str) -> Wording:
    if len(view.legal) == 1:
        return Words("It is the only card that you may play.")
    plays = (*view.plays, PlayedCard(view.seat, card))
    trick, is_ahead = mask_of(each for _, each in plays), winning(plays).seat == view.seat
    # The spare cards may still change the first trick.
    is_settled = len(plays) == view.seating.seats and (view.tricks or not view.seating.spare_cards)
    if is_ahead and (why := _of_the_moon(view, trick)):
        return why
    if card == QUEEN and not is_ahead:
        return Words("It cannot win this trick, so a rival takes the Queen.")
    earns_a_move = not trick & QUEEN_OF_SPADES and is_ahead != bool(trick & HEARTS)
    if earns_a_move and (walk := view.passages.shades_walk(view.place, trick)):
        if is_settled:
            why = Words("You will earn a move, and this trick takes you to {place}.")
        elif is_ahead:
            why = Words("If it wins and no heart or Q♠ falls, this trick takes you to {place}.")
        else:
            why = Words("You lose a heart, so unless the Q♠ falls, you can walk to {place}.")
        return why.filled(place=card_name(walk[-1]))
    if not is_ahead and trick & QUEEN_OF_SPADES:
        return Words("It loses the trick, so the Queen is not yours.")
    if not is_ahead and _saves_a_step(view, card):
        return Words("It loses the trick, and saves the cards that would move you.")
    return Words("It did best when a master guessed the hidden cards, and played the hand out.")


def _of_the_moon(view: SeatView, trick: int) -> Wording | None:
    """For a card that is winning the trick."""
    taken = sum(mask_of(each.cards) for each in view.tricks if each.winner == view.seat)
    chaser = moon_chaser(view)
    if effect_of(trick, taken | trick) is Effect.MOON:
        return Words("If it wins the trick, you have shot the moon.")
    if chaser == view.seat:
        return Words("Every heart so far is yours. Keep winning tricks, and shoot the moon.")
    if chaser is not None and trick & POINTS:
        return Words("A rival has every heart so far. If this card wins, that moon is off.")
    return None


def _saves_a_step(view: SeatView, card: str) -> bool:
    moving = _moving(view)
    return card not in moving and any(move.cards[0] in moving for move in view.legal)


def _of_walk(view: SeatView, walk: Walk) -> Wording:
    if not walk:
        return Words("Stay. A master finds no better place among those that this trick pays for.")
    place, distance = walk[-1], view.passages.distance
    if place in JOKERS:
        why = Words("Walk to {place}. You escape, and win unless someone shoots the moon.")
    elif distance[place] < distance[view.place]:
        why = Words("Walk to {place}. It is nearer to an exit.")
    else:
        why = Words("Walk to {place}. A master rates it above where you stand.")
    return why.filled(place=card_name(place))
