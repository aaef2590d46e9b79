"""The steps for making a boxed edition, each with its words and its picture."""

from typing import NamedTuple

from pnp.box.effort import Effort
from pnp.box.pictures.packaging import closing, holder_rolling, scoring, seam_gluing
from pnp.box.pictures.pieces import against_the_light, cutting, folding, gluing, sleeving, tent
from pnp.box.pictures.sketching import Colors, Picture
from pnp.common.words import Wording, Words, sentences

FOLD = Words("*Fold* each sheet of heavy paper on its dotted line, print outward.")
GLUE = Words("*Glue* the halves together all over. Against the light, the crosshairs meet.")
GLUE_TILES = Words("*Glue* only the tiles’ sheets. Against the light, the crosshairs meet.")
CHECK = Words("*Check* against the light that the backs lie behind the fronts.")
CUT = Words("*Cut* out the pieces from the front, along their outlines.")
SLEEVE = Words("*Slide* each card into a sleeve, with no glue.")
PAWNS = Words("*Fold* each pawn into a tent, with no glue. It packs flat, in the holder.")
HOLDER = Words(
    "*Glue* the two marked panels of the holder. *Roll* it up from its thin strip, print outward. "
    "Two stacks of tiles go in the wide pocket, one behind the other."
)
SCORE = Words("*Score* the box between each pair of dotted marks, and then cut it out.")
SEAM = Words("*Fold* it, print outward. *Glue* the white flap inside the far side.")
TWO_SEAMS = Words("It comes in two halves, so glue both flaps.")
TUCK = Words("*Close* each end: first its two small flaps, and then the lid, which tucks in.")


class Shown:
    """What each step's picture shows."""

    folding = Words(
        "The fold runs across the middle of the sheet, between the fronts and the backs. One half "
        "swings behind the other."
    )
    checking = Words("With a light behind the sheet, the outline of the backs shows through.")
    gluing = Words("The folded sheet is held open, and a glue stick covers its blank inside.")
    cutting = Words("Scissors cut straight between the cards of a row.")
    sleeving = Words("A card slides down into the open top of a clear sleeve.")
    tent = Words("The pawn’s two sides lean together, and its two feet overlap beneath them.")
    rolling = Words(
        "Glue goes on the flat strip. Its thin end curls into a tube, and the rest wraps over "
        "that. Then the tiles slide in."
    )
    scoring = Words("A ruler lies along one fold of the flat box, and a pen runs along the ruler.")
    seam = Words(
        "Glue goes on the flap at one edge of the flat box. The walls wrap around, and make a "
        "tube with open ends."
    )
    closing = Words(
        "The two small flaps fold in from the sides. The lid folds over them, and its tongue "
        "slides in behind the front."
    )


class Step(NamedTuple):
    picture: Picture
    words: Wording
    # What a screen reader says in place of the picture.
    description: Wording


def steps(effort: Effort, has_holder: bool, is_in_halves: bool, colors: Colors) -> list[Step]:
    """The steps that this much work calls for: first the pieces, and then the box."""
    if effort.folded:
        found = [Step(folding(colors), FOLD, Shown.folding)]
    else:
        found = [Step(against_the_light(colors), CHECK, Shown.checking)]
    if effort.glued:
        found.append(Step(gluing(colors), GLUE_TILES if effort.sleeved else GLUE, Shown.gluing))
    found.append(Step(cutting(colors), CUT, Shown.cutting))
    if effort.sleeved:
        found.append(Step(sleeving(colors), SLEEVE, Shown.sleeving))
    if has_holder:
        found += [
            Step(tent(colors), PAWNS, Shown.tent),
            Step(holder_rolling(colors), HOLDER, Shown.rolling),
        ]
    return [
        *found,
        Step(scoring(colors), SCORE, Shown.scoring),
        Step(seam_gluing(colors), sentences(SEAM, TWO_SEAMS if is_in_halves else None), Shown.seam),
        Step(closing(colors), TUCK, Shown.closing),
    ]
