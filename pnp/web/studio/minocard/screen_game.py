"""A game of the Minocard on a screen: who plays it, and what a tap or a key does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from pnp.common.errors import PnpError, choose
from pnp.common.words import Term, Wording, Words
from pnp.minocard import rule_words
from pnp.minocard.art.screen import space_beside
from pnp.minocard.card import GAP_NAMED, SPACE_NAMED, Space
from pnp.minocard.game import Game, Role, is_pass
from pnp.minocard.rules import CONCEDE, FLIP, Action, IllegalMoveError, marking
from pnp.web.studio.minocard.links import game_request
from pnp.web.studio.question import Question

# The role that means that two people share the screen.
BOTH = "both"
ROLE_NAMES: dict[str, Wording] = {
    Role.MINOTAUR: rule_words.ROLE_NAMES[Role.MINOTAUR],
    Role.DAEDALUS: rule_words.ROLE_NAMES[Role.DAEDALUS],
    BOTH: Words("Two people"),
}
LEVEL_NAMES = {
    "beginner": Term("an opponent", "Beginner"),
    "casual": Term("an opponent", "Casual"),
    "master": Term("an opponent", "Master"),
}
DEFAULT_ROLE, DEFAULT_LEVEL = Role.MINOTAUR, "casual"
BUTTON_NAMES = {
    "punch": Term("a button", "Punch"),
    "flip": Term("a button", "Flip"),
    "end": Term("a button", "End turn"),
    "undo": Term("a button", "Undo"),
    "hint": Term("a button", "Hint"),
    "concede": Term("a button", "Concede"),
    "again": Term("a button", "New game"),
}
# How far right and down each key points.
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


@dataclass(frozen=True)
class ScreenGame:
    """A game with the settings of its link: the person's role, the computer's level, and so on."""

    game: Game
    role: str
    level: str
    seed: str
    is_lesson: bool
    max_turns: int
    # What was odd about the link's moves.
    warnings: tuple[Wording, ...]

    @classmethod
    def of(cls, question: Question) -> Self:
        role = choose(question.take("role", DEFAULT_ROLE), ROLE_NAMES)
        level = choose(question.take("level", DEFAULT_LEVEL), LEVEL_NAMES)
        seed, wants_lesson = question.take("seed"), question.take("lesson") == "1"
        request = game_request(question, "role", "level", "seed", "lesson")
        warnings: list[Wording] = []
        game = request.game(warnings.append)
        is_lesson = wants_lesson and role == Role.MINOTAUR and not game.variant.builder
        return cls(game, role, level, seed, is_lesson, request.max_turns, tuple(warnings))

    @property
    def is_persons_turn(self) -> bool:
        return self.game.to_move is not None and self.role in (BOTH, self.game.to_move)

    def at(self, game: Game) -> Self:
        return replace(self, game=game, warnings=())

    def after(self, press: str) -> Self:
        """The game after a press: a tapped space or gap, an arrow key, or a button's name."""
        game = self.game
        if press == "undo":
            return self._undone()
        game.require_playing()
        if not self.is_persons_turn or (press in ARROWS and game.to_move is Role.DAEDALUS):
            return self
        game = game.end_turn() if press in ("end", "pass") else game.act(_action_for(game, press))
        # A turn ends by itself, unless the Minotaur may still choose a face.
        while game.to_move and not game.actions_left and not any(game.legal_actions()):
            game = game.end_turn()
        return self.at(game)

    def pass_warning(self, press: str) -> Wording | None:
        """A warning if this press would make a pass, which can end the game, or else None."""
        game = self.game
        if press != "end" or not self.is_persons_turn or not is_pass(game.open_turn):
            return None
        if not game.actions_left:  # Daedalus has none, so he can only pass.
            return None
        if game.pass_would_end_it:
            return Words("The last turn was a pass. If this one is too, Daedalus wins.")
        if game.to_move is Role.DAEDALUS:
            return Words("It is Daedalus’s turn, and he has marked nothing. Does he pass?")
        return Words(
            "A turn with no step or punch is a pass, even with a flip. If Daedalus then passes "
            "too, he wins."
        )

    @property
    def can_undo(self) -> bool:
        return any(self._past_choices())

    def _undone(self) -> Self:
        """The game as it stood before a person's last action or pass."""
        past = list(self._past_choices())
        return past[-1] if past else self

    def _past_choices(self) -> Iterator[Self]:
        for game, _next in pairwise(_moments(self.game)):
            if (then := self.at(game)).is_persons_turn and any(game.legal_actions()):
                yield then


def _moments(game: Game) -> Iterator[Game]:
    """Yield the game as it stood at the start of each turn, and after each action."""
    for start, turn in zip(game.history(), [*game.turns, game.open_turn], strict=True):
        yield from start.along(turn)


def _action_for(game: Game, press: str) -> Action:
    position = game.position
    buttons = {"punch": Action("punch", position.space), "flip": FLIP, "concede": CONCEDE}
    if press in buttons:
        return buttons[press]
    if press in GAP_NAMED:
        return marking(GAP_NAMED[press])
    space = _space_of(game, press)
    if game.to_move is Role.DAEDALUS:
        if game.variant.builder:
            raise IllegalMoveError(Words("Tap between two spaces to draw a wall there."))
        return Action("reinforce", space)
    if space != position.space:
        return Action("step", space)
    return FLIP if space in position.holes else Action("punch", space)


def _space_of(game: Game, press: str) -> Space:
    if press in SPACE_NAMED:
        return SPACE_NAMED[press]
    if press not in ARROWS:
        raise PnpError(Words("The message from the page is damaged. Reload the page."))
    if space := space_beside(game.position.space, game.position.face, *ARROWS[press]):
        return space
    raise IllegalMoveError(Words("That is the edge of the card."))
