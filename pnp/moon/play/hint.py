"""A master's move, with a reason that is true of what the seat can see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.common.words import Wording, Words, listed, sentences
from pnp.moon.cards import JOKERS, QUEEN, RANKS
from pnp.moon.game import Cards
from pnp.moon.hands import BIT, HEARTS, POINTS, QUEEN_OF_SPADES
from pnp.moon.hearts import SUIT_OF
from pnp.moon.moves import Move, Phase
from pnp.moon.names import card_name
from pnp.moon.play.claims import Claim, Says, in_words
from pnp.moon.play.master import master_move, scores
from pnp.moon.play.opponent import dice_for
from pnp.moon.play.outlook import (
    Outlook,
    helpful_cards,
    may_well_win,
    moon_chaser,
    moon_may_fall,
    nearer_place,
    outlook_of,
    unseen_above,
)
from pnp.moon.play.view import SeatView
from pnp.moon.rules import Effect

HIGH_SPADES = (QUEEN, "KS", "AS")
# Cards are alike if, over this many guessed deals, their mean scores lie within so many points.
ALIKE_DEALS, ALIKE_POINTS = 24, 2


class Hint(NamedTuple):
    move: Move
    reason: Claim

    def words(self, names: Sequence[Wording]) -> Wording:
        """The move and its reason as sentences. `names` has the name of each seat."""
        cards = list(map(card_name, self.move.cards))
        if self.move.phase is Phase.PASS:
            move = Words("Pass {cards}.", cards=listed(cards))
        elif self.move.phase is Phase.PLAY:
            move = Words("Play {card}.", card=cards[0])
        else:
            move = Words("Walk to {place}.", place=cards[-1]) if cards else Words("Stay.")
        return sentences(move, in_words([self.reason], names))


def find_hint(view: SeatView, seed: str, among: tuple[Move, ...]) -> Hint:
    """The move that a master likes best among these legal ones, and why."""
    move = master_move(replace(view, legal=among), dice_for(view, "master", seed))
    if view.phase is Phase.PASS:
        return Hint(move, _why_pass(view, move.cards))
    if view.phase is Phase.PLAY:
        return Hint(move, _why_play(view, move.cards[0], seed))
    end = (view.place, *move.cards)[-1]
    if end in JOKERS:
        return Hint(move, Claim(Says.ESCAPES))
    return Hint(move, Claim(Says.ENDS_NEAREST, number=view.passages.distance[end]))


def _why_pass(view: SeatView, cards: Cards) -> Claim:
    if any(card in HIGH_SPADES for card in cards):
        return Claim(Says.PASSES_HIGH_SPADES)
    needed = helpful_cards(view.passages, view.place, view.hand)
    passed = list(map(_height, cards))
    kept = [_height(card) for card in view.hand if card not in (*cards, *needed, QUEEN)]
    if kept and set(cards).isdisjoint(needed):
        if min(passed) >= max(kept):
            return Claim(Says.PASSES_THE_HIGHEST)
        if max(passed) <= min(kept):
            return Claim(Says.PASSES_THE_LOWEST)
    return Claim(Says.MASTERS_CHOICE)


def _why_play(view: SeatView, card: str, seed: str) -> Claim:
    """A plain gain if there is one, or else what sets this card apart from the other choices."""
    if len(view.legal) == 1:
        return Claim(Says.ONLY_CARD)
    if gain := _gain(view, card):
        return gain
    worth = scores(view, dice_for(view, "hint", seed), ALIKE_DEALS).values()
    if max(worth) - min(worth) <= ALIKE_POINTS:
        return Claim(Says.ALL_ALIKE, number=ALIKE_POINTS, deals=ALIKE_DEALS)
    merits = [{merit.says for merit in _merits(view, each)} for each in view.playable_cards]
    shared = set.intersection(*merits)
    own = (merit for merit in _merits(view, card) if merit.says not in shared)
    return next(own, Claim(Says.MASTERS_CHOICE))


def _gain(view: SeatView, card: str) -> Claim | None:
    """A strong reason to play this card, if it has one.

    It may shoot the moon, duck the Q♠, or earn a walk nearer to an exit.
    """
    trick = outlook_of(view, card)
    is_winning = trick.winner == view.seat
    if trick.effect is Effect.MOON:
        return Claim(Says.SHOOTS_THE_MOON) if is_winning else None
    if trick.effect is Effect.QUEEN:
        could_take_her = any(outlook_of(view, c).winner == view.seat for c in view.playable_cards)
        is_spared = could_take_her and not is_winning and view.place not in (QUEEN, *JOKERS)
        return Claim(Says.DUCKS_THE_QUEEN) if is_spared and card != QUEEN else None
    end = nearer_place(view.passages, view.place, trick.cards)
    if not end or view.seat not in trick.movers or moon_may_fall(view, trick.cards):
        return None
    if not view.cards_to_come or not (is_winning or view.unseen & QUEEN_OF_SPADES):
        return Claim(Says.WILL_WALK, place=end)
    if not is_winning:
        return Claim(Says.WALKS_UNLESS_QUEEN, place=end)
    return Claim(Says.WALKS_IF_IT_WINS, place=end) if may_well_win(view, card) else None


def _merits(view: SeatView, card: str) -> Iterator[Claim]:
    """All the lesser things that are true in this card's favor, the weightiest first."""
    trick = outlook_of(view, card)
    is_winning, chaser = trick.winner == view.seat, moon_chaser(view)
    if is_winning and chaser == view.seat:
        yield Claim(Says.CHASES_THE_MOON)
    if is_winning and chaser not in (None, view.seat) and trick.cards & POINTS:
        yield Claim(Says.STOPS_A_MOON)
    if card == QUEEN and not is_winning:
        yield Claim(Says.GIVES_THE_QUEEN)
    yield from _merits_in_the_labyrinth(view, card, trick)
    yield from _merits_in_hearts(view, card, trick)


def _merits_in_the_labyrinth(view: SeatView, card: str, trick: Outlook) -> Iterator[Claim]:
    passages, is_winning = view.passages, trick.winner == view.seat
    if view.plays:
        before = outlook_of(view)
        for rival in sorted(set(before.movers) - {view.seat, *trick.movers}):
            if end := nearer_place(passages, view.pawns[rival], before.cards):
                yield Claim(Says.BLOCKS, place=end, rival=rival)
    # The trick may yet earn a move if a later card beats this one, or brings a heart.
    if trick.effect is Effect.HEART:
        may_earn = is_winning and view.seats_to_play and unseen_above(view, card)
    else:
        may_earn = (
            trick.effect is Effect.PLAIN
            and view.cards_to_come
            and (is_winning or view.unseen & HEARTS)
        )
    if may_earn and (end := nearer_place(passages, view.place, trick.cards)):
        yield Claim(Says.PAYS_FOR_A_WALK, place=end)
    helpful = helpful_cards(passages, view.place, view.playable_cards)
    if helpful and card not in helpful:
        yield Claim(Says.SAVES_A_STEP, helpful[:3])


def _merits_in_hearts(view: SeatView, card: str, trick: Outlook) -> Iterator[Claim]:
    is_winning, suit = trick.winner == view.seat, SUIT_OF[BIT[card]]
    if not is_winning and trick.effect is Effect.HEART and view.on_the_table & HEARTS:
        yield Claim(Says.DUCKS_A_HEART)
    is_safe = not is_winning or not view.cards_to_come
    if card in HIGH_SPADES and card != QUEEN and is_safe and view.unseen & QUEEN_OF_SPADES:
        yield Claim(Says.SHEDS_A_HIGH_SPADE)
    is_sure = is_winning and not (view.seats_to_play and unseen_above(view, card))
    has_all_points = not view.gone & POINTS & ~view.taken_by(view.seat)
    if is_sure and has_all_points:
        yield Claim(Says.UNBEATABLE)
    if sum(bool(BIT[each] & suit) for each in view.hand) == 1:
        yield Claim(Says.LAST_OF_A_SUIT, (card,))
    losers = [each for each in view.playable_cards if outlook_of(view, each).winner != view.seat]
    heights = list(map(_height, losers))
    if not is_winning and min(heights) < _height(card) == max(heights):
        yield Claim(Says.HIGHEST_LOSER)
    if not view.plays and 0 < view.unseen & suit == unseen_above(view, card):
        yield Claim(Says.LOWEST_LEAD, (card,))


def _height(card: str) -> int:
    return RANKS.index(card[:-1])
