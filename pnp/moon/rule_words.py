"""The rules of Shoot the Moon in words, keyed by the referee's own values.

Every map, board, aid, rule card, lesson and hint takes its rules from here. Where a page has
little room, a rule has a short wording beside its long one. Only the book has its own words.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.common.words import Plural, Term, Verbatim, Wording, Words, listed, sentences
from pnp.moon.hearts import CARDS_PASSED
from pnp.moon.rules import Effect
from pnp.moon.tables import DESIGNERS_TABLE, Seating

# The goal and the end

GOAL = (
    Words("You are lost in the Queen of Spades’ labyrinth. There are two ways to win:"),
    Words("*Escape:* walk your pawn to either exit."),
    Words("*Shoot the moon:* take all 13 hearts and the Q♠ in one hand."),
)
TWO_WAYS_TO_WIN = Words(
    "There are two ways to win: *walk to an exit*, or *shoot the moon* by winning all 13 hearts "
    "and the Q♠ before the cards are dealt again."
)
MOON_REMINDER = Words("Watch rule 1, too: all 13 hearts and the Q♠ in one hand shoot the moon.")
START = Words("Pawns start in the lair.")
START_ON_THE_QUEEN = Words("All pawns start in the *lair*, on the Q♠.")
NEXT_HAND = Words("If nobody is out when a hand ends, deal again. The pawns stay where they are.")
LAST_HAND = Words("An escape makes this hand the last. All who get out before it ends win.")
STAYING_OUT = Words(
    "A pawn that is out stays out, even on taking the Q♠. Its player plays on, and may shoot "
    "the moon."
)
MOON_ENDS_IT = Words("A moon ends the game at once, and its shooter alone wins.")
THE_END = (NEXT_HAND, sentences(LAST_HAND, STAYING_OUT), MOON_ENDS_IT)
STOPPING_EARLY = Words("A last hand may stop once nobody else can get out, or shoot the moon.")

# Hearts

COURT_CARDS = Words("J is the jack, Q the queen, K the king, and A the ace.")
SUITS_AND_RANKS = Words(
    "Your cards have four *suits*: ♣, ♦, ♥ (hearts) and ♠. In each, A (the ace) is highest, and "
    "then come K, Q, J, and 10 down to 2."
)
TRICKS = Words(
    "In a *trick*, one player leads a card, and each of the others adds one. To *follow suit* is "
    "to play the suit that was led. A *hand* lasts until all cards are played."
)
A_TRICK = Words(
    "One player *leads* a card, and each of the others adds one: of that suit if they can, or "
    "else any. The highest of that suit *takes the trick*, and leads next. Aces are high. A *hand* "
    "lasts until all cards are played."
)
FOLLOWING = Words(
    "*Follow suit* if you can. If not, play any card. The highest card of the suit led wins "
    "(aces are high), and its player leads next."
)
# By the suit that was led, for a player who holds it.
MUST_FOLLOW = {
    "C": Words("You must follow suit: clubs were led, and you hold one."),
    "D": Words("You must follow suit: diamonds were led, and you hold one."),
    "H": Words("You must follow suit: hearts were led, and you hold one."),
    "S": Words("You must follow suit: spades were led, and you hold one."),
}
HOLDING_BACK = Words(
    "Unless forced: play no heart or Q♠ to the first trick, and *lead no heart* until a heart "
    "or the Q♠ has been played."
)
NO_POINTS_AT_FIRST = Words(
    "No heart or Q♠ may be played to the first trick, unless you have nothing else."
)
NO_HEART_LEAD = Words(
    "No heart may be led until a heart or the Q♠ has been played, unless you have nothing else."
)
LOWEST_CLUB = Words("The *lowest club* that a player holds leads first: call them from the 2 up.")
LOWEST_CLUB_NAMED = Words("The lowest club leads the first trick: {card}.")
KEEPING_POINTS = Words("Keep the hearts and the Q♠ that you win face up.")
LOOKING_BACK = Words("Anyone may look at earlier tricks.")
_TO_THE_LEFT = Words("Play goes to the left.")
HOW_TO_PASS = Words("A pass goes face down to one player, and changes direction from hand to hand.")
_THREE_WAYS = Words("*Pass* {cards} cards: left, right, then not at all.")
# By a table's `passes`.
_PASSING = {
    (0,): Words("You keep the cards that you are dealt."),
    (1,): Words("*Pass* {cards} cards to each other, in every hand."),
    (1, 2, 0): _THREE_WAYS,
    (1, 4, 0): _THREE_WAYS,
    (1, 3, 2, 0): Words("*Pass* {cards} cards: left, right, across, then not at all."),
}


def passing(seating: Seating) -> Wording:
    """How many cards are passed at this table, and where they go from hand to hand."""
    return _PASSING[seating.passes].filled(cards=CARDS_PASSED)


def dealing(seating: Seating) -> Wording:
    """How many cards each seat is dealt, and the pass that follows."""
    deal = Words("*Deal* {cards} cards each.")
    if seating.shades:
        deal = Words("*Deal* {cards} cards to each player and each shade.")
    return sentences(deal.filled(cards=seating.tricks), passing(seating))


def playing(seating: Seating) -> list[Wording]:
    """The paragraphs that tell how a hand's tricks are played at this table."""
    return [*_spare_cards(seating), _first_lead(seating), FOLLOWING, HOLDING_BACK]


def dealing_from_scratch(seatings: Sequence[Seating]) -> list[Wording]:
    """The paragraphs on the deal and the pass at these tables, for people new to Hearts."""
    shuffle = Words("Anyone shuffles all 52 cards.")
    unseen = Words("Pass face down, before you see what you get.")
    if len(seatings) == 1:
        (seating,) = seatings
        deal = sentences(shuffle, dealing(seating), unseen if any(seating.passes) else None)
        return [deal, *_spare_cards(seating)]
    directions = Words(
        "*Pass* {cards} cards: left in the first hand, then right, then across (only with four), "
        "then not at all, and so on.",
        cards=CARDS_PASSED,
    )
    return [shuffle, *map(table_and_deal, seatings), sentences(directions, unseen), ANY_SPARE_CARDS]


def playing_from_scratch(seatings: Sequence[Seating]) -> list[Wording]:
    """The paragraphs on playing a hand's tricks at these tables, for people new to Hearts."""
    keeping = sentences(KEEPING_POINTS, LOOKING_BACK)
    return [A_TRICK, _first_lead(seatings[0]), HOLDING_BACK, keeping]


def _spare_cards(seating: Seating) -> list[Wording]:
    return [SPARE_CARDS.filled(count=seating.spare_cards)] if seating.spare_cards else []


def _first_lead(seating: Seating) -> Wording:
    if seating.players == 1:
        return Words("You lead each hand’s first trick, with your *lowest club*.")
    if seating.shades:
        return sentences(LOWEST_CLUB, Words("The shade plays straight after the lead."))
    lead = LOWEST_CLUB if seating.spare_cards else Words("The *2♣ leads* the first trick.")
    return sentences(lead, _TO_THE_LEFT)


# After a trick


class TrickRule(NamedTuple):
    """One of the four rules that say what a finished trick does, in each of its wordings."""

    # The whole rule, for a numbered list.
    full: Words
    # For a strip with room for two or three words in each half.
    when: Wording
    what: Wording
    # For a chart. The last rule needs no question.
    question: Words | None
    outcome: Words
    # For the studio, once it has applied to the reader's trick, or to that of a rival's `name`.
    you_won: Words
    rival_won: Words


FIRST_THAT_FITS = Words("After each trick, apply the first that fits")
ONLY_THE_FIRST = Words("Apply only the *first* that fits:")
_TRICK_RULES = {
    Effect.MOON: TrickRule(
        Words(
            "*The winner now has all 13 hearts and the Q♠:* they shoot the moon, and win the game."
        ),
        Term("when a rule applies", "All ♥ + Q♠"),
        Term("what a rule does", "Game won"),
        Words("Has the trick’s winner now taken *all 13 hearts and the Q♠* in this hand?"),
        Words("*The moon is shot.* That player wins the game."),
        Words("You took every heart and the Q♠."),
        Words("{name} took every heart and the Q♠."),
    ),
    Effect.QUEEN: TrickRule(
        Words(
            "*The trick holds the Q♠:* she drags its winner back to the lair. Nobody else moves."
        ),
        Verbatim("Q♠"),
        Term("what a rule does", "Winner goes back"),
        Words("Is the *Q♠* in the trick?"),
        Words("*The winner’s pawn* goes back to the Queen. Nobody else moves."),
        Words("You took the Q♠, so your pawn goes back to her."),
        Words("{name} took the Q♠, and goes back to her."),
    ),
    Effect.HEART: TrickRule(
        Words("*The trick holds a heart:* all who lost it may move."),
        Term("when a rule applies", "Any ♥"),
        Term("what a rule does", "Losers move"),
        Words("Is there a *heart* in the trick?"),
        Words("*All who lost* the trick may move."),
        Words("You took a heart, so all the others may move."),
        Words("{name} took a heart, so all the others may move."),
    ),
    Effect.PLAIN: TrickRule(
        Words("*Otherwise* the winner of the trick may move."),
        Term("when a rule applies", "Otherwise"),
        Term("what a rule does", "Winner moves"),
        None,
        Words("*The winner* of the trick may move."),
        Words("You won the trick, so you may move."),
        Words("{name} won the trick, and may move."),
    ),
}
# In the order in which the referee tries them.
AFTER_A_TRICK = {effect: _TRICK_RULES[effect] for effect in Effect}
NUMBERED_RULES = tuple(rule.full for rule in AFTER_A_TRICK.values())
YOU_STAY_OUT = Words("You took the Q♠, but a pawn that is out stays out.")
RIVAL_STAYS_OUT = Words("{name} took the Q♠, but a pawn that is out stays out.")

# A move

# By the game's `match`.
STEPS = {
    "card": Words(
        "Each card of the trick pays for one step, in any order, onto a card of the same "
        "*rank and suit* beside your pawn."
    ),
    "rank": Words(
        "Each card of the trick pays for one step, in any order, onto a card of the same *rank* "
        "beside your pawn."
    ),
    "suit": Words(
        "Each card of the trick pays for one step, in any order, onto a card of the same *suit* "
        "beside your pawn."
    ),
}
_LEAVING = Words(
    "No diagonals. Any card of a joker’s color pays for the step onto it: you have escaped, and "
    "this hand is the last. All who escape win, unless the moon is shot."
)
EXIT_COLORS = Words(
    "To *escape*, spend a ♥ or ♦ on the red joker beside you, or a ♣ or ♠ on the black."
)
# On screen there are no jokers to be seen, only exits.
EXITS_ON_SCREEN = Words(
    "Any *♥ or ♦* of the trick pays for the step onto the *red exit*, and any *♣ or ♠* for the "
    "*black exit*."
)
ESCAPED_SO_FAR = Words(
    "The rest of this hand is still played. Whoever has escaped by its end wins, unless someone "
    "shoots the moon."
)
SHARING = Words("Stop when you like. Pawns may share a tile, and each mover may use every card.")


# For the rules of steps that are ours.
OUR_STEPS = {
    "rank": Words(
        "Stepping by rank is pnp’s quick variant. In the designer’s game, a card pays only for "
        "a step onto that very card."
    )
}


def moving_from_scratch(match: str) -> list[Wording]:
    """The paragraphs on a move on a printed board, for people who have no other rules."""
    freely = Words(
        "No diagonals, and stone is a wall. The lair counts as a queen. Stop when you like. "
        "Pawns may share a card, and each mover may use every card."
    )
    return [
        sentences(STEPS[match], freely),
        sentences(Words("The jokers are the exits."), EXIT_COLORS),
    ]


def moving(match: str) -> Wording:
    """One paragraph on how a trick's cards pay for steps, and on stepping out."""
    return sentences(STEPS[match], _LEAVING)


# Our other tables

OUR_TABLES = Words("The designer’s game is for four. These rules are pnp’s variant.")
SPARE_CARDS = Plural(
    "Lay the *spare card* face down. Once the first trick is played, turn it up: it joins that "
    "trick, counts as played and pays for a step, but cannot win it.",
    "Lay the *{count} spare cards* face down. Once the first trick is played, turn them up: they "
    "join that trick, count as played and pay for steps, but cannot win it.",
)
ANY_SPARE_CARDS = Words(
    "*Spare cards* lie face down until the first trick is played, and then join it. They count "
    "as played, and pay for steps, but cannot win it."
)
_DEAL = Words("*{table}:* {cards} cards each.")
_DEAL_WITH_SPARES = Plural(
    "*{table}:* {cards} cards each, and {count} spare card.",
    "*{table}:* {cards} cards each, and {count} spare cards.",
)


def table_name(seating: Seating) -> Wording:
    """Who sits at the table, such as "2 players and 1 shade"."""
    players = Plural("{count} player", "{count} players", count=seating.players)
    shades = Plural("{count} shade", "{count} shades", count=seating.shades)
    return listed([players, shades]) if seating.shades else players


def tables_name(seatings: Sequence[Seating]) -> Wording:
    """The name of one table, or of a run of them, such as "3 to 5 players"."""
    if len(seatings) == 1:
        return table_name(seatings[0])
    return Words(
        "{fewest} to {most} players", fewest=seatings[0].players, most=seatings[-1].players
    )


def table_and_deal(seating: Seating) -> Wording:
    """A table's name with its deal, for a list of several tables."""
    words = _DEAL_WITH_SPARES if seating.spare_cards else _DEAL
    return words.filled(table=table_name(seating), cards=seating.tricks, count=seating.spare_cards)


def variant_notice(seating: Seating) -> Wording | None:
    """The sentence that says that a table's rules are ours, or None for the designer's table."""
    return None if seating.players == DESIGNERS_TABLE else OUR_TABLES


def tables_notice(seatings: Sequence[Seating]) -> Wording | None:
    """A short sentence that says that some of these tables are ours, or None if none is."""
    is_ours = any(map(variant_notice, seatings))
    return Words("Tables other than four are our variant too.") if is_ours else None


STEP_NUMBERS = Words("A card’s small number is its steps to the nearer exit.")
BY_RANK_ADVICE = Words("For one or two, we advise the game by rank, on a long map.")


class ShadeRules(NamedTuple):
    """The paragraphs that tell how to run the shades at one table."""

    playing: Wording
    order_of_play: tuple[Wording, ...]
    moving: tuple[Wording, ...]
    winning: Wording


# By the number of shades.
_ORDER_OF_PLAY = {
    1: (
        Words("*If a player leads,* the shade plays next, and then the other player."),
        Words("*If the shade leads,* the player who led last plays next, and then the other."),
        Words("A coin marks the player who led last."),
        Words(
            "If neither player has a club for the first trick, the first player (agree who) leads, "
            "and no heart or Q♠ unless forced."
        ),
    ),
    2: (
        Words("*If you lead,* the dark shade plays next, and then the pale one."),
        Words("*If a shade leads,* the other shade plays next, and you play last."),
        Words("If you have no club for the first trick, lead any card that you may play to it."),
    ),
}


def shade_rules(seating: Seating) -> ShadeRules:
    return ShadeRules(
        playing=Words(
            "A shade is a pawn and an unseen pile. It passes no cards. It always *plays its top "
            "card*, even one that a player may not. It can win a trick, and then leads the next."
        ),
        order_of_play=_ORDER_OF_PLAY[seating.shades],
        moving=(
            Words(
                "A shade earns moves as players do, and takes the one that *ends the fewest steps "
                "from an exit*, counted around the lair. If none ends nearer, it stays."
            ),
            Words(
                "*Among equals,* it ends on the lower rank (2 is lowest), and then on ♣ before ♦, "
                "♥ and ♠. Of two jokers, it takes the red."
            ),
        ),
        winning=sentences(
            Words(
                "The Q♠ drags a shade back to the lair, too. It can *escape*, or *shoot the "
                "moon*, so keep its tricks apart. If only shades get out, only they win."
            ),
            Words("If you get out too, you share the win."),
        ),
    )
