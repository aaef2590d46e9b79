"""What the Play screen says under the card: a lesson for a first game, and else a reminder.

A prompt is a few claims. Each is chosen by asking the referee, and is then put into words.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from pnp.common.words import Wording, Words, sentences
from pnp.minocard import rule_words, rules
from pnp.minocard.card import Space
from pnp.minocard.game import Game, Role, Status
from pnp.minocard.play.heuristics import active_turns
from pnp.minocard.report.moves import line_name
from pnp.minocard.rules import FLIP, Verb
from pnp.web.studio.minocard.screen_game import BUTTON_NAMES

# The link to a first game. The lesson also works on any other maze, with any number of actions.
FIRST_GAME = {"layout": "classic", "role": Role.MINOTAUR, "level": "beginner", "lesson": "1"}


class Tip(StrEnum):
    """The kinds of claim that a prompt can make."""

    # What can be done now.
    STEP = auto()
    STEP_OR_PUNCH = auto()
    PUNCH = auto()
    FLIP = auto()
    REINFORCE = auto()
    DRAW_A_WALL = auto()
    CHOOSE_A_FACE = auto()
    END_THE_TURN = auto()
    # How the game stands.
    MINOTAURS_GOAL = auto()
    DAEDALUS_GOAL = auto()
    YOUR_BEST_LINE = auto()
    HIS_BEST_LINE = auto()
    LINE_IS_MADE = auto()
    NO_LINE_IS_LEFT = auto()
    # Only in the lesson.
    WHO_YOU_ARE = auto()
    FIRST_STEP = auto()
    STEP_ON_OTHER_FACE = auto()
    THE_TRICK = auto()
    CROSSED_PILLARS = auto()
    END_ON_A_HOLE = auto()
    WHAT_DAEDALUS_MARKS = auto()
    COLUMNS_AND_LOSING = auto()


_SENTENCES: dict[Tip, Wording] = {
    Tip.STEP: rule_words.ON_SCREEN["step"],
    Tip.STEP_OR_PUNCH: Words("Tap a lit space to step, or punch where you stand."),
    Tip.PUNCH: rule_words.ON_SCREEN["punch"].filled(button=BUTTON_NAMES["punch"]),
    Tip.FLIP: rule_words.ON_SCREEN["flip"].filled(button=BUTTON_NAMES["flip"]),
    Tip.REINFORCE: rule_words.ON_SCREEN["reinforce"],
    Tip.DRAW_A_WALL: rule_words.ON_SCREEN["wall"],
    Tip.CHOOSE_A_FACE: Words(
        "Flip if you like, to choose the face that Daedalus gets. Then end the turn."
    ),
    Tip.END_THE_TURN: Words(
        "You have no action to take. Press {button}.", button=BUTTON_NAMES["end"]
    ),
    Tip.MINOTAURS_GOAL: rule_words.YOUR_GOAL[Role.MINOTAUR],
    Tip.DAEDALUS_GOAL: rule_words.YOUR_GOAL[Role.DAEDALUS],
    Tip.YOUR_BEST_LINE: Words("Your best line has {count}: {line}."),
    Tip.HIS_BEST_LINE: Words("His best has {count}: {line}."),
    Tip.LINE_IS_MADE: rule_words.LINE_IS_MADE,
    Tip.NO_LINE_IS_LEFT: rule_words.NO_LINE_IS_LEFT,
    Tip.WHO_YOU_ARE: rule_words.YOU_ARE_THE_RING,
    Tip.FIRST_STEP: Words("First, tap {space} to step there. Bold walls block you."),
    Tip.STEP_ON_OTHER_FACE: Words(
        "This face has other walls. The tints show the rooms of the face below. Step on: try "
        "{space}."
    ),
    Tip.THE_TRICK: Words(
        "Here is the trick. Daedalus can mark only the face that you leave up. Flip until the face "
        "that you do not need is up, then press {button}.",
        button=BUTTON_NAMES["end"],
    ),
    Tip.CROSSED_PILLARS: sentences(
        Words("Daedalus has reinforced the crossed pillars."), rule_words.MARKS["reinforce"]
    ),
    Tip.END_ON_A_HOLE: Words("Try to end this turn on a hole."),
    Tip.WHAT_DAEDALUS_MARKS: sentences(
        rule_words.WHAT_DAEDALUS_MARKS,
        Words(
            "On a hole, you choose that face. Press {button} whenever you like.",
            button=BUTTON_NAMES["hint"],
        ),
    ),
    Tip.COLUMNS_AND_LOSING: sentences(rule_words.COLUMN_WITH_GAPS, rule_words.HOW_YOU_LOSE),
}


class Claim(NamedTuple):
    """One thing that a prompt asserts: a kind, and the facts that its sentence states."""

    kind: Tip
    space: Space | None = None
    line: frozenset[Space] = frozenset()
    # How many holes the line has.
    holes: int = 0

    @property
    def words(self) -> Wording:
        words = _SENTENCES[self.kind]
        if not isinstance(words, Words):
            return words
        line = line_name(self.line) if self.line else None
        return words.filled(space=self.space, line=line, count=self.holes)


def prompt(game: Game, is_lesson: bool) -> Wording | None:
    """The words to show whoever is to move, or those that explain how the game ended."""
    claims = prompt_claims(game, is_lesson)
    return sentences(*(claim.words for claim in claims)) if claims else None


def prompt_claims(game: Game, is_lesson: bool) -> list[Claim]:
    """The claims that make up the prompt, in the order in which they are read."""
    if line := rules.winning_line(game.position.holes):
        return [Claim(Tip.LINE_IS_MADE, line=line)]
    if not game.to_move:
        return [Claim(Tip.NO_LINE_IS_LEFT)] if game.status is Status.TRAPPED else []
    verbs = {action.verb for action in game.legal_actions()}
    if not game.actions_left or not verbs:
        if "flip" in verbs and game.variant.daedalus_actions:
            return [Claim(Tip.THE_TRICK if is_lesson else Tip.CHOOSE_A_FACE)]
        return [Claim(Tip.END_THE_TURN)]
    if game.to_move is Role.DAEDALUS:
        marking = Claim(Tip.DRAW_A_WALL if "wall" in verbs else Tip.REINFORCE)
        return [marking, Claim(Tip.DAEDALUS_GOAL), _best_line(Tip.HIS_BEST_LINE, game)]
    return (_lesson(game, verbs) if is_lesson else []) or _minotaurs_reminder(game, verbs)


def _lesson(game: Game, verbs: set[Verb]) -> list[Claim]:
    """The next thing to teach a new Minotaur. It is empty if nothing fits this moment."""
    position, card = game.position, game.card
    taken = [action for turn in (*game.turns, game.open_turn) for action in turn]
    steps = [each.space for each in game.legal_actions() if each.verb == "step" and each.space]
    # On the classic maze, stepping toward column E begins the rulebook's example.
    step = max(steps, key=lambda space: space.column, default=None)
    if not taken:
        first = Claim(Tip.FIRST_STEP, step) if step else Claim(Tip.PUNCH)
        return [Claim(Tip.WHO_YOU_ARE), Claim(Tip.MINOTAURS_GOAL), first]
    if not position.holes and "punch" in verbs:
        return [Claim(Tip.PUNCH)]
    if FLIP not in taken and "flip" in verbs:
        return [Claim(Tip.FLIP)]
    has_just_flipped = game.open_turn[-1:] == (FLIP,) and taken.count(FLIP) == 1
    if has_just_flipped and step and card.front != card.back:
        return [Claim(Tip.STEP_ON_OTHER_FACE, step)]
    return [Claim(tip) for tip in _tips_of_the_turn(game)]


def _tips_of_the_turn(game: Game) -> list[Tip]:
    """The rules that the lesson teaches in turns 2 to 4, less any that do not apply."""
    position, variant = game.position, game.variant
    meets_crosses = variant.daedalus_actions and not variant.builder
    if game.turn_number == 2 and any(at not in position.holes for _, at in position.reinforced):
        can_end_on_a_hole = any(end.space in end.holes for end in active_turns(game))
        return [Tip.CROSSED_PILLARS, *([Tip.END_ON_A_HOLE] if can_end_on_a_hole else [])]
    if game.turn_number == 3 and meets_crosses:
        return [Tip.WHAT_DAEDALUS_MARKS]
    return [Tip.COLUMNS_AND_LOSING] if game.turn_number == 4 else []


def _minotaurs_reminder(game: Game, verbs: set[Verb]) -> list[Claim]:
    """Something that the Minotaur can do now, his goal, and his best line once he has a hole."""
    if "step" in verbs:
        move = Tip.STEP_OR_PUNCH if "punch" in verbs else Tip.STEP
    else:
        move = Tip.PUNCH if "punch" in verbs else Tip.FLIP
    best = [_best_line(Tip.YOUR_BEST_LINE, game)] if game.position.holes else []
    return [Claim(move), Claim(Tip.MINOTAURS_GOAL), *best]


def _best_line(kind: Tip, game: Game) -> Claim:
    """A claim that names the line with the most holes, among those that can be finished."""
    line = rules.fullest_open_lines(game.position)[0]
    return Claim(kind, line=line, holes=len(line & game.position.holes))
