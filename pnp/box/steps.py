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


class Step(NamedTuple):
    picture: Picture
    words: Wording


def steps(effort: Effort, has_holder: bool, is_in_halves: bool, colors: Colors) -> list[Step]:
    """The steps that this much work calls for: first the pieces, and then the box."""
    if effort.folded:
        found = [Step(folding(colors), FOLD)]
    else:
        found = [Step(against_the_light(colors), CHECK)]
    if effort.glued:
        found.append(Step(gluing(colors), GLUE_TILES if effort.sleeved else GLUE))
    found.append(Step(cutting(colors), CUT))
    if effort.sleeved:
        found.append(Step(sleeving(colors), SLEEVE))
    if has_holder:
        found += [Step(tent(colors), PAWNS), Step(holder_rolling(colors), HOLDER)]
    return [
        *found,
        Step(scoring(colors), SCORE),
        Step(seam_gluing(colors), sentences(SEAM, TWO_SEAMS if is_in_halves else None)),
        Step(closing(colors), TUCK),
    ]
