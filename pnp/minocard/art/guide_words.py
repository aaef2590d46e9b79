"""What a sheet says besides its cards: how to make them, and enough rules to play."""

from collections.abc import Sequence

from pnp.common.words import Term, Wording, Words, listed, sentences
from pnp.minocard import rule_words
from pnp.minocard.card import DESIGNERS, Card
from pnp.minocard.game import Role, Status
from pnp.minocard.rule_words import ROLE_NAMES
from pnp.minocard.rules import Variant, rubble
from pnp.press.ink import Ink

CREDIT = Words("A game by *{designers}*.", designers=DESIGNERS)
AT_THE_TABLE = Words("At the table")
NEEDS, MAKING, GOAL = Words("You need"), Words("Make the cards"), Words("The goal")
NAME_TOO_LONG = Words("The layout's name and credit are too long for the sheet. Shorten them.")
# The age and the time are our estimates. The time is that of a match.
PLAYERS = Term("at the top of a sheet", "2 players")
AGE = Term("at the top of a sheet", "From about age {age}", age=8)
TIME = Term("at the top of a sheet", "About {minutes} minutes", minutes=20)
TOOLS = Term("at the top of a sheet", "Just a pencil")


def tagline(variant: Variant) -> Wording:
    if variant.builder:
        return Words("Bring down a labyrinth with two faces. The wall game, by pnp’s rules.")
    return Words("Bring down a labyrinth with two faces, one hole at a time. Pillar variant.")


def needs(is_duplex: bool) -> Wording:
    if is_duplex:
        return Words(
            "Two players, a pencil, scissors, and a pen to push through the card, over "
            "cardboard. Few hole punches reach far enough."
        )
    return Words(
        "Two players, a pencil, scissors, a glue stick, and a pen to push through the card, over "
        "cardboard. Few hole punches reach far enough."
    )


def steps(is_duplex: bool, on_strip: bool) -> list[Wording]:
    if is_duplex:
        return [
            Words("*Print* on both sides of card stock, flipped on the long edge."),
            Words(
                "*Check* on plain paper, against the light, that the pillars meet. If not, print "
                "pnp’s *calibration sheet*."
            ),
            Words("*Cut* from the front, along the outlines."),
        ]
    cut = Words("*Cut* out each card along its outline. The fold stays as its lower edge.")
    if on_strip:
        cut = Words(
            "*Cut* the dashed line first, and keep this strip: the rules are on its back. Then "
            "cut out each card along its outline. The fold stays as its lower edge."
        )
    return [
        Words(
            "*Fold* on the dotted line, print outward. Hold it to the light to see the crosshairs."
        ),
        Words("*Glue* the two halves together all over. Line up the crosshairs, not the edges."),
        cut,
    ]


def tints(cards: Sequence[Card], ink: Ink) -> Wording:
    """What the tints on these cards mean, and the rubble if they may have any."""
    on_rubble = rule_words.RUBBLE if _tells_of_rubble(cards) else None
    return sentences(rule_words.tints(ink.is_mono), on_rubble)


def _tells_of_rubble(cards: Sequence[Card]) -> bool:
    """Whether the rules for these cards mention rubble. Those for three or more always do.

    A preview knows only the first three or so, and its rules must take the same room as the file's.
    """
    return len(cards) >= 3 or any(map(rubble, cards))


def goal() -> list[Wording]:
    """The paragraphs that say how each player wins."""
    ends = rule_words.ENDS
    return [sentences(rule_words.PILLARS, ends[Status.WON]), ends[Status.TRAPPED]]


def rules(cards: Sequence[Card], variant: Variant, ink: Ink) -> dict[Wording, list[Wording]]:
    """The rules that a sheet prints: each section's heading, with its paragraphs."""
    giving_up = rule_words.ENDS[Status.CONCEDED]
    return {
        GOAL: goal(),
        ROLE_NAMES[Role.MINOTAUR]: rule_words.minotaur_turn(variant),
        ROLE_NAMES[Role.DAEDALUS]: [*rule_words.daedalus_turn(variant), giving_up],
        AT_THE_TABLE: [tints(cards, ink), rule_words.TRACING, rule_words.MATCH],
    }


def flat_rules(cards: Sequence[Card], variant: Variant) -> dict[Wording, list[Wording]]:
    """The rules that a flat sheet prints: each section's heading, with its paragraphs."""
    pillars = sentences(rule_words.ONE_MAZE, rule_words.PILLARS)
    if _tells_of_rubble(cards):
        pillars = sentences(pillars, rule_words.RUBBLE)
    ends = rule_words.ENDS
    return {
        GOAL: [
            pillars,
            sentences(ends[Status.WON], rule_words.WALLS_BREAK_NO_LINE),
            sentences(ends[Status.TRAPPED], rule_words.TRY_IT_ALONE, ends[Status.CONCEDED]),
        ],
        ROLE_NAMES[Role.MINOTAUR]: rule_words.minotaur_turn(variant, is_flat=True),
        ROLE_NAMES[Role.DAEDALUS]: rule_words.daedalus_turn(variant, is_flat=True),
        AT_THE_TABLE: [
            sentences(rule_words.TRACING, rule_words.NO_LAST_TURN),
            rule_words.MATCH,
            rule_words.handicap(variant),
        ],
    }


def maze_credits(cards: Sequence[Card]) -> Wording | None:
    """A line with one maze's name and credit, or with the credits of several, or None.

    Several mazes need no names here, since each card has its own.
    """
    unsaid = ("", str(DESIGNERS))
    authors = dict.fromkeys(card.credit for card in cards if card.credit not in unsaid)
    name = cards[0].name
    if len(set(cards)) > 1:
        return Words("With mazes by {authors}", authors=listed(authors)) if authors else None
    if name and authors:
        return Words("Maze: {name}, by {author}", name=name, author=listed(authors))
    if authors:
        return Words("Maze by {author}", author=listed(authors))
    return Words("Maze: {name}", name=name) if name else None
