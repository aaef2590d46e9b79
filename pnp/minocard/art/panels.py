"""The rules in pictures, laid out: as three panels with captions, or as one wordless row."""

from dataclasses import dataclass
from math import fsum

from pnp.common.words import Language, Wording
from pnp.minocard.art import scene_words, scenes, signs
from pnp.minocard.art.guide_words import GOAL
from pnp.minocard.art.ornament import heading_style
from pnp.minocard.art.pictures import BAND_MM, EDGE, TYPE_PT, Picture
from pnp.minocard.art.pieces import hole, shaded_hole
from pnp.minocard.art.scenes import Row, Scene
from pnp.minocard.game import Role
from pnp.minocard.rule_words import ROLE_NAMES
from pnp.minocard.rules import HOLES_TO_WIN, Variant
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.ink import Ink
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, as_heading, paragraph, stack
from pnp.press.type.lettering import CENTER, Style, centered, label, shrunk_to_fit

PADDING_MM = 1.6
HEADING_MM = 6.6
# The most that a picture's pitch may be, and the least room between two pictures.
PITCH_MM, GAP_MM = 6.4, 3.2
GOAL_PITCH_MM = 2.5
WINNER_MM = 9.5
FRIEZE_PITCH_MM, EMBLEM_MM = 6, 9


@dataclass(frozen=True)
class Panels:
    """Lays out the pictures of one variant, in panels that are `width` mm wide."""

    variant: Variant
    is_flat: bool
    width: float
    ink: Ink
    language: Language
    type_pt: float = TYPE_PT

    def contents(self) -> dict[Wording, list[Block]]:
        """Each panel's heading, with its rows. Daedalus has no panel if he has no actions."""
        minotaur = scenes.minotaur_rows(self.variant, self.is_flat)
        panels = {
            GOAL: self._goal(),
            ROLE_NAMES[Role.MINOTAUR]: list(map(self._row, minotaur)),
            ROLE_NAMES[Role.DAEDALUS]: list(map(self._row, scenes.daedalus_rows(self.variant))),
        }
        return {heading: rows for heading, rows in panels.items() if rows}

    def column(self, height: float) -> Block:
        """The panels one below another, spread out to fill `height` if they need less."""
        contents = self.contents()
        gaps = sum(len(rows) + 2 for rows in contents.values()) - 1
        tight = fsum(self.panel(heading, rows, 0).height for heading, rows in contents.items())
        gap = max((height - tight) / gaps, 0.5)
        return stack((self.panel(heading, rows, gap) for heading, rows in contents.items()), gap)

    def panel(self, heading: Wording, rows: list[Block], gap: float) -> Block:
        """A frame with a heading, and these rows inside it."""
        role = next((role for role, name in ROLE_NAMES.items() if name is heading), None)
        color = self.ink.line(signs.ROLE_COLORS[role] if role else signs.AMBER)
        body = stack([Block(self._heading(heading, role, color), HEADING_MM), *rows], gap)
        height = body.height + gap + 0.5
        frame = art.rect(Box(0, 0, self.width, height), pen=Pen(color, 0.35), radius=1.8)
        return Block(
            art.group(frame, art.group(body.art, at=(PADDING_MM, 0)), name="panel"), height
        )

    @property
    def _inside(self) -> float:
        return self.width - 2 * PADDING_MM

    def _heading(self, heading: Wording, role: Role | None, color: str) -> Art:
        """A panel's emblem and name, and for a player, a bolt for each of his actions."""
        y, ink, text = 3.9, self.ink, self.language.say(heading)
        style = shrunk_to_fit(text, heading_style(11, ink)._replace(color=color), self._inside - 21)
        name = as_heading(2, label(text, (7.4, y + 0.35 * style.em), style))
        if role is None:
            return art.group(signs.crown((3, y), 3.6, ink), name, self._holes_to_win(y))
        is_minotaur = role is Role.MINOTAUR
        count = self.variant.minotaur_actions if is_minotaur else self.variant.daedalus_actions
        bolts = signs.bolts(count, role, (self._inside, y), 4.2, ink)
        return art.group(signs.emblem(role, (3, y), 6, ink), name, bolts)

    def _holes_to_win(self, y: float) -> Art:
        """The number of holes that a line needs, and a hole, at the right of a heading."""
        center, style = (self._inside - 2.2, y), Style(fonts.LABEL_BOLD, 11)
        sign = shaded_hole(center, 6, self.ink) if self.is_flat else hole(center, 5.4)
        return art.decoration(centered(f"{HOLES_TO_WIN} ×", (center[0] - 5.6, y), style), sign)

    def _caption(self, scene: Scene, width: float) -> Block:
        style = Style(fonts.LABEL, self.type_pt, leading_em=1.06)
        return paragraph(self.language.say(scene.caption), style, width, CENTER)

    def _row(self, row: Row) -> Block:
        """Pictures side by side, each with its badge above and its caption below."""
        pictures = [Picture(scene, self.ink, self.is_flat) for scene in row]
        span = fsum(picture.span for picture in pictures)
        pitch = min(PITCH_MM, (self._inside - GAP_MM * (len(row) - 0.5)) / span)
        margin = (self._inside - span * pitch) / len(row) / 2
        bottom = BAND_MM + max(picture.rows for picture in pictures) * pitch
        parts, left, lines = [], 0.0, 0.0
        divider = art.dotted(self.ink.line(EDGE), 0.22, 0.7)
        for picture in pictures:
            width = picture.span * pitch + 2 * margin
            top = (BAND_MM + bottom - picture.rows * pitch) / 2
            caption = self._caption(picture.scene, width - 1.4)
            judged = _described(picture.scene, picture.judged(pitch), self.language)
            parts.append(art.group(judged, at=(left + margin, top)))
            parts.append(art.group(caption.art, at=(left + 0.7, bottom + 0.5)))
            if left:
                parts.append(art.line((left, 1), (left, bottom), pen=divider))
            left, lines = left + width, max(lines, caption.height)
        return Block(art.group(parts), bottom + 0.5 + lines)

    def _goal(self) -> list[Block]:
        """A row for each player: the positions in which he has won, and his emblem, crowned."""
        trap = scenes.trap(self.variant)
        rows = [self._ending(scenes.wins(self.variant), GOAL_PITCH_MM)]
        return [*rows, self._ending([trap], 5.8)] if trap else rows

    def _ending(self, row: Row, pitch: float) -> Block:
        room = self._inside - WINNER_MM - 2.5
        width, parts, lines = room / len(row), [], 0.0
        pictures = [Picture(scene, self.ink, self.is_flat) for scene in row]
        bottom = 0.6 + pictures[0].rows * pitch
        for index, picture in enumerate(pictures):
            left = index * width + (width - picture.span * pitch) / 2
            caption = self._caption(picture.scene, width)
            drawn = _described(picture.scene, picture.drawn(pitch), self.language)
            parts.append(art.group(drawn, at=(left, 0.6), name="picture"))
            parts.append(art.group(caption.art, at=(index * width, bottom + 0.7)))
            lines = max(lines, caption.height)
        y = max((bottom + 0.6) / 2, WINNER_MM / 2)
        parts.append(_wins(row[0].role, (room + 0.6, y), WINNER_MM, self.ink))
        return Block(art.group(parts), bottom + 0.7 + lines)


def frieze(variant: Variant, width: float, ink: Ink, language: Language) -> Block:
    """The main rules of a card as one row of pictures, with no words, for a narrow strip."""
    pictures = [Picture(scene, ink, is_flat=False) for scene in scenes.in_one_row(variant)]
    firsts = {picture.scene.role: picture for picture in reversed(pictures)}
    spare = width - len(firsts) * EMBLEM_MM - 1
    span = fsum(picture.span for picture in pictures)
    pitch = min(FRIEZE_PITCH_MM, (spare - GAP_MM * len(pictures)) / span)
    gap = (spare - span * pitch) / (len(pictures) - 1)
    parts, left = [], 0.0
    for picture in pictures:
        if picture is firsts[role := picture.scene.role]:
            center = left + 0.45 * EMBLEM_MM, (BAND_MM + pitch) / 2 + 0.4
            parts.append(signs.emblem(role, center, 0.85 * EMBLEM_MM, ink))
            left += EMBLEM_MM
        judged = _described(picture.scene, picture.judged(pitch), language)
        parts.append(art.group(judged, at=(left, BAND_MM)))
        left += picture.span * pitch + gap
    return Block(art.group(parts, name="frieze"), BAND_MM + pitch)


def _described(scene: Scene, drawn: Art, language: Language) -> Art:
    return art.described(language.say(scene_words.description(scene)), drawn)


def _wins(role: Role, left: tuple[float, float], size: float, ink: Ink) -> Art:
    """An arrowhead that leads to the crowned emblem of the player who has won."""
    x, y = left
    return art.group(
        signs.then((x + 0.5, y), 2.6, ink.line(signs.AMBER)),
        signs.winner(role, (x + 2 + size / 2, y), size, ink),
    )
