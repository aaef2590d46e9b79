"""What a screen reader says in place of each of the rules in pictures."""

from collections.abc import Iterator

from pnp.common.words import Plural, Wording, Words, sentences
from pnp.minocard import rules
from pnp.minocard.art.scenes import Scene
from pnp.minocard.card import GAPS
from pnp.minocard.game import Role
from pnp.minocard.report import descriptions
from pnp.minocard.report.moves import moves_words

_EXAMPLE = Words("An example, on another maze.")
_TRIES = {
    Role.MINOTAUR: Words("He tries this: {moves}."),
    Role.DAEDALUS: Words("Daedalus tries this on the same face: {moves}."),
}
_ON_THE_OTHER_FACE = Words("Daedalus tries this on the other face: {moves}.")
_ALLOWED = Plural(
    "That is allowed, and takes {count} action.", "That is allowed, and takes {count} actions."
)
_HAS_WON = {
    Role.MINOTAUR: Words("The Minotaur has won."),
    Role.DAEDALUS: Words("Daedalus has won."),
}


def description(scene: Scene) -> Wording:
    """The scene's position, and then its move with the referee's answer, or else who has won."""
    before = scene.before.position
    setting = _EXAMPLE, *_walls(scene), descriptions.position(before, not rules.has_won(before))
    if not scene.actions:
        return sentences(*setting, _HAS_WON[scene.role])
    tries = _TRIES[scene.role] if scene.wrong_face is None else _ON_THE_OTHER_FACE
    return sentences(*setting, tries.filled(moves=moves_words(scene.actions)), _ruling(scene))


def _walls(scene: Scene) -> Iterator[Wording]:
    """Yield a sentence for each printed wall that the picture shows."""
    shown = set(scene.spaces)
    gaps = [gap for gap in GAPS if not shown.isdisjoint(gap)]
    for face in scene.faces:
        for gap in gaps:
            if gap.second not in scene.card.ways_from(gap.first, face):
                yield descriptions.wall(face, gap)


def _ruling(scene: Scene) -> Wording:
    if scene.objection:
        return sentences(Words("That is not allowed."), scene.objection)
    cost = rules.cost(scene.actions)
    return _ALLOWED.filled(count=cost) if cost else Words("That is allowed, and free.")
