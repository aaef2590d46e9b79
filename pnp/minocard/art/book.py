"""The Minocard's rulebook: its theme, and the figures that its text asks for."""

from collections.abc import Mapping, Sequence
from functools import partial

from pnp.common.words import Language, Term, Wording, Words, listed, sentences
from pnp.minocard.art import cast, examples
from pnp.minocard.art.diagram import CAPTION, LABELS_MM, Diagrams
from pnp.minocard.art.examples import CLASSIC, ShownTurn
from pnp.minocard.art.maze import Maze
from pnp.minocard.art.ornament import CLAY, meander
from pnp.minocard.card import DESIGNERS, TITLE, Face
from pnp.minocard.notation import turn_numbered
from pnp.minocard.report import descriptions
from pnp.minocard.rules import STANDARD, Turn
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Parts, Pen
from pnp.press.drawing.paths import Point
from pnp.press.imposition import marks
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box
from pnp.press.type.blocks import Block, described, paragraph, spaced_out, stack
from pnp.press.type.large_print import enlarged
from pnp.press.type.lettering import CENTER, centered
from pnp.rulebook.built_in import Illustration, Rulebook
from pnp.rulebook.theme import Theme

NOTHING = Turn(())
ENDINGS = {
    Term("a turn", "Careless"): examples.WORKED_EXAMPLE[1],
    Term("a turn", "Careful"): examples.WISER_TURN,
}

# What a screen reader says of the figures, besides their positions and moves.
TINTS = Words(
    "On the front, the tint around {hole} covers {behind}: the room on the back that the hole "
    "leads to. On the back, the tint around it covers {before}: the room on the front."
)
TURN_NUMBER = {
    Face.FRONT: Words("The number {number} is written beside {space} on the front."),
    Face.BACK: Words("The number {number} is written beside {space} on the back."),
}
FOLDING = Words(
    "Three fronts stand in a row above the dotted line, and their backs hang upside down below "
    "it. The lower half swings behind the upper."
)
GLUING = Words("The folded sheet is held open, with glue spread over its blank inside.")
CUTTING = Words(
    "A cut along the dashed line frees the strip of rules. Below it, the three cards are cut apart."
)


def _captioned(block: Block, caption: Wording, width: float, language: Language) -> Block:
    return stack([block, paragraph(language.say(caption), CAPTION.bold, width, CENTER)], 0.6)


def _faces_up(
    turns_shown: Mapping[Words, ShownTurn], pitch: float, width: float, ink: Ink, language: Language
) -> Block:
    diagrams = Diagrams(pitch, ink, language)
    panels = [
        _captioned(diagrams.face(*shown, shown.after.face), caption, diagrams.face_width, language)
        for caption, shown in turns_shown.items()
    ]
    return spaced_out(panels, diagrams.face_width, width)


def _lines(width: float, ink: Ink, language: Language) -> Block:
    diagrams = Diagrams(3.7, ink, language, named=False, horned=False)
    panels = [
        _captioned(diagrams.face(win, NOTHING, Face.FRONT), name, diagrams.face_width + 3, language)
        for name, win in examples.winning_lines(STANDARD).items()
    ]
    return spaced_out([spaced_out(panels, diagrams.face_width, 84)], 84, width)


def _worked_turns(first: int, width: float, ink: Ink, language: Language) -> Block:
    diagrams = Diagrams(4.6, ink, language)
    panels = [
        diagrams.turn(turn_numbered(n), *examples.WORKED_EXAMPLE[n - 1]) for n in (first, first + 1)
    ]
    return spaced_out(panels, diagrams.pair_width, width)


def _endings(width: float, ink: Ink, language: Language) -> Block:
    """A figure that compares one turn ended carelessly and carefully, with either face up."""
    diagrams = Diagrams(5.8, ink, language)
    panels = (diagrams.turn(title, *shown) for title, shown in ENDINGS.items())
    return spaced_out([stack(panels, 2.5)], diagrams.pair_width, width)


def _large_turn(
    title: Wording, shown: ShownTurn, width: float, ink: Ink, language: Language
) -> Block:
    """One turn for large print, which has room for only one across the page."""
    diagrams = Diagrams(5.2, ink, language)
    return spaced_out([diagrams.turn(title, *shown)], diagrams.pair_width, width)


def _both_faces(
    shown: ShownTurn, pitch: float, width: float, ink: Ink, language: Language
) -> Block:
    diagrams = Diagrams(pitch, ink, language)
    return spaced_out([diagrams.pair(shown.after, NOTHING)], diagrams.pair_width, width)


def _tints(pitch: float, width: float, ink: Ink, language: Language) -> Block:
    """A figure of a first hole among the tints. Its description gives the book's maze in full."""
    diagrams, now = (
        Diagrams(pitch, ink, language, tinted=True, horned=False),
        examples.FIRST_HOLE.after,
    )
    before, behind = (
        listed(sorted(room)) for face in Face for room in CLASSIC.rooms(face) if now.space in room
    )
    words = sentences(
        descriptions.maze(CLASSIC),
        descriptions.position(now, with_minotaur=False),
        TINTS.filled(hole=now.space, before=before, behind=behind),
    )
    pair = described(language.say(words), diagrams.pair(now, NOTHING))
    return spaced_out([pair], diagrams.pair_width, width)


def _walls(pitch: float, width: float, ink: Ink, language: Language) -> Block:
    diagrams = Diagrams(pitch, ink, language, rows=range(2, 5))
    return spaced_out([diagrams.pair(*examples.FIRST_WALLS)], diagrams.pair_width, width)


def _trace(pitch: float, width: float, ink: Ink, language: Language) -> Block:
    """A figure of the pencil trace: two turns' arrows, and each turn's number where it ended."""
    first, second = examples.WORKED_EXAMPLE[:2]
    diagrams = Diagrams(pitch, ink, language, horned=False, rows=range(2, 5))
    turn = Turn(first.turn.minotaur + second.turn.minotaur)
    numbers, words = [], [descriptions.turn(first.before, turn, with_minotaur=False)]
    for number, shown in enumerate((first, second), 1):
        face = shown.after.face
        x, y = Maze(CLASSIC, face, diagrams.pitch, ink, diagrams.rows).center(shown.after.space)
        left = LABELS_MM if face is Face.FRONT else diagrams.pair_width - diagrams.face_width
        at = left + x + 0.35 * diagrams.pitch, LABELS_MM + y - 0.33 * diagrams.pitch
        numbers.append(centered(str(number), at, CAPTION.bold._replace(color=ink.line(CLAY))))
        words.append(TURN_NUMBER[face].filled(number=number, space=shown.after.space))
    pair = diagrams.pair(first.before, turn)
    traced = art.described(language.say(sentences(*words)), pair.art, numbers)
    return spaced_out([Block(traced, pair.height)], diagrams.pair_width, width)


def _assembly(scale: float, width: float, ink: Ink, language: Language) -> Block:
    pen, accent = Pen(width=0.25), Pen(ink.line(CLAY), 0.5)

    def cards(face: Face, at: Point, gap: float = 0) -> Sequence[Art]:
        walls = art.group(Maze(CLASSIC, face, 1.5, ink).walls(1.2), at=(0.75, 0.75))
        card = art.group(art.rect(Box(0, 0, 9, 12), WHITE, Pen()), walls)
        upright = card if face is Face.FRONT else art.group(card, at=(9, 12), turn=180)
        return [art.group(upright, at=(at[0] + i * (9 + gap), at[1])) for i in range(3)]

    fold: list[Parts] = [
        art.figure(["M", 30, 32, "C", 37, 28, 37, 12, 30, 9], pen=accent),
        art.rect(Box(0, 0, 30, 38), pen=pen),
        cards(Face.FRONT, (1.5, 7)),
        cards(Face.BACK, (1.5, 19)),
        art.arrow((30, 9), (23, 4.5), pen=accent._replace(dash=(0.6, 1)), head=2),
        art.line((-2, 19), (32, 19), pen=marks.FOLD_PEN),
    ]
    glue: list[Parts] = [
        art.figure(["M", 0, 34, "L", 3, 3, "L", 33, 3, "L", 30, 34, "Z"], pen=pen),
        art.line(*((4 + 1.7 * i + i % 2, 21 - i % 2 * 16) for i in range(16)), pen=accent),
        art.rect(Box(0, 18, 30, 34), WHITE, pen),
        cards(Face.FRONT, (1.5, 22)),
    ]
    cut: list[Parts] = [
        art.rect(Box(0, 7, 30, 13), pen=pen),
        art.group(meander(27, 1.8, ink), at=(1.5, 9.1)),
        art.line((-2, 15), (32, 15), pen=marks.CUT_PEN),
        cards(Face.FRONT, (-0.5, 17.5), gap=2),
    ]
    steps = {
        Words("1. Fold back"): art.described(language.say(FOLDING), fold),
        Words("2. Glue inside"): art.described(language.say(GLUING), glue),
        Words("3. Cut"): art.described(language.say(CUTTING), cut),
    }
    panels = [
        _captioned(enlarged(Block(step, 39), scale), name, 30 * scale, language)
        for name, step in steps.items()
    ]
    return spaced_out(panels, 30 * scale, width - 2)


def _emblem(width: float, ink: Ink, language: Language) -> Block:
    picture = Box(width / 2 - 55, 0, width / 2 + 55, 88)
    return Block(art.described(language.say(cast.SCENE), cast.scene(picture, ink)), picture.bottom)


FIGURES: dict[str, Illustration] = {
    "emblem": _emblem,
    "finished": partial(_both_faces, examples.WORKED_EXAMPLE[-1], 7),
    "assembly": partial(_assembly, 1),
    "tints": partial(_tints, 10.2),
    "actions": partial(_faces_up, examples.ACTIONS, 6.4),
    "reinforcing": partial(_both_faces, examples.WORKED_EXAMPLE[0], 6.4),
    "trace": partial(_trace, 10.2),
    "lines": _lines,
    "trapped": partial(_both_faces, examples.TRAPPED, 4.6),
    "face-up": _endings,
    **{f"turns-{first}": partial(_worked_turns, first) for first in (1, 3, 5)},
    "builder": partial(_walls, 5.2),
}
# These are doubled on the page, so a smaller pitch here still prints larger.
LARGE_FIGURES: dict[str, Sequence[Illustration]] = {
    "finished": [partial(_both_faces, examples.WORKED_EXAMPLE[-1], 5.4)],
    "assembly": [partial(_assembly, 0.8)],
    "tints": [partial(_tints, 7)],
    "actions": [partial(_faces_up, examples.ACTIONS, 5.1)],
    "reinforcing": [partial(_both_faces, examples.WORKED_EXAMPLE[0], 5.4)],
    "trace": [partial(_trace, 8.1)],
    "trapped": [partial(_both_faces, examples.TRAPPED, 5.4)],
    "face-up": [partial(_large_turn, *each) for each in ENDINGS.items()],
    **{
        f"turns-{first}": [
            partial(_large_turn, turn_numbered(n), examples.WORKED_EXAMPLE[n - 1])
            for n in (first, first + 1)
        ]
        for first in (1, 3, 5)
    },
    "builder": [partial(_walls, 6)],
}

RULEBOOK = Rulebook(
    "minocard",
    TITLE,
    DESIGNERS,
    Theme(
        accent=CLAY,
        wash="#fbf0e6",
        band=lambda width, ink: Block(meander(width, 5, ink), 5),
        is_ours=True,
        running_title=TITLE,
    ),
    FIGURES,
    LARGE_FIGURES,
)
