"""The rules that change with the table, in words."""

from pnp.common.words import Plural, Wording, Words, sentences
from pnp.moon.tables import DESIGNERS_TABLE, Seating

OURS = Words("The designer’s game is for four. These rules are pnp’s variant.")
ON_THE_AIDS = Words("The player aids have them all.")

# By a table's `passes`.
PASSING = {
    (0,): Words("Nobody passes."),
    (1,): Words("*Pass* three to each other, in every hand."),
    (1, 2, 0): Words("*Pass* three: left, right, then not at all."),
    (1, 4, 0): Words("*Pass* three: left, right, then not at all."),
    (1, 3, 2, 0): Words("*Pass* three: left, right, across, then not at all."),
}
_SPARE = Plural(
    "Lay the *spare card* face down. Once the first trick is played, turn it up: it joins that "
    "trick and counts in every way, but cannot win it.",
    "Lay the *{count} spare cards* face down. Once the first trick is played, turn them up: they "
    "join that trick and count in every way, but cannot win it.",
)
_FOLLOWING = Words(
    "*Follow suit* if you can. If not, play any card. The highest card of the suit led wins "
    "(aces are high), and its player leads next."
)
_HOLDING_BACK = Words(
    "Unless forced: play no heart or Q♠ to the first trick, and *lead no heart* until a heart "
    "or the Q♠ has been played."
)

_SHADE_PLAYS = Words(
    "A shade is a pawn and a face-down pile, which nobody looks at. It never passes. It always "
    "*plays its top card*, even if that breaks a rule of Hearts. It can win a trick, and then "
    "leads the next."
)
# By the number of shades.
_ORDER_OF_PLAY = {
    1: (
        Words("*If a player leads,* the shade plays next, and then the other player."),
        Words("*If the shade leads,* the player who led last plays next, and then the other."),
        Words(
            "If neither player has a club for the first trick, the first player (agree who that "
            "is) leads, and no heart or Q♠ unless forced."
        ),
    ),
    2: (
        Words("*If you lead,* the dark shade plays next, and then the pale one."),
        Words("*If a shade leads,* the other shade plays next, and you play last."),
        Words("If you have no club for the first trick, lead any card that you may play to it."),
    ),
}
_SHADE_MOVES = (
    Words(
        "It earns a move as a player does, and takes the one that *ends the fewest steps from an "
        "exit*. Never count a way over the Q♠. If no move ends nearer, it stays."
    ),
    Words(
        "*Among equals,* it ends on the lower rank (2 is lowest), and then on ♣ before ♦, ♥ and "
        "♠. Of two jokers, it takes the red."
    ),
)
_SHADE_WINS = Words(
    "The Q♠ drags a shade back to the lair, too. It can *escape*, or *shoot the moon*, so keep its "
    "point cards apart. If only shades get out, only they win."
)


def ours(seating: Seating) -> Wording | None:
    """What a page must say of any table but the designer's."""
    return None if seating.players == DESIGNERS_TABLE else OURS


def a_hand(seating: Seating) -> list[Wording]:
    """From the deal to the last trick."""
    deal = Words("*Deal* {cards} cards each.")
    if seating.shades:
        deal = Words("*Deal* {cards} cards to each player and each shade.")
    dealing = sentences(deal.filled(cards=seating.tricks), PASSING[seating.passes])
    spare = [_SPARE.filled(count=seating.spare_cards)] if seating.spare_cards else []
    return [dealing, *spare, _first_lead(seating), _FOLLOWING, _HOLDING_BACK]


def running_shades(seating: Seating) -> dict[Wording, tuple[Wording, ...]]:
    """Under each heading, its paragraphs."""
    return {
        Words("How a shade plays"): (_SHADE_PLAYS,),
        Words("The order of play"): _ORDER_OF_PLAY[seating.shades],
        Words("How a shade moves"): _SHADE_MOVES,
        Words("How a shade wins"): (_SHADE_WINS,),
    }


def _first_lead(seating: Seating) -> Wording:
    if seating.players == 1:
        return Words("Lead your *lowest club* to the first trick.")
    lowest = Words("The *lowest club* that a player holds leads first: call them from the 2 up.")
    if seating.shades:
        return sentences(lowest, Words("The shade plays straight after the lead."))
    lead = lowest if seating.spare_cards else Words("The *2♣ leads* the first trick.")
    return sentences(lead, Words("Play goes to the left."))
