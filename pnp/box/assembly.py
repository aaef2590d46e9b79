"""A boxed edition's first page, which says what to print on what, and how to put it together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import fsum
from typing import NamedTuple

from pnp.box.edition import Look, Printed
from pnp.box.effort import Effort, effort_of, sheets_on_both_sides
from pnp.box.panels import BYLINE
from pnp.box.pictures.sketching import Colors
from pnp.box.steps import Step, steps
from pnp.common.words import Language, Term, Wording, Words, sentences
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.drawing.paths import polygon
from pnp.press.drawing.tags import Role, Tag
from pnp.press.imposition import marks
from pnp.press.ink import BLACK, WHITE, blend
from pnp.press.packaging.net_sheets import Panels
from pnp.press.packaging.pieces import HomePrinter
from pnp.press.packaging.tuck import SLEEVE, Cards, Inside
from pnp.press.pages import Page
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    described,
    headline,
    largest_that_fits,
    list_item,
    paragraph,
    side_by_side,
    stack,
)
from pnp.press.type.flow import WIDTH_MM, flowed, room_on
from pnp.press.type.lettering import Style

# Gives the words by which the page names an option, such as "thickness".
OptionNames = Callable[[str], Wording]

BOX_EDGE = Pen(width=0.3)
COLUMNS_MM = (16, 60, 36)
PICTURE_LEFT_MM = sum(COLUMNS_MM) + 5
BETWEEN_STEPS_MM = 5

ONE_SIDE = Words("Print on *one side*, at 100% (actual size).")
BOTH_SIDES = Words("Print on *both sides*, flipped on the long edge, at 100% (actual size).")
OWN_DECK = Words("*If you own a deck* of poker cards, skip pages {pages}.")
TWO_SIDED = Words(
    "*On both sides* of card stock it takes {count} sheets, with no halves to glue. For that, make "
    "this file again in pnp with {option}."
)
TOOLS = Words(
    "You need scissors, a ruler, a glue stick, and a dry ballpoint to score with. Heavy paper is "
    "about 120 g/m² (32 lb), and card stock about 200 g/m² (110\N{NO-BREAK SPACE}lb index)."
)
SLEEVES = Words("You also need *{count} card sleeves* of {width:g} × {height:g} mm.")
MEASURING = Words(
    "*Make the cards before you print the box.* It fits cards that are {thickness:g} mm thick, so "
    "that ten of them stack {ten:g} mm high."
)
UNSLEEVED = Words("Measure them without their sleeves.")
OTHER_THICKNESS = Words("If yours differ, make this file again in pnp, and set {option}.")
FINISHED = Words(
    "The finished box looks like that of a deck of cards, with the game’s picture on it."
)


class Assembly(NamedTuple):
    """The facts about a box and its printed parts, from which its instructions are drawn."""

    look: Look
    inside: Inside
    panels: Panels
    cards: Cards
    # The parts in the order of their pages, which ends with the box.
    parts: Sequence[Printed]
    option_names: OptionNames
    remark: Wording | None


def first_page(plan: Assembly, printer: HomePrinter) -> Page:
    """The page of instructions for printing and assembling the box."""
    effort = effort_of(plan.parts, printer.duplex)
    is_in_halves = effort_of(plan.parts[-1:], printer.duplex).sheets > 1
    colors = Colors.of(plan.look.ground, printer.ink)
    rows = list(_rows(steps(effort, effort.packages > 1, is_in_halves, colors)))
    set_at = partial(_body, plan, effort, rows, printer)
    body = largest_that_fits(set_at, 10.2, room_on(printer.paper))
    (page,) = flowed([body], 0, printer.paper, "assembly")
    return page


def _body(
    plan: Assembly,
    effort: Effort,
    rows: Sequence[dict[int, Step]],
    printer: HomePrinter,
    size_pt: float,
) -> Block:
    say, accent = printer.language.say, printer.ink.line(plan.look.ground)
    text, heading = Style(fonts.LABEL, size_pt), Style(fonts.TITLE, 13, accent, 0.04)
    width = sum(COLUMNS_MM)
    printing = [
        headline(plan.look.title, heading._replace(size_pt=28, leading_em=1), width),
        paragraph(say(BYLINE, designers=plan.look.credit), text.bold, width),
        paragraph(say(effort.words), text, width),
        headline(say(Words("What to print")), heading._replace(leading_em=1.4), width, level=2),
        paragraph(say(BOTH_SIDES if printer.duplex else ONE_SIDE), text, width),
        _table(plan.parts, text, printer.language),
        *(paragraph(say(tip), text, width) for tip in _savings(plan, printer)),
    ]
    sleeves = SLEEVES.filled(count=effort.sleeved, **SLEEVE._asdict()) if effort.sleeved else None
    making = [
        headline(say(Words("How to make it")), heading, WIDTH_MM, level=2),
        paragraph(say(sentences(TOOLS, sleeves)), text, WIDTH_MM),
    ]
    box, whole_list = described(say(FINISHED), _finished_box(plan)), Tag(Role.NUMBERED_LIST)
    notes = filter(None, [_measuring(plan), plan.remark])
    return stack(
        [
            side_by_side([stack(printing, 1.8), box], PICTURE_LEFT_MM),
            stack(making, 1),
            *(_row_of_steps(row, whole_list, text, printer.language) for row in rows),
            *(paragraph(say(note), text, WIDTH_MM) for note in notes),
            marks.advised_scale_bar(marks.SCALE_ADVICE, WIDTH_MM, printer.language),
        ],
        0.3 * size_pt,
    )


def _savings(plan: Assembly, printer: HomePrinter) -> Iterator[Wording]:
    """The ways to make this edition from fewer sheets."""
    for part, pages in plan.parts:
        if part.is_deck:
            yield OWN_DECK.filled(pages=_numbers(pages))
    if not printer.duplex:
        count = sheets_on_both_sides(plan.parts, printer)
        yield TWO_SIDED.filled(count=count, option=plan.option_names("duplex"))


def _measuring(plan: Assembly) -> Wording:
    """The advice to measure the cards, and how to get a box for another thickness."""
    thickness, are_sleeved = plan.cards
    return sentences(
        MEASURING.filled(thickness=thickness, ten=10 * thickness),
        UNSLEEVED if are_sleeved else None,
        OTHER_THICKNESS.filled(option=plan.option_names("thickness")),
    )


def _rows(all_steps: Sequence[Step]) -> Iterator[dict[int, Step]]:
    """The steps by their numbers, split into rows whose pictures fit across the page."""
    row: dict[int, Step] = {}
    for number, step in enumerate(all_steps, 1):
        taken = fsum(each.picture.width + BETWEEN_STEPS_MM for each in row.values())
        if taken + step.picture.width > WIDTH_MM:
            yield row
            row = {}
        row[number] = step
    yield row


def _row_of_steps(row: dict[int, Step], whole_list: Tag, text: Style, language: Language) -> Block:
    """The steps' pictures with their words below them, spread over the page's width."""
    pictures = [step.picture for step in row.values()]
    spare = (WIDTH_MM + BETWEEN_STEPS_MM - fsum(each.width for each in pictures)) / len(row)
    ground = max(picture.height for picture in pictures)
    parts, left, bottom = [], 0.0, 0.0
    for number, (picture, words, description) in row.items():
        width = picture.width + spare - BETWEEN_STEPS_MM
        caption = paragraph(f"{number}. {language.say(words)}", text, width)
        body = art.group(
            art.group(caption.art, at=(left, ground + 1.2)),
            art.described(language.say(description), art.group(picture.art, at=(left, ground))),
        )
        # The caption begins with its own number, so the item has no marker.
        parts.append(list_item(whole_list, art.group(), body))
        left, bottom = left + picture.width + spare, max(bottom, ground + 1.2 + caption.height)
    return Block(art.group(parts), bottom)


def _numbers(pages: range) -> str:
    """The pages' numbers, such as "2–14" or "23"."""
    return f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])


def _table(parts: Sequence[Printed], text: Style, language: Language) -> Block:
    """A table of the parts, with each one's page numbers and the paper to print it on."""

    def row(cells: Sequence[object], style: Style, role: Role) -> Block:
        lefts = (sum(COLUMNS_MM[:column]) for column in range(len(cells)))
        blocks = [
            (left, paragraph(language.say(cell), style, width - 2, tag=Tag(role)))
            for cell, left, width in zip(cells, lefts, COLUMNS_MM, strict=True)
        ]
        height = max(block.height for _, block in blocks) + 0.8
        rule = art.line((0, height), (sum(COLUMNS_MM), height), pen=Pen())
        placed = (art.group(block.art, at=(x, 0)) for x, block in blocks)
        return Block(art.tagged(Tag(Role.ROW), placed, rule), height)

    heads = Term("a column", "Pages"), Term("a column", "Part"), Term("a column", "Print it on")
    rows = [row(heads, text.bold, Role.COLUMN_HEADER)]
    for part, pages in parts:
        rows.append(row([_numbers(pages), part.title, part.stock], text, Role.CELL))
    table = stack(rows, 0.8)
    return table._replace(art=art.tagged(Tag(Role.TABLE), table.art))


def _finished_box(plan: Assembly) -> Block:
    """A picture of the assembled box, at true size so that the type on it stays printable."""
    (width, height, depth), ground = plan.inside, plan.panels.ground
    back = min(depth / 4, WIDTH_MM - PICTURE_LEFT_MM - width)
    top = polygon((0, back), (back, 0), (width + back, 0), (width, back))
    side = polygon((width, back), (width + back, 0), (width + back, height), (width, height + back))
    is_white = ground == WHITE
    front = Box(0, back, width, height + back)
    return Block(
        art.group(
            art.figure(top, ground if is_white else blend(ground, WHITE, 0.2), BOX_EDGE),
            art.figure(side, ground if is_white else blend(ground, BLACK, 0.3), BOX_EDGE),
            art.rect(front, ground),
            art.group(plan.panels.front, at=(0, back)),
            art.rect(front, pen=BOX_EDGE),
        ),
        height + back,
    )
