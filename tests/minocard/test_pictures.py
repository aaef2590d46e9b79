"""The rules in pictures show what the referee allows and refuses, in the variant of their page."""

import pytest

from pnp.common.errors import PnpError
from pnp.minocard import rules
from pnp.minocard.art import scenes
from pnp.minocard.art.pictures import Picture
from pnp.minocard.game import Role, Status, new_game
from pnp.minocard.notation import read_moves
from pnp.minocard.rule_words import Captions
from pnp.minocard.rules import STANDARD, Variant
from pnp.press.drawing.art import Group
from pnp.press.ink import Ink
from tests.minocard.claim_check import VARIANTS

QUICK = [STANDARD, Variant(1, 1), Variant(5, 4, builder=True), Variant(4, 0)]
EACH_VARIANT = [
    pytest.param(each, marks=() if each in QUICK else pytest.mark.thorough, id=str(each))
    for each in VARIANTS
]
# For each caption that forbids something, the reason that the referee must give.
REASONS = {
    Captions.no_wall.english: "A wall is in the way",
    Captions.no_diagonal.english: "A step goes up, down, left or right",
    Captions.not_from_afar.english: "only where he stands",
    Captions.no_hole.english: "flip only on a hole",
    Captions.too_many.english: r"has only \d action",
    Captions.not_there.english: "is not the face that is up",
    Captions.not_a_hole.english: "is already a hole",
    Captions.not_under_him.english: "The Minotaur is standing on",
    Captions.no_punch.english: "can fall only from the back",
    Captions.not_beside_him.english: "along a side of the Minotaur's space",
}


def moves_shown(variant):
    rows = [
        *scenes.minotaur_rows(variant, is_flat=True),
        *scenes.minotaur_rows(variant, is_flat=False),
        *scenes.daedalus_rows(variant),
        scenes.in_one_row(variant),
    ]
    return [scene for row in rows for scene in row]


def replayed(scene, variant):
    """The game before a scene's move, played again from its record."""
    return read_moves(new_game(scene.card, variant), scene.before.moves)


def named(drawn, name):
    """The groups in a piece of art that have this name."""
    if not isinstance(drawn, Group):
        return []
    return [drawn] * (drawn.name == name) + [g for part in drawn.parts for g in named(part, name)]


@pytest.mark.parametrize("variant", EACH_VARIANT)
def test_a_tick_is_a_legal_move_and_a_cross_breaks_the_rule_in_its_caption(variant):
    for scene in moves_shown(variant):
        assert replayed(scene, variant).position == scene.before.position
        assert (scene.before.variant, scene.before.to_move) == (variant, scene.role)
        reason = REASONS.get(scene.caption.english)
        if reason:
            with pytest.raises(PnpError, match=reason):
                scene.played()
        else:
            assert scene.played().open_turn[-len(scene.actions) :] == tuple(scene.actions)
        drawn = Picture(scene, Ink.COLOR, is_flat=True).judged(6)
        badges = len(named(drawn, "allowed")), len(named(drawn, "not-allowed"))
        assert badges == ((0, 1) if reason else (1, 0))


@pytest.mark.parametrize("variant", EACH_VARIANT)
def test_each_picture_has_all_of_its_move_in_view(variant):
    for scene in moves_shown(variant):
        for action in scene.actions:
            assert set(action.gap or filter(None, [action.space])) <= set(scene.spaces)


@pytest.mark.parametrize("variant", EACH_VARIANT)
def test_a_whole_turn_has_the_variants_bolts_and_one_more_is_refused(variant):
    def bolts(scene):
        (row,) = named(Picture(scene, Ink.MONO, is_flat=True).judged(6), "actions")
        return len(row.parts), scene.is_allowed

    turns = {variant.minotaur_actions: scenes.minotaur_rows(variant, is_flat=True)[-1]}.items()
    if rows := scenes.daedalus_rows(variant):
        turns = [*turns, (variant.daedalus_actions, [rows[0][0], rows[1][0]])]
    assert bool(rows) == bool(variant.daedalus_actions)
    for most, row in turns:
        assert list(map(bolts, row)) == [(most, True), (most + 1, False)]
        assert [str(most + n) in str(scene.caption) for n, scene in enumerate(row)] == [True, True]


@pytest.mark.parametrize("variant", EACH_VARIANT)
def test_the_crown_goes_to_the_player_who_has_won(variant):
    for scene in scenes.wins(variant):
        assert (replayed(scene, variant).status, scene.role) == (Status.WON, Role.MINOTAUR)
    trap = scenes.trap(variant)
    assert bool(trap) == bool(variant.daedalus_actions)
    if trap:
        assert (replayed(trap, variant).status, trap.role) == (Status.TRAPPED, Role.DAEDALUS)
        assert rules.possible_holes(trap.before.position) <= set(trap.spaces)


@pytest.mark.parametrize("is_flat", [True, False])
def test_a_hole_is_shaded_on_a_flat_sheet_and_torn_on_a_card(is_flat):
    punch = scenes.minotaur_rows(STANDARD, is_flat)[1][0]
    drawn = Picture(punch, Ink.COLOR, is_flat).drawn(6)
    holes = len(named(drawn, "shaded-hole")), len(named(drawn, "hole"))
    assert holes == ((2, 0) if is_flat else (0, 2))
