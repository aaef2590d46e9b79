"""The solution sheet: the shortest route, the forced win turn by turn, and any script."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pnp.minocard import rules
from pnp.minocard.art.diagram import CAPTION, Diagrams
from pnp.minocard.art.ornament import CLAY, bull, heading_style, meander
from pnp.minocard.card import DESIGNERS, TITLE
from pnp.minocard.report.words import (
    actions_in_words,
    card_title,
    file_name,
    findings,
    variant_ending,
)
from pnp.minocard.rules import FLIP, Action, Turn
from pnp.minocard.verdict import Solution
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Document
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, numbered, paragraph, side_by_side, stack
from pnp.press.type.flow import WIDTH_MM, flowed
from pnp.press.type.lettering import Span, Style, label

TURNS_A_ROW = 3
TEXT = Style(fonts.LABEL, 8)

KEY = (
    "The back is shown as you see it on turning the card. Arrows are steps, black spots are "
    "holes, crossed pillars are reinforced, and the horned ring is where a turn ends. "
    "The band marks the winning line."
)


class Spacing(NamedTuple):
    route_pitch: float
    turn_pitch: float
    gap: float


# The tight one fits a third row of turns on the page.
ROOMY, TIGHT = Spacing(12.8, 5.1, 5.5), Spacing(8.6, 4.5, 2.2)


def solution_document(solution: Solution, paper: Size, ink: Ink) -> Document:
    panels = len(solution.forced_win or ()) + bool(solution.script)
    spacing = ROOMY if panels <= 2 * TURNS_A_ROW else TIGHT
    blocks = [
        _heading(solution, ink),
        _route(solution, spacing.route_pitch, ink),
        *_game(solution, spacing.turn_pitch, ink),
    ]
    stem = f"minocard-{file_name(solution.verdict.card)}{variant_ending(solution.verdict)}-solution"
    pages = partial(flowed, blocks, spacing.gap, paper, "solution")
    return Document(f"{TITLE}: solution", DESIGNERS, pages, stem)


def _heading(solution: Solution, ink: Ink) -> Block:
    verdict = solution.verdict
    name = art.group(
        bull((8, 8), 16, ink),
        label(TITLE, (19, 7), heading_style(19, ink)),
        label("Solution sheet", (19, 12), heading_style(11, ink)),
        label(f"A game by {DESIGNERS}", (19, 16), CAPTION),
    )
    title = [Span(f"{card_title(verdict.card)}. ", TEXT.bold), Span(f"{verdict.variant}.", TEXT)]
    lines: list[str | list[Span]] = [
        title,
        *(f"*{answer}.* {meaning}" for answer, meaning in findings(verdict)),
    ]
    facts = stack((paragraph(line, TEXT, 108) for line in lines), 0.6)
    return stack(
        [side_by_side([Block(name, 16), facts], 82), Block(meander(WIDTH_MM, 2.4, ink), 2.4)], 2
    )


def _route(solution: Solution, pitch: float, ink: Ink) -> Block:
    route = solution.route or ()
    diagrams = Diagrams(pitch, ink, tinted=not ink.is_mono, numbered=True, horned=False)
    faces = diagrams.pair(rules.opening(solution.verdict.card), Turn(route))
    left = diagrams.pair_width + 6
    width = WIDTH_MM - left
    moves = numbered(map(actions_in_words, _by_action(route)), TEXT, width, ink.line(CLAY))
    start = paragraph(f"Start on *{solution.verdict.card.start}*, front up.", TEXT, width)
    words = stack([start, stack(moves, 0.4), paragraph(KEY, CAPTION, width)], 2.5)
    return stack(
        [_title("The shortest win, unopposed", ink), side_by_side([faces, words], left)], 1
    )


def _by_action(route: tuple[Action, ...]) -> Iterator[list[Action]]:
    """Each counted action, with any free flip that comes before it."""
    actions = []
    for action in route:
        actions.append(action)
        if action != FLIP:
            yield actions
            actions = []


def _game(solution: Solution, pitch: float, ink: Ink) -> list[Block]:
    """Rows of turns. The script takes the place after the last."""
    diagrams = Diagrams(pitch, ink)
    position = rules.opening(solution.verdict.card)
    panels = []
    for number, turn in enumerate(solution.forced_win or (), 1):
        panels.append(diagrams.turn(f"Turn {number}", position, turn))
        position = rules.follow(position, turn)
    if solution.script:
        turns = numbered(map(actions_in_words, solution.script), CAPTION, 58, ink.line(CLAY))
        note = paragraph("These turns win whatever Daedalus does.", CAPTION, 58)
        panels.append(stack([_title("The shortest script", ink), note, *turns], 1))
    step = (WIDTH_MM - diagrams.pair_width) / (TURNS_A_ROW - 1)
    starts = range(0, len(panels), TURNS_A_ROW)
    rows = [side_by_side(panels[i : i + TURNS_A_ROW], step) for i in starts]
    if solution.forced_win:
        rows[0] = stack(
            [_title("The forced win, against the most stubborn defense", ink), rows[0]], 1
        )
    return rows


def _title(text: str, ink: Ink) -> Block:
    return paragraph(text, heading_style(10.5, ink), WIDTH_MM)
