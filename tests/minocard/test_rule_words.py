"""What the pages teach agrees with the referee, in the variant of each page."""

import re

import pytest

from pnp.common.words import Language
from pnp.minocard import rule_words, rules
from pnp.minocard.art import examples
from pnp.minocard.card import COLUMNS, ROWS, SPACES
from pnp.minocard.game import Status, new_game
from pnp.minocard.notation import read_moves
from pnp.minocard.puzzles.escape_rules import STRENGTH
from pnp.minocard.rules import HOLES_TO_WIN, LINES, STANDARD, Action, Variant
from pnp.minocard.solver.solver import Solver
from pnp.minocard.verdict import DEFAULT_MAX_TURNS
from tests.minocard.claim_check import VARIANTS
from tests.samples import TRANSLATIONS

NUMBERS = {"two": 2, "three": 3, "five": 5, "fifth": 5, "six": 6, "sixth": 6, "seven": 7}
SHADING = {
    "en": r"\bfill(s|ed|ing)?\b",
    "de": r"ausgemalt|ausmalen|malt sie aus",
    "es": r"rellen",
    "fr": r"noirci",
    "pt": r"pinta",
}


def flags(variant):
    actions = f"--minotaur-actions {variant.minotaur_actions}"
    return (
        f"{actions} --daedalus-actions {variant.daedalus_actions}" + " --builder" * variant.builder
    )


def test_the_examples_are_legal_in_every_variant():
    for variant in VARIANTS:
        before, turn = examples.first_turn(variant)
        start = new_game(examples.CLASSIC, variant)
        assert before == start.position
        start.play(turn.minotaur).play(map(rules.marking, turn.daedalus))
        assert rules.cost(turn.minotaur) == min(variant.minotaur_actions, 3)
        assert len(turn.daedalus) == min(variant.daedalus_actions, 2)
        assert all(map(rules.has_won, examples.winning_lines(variant).values()))


QUICK_VARIANTS = [Variant(3, 0), Variant(2, 1, builder=True)]


@pytest.mark.parametrize(
    "variant",
    [
        pytest.param(each, marks=() if each in QUICK_VARIANTS else pytest.mark.thorough)
        for each in VARIANTS
    ],
    ids=flags,
)
def test_a_rule_cards_example_can_be_played_by_that_cards_rules(pnp, variant):
    text = pnp.pdf(
        f"box minocard --layout classic --part rules --max-turns 1 {flags(variant)}"
    ).text
    game = read_moves(new_game(examples.CLASSIC, variant), re.search(r"turn: (step.*?)\.", text)[1])
    assert f"with up to {variant.minotaur_actions} action" in text
    reply = re.search(r"the (\w+) is up, so Daedalus (crosses|walls off) (.*?) there", text)
    if variant.daedalus_actions:
        face, verb, marks = reply.groups()
        verb = "reinforce" if verb == "crosses" else "wall"
        assert read_moves(game, f"{verb} {marks} on the {face}").turn_number == 2
        assert f"Take up to {variant.daedalus_actions} action" in text
    else:
        assert not reply
        assert "you always pass" in text
        assert "Take up to" not in text


@pytest.mark.thorough
@pytest.mark.parametrize("variant", [v for v in VARIANTS if v.minotaur_actions > 2], ids=flags)
def test_an_answer_can_be_played_in_its_variant(variant):
    solution = Solver(examples.CLASSIC, variant).solution(max_turns=4)
    game = new_game(examples.CLASSIC, variant)
    for turn in solution.forced_win or ():
        game = game.play(turn.minotaur).play(map(rules.marking, turn.daedalus))
    assert (game.status is Status.WON) == bool(solution.verdict.par)


def test_each_action_costs_what_its_rule_says():
    for verb, space in {"step": SPACES[0], "punch": SPACES[0], "flip": None}.items():
        said = re.search(r"\((.*?)\)", str(rule_words.ACTIONS[verb]))[1]
        assert said == {0: "free", 1: "1 action"}[Action(verb, space).cost]


@pytest.mark.parametrize(
    ("book", "pattern", "right"),
    [
        ("minocard", r"(\w+) holes (?:on|lie on) (?:one line|a row)", HOLES_TO_WIN),
        (
            "minocard",
            r"(?:any|holds) (\d) of|line’s (\w+) hole|would have (\w+) holes",
            HOLES_TO_WIN,
        ),
        ("minocard", r"column’s (\w+) spaces", ROWS),
        ("minocard", r"same (\d+) pillars", ROWS * COLUMNS),
        ("minocard", r"There are (\w+) diagonals", len(LINES) - ROWS - COLUMNS),
        (
            "minocard",
            r"Minotaur(?:: u| \| U)p to (\d)|fewer than (\d)|instead of (\d)",
            STANDARD.minotaur_actions,
        ),
        (
            "minocard",
            r"Daedalus(?:: u| \| U)p to (\d)|Daedalus with his (\d)",
            STANDARD.daedalus_actions,
        ),
        ("minocard", r"within (\d) turns", DEFAULT_MAX_TURNS),
        ("minocard", r"Minotaur wins in (\d) turns", len(examples.WORKED_EXAMPLE)),
        ("puzzles", r"(\w+) holes on one line|any (\w+) of a column", HOLES_TO_WIN),
        ("puzzles", r"column’s (\w+) spaces", ROWS),
        ("puzzles", r"up to (\d) actions", STANDARD.minotaur_actions),
        ("puzzles", r"\) (\w+) pillars", STANDARD.daedalus_actions),
        ("puzzles", r"strength for (\w+) actions|The (\w+) may be the step", STRENGTH),
        ("puzzles", r"E4: (\w+) actions", rules.cost(examples.FIRST_FLIP.turn.minotaur)),
    ],
)
def test_the_books_numbers_are_the_referees(book, pattern, right):
    found = re.finditer(pattern, Language().book(book).replace("*", ""))
    said = {word for match in found for word in match.groups() if word}
    assert {NUMBERS.get(word) or int(word) for word in said} == {right}


@pytest.mark.parametrize("code", TRANSLATIONS)
@pytest.mark.parametrize("book", ["minocard", "puzzles"])
def test_a_translated_book_gives_the_same_counts_of_actions(book, code):
    def counts(language):
        rules_lines = re.findall(r"^(?:###|\||- ).*|\*\*.*?\*\*", language.book(book), re.MULTILINE)
        return re.findall(r"\b(\d)\s(?:action|Aktion|acci[oó]n|aç[ãõ])", " ".join(rules_lines))

    assert counts(Language(code)) == counts(Language()) != []


@pytest.mark.parametrize("code", SHADING)
def test_daedalus_is_never_told_to_shade_a_pillar(code):
    language = Language(code)
    sheet = [*rule_words.minotaur_turn(STANDARD), *rule_words.daedalus_turn(STANDARD)]
    more = [*rule_words.how_to_tell_a_trap(STANDARD), *rule_words.PUZZLE_RULES["defend"]]
    texts = [*map(language.book, ("minocard", "puzzles")), *map(language.say, sheet + more)]
    assert re.findall(SHADING[code], " ".join(texts), re.IGNORECASE) == []
