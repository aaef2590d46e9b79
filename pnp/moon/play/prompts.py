"""What to tell the player who is to move: what must be done, and in a lesson, what is wise."""

from typing import NamedTuple

from pnp.moon.cards import JOKERS, QUEEN
from pnp.moon.game import Cards, winning
from pnp.moon.hands import BIT, CLUBS, HEARTS, mask_of
from pnp.moon.hearts import CARDS_PASSED, SUIT_OF
from pnp.moon.moves import STAY, Move, Phase
from pnp.moon.play.claims import Claim, Says
from pnp.moon.play.outlook import (
    helpful_cards,
    may_well_win,
    moon_chaser,
    moon_may_fall,
    nearer_place,
    outlook_of,
)
from pnp.moon.play.view import SeatView
from pnp.moon.rules import Effect, is_sent_back

# Advice names no more cards than this.
MOST_NAMED = 3


class Prompt(NamedTuple):
    """What a player is told, and the legal moves that follow its advice."""

    claims: tuple[Claim, ...]
    moves: tuple[Move, ...]


def reminder(view: SeatView) -> Prompt:
    """The few words that a player who knows the game needs. They advise no move."""
    if view.phase is Phase.PASS:
        return Prompt((Claim(Says.CHOOSE_A_PASS, number=CARDS_PASSED),), view.legal)
    if view.phase is Phase.WALK:
        return Prompt((Claim(Says.CHOOSE_A_WALK),), view.legal)
    first_trick = () if view.tricks else (Claim(Says.PLAY_A_LIT_CARD),)
    return Prompt(_moon_warning(view) or first_trick, view.legal)


def lesson_prompt(view: SeatView) -> Prompt:
    """What the rules ask of a newcomer now, and then any advice."""
    if view.phase is Phase.PASS:
        task, advice = Claim(Says.ALL_PASS, number=CARDS_PASSED), _advice_on_passing(view)
    elif view.phase is Phase.WALK:
        task, advice = Claim(Says.CHOOSE_A_WALK), _advice_on_walking(view)
    elif view.place in JOKERS:
        task, advice = Claim(Says.SAFE), Prompt(_moon_warning(view), view.legal)
    else:
        task, advice = _what_may_be_played(view), _advice_on_playing(view)
    return Prompt((task, *advice.claims), advice.moves)


def _moon_warning(view: SeatView) -> tuple[Claim, ...]:
    chaser = moon_chaser(view)
    if chaser is None:
        return ()
    return (Claim(Says.YOUR_MOON if chaser == view.seat else Says.RIVALS_MOON, rival=chaser),)


def _advice_on_passing(view: SeatView) -> Prompt:
    kept = helpful_cards(view.passages, view.place, view.hand)
    if not 0 < len(kept) <= MOST_NAMED:
        return Prompt((), view.legal)
    moves = tuple(move for move in view.legal if set(kept).isdisjoint(move.cards))
    return Prompt((Claim(Says.KEEP, kept),), moves)


def _advice_on_walking(view: SeatView) -> Prompt:
    distance = view.passages.distance
    walks = [move for move in view.legal if move.cards]
    nearest = min(distance[move.cards[-1]] for move in walks)
    if nearest >= distance[view.place]:
        return Prompt((Claim(Says.STAY),), (STAY,))
    best = tuple(move for move in walks if distance[move.cards[-1]] == nearest)
    ends = tuple(dict.fromkeys(move.cards[-1] for move in best))
    return Prompt((Claim(Says.NEAREST, ends),), best)


def _what_may_be_played(view: SeatView) -> Claim:
    if view.plays:
        led = view.plays[0].card
        can_follow = view.playable & SUIT_OF[BIT[led]]
        return Claim(Says.FOLLOW_SUIT if can_follow else Says.CANNOT_FOLLOW, (led,))
    if view.playable == mask_of(view.hand):
        return Claim(Says.LEAD_ANY_CARD)
    if view.tricks:
        return Claim(Says.LEAD_NO_HEART)
    if view.playable & CLUBS:
        return Claim(Says.LEAD_THE_LOWEST_CLUB, view.legal[0].cards)
    return Claim(Says.PLAY_A_LIT_CARD)


def _advice_on_playing(view: SeatView) -> Prompt:
    """The one thing that matters most: a moon, the Q♠, a walk to be earned, or the next step."""
    if warning := _moon_warning(view):
        return Prompt(warning, view.legal)
    if any(card == QUEEN for _, card in view.plays):
        return _advice_on_the_queen(view)
    for says, effect in ((Says.LOSE_TO_WALK, Effect.HEART), (Says.WIN_TO_WALK, Effect.PLAIN)):
        if len(view.legal) > 1 and (cards := _earning_a_walk(view, effect)):
            return Prompt((Claim(says, cards),), _plays(cards))
    exits = [place for place in view.passages.prices[view.place] if place in JOKERS]
    aim = (Claim(Says.BESIDE_AN_EXIT, place=exits[0]),) if exits else _next_step(view)
    return Prompt(aim, view.legal)


def _next_step(view: SeatView) -> tuple[Claim, ...]:
    """Which card the pawn is waiting for. By rank or by suit, too many would do to name them."""
    places = view.passages.nearer_neighbors(view.place)
    if view.match != "card" or not places:
        return ()
    to_come = tuple(place for place in places if not BIT[place] & view.gone)
    if not to_come:
        return (
            ()
            if any(pawn in JOKERS for pawn in view.pawns)
            else (Claim(Says.NEXT_STEP_IS_GONE, places),)
        )
    all_hearts = not mask_of(to_come) & ~HEARTS
    return (Claim(Says.NEXT_STEP_IS_A_HEART if all_hearts else Says.NEXT_STEP, to_come),)


def _advice_on_the_queen(view: SeatView) -> Prompt:
    losing = tuple(c for c in view.playable_cards if outlook_of(view, c).winner != view.seat)
    has_ground_to_lose = is_sent_back(Effect.QUEEN, view.place) and view.place != QUEEN
    if has_ground_to_lose and 0 < len(losing) < len(view.legal):
        return Prompt((Claim(Says.DUCK_THE_QUEEN, (winning(view.plays).card,)),), _plays(losing))
    return Prompt((Claim(Says.QUEEN_STOPS_MOVES),), view.legal)


def _earning_a_walk(view: SeatView, effect: Effect) -> Cards:
    """The highest few cards that are likely to earn a walk toward an exit by this rule."""
    cards = []
    for card in view.playable_cards:
        trick = outlook_of(view, card)
        if trick.effect is not effect or view.seat not in trick.movers:
            continue
        is_winning = trick.winner == view.seat
        is_likely = may_well_win(view, card) if is_winning else not moon_may_fall(view, trick.cards)
        if is_likely and nearer_place(view.passages, view.place, trick.cards):
            cards.append(card)
    return tuple(cards[-MOST_NAMED:])


def _plays(cards: Cards) -> tuple[Move, ...]:
    return tuple(Move(Phase.PLAY, (card,)) for card in cards)
