"""Shoot the Moon's rulebook: its theme, and the figures that its text asks for."""

from collections.abc import Sequence
from functools import partial

from pnp.common.words import Language, Term, Verbatim, Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.art import cast, examples
from pnp.moon.art.card_art import hand_card
from pnp.moon.art.examples import LABYRINTH
from pnp.moon.art.ornament import MOONLIGHT, NIGHT, starry_rule
from pnp.moon.art.pawns import SHADES, pawns_at
from pnp.moon.art.scenery import Scenery
from pnp.moon.art.trick_figures import (
    CELL,
    LABEL,
    captioned,
    close_up,
    shown_move,
    shown_trick,
)
from pnp.moon.cards import JOKERS, QUEEN, RANKS
from pnp.moon.credits import DESIGNER, SHORT_TITLE, TITLE
from pnp.moon.descriptions import routes_words
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.tables import TABLES
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import star
from pnp.press.ink import Ink
from pnp.press.paper import Box, Size
from pnp.press.type.blocks import (
    Block,
    described,
    largest_that_fits,
    paragraph,
    side_by_side,
    spaced_out,
    stack,
)
from pnp.press.type.lettering import CENTER, centered, label
from pnp.rulebook.built_in import Illustration, Rulebook
from pnp.rulebook.theme import Theme

WASH = "#eceef7"
PLAN_MM = 42
EMBLEMS_MM = 35
POINT_CARDS = (*(f"{rank}H" for rank in RANKS), QUEEN)

ALL_POINTS = Words("The point cards: every heart from the 2 to the ace, and the Q♠.")
SHADE = Words("A ghost’s pawn, beside its face-down pile of cards.")
CHART_STEP = Words("{question} If yes: {outcome} If no, go on.")
YES, NO = Term("in a chart", "yes"), Term("in a chart", "no")


def _labyrinth(cell: Size, width: float, ink: Ink, language: Language) -> Block:
    scenery = Scenery(LABYRINTH, cell, 2.9, ink, language)
    left = (width - LABYRINTH.columns * scenery.cell.width) / 2
    height = LABYRINTH.rows * scenery.cell.height + 2 * scenery.rim
    return Block(art.group(scenery.whole(), at=(left, scenery.rim)), height)


def _plan(
    labyrinth: Labyrinth, caption: Wording, cell: Size, ink: Ink, language: Language
) -> Block:
    """A tiny map with a caption: the Queen is solid, jokers are stars, and routes are dotted."""
    pen, parts = Pen(ink.line(NIGHT)), []
    on_routes = {card for joker in JOKERS for card in labyrinth.routes_to(joker).places}
    for card, (row, column) in labyrinth.cells.items():
        x = (column + 0.5 - labyrinth.columns / 2) * cell.width + PLAN_MM / 2
        y = (row + 5 - labyrinth.rows / 2) * cell.height
        box = Box(x - cell.width / 2, y - cell.height / 2, x + cell.width / 2, y + cell.height / 2)
        wash = MOONLIGHT if card in on_routes or card in JOKERS else WASH
        parts.append(
            art.rect(box.grown(-0.3), pen.color if card == QUEEN else ink.wash(wash), pen, 0.4)
        )
        if card in JOKERS:
            parts.append(art.figure(star(x, y, 0.38 * cell.width), pen.color))
        elif card in on_routes:
            parts.append(art.circle((x, y), 0.14 * cell.width, pen.color))
    plan = art.described(language.say(routes_words(labyrinth)), parts)
    return captioned(Block(plan, 9 * cell.height + 1.5), language.say(caption), PLAN_MM)


def _shapes(width: float, ink: Ink, language: Language) -> Block:
    panels = [
        _plan(each, name, Size(3.9, 4.1), ink, language) for name, each in examples.SHAPES.items()
    ]
    row_mm = min(96, width)
    return spaced_out([spaced_out(panels, PLAN_MM, row_mm)], row_mm, width)


def _goals(width: float, ink: Ink, language: Language) -> Block:
    """A picture of the two ways to win: a walk to a joker, and all the point cards."""
    cell = Size(3.2, 3.3)
    walk = _plan(LABYRINTH, Term("a way to win", "Escape"), cell, ink, language)
    places = {"2H": -6, "3H": 6, "AH": 25, QUEEN: 37}
    cards = [hand_card(card, Box(x, 9, x + 11, 24), ink) for card, x in places.items()]
    cards.append(centered("…", (PLAN_MM / 2, 16), LABEL.bold._replace(size_pt=14)))
    caption = language.say(Term("a way to win", "Shoot the moon"))
    panels = [
        walk,
        captioned(
            Block(art.described(language.say(ALL_POINTS), cards), 9 * cell.height + 1.5),
            caption,
            PLAN_MM,
        ),
    ]
    row_mm = min(100, width)  # The last card stands out from its panel by 6 mm.
    return spaced_out([spaced_out(panels, PLAN_MM, row_mm - 6)], row_mm, width)


def _points(width: float, ink: Ink, language: Language) -> Block:
    side = width / len(POINT_CARDS) - 0.6
    card = Box(0, 0, side, 1.4 * side)
    cards = [Block(hand_card(each, card, ink), card.bottom) for each in POINT_CARDS]
    return described(language.say(ALL_POINTS), spaced_out(cards, side, width))


def _tables(width: float, ink: Ink, language: Language) -> Block:
    """A chart with a row for each number of players: its pawns, its deal and its pass."""
    rule = Block(art.line((0, 0), (width, 0), pen=Pen(ink.line(NIGHT))), 0)
    rows = [rule]
    for seating in TABLES.values():
        emblems = [
            pawn.emblem((3 + 6 * seat, 3.6), 2.6, ink.line(pawn.color))
            for seat, pawn in enumerate(pawns_at(seating))
        ]
        texts = map(language.say, (rule_words.table_and_deal(seating), rule_words.passing(seating)))
        lines = (paragraph(text, LABEL, width - EMBLEMS_MM) for text in texts)
        rows += [side_by_side([Block(art.group(emblems), 0), stack(lines)], EMBLEMS_MM), rule]
    return stack(rows, 1.3)


def _shades(width: float, ink: Ink, language: Language) -> Block:
    """A picture of the two shades, each as its emblem beside its face-down pile."""
    panels, pen = [], Pen(ink.line(NIGHT))
    for shade, name in zip(SHADES, examples.ALONE.names[1:], strict=True):
        color = ink.line(shade.color)
        pile = [
            art.rect(Box(22 + up, 2 - up, 34 + up, 18.5 - up), ink.wash(shade.wash), pen, 1.1)
            for up in (0, 0.7, 1.4)
        ]
        back = art.figure(star(29.4, 8.85, 3.4, 4, 0.3), color)
        picture = art.described(
            language.say(SHADE), shade.emblem((13, 11.5), 6.5, color), pile, back
        )
        panels.append(captioned(Block(picture, 20), language.say(name), PLAN_MM))
    return spaced_out([spaced_out(panels, PLAN_MM, 90)], 90, width)


def _flow(height: float, width: float, ink: Ink, language: Language) -> Block:
    """The chart of what follows a trick, in boxes of this height."""
    pen, pitch = Pen(ink.line(NIGHT), 0.3), height + 4.7
    ask, act = Box(0, 0, 0.44 * width, height), Box(0.56 * width, 0, width, height)
    middle = ask.right / 2

    def box(text: Words, place: Box, wash: str) -> Art:
        def set_at(type_pt: float) -> Block:
            style = LABEL._replace(size_pt=type_pt)
            return paragraph(language.say(text), style, place.width - 3, CENTER)

        words = largest_that_fits(set_at, LABEL.size_pt, height - 0.8)
        at = place.left + 1.5, (height - words.height) / 2
        return art.group(art.rect(place, ink.wash(wash), pen, 1.8), art.group(words.art, at=at))

    rows = [
        [
            box(rule.question, ask, WASH),
            box(rule.outcome, act, MOONLIGHT),
            art.arrow((ask.right, height / 2), (act.left, height / 2), pen=pen, head=1.8),
            centered(language.say(YES), (width / 2, height / 2 - 2.4), LABEL.bold),
            art.arrow((middle, height), (middle, pitch), pen=pen, head=1.8),
            label(language.say(NO), (middle + 2, (height + pitch) / 2 + 0.7), LABEL.bold),
        ]
        if rule.question
        else [box(rule.outcome, ask, MOONLIGHT)]
        for rule in rule_words.AFTER_A_TRICK.values()
    ]
    chart = stack((Block(art.group(row), height) for row in rows), pitch - height)
    steps = (
        CHART_STEP.filled(question=rule.question, outcome=rule.outcome)
        if rule.question
        else rule.outcome
        for rule in rule_words.AFTER_A_TRICK.values()
    )
    return described(language.say(sentences(*steps)).replace("*", ""), chart)


def _emblem(width: float, ink: Ink, language: Language) -> Block:
    picture = Box(width / 2 - 55, 0, width / 2 + 55, 96)
    return Block(art.described(language.say(cast.SCENE), cast.scene(picture, ink)), picture.bottom)


MOVES = {
    "first-move": examples.first_move(),
    "escape": examples.ESCAPE,
    "for-two": examples.FOR_TWO,
    "alone": examples.ALONE,
}
FIGURES: dict[str, Illustration] = {
    "emblem": _emblem,
    "goals": _goals,
    "fork": partial(close_up, examples.FORK, (), Size(13.5, 16.5)),
    "shapes": _shapes,
    "points": _points,
    "primer": partial(shown_trick, examples.PRIMER),
    "labyrinth": partial(_labyrinth, Size(13.2, 17.4)),
    "flow": partial(_flow, 10.5),
    "tables": _tables,
    "shades": _shades,
    **{name: partial(shown_move, example, CELL) for name, example in MOVES.items()},
}
# These are doubled on the page, so a smaller cell here still prints larger.
LARGE_CELL = Size(13.2, 13.6)
LARGE_FIGURES: dict[str, Sequence[Illustration]] = {
    "labyrinth": [partial(_labyrinth, Size(10.5, 11.2))],
    "flow": [partial(_flow, 15)],
    "fork": [partial(close_up, examples.FORK, (), LARGE_CELL)],
    **{name: [partial(shown_move, example, LARGE_CELL)] for name, example in MOVES.items()},
}

RULEBOOK = Rulebook(
    "moon",
    TITLE,
    Verbatim(DESIGNER),
    Theme(
        accent=NIGHT,
        wash=WASH,
        band=lambda width, ink: Block(art.group(starry_rule(width, ink), at=(0, 2)), 4),
        is_ours=True,
        running_title=SHORT_TITLE,
    ),
    FIGURES,
    LARGE_FIGURES,
)
