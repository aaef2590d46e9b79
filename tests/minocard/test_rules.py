import pytest

from pnp.minocard import rules
from pnp.minocard.art.examples import CLASSIC, game
from pnp.minocard.card import BLANK, SPACE_NAMED, Face
from pnp.minocard.rules import IllegalMoveError
from tests.minocard.moves import play, read_actions


def after(*turns, card=CLASSIC):
    return game(card, *turns)[-1].after


def spaces(names):
    return frozenset(SPACE_NAMED[name] for name in names.split())


def test_there_are_eighteen_lines():
    assert sorted(map(len, set(rules.LINES))) == [5] * 13 + [7] * 5


@pytest.mark.parametrize(
    ("holes", "wins"),
    [
        ("A3 B3 C3 D3 E3", True),
        ("B1 B2 B4 B6 B7", True),
        ("A3 B4 C5 D6 E7", True),
        ("E1 D2 C3 B4 A5", True),
        ("A4 B5 C6 D7 E1", False),
        ("B1 B2 B3 B4 C5", False),
    ],
)
def test_five_holes_on_a_line_win(holes, wins):
    assert rules.has_won(rules.opening(CLASSIC)._replace(holes=spaces(holes))) == wins


@pytest.mark.parametrize(
    "turns",
    [
        ["step C3, step C2"],
        ["step D3"],
        ["flip"],
        ["punch C3"],
        ["punch C4, punch C4"],
        ["step C3, step C4, step C3, step C4"],
        ["step C3 / C3"],
        ["step C3 / A1 A2 A3"],
        ["step C3 / A1 A1"],
        ["step C3 / C4", "step C4, punch C4"],
    ],
)
def test_illegal_moves_are_refused(turns):
    with pytest.raises(IllegalMoveError):
        after(*turns)


def test_ruling_1_daedalus_marks_the_face_that_is_up():
    assert after("punch C4, flip / A1").reinforced == {(Face.BACK, SPACE_NAMED["A1"])}


def test_ruling_2_a_flip_may_come_first_or_last():
    assert after("punch C4", "flip, step B4, step B5, punch B5, flip").face is Face.FRONT


def test_ruling_3_either_player_may_pass():
    assert play(rules.opening(CLASSIC), rules.Turn(())) == rules.opening(CLASSIC)


def test_ruling_4_a_reinforced_pillar_can_be_crossed_and_a_hole_cannot_be_reinforced():
    assert str(after("step B4 / C4", "step C4, step D4").space) == "D4"
    with pytest.raises(IllegalMoveError):
        after("punch C4, step B4 / C4")


def test_ruling_5_a_hole_goes_through_a_reinforced_face():
    position = after("punch C4 / B4", "flip, step B4, punch B4, flip")
    assert (str(position.space), position.face) == ("B4", Face.FRONT)


def test_ruling_6_the_fifth_hole_ends_the_game_at_once():
    position = rules.opening(BLANK)._replace(holes=spaces("A4 B4 D4 E4"))
    won = rules.act(position, *read_actions("punch C4"))
    assert list(rules.legal_actions(won)) == []
    with pytest.raises(IllegalMoveError):
        rules.reinforce(won, SPACE_NAMED["A1"])


def test_ruling_7_he_is_trapped_only_when_no_line_could_ever_be_finished():
    nearly = ["step C3, punch C3, flip / A3 B3", "step C2, step C3 / A4 C2", "flip / B4 D4"]
    assert not rules.is_trapped(after(*nearly, "flip, flip / C5"))
    assert rules.is_trapped(after(*nearly, "flip, flip / C5 C4"))
