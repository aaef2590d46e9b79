"""A card's two faces as they are printed: the maze, the start, and the line of facts below."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import NamedTuple

from pnp.common.words import Language, Plural, Term, Wording, sentences
from pnp.minocard.art.maze import PILLAR_RADIUS, WALL_WIDTH, Maze
from pnp.minocard.art.ornament import CLAY, heading_style, horns
from pnp.minocard.art.sizes import CardSize
from pnp.minocard.card import COLUMNS, ROWS, TITLE, Face
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.generator.seeds import Difficulty, difficulties
from pnp.minocard.report import descriptions
from pnp.minocard.report.moves import FACE_NAMES
from pnp.minocard.rules import STANDARD
from pnp.minocard.verdict import Verdict
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import joined, star
from pnp.press.imposition.cards import TwoSided
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.lettering import (
    RIGHT,
    Inset,
    Span,
    Style,
    centered,
    line_width,
    measure,
    set_line,
    shortened,
)
from pnp.press.type.shaping import clusters

GAP = "   "
LONGEST_NAME = 60
GRADE_COLORS = ("#2c7a3f", "#1f5fa8", "#b3202c")
NUMBER = Term("of a maze", "No. {number}")
BUILDER = Term("on a card, for the game with Daedalus the builder", "Walls")
START = Term("a tag under the Minotaur’s first pillar", "START")


class NumberedCard(NamedTuple):
    """A card to print, with the number that it shows if it is one of several."""

    verdict: Verdict
    number: int | None = None
    # Whether its front shows its difficulty, in place of the title.
    is_graded: bool = False


def numbered_cards(verdicts: Sequence[Verdict]) -> list[NumberedCard]:
    several = len(verdicts) > 1
    return [NumberedCard(verdict, n if several else None) for n, verdict in enumerate(verdicts, 1)]


def card_faces(card: NumberedCard, size: CardSize, ink: Ink, language: Language) -> TwoSided:
    """The card's faces. Whichever comes first in a file is read as the whole card."""
    words = descriptions.printed_card(card.verdict, card.number)
    if card.is_graded:
        stars = Plural(
            "The maze’s difficulty is {count} star.", "The maze’s difficulty is {count} stars."
        )
        words = sentences(words, stars.filled(count=_stars(card.verdict)))
    said, faces = language.say(words), (_face(card, face, size, ink, language) for face in Face)
    return TwoSided(*(art.described(said, face, once=True) for face in faces))


def _start_mark(maze: Maze, type_pt: float, language: Language, builder: bool) -> Art:
    """The horns on the starting pillar, with a START tag below them.

    The tag is left out where it would hide a wall, or the place to draw one. If it is wider than
    a space, as in large print, the pillar gets a bold rim instead.
    """
    start = maze.card.start
    x, y = maze.center(start)
    color = maze.ink.line(CLAY)
    parts = [horns((x, y), PILLAR_RADIUS * maze.pitch, color)]
    is_open_below = start._replace(row=start.row + 1) in maze.card.ways_from(start, Face.FRONT)
    word, style = language.say(START), Style(fonts.LABEL_BOLD, type_pt, WHITE)
    y, across, up = y + 0.47 * maze.pitch, 0.55 * measure(word, style), 0.52 * style.em
    if 2 * across > (1 - WALL_WIDTH) * maze.pitch:
        rim = Pen(color, 0.07 * maze.pitch)
        parts.append(art.circle(maze.center(start), PILLAR_RADIUS * maze.pitch, pen=rim))
    elif is_open_below and not builder:
        tag = art.rect(Box(x - across, y - up, x + across, y + up), color, radius=0.4 * up)
        parts += [tag, centered(word, (x, y), style)]
    return art.group(parts, name="start")


def _face(card: NumberedCard, face: Face, size: CardSize, ink: Ink, language: Language) -> Art:
    maze = Maze(card.verdict.card, face, size.pitch, ink)
    builder = card.verdict.variant.builder
    facts = _two_lines_of_facts if size.is_large else facts_line
    spare = size.trim.width - COLUMNS * size.pitch
    left = size.label_margin if face is Face.FRONT else spare - size.label_margin
    parts = [
        maze.tints(size.is_large),
        maze.pillars(),
        maze.wall_places() if builder else None,
        maze.walls(),
        maze.coordinates(size.type_pt),
        _start_mark(maze, size.type_pt, language, builder) if face is Face.FRONT else None,
        art.group(
            facts(card, face, size.pitch, size.type_pt, ink, language),
            at=(0, (ROWS + 0.275) * size.pitch),
        ),
    ]
    return art.stamp(art.group(parts, at=(left, size.top_margin)), name=str(face))


def facts_line(
    card: NumberedCard,
    face: Face,
    pitch: float,
    type_pt: float,
    ink: Ink,
    language: Language,
    *,
    is_cut_out: bool = True,
) -> Art:
    """A face's line of facts, on a baseline through the origin, shortened until it fits the maze.

    The front always keeps the par and the variant, and the back the card's name and ID. A face
    that is not cut out of its sheet needs no title, and repeats nothing from the other face.
    """
    verdict, style = card.verdict, Style(fonts.LABEL, type_pt).with_fonts(language.extra_fonts)
    facts = {
        "title": Span(TITLE, Style(fonts.TITLE, type_pt)),
        "name": Span(verdict.card.name if face is Face.BACK else "", style),
        "number": Span(language.say(NUMBER, number=card.number) if card.number else "", style.bold),
        "par": Span(" · ".join(map(language.say, _par_labels(verdict))), style),
        "id": Span(card_id(verdict.card) or "", style.bold._replace(tracking_em=0.03)),
    }
    if card.is_graded and face is Face.FRONT:
        facts = {"grade": _grade(verdict, style, ink)} | facts
        del facts["title"]
    if not is_cut_out:
        for unneeded in ("title", "id") if face is Face.FRONT else ("title", "par", "number"):
            del facts[unneeded]
    tag = [Span(language.say(FACE_NAMES[face]), heading_style(1.15 * type_pt, ink))]
    left, right = 0.03 * pitch, (COLUMNS - 0.03) * pitch

    def line() -> list[Span]:
        return [part for fact in facts.values() if fact.text for part in (Span(GAP, style), fact)]

    def is_too_long() -> bool:
        return line_width([*tag, *line()]) > right - left

    for dropped in _droppable_facts(card, face):
        if is_too_long():
            facts.pop(dropped, None)
    if "par" in facts and is_too_long():
        facts["par"] = Span(" · ".join(map(language.say, _brief_par_labels(verdict))), style)
    letters = clusters(facts["name"].text)[:LONGEST_NAME]
    while is_too_long() and len(letters) > 1:
        letters.pop()  # The strip has all of the name.
        facts["name"] = Span(f"{''.join(letters).rstrip()}…", style)
    return art.group(
        set_line(tag, (left, 0)), set_line(line()[1:], (right, 0), RIGHT), name="facts"
    )


def _two_lines_of_facts(
    card: NumberedCard, face: Face, pitch: float, type_pt: float, ink: Ink, language: Language
) -> Art:
    """A face's name and the title, over the front's number and par, or the back's name and ID."""
    verdict, style = card.verdict, Style(fonts.LABEL, type_pt).with_fonts(language.extra_fonts)
    left, right = 0.03 * pitch, (COLUMNS - 0.03) * pitch

    def room_beside(fact: Span) -> float:
        return right - left - line_width([fact, Span(GAP, style)])

    if face is Face.FRONT:
        first = Span(language.say(NUMBER, number=card.number) if card.number else "", style.bold)
        last = Span(" · ".join(map(language.say, _par_labels(verdict))), style)
        if line_width([last]) > room_beside(first):
            last = Span(" · ".join(map(language.say, _brief_par_labels(verdict))), style)
    else:
        last = Span(card_id(verdict.card) or "", style.bold._replace(tracking_em=0.03))
        first = Span(shortened(verdict.card.name, style, room_beside(last)), style)
    tag = Span(language.say(FACE_NAMES[face]), heading_style(1.15 * type_pt, ink))
    upper, lower = 0.28 * style.em, 1.38 * style.em
    return art.group(
        set_line([tag], (left, upper)),
        set_line([Span(TITLE, Style(fonts.TITLE, type_pt))], (right, upper), RIGHT),
        set_line([first], (left, lower)),
        set_line([last], (right, lower), RIGHT),
        name="facts",
    )


def _stars(verdict: Verdict) -> int:
    grades = difficulties(verdict.variant.builder).values()
    reached = Difficulty(verdict.par, not verdict.scripted) if verdict.par else max(grades)
    return max(1, sum(reached >= grade for grade in grades))


def _grade(verdict: Verdict, style: Style, ink: Ink) -> Span:
    """A colored tag that shows the card's difficulty as one to three stars."""
    stars, high = _stars(verdict), 1.25 * style.em
    size = Size((len(GRADE_COLORS) + 0.5) * high, high)
    tag = art.rect(Box(0, 0, *size), ink.line(GRADE_COLORS[stars - 1]), radius=high / 2)
    first = (size.width - (stars - 1) * high) / 2
    marks = joined(star(first + n * high, 0.54 * high, 0.45 * high) for n in range(stars))
    drawn = art.group(tag, art.figure(marks, WHITE), name="grade")
    return Span("*" * stars, style, inset=Inset(drawn, size, 0.8 * high))


def _droppable_facts(card: NumberedCard, face: Face) -> tuple[str, ...]:
    """The facts that a crowded footer drops, in order. The title stays on one face or the other."""
    if face is Face.FRONT:
        return "id", "title", "number"
    verdict = card.verdict
    front_has_title = verdict.par and verdict.variant == STANDARD and (card.number or 0) < 100
    return ("par", "title", "number") if front_has_title else ("par", "number")


def _par_labels(verdict: Verdict) -> Iterator[Wording]:
    if verdict.variant.builder:
        yield BUILDER
    if not verdict.par and verdict.scripted:
        yield Plural(
            "wins in more than {count} turn",
            "wins in more than {count} turns",
            count=verdict.max_turns,
        )
    elif not verdict.par:
        yield Plural(
            "no forced win within {count} turn",
            "no forced win within {count} turns",
            count=verdict.max_turns,
        )
    else:
        yield Term("on a card", "Par {par}", par=verdict.par)
        if not verdict.scripted:
            yield Term("on a card", "duel")
    if verdict.variant.has_handicap:
        yield Term(
            "on a card",
            "{minotaur_actions} v {daedalus_actions} actions",
            **asdict(verdict.variant),
        )


def _brief_par_labels(verdict: Verdict) -> Iterator[Wording]:
    """Yield shorter labels for the par and the variant, for a footer where the usual do not fit."""
    if verdict.variant.builder:
        yield BUILDER
    if verdict.par:
        yield Term("on a card", "Par {par}", par=verdict.par)
    else:
        yield Term("on a card", "Par over {turns}", turns=verdict.max_turns)
    if verdict.variant.has_handicap:
        yield Term(
            "on a card", "{minotaur_actions} v {daedalus_actions}", **asdict(verdict.variant)
        )
