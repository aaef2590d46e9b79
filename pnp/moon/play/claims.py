"""Everything that a prompt or a hint may say, as claims that a test checks with the referee.

A claim is one sentence with the cards, place or rival that it names. tests/moon/claims.py has a
check for each sentence, written from its meaning.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from pnp.common.words import Plural, Wording, Words, either, listed, sentences
from pnp.moon import rule_words
from pnp.moon.cards import JOKERS, SUITS, suits_of
from pnp.moon.game import Cards
from pnp.moon.names import card_name


class Says(Enum):
    """The sentences of the prompts and hints that a player is shown.

    The blank `{cards}` lists all of a claim's cards, and `{choices}` offers any one of them.
    """

    # Prompts: what the player must do now.
    CHOOSE_A_PASS = Words("Choose {count} cards to give away.")
    ALL_PASS = Words("Before the first trick, everyone gives away {count} cards. Choose yours.")
    CHOOSE_A_WALK = Words(
        "Walk to a glowing card, or stay. Its number is the steps left to an exit."
    )
    PLAY_A_LIT_CARD = Words("Play a lit card.")
    LEAD_THE_LOWEST_CLUB = rule_words.LOWEST_CLUB_NAMED
    LEAD_NO_HEART = Words("You lead. Nobody may lead a heart yet.")
    LEAD_ANY_CARD = Words("You lead: play any card.")
    FOLLOW_SUIT = Words("Follow suit: you must play a {suit}.")
    CANNOT_FOLLOW = Words("You have no {suit}, so play any lit card. It cannot win.")

    # Prompts: advice.
    KEEP = Words("Keep {cards}, to pay for a step toward an exit.")
    NEAREST = Words("Your best walk ends on {choices}.")
    STAY = Words("No walk brings you nearer to an exit, so stay.")
    DUCK_THE_QUEEN = Words("The Q♠ sends this trick’s winner back, so play under {card}.")
    QUEEN_STOPS_MOVES = Words("The Q♠ is in this trick, so nobody will move forward.")
    WIN_TO_WALK = Words("Try {choices}: win with no heart or Q♠ in the trick, and you can walk.")
    LOSE_TO_WALK = Words("Try {choices}: you lose a heart, and can walk unless the Q♠ falls.")
    BESIDE_AN_EXIT = Words("You are beside {place}. Earn a move with any {suits} in the trick.")
    NEXT_STEP = Words("To step on, you need {choices} in a trick that lets you move.")
    NEXT_STEP_IS_A_HEART = Words(
        "Your next step is {choices}, a heart: lose the trick that holds it."
    )
    NEXT_STEP_IS_GONE = Words(
        "Your next step, {choices}, has been played, and must wait for the next hand."
    )
    SAFE = Words("You have escaped, and win unless a rival shoots the moon. Play any lit card.")
    YOUR_MOON = Words("Every heart so far is yours. All 13 and the Q♠ would win the game.")
    RIVALS_MOON = Words("{name} has every heart so far, and wins with all 13 and the Q♠.")

    # Hints: why to pass these cards.
    PASSES_HIGH_SPADES = Words("A high spade may win you the Q♠, which sends your pawn back.")
    PASSES_THE_HIGHEST = Words(
        "Of those that you can spare, they are the highest. Losing a heart earns a move."
    )
    PASSES_THE_LOWEST = Words(
        "Of those that you can spare, they are the lowest. Winning a trick can earn a move."
    )

    # Hints: why to play this card.
    ONLY_CARD = Words("It is the only card that you may play.")
    SHOOTS_THE_MOON = Words("If it wins the trick, you have shot the moon.")
    WILL_WALK = Words("You will earn a move, and this trick takes you to {place}.")
    WALKS_IF_IT_WINS = Words(
        "If it wins and no heart or Q♠ falls, this trick takes you to {place}."
    )
    WALKS_UNLESS_QUEEN = Words("You lose a heart, so unless the Q♠ falls, you can walk to {place}.")
    DUCKS_THE_QUEEN = Words("It loses the trick, so the Queen is not yours.")
    CHASES_THE_MOON = Words("Every heart so far is yours, and this card is winning the trick.")
    STOPS_A_MOON = Words("A rival has every heart so far. If this card wins, that moon is off.")
    GIVES_THE_QUEEN = Words("It cannot win this trick, so a rival takes the Queen.")
    BLOCKS = Words("As the trick stood, {name} could walk to {place}. This card changes that.")
    PAYS_FOR_A_WALK = Words("If you earn a move, this trick takes you to {place}.")
    DUCKS_A_HEART = Words("It loses a trick with a heart, whose winner may not move.")
    SHEDS_A_HIGH_SPADE = Words("It cannot take the Q♠ now, as it might in a later trick.")
    SAVES_A_STEP = Words("It keeps {cards} in your hand, to pay for a step later.")
    UNBEATABLE = Words("No card that is still out can beat it, so this trick is yours.")
    LAST_OF_A_SUIT = Words(
        "It is your last {suit}, so you will not have to follow that suit again."
    )
    HIGHEST_LOSER = Words("It is your highest card that loses, which keeps lower ones for later.")
    LOWEST_LEAD = Words(
        "Every {suit} that is still out is higher, so anyone who follows suit beats it."
    )

    # Hints: why to walk there, or to stay.
    ESCAPES = Words("You escape, and win unless a rival shoots the moon.")
    ENDS_NEAREST = Plural(
        "That is {count} step from an exit, and no walk ends nearer.",
        "That is {count} steps from an exit, and no walk ends nearer.",
    )

    # Hints: when there is no plainer reason.
    ALL_ALIKE = Words(
        "It hardly matters. The computer tried your cards on {deals} guessed deals, and rated them "
        "all within {count} in 100 of the best."
    )
    MASTERS_CHOICE = Words(
        "There is no simple reason: it did best when the computer guessed the hidden cards, and "
        "played on."
    )


class Claim(NamedTuple):
    """A sentence, with whichever of these it names."""

    says: Says
    cards: Cards = ()
    place: str = ""
    rival: int = 0
    number: int = 0
    deals: int = 0


def in_words(claims: Sequence[Claim], names: Sequence[Wording]) -> Wording:
    """The claims as sentences, one after another. `names` has the name of each seat."""
    return sentences(*(_sentence(claim, names) for claim in claims))


def _sentence(claim: Claim, names: Sequence[Wording]) -> Wording:
    words: Words = claim.says.value.filled(
        name=names[claim.rival], count=claim.number, deals=claim.deals
    )
    if claim.cards:
        cards = list(map(card_name, claim.cards))
        words = words.filled(card=cards[0], cards=listed(cards), choices=either(cards))
        if claim.cards[0] not in JOKERS:
            words = words.filled(suit=SUITS[claim.cards[0][-1]])
    if claim.place:
        suits = either(SUITS[suit] for suit in suits_of(claim.place))
        words = words.filled(place=card_name(claim.place), suits=suits)
    return words
