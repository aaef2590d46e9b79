"""What the pages and the screen say of a card's answer."""

import pytest

from tests.samples import TRANSLATIONS
from tests.web.asking import ask

SLOW_WIN = "--minotaur-actions 1 --daedalus-actions 0"
TRAP = (
    "step C5, punch, flip, step D5; reinforce D3 B5; step C5, flip, step C4, punch; "
    "reinforce C3 D4; flip, step B4 B5 B6; reinforce C7 A5; punch, step C6, punch; reinforce E4 D5"
)


def test_a_card_that_a_script_wins_slowly_is_said_to_be_won(pnp):
    cards = f"minocard --layout classic {SLOW_WIN} --answers"
    said = [
        pnp.run(cards).output,
        pnp.run(f"solve classic {SLOW_WIN}").output,
        *(page.written for page in pnp.pdf(cards).pages),
        pnp.pdf(f"solve classic {SLOW_WIN} -o solution.pdf").text,
        str(
            ask("minocard.judge", "layout=classic&minotaur_actions=1&daedalus_actions=0", turns="7")
        ),
    ]
    for text in said:
        assert "in more than 7 turns" in text
        assert "no forced win" not in text.lower()


def test_nine_answers_share_one_page(printed):
    (page,) = printed(f"box minocard {'--layout classic ' * 9} --part answers --paper letter").pages
    assert page.text.count("The Minotaur wins.") == 9


@pytest.mark.thorough
@pytest.mark.parametrize("code", ["en", *TRANSLATIONS])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_boxs_own_nine_answers_share_one_page(printed, paper, code):
    command = f"box minocard --seed welcome --part answers --paper {paper} --language {code}"
    (page,) = printed(command).pages
    assert min(page.type_sizes) >= 6
    assert "9" in [word.text for word in page.words]


@pytest.mark.parametrize(
    ("role", "moves", "headline"),
    [
        ("daedalus", "concede", "You win! The Minotaur has conceded."),
        ("daedalus", "pass;pass", "You win! Both passed in a row."),
        ("daedalus", TRAP, "You win! The Minotaur is trapped."),
        ("minotaur", TRAP, "The Minotaur is trapped, so Daedalus has won."),
        ("both", "concede", "The Minotaur has conceded, so Daedalus has won."),
    ],
)
def test_only_the_player_who_wins_as_daedalus_is_told_so(role, moves, headline):
    assert ask("minocard.move", f"role={role}&moves={moves}")["view"]["headline"] == headline
