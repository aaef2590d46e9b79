"""The whole of the rules, on cards for the box."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from pnp.common.words import Language, Term, Wording, Words
from pnp.minocard.art import examples, guide_words
from pnp.minocard.art.diagram import CAPTION, Diagrams
from pnp.minocard.art.legend import PITCH_MM, legend
from pnp.minocard.art.ornament import CLAY
from pnp.minocard.card import Card, Face
from pnp.minocard.rules import Position, Turn, Variant
from pnp.press.ink import Ink
from pnp.press.packaging.rule_cards import WIDTH_MM, Topic
from pnp.press.type.blocks import Block, paragraph, spaced_out, stack
from pnp.press.type.lettering import CENTER, Style

Picture = Callable[[Ink, Language], Block]

STORY = Words(
    "Daedalus has shut the Minotaur in a labyrinth whose two floors are the two faces of one card. "
    "One of you plays each."
)
SETTING_UP = (
    Words(
        "Take one maze card, and lay it between you with FRONT up. You need a *pencil*, and a "
        "*pen* to push through the card, over cardboard. A game uses up its card."
    ),
    Words(
        "Bold *walls* part each face into sealed rooms. The only way out of a room is through a "
        "hole, into a room on the other face."
    ),
    Words("Always turn the card like the page of a book, so that row 1 stays on top."),
)
ANY_ORDER = Words("Take them in any order, and repeat them as you like.")
FIRST_TURN = Words("*A first turn:* step to D4, punch it, flip, and step to E4.")
FACE_UP = Words(
    "You mark only the face on which the Minotaur ends his turn. Either player may look at the "
    "other. Anyone may take fewer actions, and to take none is to pass."
)
WINNING = Words(
    "The Minotaur wins the moment that a line has its fifth hole. Walls do not matter to it."
)
SUPPOSING = Words("*To see whether he is trapped,* suppose that Daedalus never moves again:")
TRAPPED = Words(
    "If no line has 5 of the spaces that you noted, he is trapped, and Daedalus has won."
)
GIVING_UP = Words("Daedalus also wins if the Minotaur concedes, or if both pass in a row.")
TRACING = Words(
    "*Trace* the Minotaur’s path in pencil, outside the circles, and number the end of each turn. "
    "The highest number shows where he is."
)
THE_MAZES = Words(
    "Begin with No. 1. More stars mean a harder task for the Minotaur. On a *duel*, no memorized "
    "list of moves wins."
)


class Telling(NamedTuple):
    """What differs between the game with pillars and the game with walls."""

    first_turn: examples.ShownTurn
    reply: Words
    finding_his_reach: Words
    ours: Words


WITH_PILLARS = Telling(
    examples.WORKED_EXAMPLE[0],
    Words("*A reply:* the back is up, so Daedalus fills E3 and E5 there."),
    Words(
        "Start in the Minotaur’s room. Note its holes, and its pillars that are not filled on that "
        "face. Each leads to a room on the other face: note the same there, and go on until you "
        "find no new room."
    ),
    Words("The match, par and the finer rulings are the pnp project’s, as are these words."),
)
WITH_WALLS = Telling(
    examples.FIRST_WALLS,
    Words("*A reply:* the back is up, so Daedalus draws two walls there, above and below D4."),
    Words(
        "Note each space that the Minotaur can walk to, past no printed or drawn wall. He could "
        "punch it and flip, so note the same from there on the other face, and go on until you "
        "find no new space."
    ),
    Words("The rules for walls, the match and par are the pnp project’s, as are these words."),
)


def topics(cards: Sequence[Card], variant: Variant, ink: Ink, language: Language) -> list[Topic]:
    goal, minotaur, daedalus, at_the_table = guide_words.rules(cards, variant, ink).values()
    tints, _, match = at_the_table
    telling = WITH_WALLS if variant.builder else WITH_PILLARS
    first = telling.first_turn
    his_moves = partial(_middle_rows, first.before, Turn(first.turn.minotaur))
    the_reply = partial(_middle_rows, first.after, Turn(()))
    contents: dict[Wording, Sequence[Wording | Picture]] = {
        guide_words.GOAL: [STORY, *goal, _lines],
        Words("Set-up"): [*SETTING_UP, partial(_legend, variant.builder), tints, TRACING],
        Term("a role", "The Minotaur"): [*minotaur, ANY_ORDER, his_moves, FIRST_TURN],
        Term("a role", "Daedalus"): [*daedalus[:-1], FACE_UP, the_reply, telling.reply],
        Words("The end"): [WINNING, SUPPOSING, telling.finding_his_reach, TRAPPED, GIVING_UP],
        Words("At the table"): [
            *(match, THE_MAZES, guide_words.handicap(variant)),
            *(guide_words.CREDIT, telling.ours),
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


def _lines(ink: Ink, language: Language) -> Block:
    diagrams = Diagrams(2.9, ink, language, named=False, horned=False)
    width, style = diagrams.face_width, CAPTION.bold._replace(size_pt=6.5)
    panels = (
        (
            diagrams.face(win.after, Turn(()), Face.FRONT),
            paragraph(language.say(name), style, width, CENTER),
        )
        for name, win in examples.WINS.items()
    )
    return spaced_out(list(map(stack, panels)), width, WIDTH_MM)


def _legend(builder: bool, ink: Ink, language: Language) -> Block:
    return spaced_out([legend(ink, language, builder)], 4 * PITCH_MM + 5, WIDTH_MM)


def _middle_rows(before: Position, turn: Turn, ink: Ink, language: Language) -> Block:
    diagrams = Diagrams(4.7, ink, language, rows=range(2, 5))
    return spaced_out([diagrams.pair(before, turn)], diagrams.pair_width, WIDTH_MM)
