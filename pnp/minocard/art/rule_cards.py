"""The text and pictures of the rule cards in the box."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from pnp.common.words import Language, Wording, Words, listed, sentences
from pnp.minocard import rule_words
from pnp.minocard.art import examples, guide_words
from pnp.minocard.art.diagram import CAPTION, Diagrams
from pnp.minocard.art.legend import PITCH_MM, legend
from pnp.minocard.art.ornament import CLAY
from pnp.minocard.card import Card, Face
from pnp.minocard.game import Role, Status
from pnp.minocard.report.moves import moves_words
from pnp.minocard.rules import Position, Turn, Variant
from pnp.press.ink import Ink
from pnp.press.packaging.rule_cards import ESTIMATES, WIDTH_MM, Topic
from pnp.press.type.blocks import Block, paragraph, spaced_out, stack
from pnp.press.type.lettering import CENTER, Style

Picture = Callable[[Ink, Language], Block]

SETTING_UP = Words(
    "Take one maze card, and lay it between you with FRONT up. You need a *pencil*, and a "
    "*pen* to push through the card, over cardboard. A game uses up its card."
)
IN_SLEEVES = Words(
    "*A sleeve cannot be punched,* so take the maze out. Or, as our variant, draw on the sleeve "
    "with a wipe-off pen, and shade each hole on both faces."
)
THE_MAZES = Words(
    "Begin with No. 1. More stars mean a harder task for the Minotaur. On a *duel*, no memorized "
    "list of moves wins."
)
# The caption of Daedalus's example, by his verb and the face that is up.
_REPLIES = {
    ("reinforce", Face.FRONT): Words(
        "*A reply:* the front is up, so Daedalus crosses {marks} there."
    ),
    ("reinforce", Face.BACK): Words(
        "*A reply:* the back is up, so Daedalus crosses {marks} there."
    ),
    ("wall", Face.FRONT): Words("*A reply:* the front is up, so Daedalus walls off {marks} there."),
    ("wall", Face.BACK): Words("*A reply:* the back is up, so Daedalus walls off {marks} there."),
}


def topics(
    cards: Sequence[Card], variant: Variant, ink: Ink, language: Language, are_sleeved: bool = False
) -> list[Topic]:
    """The rules of this variant, as one topic for each face of a rule card."""
    example = examples.first_turn(variant)
    contents: dict[Wording, Sequence[Wording | Picture]] = {
        guide_words.GOAL: [rule_words.STORY, *guide_words.goal(), partial(_lines, variant)],
        Words("Set-up"): [
            SETTING_UP,
            rule_words.ROOMS,
            rule_words.TURNING_THE_CARD,
            partial(_legend, variant),
            guide_words.tints(cards, ink),
            rule_words.LONG_TRACING,
        ],
        rule_words.ROLE_NAMES[Role.MINOTAUR]: [
            *rule_words.minotaur_turn(variant),
            rule_words.ANY_ORDER,
            partial(_middle_rows, example.before, Turn(example.turn.minotaur), tells_maze=True),
            Words("*A first turn:* {moves}.", moves=moves_words(example.turn.minotaur)),
        ],
        rule_words.ROLE_NAMES[Role.DAEDALUS]: _daedalus(variant, example),
        Words("The end"): [
            sentences(rule_words.WINS_AT_ONCE, rule_words.WALLS_BREAK_NO_LINE),
            *rule_words.how_to_tell_a_trap(variant),
            rule_words.ENDS[Status.CONCEDED],
        ],
        guide_words.AT_THE_TABLE: [
            rule_words.MATCH,
            THE_MAZES,
            *([IN_SLEEVES] if are_sleeved else []),
            rule_words.handicap(variant),
            guide_words.CREDIT,
            sentences(rule_words.whose_rules(variant), ESTIMATES),
        ],
    }

    @cache
    def drawn(picture: Picture) -> Block:
        return picture(ink, language)

    def blocks(items: Sequence[Wording | Picture], style: Style) -> list[Block]:
        return [
            paragraph(language.say(item), style, WIDTH_MM)
            if isinstance(item, Wording)
            else drawn(item)
            for item in items
        ]

    return [
        Topic(language.say(title), ink.line(CLAY), partial(blocks, items))
        for title, items in contents.items()
    ]


def _daedalus(variant: Variant, example: examples.ShownTurn) -> list[Wording | Picture]:
    """Daedalus's rules, with a picture of his reply if he has any actions."""
    for_both = sentences(rule_words.LOOKING, rule_words.FEWER_ACTIONS)
    if not example.turn.daedalus:
        return [*rule_words.daedalus_turn(variant), for_both]
    caption = _REPLIES[variant.daedalus_verb, example.after.face]
    return [
        *rule_words.daedalus_turn(variant),
        sentences(rule_words.ONLY_THE_FACE_UP, for_both),
        partial(_middle_rows, example.after, Turn(())),
        caption.filled(marks=listed(example.turn.daedalus)),
    ]


def _lines(variant: Variant, ink: Ink, language: Language) -> Block:
    diagrams = Diagrams(2.9, ink, language, named=False, horned=False)
    width, style = diagrams.face_width, CAPTION.bold._replace(size_pt=6.5)
    panels = (
        (
            diagrams.face(win, Turn(()), Face.FRONT),
            paragraph(language.say(name), style, width, CENTER),
        )
        for name, win in examples.winning_lines(variant).items()
    )
    return spaced_out(list(map(stack, panels)), width, WIDTH_MM)


def _legend(variant: Variant, ink: Ink, language: Language) -> Block:
    return spaced_out([legend(ink, language, variant)], 4 * PITCH_MM + 5, WIDTH_MM)


def _middle_rows(
    before: Position, turn: Turn, ink: Ink, language: Language, tells_maze: bool = False
) -> Block:
    diagrams = Diagrams(4.7, ink, language, rows=range(2, 5), tells_maze=tells_maze)
    return spaced_out([diagrams.pair(before, turn)], diagrams.pair_width, WIDTH_MM)
