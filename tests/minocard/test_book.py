"""The rulebook's figures and the solution sheet show what the rules say."""

import re

import pytest

from pnp.common.words import ENGLISH
from pnp.minocard import rules
from pnp.minocard.art import examples
from pnp.minocard.art.diagram import Diagrams
from pnp.minocard.card import SPACE_NAMED, Face
from pnp.minocard.rules import IllegalMoveError, Turn
from pnp.minocard.solver.solver import Solver
from pnp.press.ink import Ink
from tests.minocard.moves import play, read_actions
from tests.minocard.reading import grids, pillars


def test_a_diagram_refuses_a_move_that_the_rules_refuse():
    through_a_wall = Turn(read_actions("step C3, step C2"))
    with pytest.raises(IllegalMoveError):
        Diagrams(5, Ink.COLOR, ENGLISH).pair(rules.opening(examples.CLASSIC), through_a_wall)


def test_the_examples_end_as_their_captions_say():
    lines = [
        rules.winning_line(win.holes) for win in examples.winning_lines(rules.STANDARD).values()
    ]
    assert [(len({s.row for s in ln}), len({s.column for s in ln})) for ln in lines] == [
        (1, 5),
        (5, 5),
        (5, 1),
    ]
    assert rules.is_trapped(examples.TRAPPED.after)
    assert not rules.is_trapped(examples.TRAPPED.before)
    assert len(rules.punchable(examples.TRAPPED.after)) == 5
    won = rules.winning_line(examples.WORKED_EXAMPLE[-1].after.holes)
    assert sorted(map(str, won)) == ["E1", "E2", "E3", "E4", "E6"]


def test_the_careful_turn_is_the_better_one():
    solver = Solver(examples.CLASSIC)
    careful, careless = examples.WISER_TURN.after, examples.WORKED_EXAMPLE[1].after
    assert solver.par(3, careful) == 3
    assert solver.par(3, careless) is None


def test_in_mono_the_minotaur_stands_out_from_the_hole_under_him(printed):
    page = printed("rules minocard --ink mono").pages[1]
    position = examples.WORKED_EXAMPLE[-1].after
    circles = [s.bounds.center for s in page.shapes if s.is_circle and s.fill == (1, 1, 1)]
    (front,) = grids(circles[:35])
    image = page.image(254).convert("L")
    assert position.space in position.holes
    for space in position.holes:
        x, y = front[space]
        lightest = image.crop((10 * x, 10 * y - 1, 10 * x + 19, 10 * y + 1)).getextrema()[1]
        assert (lightest > 200) == (space == position.space)


def test_the_book_prints_the_holes_and_marks_of_its_position(printed):
    page = printed("rules minocard").pages[1]
    position = examples.WORKED_EXAMPLE[-1].after
    circles = [s.bounds.center for s in page.shapes if s.is_circle and s.fill == (1, 1, 1)]
    circles = list(dict.fromkeys(circles))  # A crossed pillar is drawn over the plain one.
    image = page.image(254).convert("L").reduce(10)
    for face, grid in zip(Face, grids(circles), strict=True):
        for space, (x, y) in grid.items():
            space = space._replace(column=4 - space.column) if face else space
            level = image.getpixel((x, y))
            assert (level < 20) == (space in position.holes)
            assert (level < 250) == (
                space in position.holes or (face, space) in position.reinforced
            )


@pytest.mark.parametrize("name", ["theseus", "icarus"])
def test_a_duels_solution_fits_one_page(pnp, name):
    (page,) = pnp.pdf(f"solve {name} -o solution.pdf --paper letter").pages
    assert "The Minotaur wins." in page.text
    assert min(page.type_sizes) >= 6


def test_the_solution_sheet_can_be_followed_with_a_pencil(pnp):
    (page,) = pnp.pdf("solve classic -o solution.pdf").pages
    position = rules.opening(examples.CLASSIC)
    turns = re.findall(
        r"Turn \d: (.*?)\. (?:Daedalus reinforces (\w+) and (\w+)|The Min)", page.text
    )
    for words, *marks in turns:
        reply = tuple(SPACE_NAMED[mark] for mark in marks if mark)
        position = play(position, Turn(read_actions(words.replace(" to", "")), reply))
    assert (len(turns), rules.has_won(position)) == (5, True)

    front, back = grids(pillars(page))
    position, number = rules.opening(examples.CLASSIC), 0
    for action in read_actions(", ".join(pnp.json("solve classic")["route"])):
        number += rules.cost([action])
        if action.verb == "punch":
            mirrored = action.space._replace(column=4 - action.space.column)
            spot = back[mirrored] if position.face else front[action.space]
            assert [word.text for word in page.words if word.bounds.holds(spot)] == [str(number)]
        position = rules.act(position, action)
