"""The solution sheet: the shortest route, the forced win turn by turn, and any script."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp.common.words import Language, Term, Wording, Words
from pnp.minocard import rules
from pnp.minocard.art.diagram import CAPTION, Diagrams
from pnp.minocard.art.ornament import BYLINE, CLAY, bull, heading_style, meander
from pnp.minocard.card import DESIGNERS, TITLE
from pnp.minocard.notation import turn_numbered
from pnp.minocard.report.file_names import file_name, variant_ending
from pnp.minocard.report.moves import moves_words
from pnp.minocard.report.words import FORCED_WIN, SHORTEST_WIN, card_title, findings, game_title
from pnp.minocard.rule_words import variant_words
from pnp.minocard.rules import Action, Turn
from pnp.minocard.verdict import Solution
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Document, as_answers, our_document
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    as_heading,
    headline,
    numbered,
    paragraph,
    side_by_side,
    stack,
)
from pnp.press.type.flow import WIDTH_MM, flowed, room_on
from pnp.press.type.lettering import Span, Style, label, shortened

TURNS_A_ROW = 3
SCRIPT_WIDTH_MM = 58
# A maze's name is shortened to about three lines of the heading.
LONGEST_NAME_MM = 300
TEXT = Style(fonts.LABEL, 8)

KEY = Words(
    "The back is shown as you see it on turning the card. Arrows are steps, black spots are "
    "holes, crosses or zigzags are Daedalus’s marks, and the horned ring is where a turn ends. "
    "The band marks the winning line."
)


class Spacing(NamedTuple):
    route_pitch: float
    turn_pitch: float
    gap: float


# The tight spacing fits a third row of turns, or a longer language, on the page.
ROOMY, TIGHT = Spacing(12.8, 5.1, 5.5), Spacing(8.6, 4.5, 2.2)


def solution_document(solution: Solution, paper: Size, ink: Ink, language: Language) -> Document:
    for spacing in (ROOMY, TIGHT):
        blocks = [
            _heading(solution, ink, language),
            _route(solution, spacing.route_pitch, ink, language),
            *_game(solution, spacing.turn_pitch, ink, language),
        ]
        if stack(blocks, spacing.gap).height <= room_on(paper):
            break
    stem = f"minocard-{file_name(solution.verdict.card)}{variant_ending(solution.verdict)}-solution"
    pages = as_answers(flowed(blocks, spacing.gap, paper, "solution"))
    title = Words("{game}: solution", game=game_title(solution.verdict.variant))
    return our_document(title, DESIGNERS, lambda: pages, language, file_stem=stem)


def _heading(solution: Solution, ink: Ink, language: Language) -> Block:
    verdict, say = solution.verdict, language.say
    name = art.group(
        bull((8, 8), 16, ink),
        as_heading(
            1,
            label(TITLE, (19, 7), heading_style(19, ink)),
            label(say(Words("Solution sheet")), (19, 12), heading_style(11, ink)),
        ),
        label(say(BYLINE), (19, 16), CAPTION),
    )
    finding = Term("a finding", "*{answer}* {meaning}")
    bold = TEXT.bold.with_fonts(language.extra_fonts)
    card = replace(verdict.card, name=shortened(verdict.card.name, bold, LONGEST_NAME_MM))
    lines: list[str | list[Span]] = [
        [Span(say(card_title(card)), bold)],
        say(variant_words(verdict.variant)),
        *(say(finding, answer=each.sentence, meaning=each.meaning) for each in findings(verdict)),
    ]
    facts = stack((paragraph(line, TEXT, 108) for line in lines), 0.3)
    return stack(
        [side_by_side([Block(name, 16), facts], 82), Block(meander(WIDTH_MM, 2.4, ink), 2.4)], 2
    )


def _route(solution: Solution, pitch: float, ink: Ink, language: Language) -> Block:
    route, say = solution.route or (), language.say
    diagrams = Diagrams(
        pitch, ink, language, tinted=not ink.is_mono, numbered=True, horned=False, tells_maze=True
    )
    faces = diagrams.pair(rules.opening(solution.verdict.card), Turn(route))
    left = diagrams.pair_width + 6
    width = WIDTH_MM - left
    texts = (say(moves_words(actions)) for actions in _by_action(route))
    moves = stack(numbered(texts, TEXT, width, ink.line(CLAY)), 0.4)
    start = say(Words("Start on *{space}*, front up.", space=solution.verdict.card.start))
    words = stack([paragraph(start, TEXT, width), moves, paragraph(say(KEY), CAPTION, width)], 2.5)
    title = _title(SHORTEST_WIN, WIDTH_MM, ink, language)
    return stack([title, side_by_side([faces, words], left)], 1)


def _by_action(route: tuple[Action, ...]) -> Iterator[list[Action]]:
    """Yield the route in groups: each counted action, with any free flip that comes before it."""
    actions = []
    for action in route:
        actions.append(action)
        if action.cost:
            yield actions
            actions = []


def _game(solution: Solution, pitch: float, ink: Ink, language: Language) -> list[Block]:
    """Rows of pictures of the forced win, a turn in each. Any script follows the last turn."""
    diagrams = Diagrams(pitch, ink, language)
    position = rules.opening(solution.verdict.card)
    panels = []
    for number, turn in enumerate(solution.forced_win or (), 1):
        panels.append(diagrams.turn(turn_numbered(number), position, turn))
        position = rules.follow(position, turn)
    if solution.script:
        panels.append(_script(solution.script, ink, language))
    step = (WIDTH_MM - diagrams.pair_width) / (TURNS_A_ROW - 1)
    starts = range(0, len(panels), TURNS_A_ROW)
    rows = [side_by_side(panels[i : i + TURNS_A_ROW], step) for i in starts]
    if solution.forced_win:
        rows[0] = stack([_title(FORCED_WIN, WIDTH_MM, ink, language), rows[0]], 1)
    return rows


def _script(script: tuple[tuple[Action, ...], ...], ink: Ink, language: Language) -> Block:
    width, say = SCRIPT_WIDTH_MM, language.say
    title = _title(Words("The shortest script"), width, ink, language)
    note = paragraph(say(Words("These turns win whatever Daedalus does.")), CAPTION, width)
    turns = numbered((say(moves_words(turn)) for turn in script), CAPTION, width, ink.line(CLAY))
    return stack([title, note, *turns], 1)


def _title(words: Wording, width: float, ink: Ink, language: Language) -> Block:
    return headline(language.say(words), heading_style(10.5, ink), width, level=2)
