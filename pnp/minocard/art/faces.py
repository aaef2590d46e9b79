"""A card's two faces as they are printed: the maze, the start, and the line of facts below."""

from pnp.minocard.art.maze import PILLAR_RADIUS, Maze
from pnp.minocard.art.ornament import CLAY, heading_style, horns
from pnp.minocard.art.sizes import CardSize
from pnp.minocard.card import COLUMNS, ROWS, Face
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.verdict import Verdict
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition.cards import TwoSided
from pnp.press.ink import Ink
from pnp.press.type import fonts
from pnp.press.type.lettering import CENTER, RIGHT, Span, Style, label, set_line


def card_faces(verdict: Verdict, size: CardSize, ink: Ink) -> TwoSided:
    return TwoSided(*(_face(verdict, face, size, ink) for face in Face))


def _face(verdict: Verdict, face: Face, size: CardSize, ink: Ink) -> Art:
    maze = Maze(verdict.card, face, size.pitch, ink)
    spare = size.trim.width - COLUMNS * size.pitch
    left = size.label_margin if face is Face.FRONT else spare - size.label_margin
    parts = [
        maze.tints(),
        maze.pillars(),
        maze.walls(),
        maze.coordinates(size.type_pt),
        _start(maze, size) if face is Face.FRONT else None,
        _footer(verdict, face, size, ink),
    ]
    return art.stamp(art.group(parts, at=(left, size.top_margin)), name=str(face))


def _start(maze: Maze, size: CardSize) -> Art:
    x, y = maze.center(maze.card.start)
    style = Style(fonts.LABEL_BOLD, size.type_pt, maze.ink.line(CLAY))
    return art.group(
        horns((x, y), PILLAR_RADIUS * size.pitch, style.color),
        label("START", (x, y + 0.457 * size.pitch), style, CENTER),
        name="start",
    )


def _footer(verdict: Verdict, face: Face, size: CardSize, ink: Ink) -> Art:
    style = Style(fonts.LABEL, size.type_pt)
    par = f"Par {verdict.par}{'' if verdict.scripted else ' · duel'}"
    facts = [Span(par if verdict.par else verdict.par_in_words, style)]
    if code := card_id(verdict.card):
        facts += [Span("   ", style), Span(code, style.bold._replace(tracking_em=0.05))]
    inset, y = 0.04 * size.pitch, (ROWS + 0.268) * size.pitch
    return art.group(
        label(face.name, (inset, y), heading_style(1.2 * size.type_pt, ink)),
        set_line(facts, (COLUMNS * size.pitch - inset, y), RIGHT),
        name="facts",
    )
