"""How much work a boxed edition is to make: its sheets, its pieces, and our guess at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.box.edition import Printed
from pnp.common.words import Wording, Words, sentences
from pnp.press.packaging.pieces import HomePrinter

# Our estimates of each task, in seconds. Nobody has timed them.
FOLDING_S, GLUING_S, CUTTING_S, SLEEVING_S, PACKAGING_S = 60, 120, 45, 10, 900
# From this many minutes on, a time is given in hours.
LONG_MINUTES = 90


class Effort(NamedTuple):
    """The sheets to print, fold and glue, and the pieces to cut out and sleeve."""

    sheets: int
    folded: int
    glued: int
    # The cards, tiles and pawns, without the packaging.
    pieces: int
    sleeved: int
    # The box, and any holder inside it.
    packages: int

    @property
    def minutes(self) -> float:
        sheets = FOLDING_S * self.folded + GLUING_S * self.glued
        pieces = CUTTING_S * self.pieces + SLEEVING_S * self.sleeved
        return (sheets + pieces + PACKAGING_S * self.packages) / 60

    @property
    def words(self) -> Wording:
        """A few sentences that give the sheets, the pieces and the time."""
        sheets = Words("There are *{count} sheets* besides this one.", count=self.sheets)
        glued = Words("You fold and glue {count} of them.", count=self.glued)
        pieces = Words("You cut out *{count} pieces*, and the packaging.", count=self.pieces)
        if self.minutes < LONG_MINUTES:
            time = Words("We estimate *{minutes} minutes* of work.")
            time = time.filled(minutes=5 * round(self.minutes / 5))
        else:
            time = Words("We estimate *{hours:g} hours* of work.")
            time = time.filled(hours=round(self.minutes / 30) / 2)
        return sentences(sheets, glued if self.glued else None, pieces, time)


def effort_of(parts: Sequence[Printed], is_duplex: bool) -> Effort:
    """Count the work in these parts' pages."""
    two_sided = [(part.two_sided, len(pages)) for part, pages in parts if part.two_sided]
    folded = [] if is_duplex else two_sided
    return Effort(
        sheets=sum(len(pages) for _, pages in parts) // (2 if is_duplex else 1),
        folded=sum(sheets for _, sheets in folded),
        glued=sum(sheets for pieces, sheets in folded if not pieces.are_sleeved),
        pieces=sum(part.pieces for part, _ in parts if part.is_played_with),
        sleeved=sum(len(pieces.named) for pieces, _ in two_sided if pieces.are_sleeved),
        packages=sum(part.has_packaging for part, _ in parts),
    )


def sheets_on_both_sides(parts: Sequence[Printed], printer: HomePrinter) -> int:
    """How many sheets these parts, which are printed on one side, would take if on both."""
    both = printer._replace(duplex=True)
    return sum(
        part.two_sided.count_sheets(both) if part.two_sided else len(pages) for part, pages in parts
    )
