"""Whether one memorized list of actions wins a card, whatever Daedalus does."""

from pnp.minocard.card import Card, Face
from pnp.minocard.masks import bits, mask_of
from pnp.minocard.rules import Variant, is_trapped, opening
from pnp.minocard.solver.bitboard import FACE_BITS, WON, Board, flatten


def is_scripted(card: Card, board: Board, variant: Variant) -> bool:
    """A script keeps one face up at every turn's end, and punches on the other.

    So it wins just when some first turn opens rooms of the hidden face that hold a line.
    docs/solver.md has the argument, and the reasons for the two special cases.
    """
    if not variant.daedalus_actions:
        return not is_trapped(opening(card))
    if variant.minotaur_actions == 1:
        return False
    rooms = {face: [mask_of(room) for room in card.rooms(face)] for face in Face}
    for punches, ends in board.turns(card.start.bit, 0, variant.minotaur_actions).items():
        for at in bits(ends):
            hidden = Face.FRONT if at >> FACE_BITS else Face.BACK
            doors = flatten(punches | at)
            if board.distances(sum(room for room in rooms[hidden] if room & doors)) == WON:
                return True
    return False
