"""A card's two faces as they are printed: the maze, the start, and the line of facts below."""

from typing import NamedTuple

from pnp.minocard.art.maze import PILLAR_RADIUS, Maze
from pnp.minocard.art.ornament import CLAY, heading_style, horns
from pnp.minocard.art.sizes import CardSize
from pnp.minocard.card import COLUMNS, ROWS, TITLE, Face
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.report.words import actions_each
from pnp.minocard.rules import STANDARD
from pnp.minocard.verdict import Verdict
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition.cards import TwoSided
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.lettering import RIGHT, Span, Style, centered, line_width, measure, set_line

GAP = "   "


class Entry(NamedTuple):
    """A card of a run. It has a number if the run has several."""

    verdict: Verdict
    number: int | None = None


def card_faces(entry: Entry, size: CardSize, ink: Ink) -> TwoSided:
    return TwoSided(*(_face(entry, face, size, ink) for face in Face))


def start_mark(maze: Maze, type_pt: float) -> Art:
    """Horns, and below them a tag, unless that would hide a wall."""
    start = maze.card.start
    x, y = maze.center(start)
    color = maze.ink.line(CLAY)
    parts = [horns((x, y), PILLAR_RADIUS * maze.pitch, color)]
    if start._replace(row=start.row + 1) in maze.card.ways_from(start, Face.FRONT):
        style = Style(fonts.LABEL_BOLD, type_pt, WHITE)
        y, across, up = y + 0.47 * maze.pitch, 0.55 * measure("START", style), 0.52 * style.em
        tag = art.rect(Box(x - across, y - up, x + across, y + up), color, radius=0.4 * up)
        parts += [tag, centered("START", (x, y), style)]
    return art.group(parts, name="start")


def _face(entry: Entry, face: Face, size: CardSize, ink: Ink) -> Art:
    maze = Maze(entry.verdict.card, face, size.pitch, ink)
    spare = size.trim.width - COLUMNS * size.pitch
    left = size.label_margin if face is Face.FRONT else spare - size.label_margin
    parts = [
        maze.tints(),
        maze.pillars(),
        maze.walls(),
        maze.coordinates(size.type_pt),
        start_mark(maze, size.type_pt) if face is Face.FRONT else None,
        _footer(entry, face, size, ink),
    ]
    return art.stamp(art.group(parts, at=(left, size.top_margin)), name=str(face))


def _footer(entry: Entry, face: Face, size: CardSize, ink: Ink) -> Art:
    """The front always tells how to play the card, and the back which card it is."""
    verdict, style = entry.verdict, Style(fonts.LABEL, size.type_pt)
    facts = {
        "title": Span(TITLE, Style(fonts.TITLE, size.type_pt)),
        "name": Span(verdict.card.name if face is Face.BACK else "", style),
        "number": Span(f"No. {entry.number}" if entry.number else "", style.bold),
        "par": Span(_par(verdict), style),
        "id": Span(card_id(verdict.card) or "", style.bold._replace(tracking_em=0.03)),
    }
    tag = [Span(face.name, heading_style(1.15 * size.type_pt, ink))]
    left, right = 0.03 * size.pitch, (COLUMNS - 0.03) * size.pitch
    room = right - left - line_width(tag)

    def line() -> list[Span]:
        return [part for fact in facts.values() if fact.text for part in (Span(GAP, style), fact)]

    front_has_title = verdict.par and verdict.variant == STANDARD and (entry.number or 0) < 100
    back_can_spare = ("par", "title", "number") if front_has_title else ("par", "number")
    for spared in ("id", "title", "number") if face is Face.FRONT else back_can_spare:
        if line_width(line()) > room:
            del facts[spared]
    facts["name"] = facts["name"]._replace(text=facts["name"].text[:60])
    while line_width(line()) > room and len(name := facts["name"].text) > 1:
        facts["name"] = Span(f"{name[:-2].rstrip()}…", style)  # The strip has all of it.
    y = (ROWS + 0.275) * size.pitch
    return art.group(
        set_line(tag, (left, y)), set_line(line()[1:], (right, y), RIGHT), name="facts"
    )


def _par(verdict: Verdict) -> str:
    is_standard = verdict.variant == STANDARD
    if not verdict.par:
        facts = [verdict.par_in_words]
    else:
        facts = [f"Par {verdict.par}", "" if verdict.scripted else "duel"]
    return " · ".join(filter(None, [*facts, "" if is_standard else actions_each(verdict.variant)]))
