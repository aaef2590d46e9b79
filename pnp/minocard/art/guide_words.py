"""What a sheet says besides its cards: how to make them, and enough rules to play."""

from collections.abc import Sequence

from pnp.common.words import Plural, Term, Wording, Words, listed, sentences
from pnp.minocard.card import DESIGNERS, Card
from pnp.minocard.report.words import variant_words
from pnp.minocard.rules import Variant, rubble
from pnp.press.ink import Ink

CREDIT = Words("A game by *{designers}*.", designers=DESIGNERS)
GIVING_UP = Words("You also win if the Minotaur concedes, or if you both pass in a row.")
NEEDS, MAKING, GOAL = Words("You need"), Words("Make the cards"), Words("The goal")


def pitch(variant: Variant) -> Wording:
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


def handicap(variant: Variant) -> Wording:
    if variant.has_handicap:
        return variant_words(variant)
    return Words(
        "*First games:* a new Minotaur usually loses, so we suggest giving him 4 actions a turn."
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


def rules(cards: Sequence[Card], variant: Variant, ink: Ink) -> dict[Wording, list[Wording]]:
    """Each heading, with its paragraphs."""
    return {
        GOAL: [
            Words(
                "Each circle is a pillar. *The Minotaur wins* by punching 5 holes on one line: a "
                "row, a full diagonal, or any 5 of a column’s 7."
            ),
            Words("*Daedalus wins* once no line can be finished, even unopposed."),
        ],
        Term("a role", "The Minotaur"): _minotaur(variant),
        Term("a role", "Daedalus"): [
            *(_builder if variant.builder else _reinforcer)(variant),
            GIVING_UP,
        ],
        Words("At the table"): _at_the_table(cards, ink),
    }


def about(cards: Sequence[Card]) -> Wording | None:
    """A lone maze's name and credit. Of several, the credits: each card has its own name."""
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


def _minotaur(variant: Variant) -> list[Wording]:
    return [
        Plural(
            "Go first, from the horns on the front, with up to *{count} action* a turn:",
            "Go first, from the horns on the front, with up to *{count} actions* a turn:",
            count=variant.minotaur_actions,
        ),
        Words("*Step* (1 action) to the next pillar, never diagonally or through a wall."),
        Words("*Punch* (1 action) a hole where you stand.")
        if variant.builder
        else Words("*Punch* (1 action) a hole where you stand, unless it is filled on this face."),
        Words("*Flip* (free) on any hole: turn the card like a page, and go on from that hole."),
    ]


def _reinforcer(variant: Variant) -> list[Wording]:
    return [
        Plural(
            "Take up to *{count} action* a turn. Each *fills in* (or crosses) a pillar on the face "
            "that is up: never a hole, nor the pillar under the Minotaur.",
            "Take up to *{count} actions* a turn. Each *fills in* (or crosses) a pillar on the "
            "face that is up: never a hole, nor the pillar under the Minotaur.",
            count=variant.daedalus_actions,
        ),
        Words("A filled pillar can still be walked over, or punched from the other face."),
    ]


def _builder(variant: Variant) -> list[Wording]:
    return [
        Plural(
            "Take up to *{count} action* a turn. Each *draws a wall* between two spaces, over a "
            "thin stroke on the face that is up: never along a side of the Minotaur’s space.",
            "Take up to *{count} actions* a turn. Each *draws a wall* between two spaces, over a "
            "thin stroke on the face that is up: never along a side of the Minotaur’s space.",
            count=variant.daedalus_actions,
        ),
        Words("It blocks steps like a printed wall, on that face only. It may touch a hole."),
    ]


def _at_the_table(cards: Sequence[Card], ink: Ink) -> list[Wording]:
    tints = Words("*Tints* show the other face’s rooms, and block nothing.")
    if ink.is_mono:
        tints = Words("*Dotted shapes* show the other face’s rooms, and block nothing.")
    has_rubble = any(map(rubble, cards))
    return [
        sentences(tints, Words("Rubble can never be reached.") if has_rubble else None),
        Words("*Trace* the path outside the circles, and number the end of each turn."),
        Words(
            "*A match:* play a maze twice, and swap roles. The quicker Minotaur takes it. *Par* is "
            "the turns that a perfect one needs."
        ),
    ]
