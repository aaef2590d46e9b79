"""A check for each thing that a prompt or a hint may say, written from the sentence's meaning.

A check sees the whole game, hidden cards and all. It asks only the referee, by playing on.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import pnp
from pnp.common.chance import Dice
from pnp.moon.cards import RANKS
from pnp.moon.hands import mask_of
from pnp.moon.moves import Move, Phase
from pnp.moon.play.claims import Says
from pnp.moon.play.opponent import dice_for
from pnp.moon.play.playout import Plan, Playouts
from pnp.moon.play.unseen import guessed_deals
from pnp.moon.play.view import view_of
from pnp.moon.rules import effect_of, movers

EXIT_SUITS = {"RJ": "DH", "BJ": "CS"}
# The rest of a trick is tried in this many ways.
ENDINGS = 4


def rank(card):
    return RANKS.index(card[:-1])


def is_point(card):
    return card == "QS" or card[-1] == "H"


@dataclass
class Position:
    """A game in which a player is to move, and the moves that the prompt or the hint advises."""

    game: pnp.MoonGame
    advised: tuple

    @cached_property
    def seat(self):
        return self.game.to_move

    @property
    def hand(self):
        return self.game.hands[self.seat]

    @property
    def pawn(self):
        return self.game.pawns[self.seat]

    @cached_property
    def legal(self):
        return list(self.game.legal_moves())

    @cached_property
    def lit(self):
        return [move.cards[0] for move in self.legal if move.phase == "play"]

    @property
    def card(self):
        """The one that a hint advises."""
        ((_, (card,)),) = self.advised
        return card

    @cached_property
    def still_out(self):
        """The cards that have been neither played nor seen."""
        others = [hand for seat, hand in enumerate(self.game.hands) if seat != self.seat]
        return [card for pile in (*others, self.game.spare) for card in pile]

    def steps(self, place):
        return self.game.labyrinth.steps_to_escape[place]

    def endings(self, card):
        """The trick once it is finished, in several ways, after this card is played."""
        for attempt in range(ENDINGS):
            game, dice = self.game.after(Move(Phase.PLAY, (card,))), Dice(attempt)
            while len(game.tricks) == len(self.game.tricks):
                game = game.after(dice.pick(list(game.legal_moves())))
            yield Ending(self, game)

    def hinted_endings(self):
        return self.endings(self.card)

    def loses(self, card):
        """Whether a card that is on the table already beats this one."""
        led = self.game.trick[:1]
        return any(
            other[-1] == led[0][-1] and (card[-1] != other[-1] or rank(other) > rank(card))
            for other in self.game.trick
        )

    def pays_for_a_step(self, card):
        """Whether this card alone would take the pawn nearer to an exit."""
        walks = self.game.passages.walks(self.pawn, mask_of(card))
        return card != "QS" and any(self.steps(w[-1]) < self.steps(self.pawn) for w in walks)

    def heart_takers(self):
        tricks = self.game.tricks_this_hand
        return {trick.winner for trick in tricks if any(map(is_point, trick.cards))}

    def walk_ends(self):
        return [move.cards[-1] for move in self.legal if move.cards]


@dataclass
class Ending:
    """The game just after the position's trick has been finished."""

    position: Position
    game: pnp.MoonGame

    @property
    def trick(self):
        return self.game.tricks[len(self.position.game.tricks)]

    @property
    def is_won(self):
        return self.trick.winner == self.position.seat

    @property
    def has_points(self):
        return any(map(is_point, self.trick.cards))

    @cached_property
    def walk_ends(self):
        """Where the referee now lets the pawn walk."""
        game, count = self.game, len(self.position.game.tricks) + 1
        while game.phase == "walk" and len(game.tricks) == count:
            if game.to_move == self.position.seat:
                return [move.cards[-1] for move in game.legal_moves() if move.cards]
            game = pnp.play(game, "stay")
        return []

    @property
    def walks_nearer(self):
        at = self.position
        return any(at.steps(end) < at.steps(at.pawn) for end in self.walk_ends)

    @property
    def earns_a_move(self):
        is_heart = any(card[-1] == "H" for card in self.trick.cards)
        return (
            self.trick.effect != "moon" and "QS" not in self.trick.cards and self.is_won != is_heart
        )


def advises_just(at, cards):
    return cards and sorted(move.cards[0] for move in at.advised) == sorted(cards)


def win_to_walk(at, claim):
    """It must not be the very card that catches the Q♠, either."""
    is_last = len(at.game.trick) == at.game.seating.seats - 1
    return (
        advises_just(at, claim.cards)
        and not any(map(at.loses, claim.cards))
        and not any(map(is_point, (*at.game.trick, *claim.cards)))
        and (is_last or "QS" not in at.still_out or not {"KS", "AS"} & set(claim.cards))
        and all(
            end.walks_nearer
            for card in claim.cards
            for end in at.endings(card)
            if end.is_won and not end.has_points
        )
    )


def lose_to_walk(at, claim):
    return advises_just(at, claim.cards) and all(
        "QS" not in (*at.game.trick, card)
        and not end.is_won
        and ("QS" in end.trick.cards or end.walks_nearer)
        for card in claim.cards
        for end in at.endings(card)
    )


def duck_the_queen(at, claim):
    (best,) = claim.cards
    under = [card for card in at.lit if card[-1] == best[-1] and rank(card) < rank(best)]
    taken = [end for card in at.lit for end in at.endings(card) if end.is_won]
    return (
        {"QS", best} <= set(at.game.trick)
        and advises_just(at, under)
        and all(map(at.loses, under))
        and at.pawn != "QS"
        and all(end.game.pawns[at.seat] == "QS" or end.trick.effect == "moon" for end in taken)
    )


def beside_an_exit(at, claim):
    return claim.place in at.game.labyrinth.neighbors[at.pawn] and all(
        claim.place in end.walk_ends
        for card in at.lit
        for end in at.endings(card)
        if end.earns_a_move and any(c[-1] in EXIT_SUITS[claim.place] for c in end.trick.cards)
    )


def nearest(at, claim):
    fewest = min(map(at.steps, at.walk_ends()))
    best = {end for end in at.walk_ends() if at.steps(end) == fewest}
    advised = {move.cards[-1] for move in at.advised}
    return fewest < at.steps(at.pawn) and set(claim.cards) == best == advised


def ends_nearest(at, claim):
    end = (at.pawn, *at.advised[0].cards)[-1]
    return at.steps(end) == claim.number == min(map(at.steps, [at.pawn, *at.walk_ends()]))


def escapes(at, claim):
    game = at.game.after(at.advised[0])
    while game.phase:
        game = pnp.play(game, pnp.opponent_turn(game))
    return at.seat in game.winners or game.status == "moon"


def passes_the(extreme):
    def check(at, claim):
        spare = [card for card in at.hand if card != "QS" and not at.pays_for_a_step(card)]
        passed = at.advised[0].cards
        ranks = sorted(map(rank, spare), reverse=extreme == "highest")[: len(passed)]
        return set(passed) <= set(spare) and sorted(map(rank, passed)) == sorted(ranks)

    return check


def who_could_move(at, cards):
    """The seats that a trick of just these cards would move. The referee sees no half trick."""
    plays = [*at.game.plays, *((at.seat, card) for card in cards)]
    winner, _ = max(plays, key=lambda play: (play[1][-1] == plays[0][1][-1], rank(play[1])))
    trick = mask_of(card for _, card in plays)
    effect = effect_of(trick, trick | at.game.taken_by(winner))
    return movers(effect, winner, at.game.seating.seats)


def blocks(at, claim):
    pawn = at.game.pawns[claim.rival]
    walks = at.game.passages.walks(pawn, mask_of(at.game.trick))
    return (
        claim.rival != at.seat
        and claim.rival in who_could_move(at, ())
        and claim.rival not in who_could_move(at, [at.card])
        and claim.place in [walk[-1] for walk in walks]
        and at.steps(claim.place) < at.steps(pawn)
    )


def all_alike(at, claim):
    """Playouts are compared with the referee in test_opponents.py."""
    view = view_of(at.game)
    deals = list(islice(guessed_deals(view, dice_for(view, "hint", at.game.seed)), claim.deals))
    playouts, is_moon_open = Playouts(view), at.heart_takers() <= {at.seat}
    means = [
        max(
            sum(playouts.worth(Plan(move, aims), piles) for piles in deals) / claim.deals
            for aims in {False, is_moon_open}
        )
        for move in at.legal
    ]
    return max(means) - min(means) <= claim.number


def lead_the_lowest_club(at, claim):
    clubs = [c for hand in at.game.hands[: at.game.players] for c in hand if c[-1] == "C"]
    return not at.game.tricks_this_hand and at.lit == [min(clubs, key=rank)] == list(claim.cards)


def walks_to(is_promised):
    """The check that each ending of the trick that is promised a walk does get one."""

    def check(at, claim):
        endings = filter(is_promised, at.hinted_endings())
        is_nearer = at.steps(claim.place) < at.steps(at.pawn)
        is_possible = "QS" not in (*at.game.trick, at.card)
        return is_nearer and is_possible and all(claim.place in end.walk_ends for end in endings)

    return check


def next_steps(at):
    neighbors = at.game.labyrinth.neighbors[at.pawn]
    return {place for place in neighbors if at.steps(place) < at.steps(at.pawn)} - {"QS"}


def next_step(at, claim):
    """Each card that is named must still be able to come, and no other may do."""
    to_come = {*at.hand, *at.still_out, *at.game.trick}
    return at.game.match == "card" and set(claim.cards) == next_steps(at) & to_come != set()


def is_a_pass_of(at, claim):
    return {(move.phase, len(move.cards)) for move in at.legal} == {("pass", claim.number)}


def suit_of(claim):
    return claim.cards[0][-1]


def higher_out(at):
    return [c for c in at.still_out if c[-1] == at.card[-1] and rank(c) > rank(at.card)]


CHECKS = {
    Says.CHOOSE_A_PASS: is_a_pass_of,
    Says.ALL_PASS: lambda at, claim: is_a_pass_of(at, claim) and not at.game.tricks_this_hand,
    Says.CHOOSE_A_WALK: lambda at, _: at.walk_ends() and "stay" in map(str, at.legal),
    Says.PLAY_A_LIT_CARD: lambda at, _: at.lit,
    Says.LEAD_THE_LOWEST_CLUB: lead_the_lowest_club,
    Says.LEAD_NO_HEART: lambda at, _: (
        not at.game.trick
        and not at.heart_takers()
        and at.lit == [card for card in at.hand if card[-1] != "H"] != list(at.hand)
    ),
    Says.LEAD_ANY_CARD: lambda at, _: not at.game.trick and at.lit == list(at.hand),
    Says.FOLLOW_SUIT: lambda at, claim: (
        {card[-1] for card in at.lit} == {suit_of(claim)} == {at.game.trick[0][-1]}
    ),
    Says.CANNOT_FOLLOW: lambda at, claim: (
        at.game.trick[0][-1] == suit_of(claim)
        and all(card[-1] != suit_of(claim) for card in at.hand)
        and not any(end.is_won for end in at.endings(at.lit[-1]))
    ),
    Says.KEEP: lambda at, claim: (
        set(claim.cards) <= set(at.hand)
        and all(map(at.pays_for_a_step, claim.cards))
        and not any(set(claim.cards) & set(move.cards) for move in at.advised)
    ),
    Says.NEAREST: nearest,
    Says.STAY: lambda at, _: (
        min(map(at.steps, at.walk_ends())) >= at.steps(at.pawn)
        and list(map(str, at.advised)) == ["stay"]
    ),
    Says.DUCK_THE_QUEEN: duck_the_queen,
    Says.QUEEN_STOPS_MOVES: lambda at, _: (
        "QS" in at.game.trick
        and not any(end.trick.walks or end.walk_ends for end in at.endings(at.lit[0]))
    ),
    Says.WIN_TO_WALK: win_to_walk,
    Says.LOSE_TO_WALK: lose_to_walk,
    Says.BESIDE_AN_EXIT: beside_an_exit,
    Says.NEXT_STEP: next_step,
    Says.NEXT_STEP_IS_A_HEART: lambda at, claim: (
        next_step(at, claim) and all(card[-1] == "H" for card in claim.cards)
    ),
    Says.NEXT_STEP_IS_GONE: lambda at, claim: (
        at.game.match == "card"
        and not at.game.escaped
        and set(claim.cards) == next_steps(at)
        and set(claim.cards).isdisjoint([*at.hand, *at.still_out, *at.game.trick])
    ),
    Says.SAFE: lambda at, _: at.seat in at.game.escaped and at.lit,
    Says.YOUR_MOON: lambda at, _: at.heart_takers() == {at.seat},
    Says.RIVALS_MOON: lambda at, claim: at.heart_takers() == {claim.rival} != {at.seat},
    Says.PASSES_HIGH_SPADES: lambda at, _: (
        {"QS", "KS", "AS"} & set(at.advised[0].cards) and at.pawn not in EXIT_SUITS
    ),
    Says.PASSES_THE_HIGHEST: passes_the("highest"),
    Says.PASSES_THE_LOWEST: passes_the("lowest"),
    Says.ONLY_CARD: lambda at, _: at.lit == [at.card],
    Says.SHOOTS_THE_MOON: lambda at, _: (
        not at.loses(at.card)
        and all(end.game.winners == (at.seat,) for end in at.hinted_endings() if end.is_won)
    ),
    Says.WILL_WALK: walks_to(lambda end: True),
    Says.WALKS_IF_IT_WINS: lambda at, claim: (
        not at.loses(at.card) and walks_to(lambda end: end.is_won and not end.has_points)(at, claim)
    ),
    Says.WALKS_UNLESS_QUEEN: lambda at, claim: (
        at.loses(at.card) and walks_to(lambda end: "QS" not in end.trick.cards)(at, claim)
    ),
    Says.PAYS_FOR_A_WALK: walks_to(lambda end: end.earns_a_move),
    Says.DUCKS_THE_QUEEN: lambda at, _: (
        "QS" in at.game.trick and not any(end.is_won for end in at.hinted_endings())
    ),
    Says.CHASES_THE_MOON: lambda at, _: at.heart_takers() == {at.seat} and not at.loses(at.card),
    Says.STOPS_A_MOON: lambda at, _: (
        len(at.heart_takers() - {at.seat}) == len(at.heart_takers()) == 1
        and not at.loses(at.card)
        and all(end.has_points for end in at.hinted_endings())
    ),
    Says.GIVES_THE_QUEEN: lambda at, _: (
        at.card == "QS" and not any(end.is_won for end in at.hinted_endings())
    ),
    Says.BLOCKS: blocks,
    Says.DUCKS_A_HEART: lambda at, _: (
        any(card[-1] == "H" for card in at.game.trick)
        and not any(end.is_won or end.trick.effect == "plain" for end in at.hinted_endings())
    ),
    Says.SHEDS_A_HIGH_SPADE: lambda at, _: (
        at.card in ("KS", "AS")
        and "QS" in at.still_out
        and not any(end.is_won and "QS" in end.trick.cards for end in at.hinted_endings())
    ),
    Says.SAVES_A_STEP: lambda at, claim: (
        set(claim.cards) <= set(at.hand) - {at.card} and all(map(at.pays_for_a_step, claim.cards))
    ),
    Says.UNBEATABLE: lambda at, _: (
        all(end.is_won for end in at.hinted_endings())
        and (not higher_out(at) or len(at.game.trick) == at.game.seating.seats - 1)
    ),
    Says.LAST_OF_A_SUIT: lambda at, claim: (
        [card for card in at.hand if card[-1] == suit_of(claim)] == [at.card]
    ),
    Says.HIGHEST_LOSER: lambda at, _: (
        at.loses(at.card)
        and rank(at.card) == max(rank(card) for card in at.lit if at.loses(card))
        and any(rank(card) < rank(at.card) for card in at.lit)
    ),
    Says.LOWEST_LEAD: lambda at, claim: (
        not at.game.trick
        and higher_out(at) == [card for card in at.still_out if card[-1] == suit_of(claim)] != []
    ),
    Says.ESCAPES: escapes,
    Says.ENDS_NEAREST: ends_nearest,
    Says.ALL_ALIKE: all_alike,
    # The move is the master's by the way that it is found.
    Says.MASTERS_CHOICE: lambda at, _: len(at.legal) > 1,
}


class Audit:
    """Checks claims, and counts them by kind."""

    def __init__(self):
        self.met, self.false = Counter(), []

    def check(self, game, claims, advised):
        """Advice must be possible, too: some move follows it, and every such move is legal."""
        at = Position(game, advised)
        if not advised or not set(advised) <= set(at.legal):
            self.false.append(("impossible", claims, game.seed, game.moves))
        for claim in claims:
            self.met[claim.says] += 1
            if not CHECKS[claim.says](at, claim):
                self.false.append((claim, advised, game.trick, at.hand, game.pawns))
