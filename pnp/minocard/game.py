"""A game as a value: whose turn it is, what is left of it, and how the game ended."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, reduce
from itertools import accumulate

from pnp.common.words import Plural, Setting, Words, sentences
from pnp.minocard import rules
from pnp.minocard.card import Card
from pnp.minocard.rules import CONCEDE, STANDARD, Action, IllegalMoveError, Position, Variant

# After a turn's actions, this says that the turn is not over.
STILL_OPEN = "..."


class Role(StrEnum):
    MINOTAUR = "minotaur"
    DAEDALUS = "daedalus"


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    TRAPPED = "trapped"
    CONCEDED = "conceded"
    PASSED = "passed"


ENDINGS = {
    Status.WON: Words("The Minotaur has won."),
    Status.TRAPPED: Words("The Minotaur is trapped, so Daedalus has won."),
    Status.CONCEDED: Words("The Minotaur has conceded, so Daedalus has won."),
    Status.PASSED: Words("Both passed in a row, so Daedalus has won."),
}
_OUT_OF_TURN = {
    Role.MINOTAUR: Words("Only the Minotaur may do that, and it is Daedalus's turn."),
    Role.DAEDALUS: Words("Only Daedalus may do that, and it is the Minotaur's turn."),
}
_OF_THE_OTHER_GAME = {
    "wall": Words(
        "In this game Daedalus reinforces pillars. He draws walls only with {builder}.",
        builder=Setting("builder"),
    ),
    "reinforce": Words("Daedalus the builder draws walls between spaces, and reinforces nothing."),
}
_TOO_MANY = {
    Role.MINOTAUR: Plural(
        "The Minotaur has only {count} action in a turn.",
        "The Minotaur has only {count} actions in a turn.",
    ),
    Role.DAEDALUS: Plural(
        "Daedalus has only {count} action in a turn.",
        "Daedalus has only {count} actions in a turn.",
    ),
}


@dataclass(frozen=True)
class Game:
    """A game in progress or finished. It never changes: each move gives a new one."""

    position: Position
    variant: Variant = STANDARD
    # The finished turns of both players, the Minotaur's first.
    turns: tuple[tuple[Action, ...], ...] = ()
    open_turn: tuple[Action, ...] = ()

    @property
    def card(self) -> Card:
        return self.position.card

    @property
    def turn_number(self) -> int:
        """The current turn's number, from 1. Daedalus's reply shares the Minotaur's number."""
        return len(self.turns) // 2 + 1

    @cached_property
    def status(self) -> Status:
        if rules.has_won(self.position):
            return Status.WON
        if CONCEDE in self.open_turn:
            return Status.CONCEDED
        if len(self.turns) >= 2 and all(map(is_pass, self.turns[-2:])):
            return Status.PASSED
        return Status.TRAPPED if rules.is_trapped(self.position) else Status.PLAYING

    @property
    def to_move(self) -> Role | None:
        return self._mover if self.status is Status.PLAYING else None

    @property
    def winner(self) -> Role | None:
        if self.status is Status.PLAYING:
            return None
        return Role.MINOTAUR if self.status is Status.WON else Role.DAEDALUS

    @property
    def allowance(self) -> int:
        """How many actions the player whose turn it is has in a whole turn."""
        is_minotaur = self._mover is Role.MINOTAUR
        return self.variant.minotaur_actions if is_minotaur else self.variant.daedalus_actions

    @property
    def can_concede(self) -> bool:
        return self.to_move is owner(CONCEDE)

    @property
    def actions_left(self) -> int:
        return self.allowance - rules.cost(self.open_turn) if self.to_move else 0

    @property
    def pass_would_end_it(self) -> bool:
        """Whether ending the turn now would make two passes in a row, which ends the game."""
        return bool(self.turns) and is_pass(self.turns[-1]) and is_pass(self.open_turn)

    @property
    def moves(self) -> str:
        """The game so far, as text that `notation.read_moves` reads."""
        texts = list(map(turn_text, self.turns))
        if self.open_turn:
            texts.append(turn_text(self.open_turn) + (STILL_OPEN if self.to_move else ""))
        return "; ".join(texts)

    def legal_actions(self) -> Iterator[Action]:
        """Yield each action open to the player to move, apart from conceding or ending the turn."""
        if self.to_move is Role.MINOTAUR:
            actions = rules.legal_actions(self.position)
            yield from (each for each in actions if each.cost <= self.actions_left)
        elif self.actions_left:
            yield from map(rules.marking, rules.markable(self.position, self.variant))

    def act(self, action: Action) -> "Game":
        """The game after one more action, with the turn still open. An illegal one is an error."""
        self._check(action)
        position = self.position
        if action.is_a_mark and action.place:
            position = rules.make_mark(position, action.place)
        elif action != CONCEDE:
            position = rules.act(position, action)
        return replace(self, position=position, open_turn=(*self.open_turn, action))

    def end_turn(self) -> "Game":
        """The game with the open turn ended, even if actions are left (ruling 3)."""
        if self.to_move:
            return replace(self, turns=(*self.turns, self.open_turn), open_turn=())
        return self

    def play(self, actions: Iterable[Action]) -> "Game":
        """The game after these actions are taken and the turn is ended."""
        return reduce(Game.act, actions, self).end_turn()

    def along(self, actions: Iterable[Action]) -> Iterator["Game"]:
        """Yield the game as it stands, and then as it is after each of these actions."""
        return accumulate(actions, Game.act, initial=self)

    def history(self) -> Iterator["Game"]:
        """Yield the game as it stood at the start, and after each finished turn."""
        yield (game := new_game(self.card, self.variant))
        for turn in self.turns:
            yield (game := game.play(turn))

    def require_playing(self) -> None:
        if self.status is not Status.PLAYING:
            raise IllegalMoveError(sentences(Words("The game is over."), ENDINGS[self.status]))

    @property
    def _mover(self) -> Role:
        return Role.DAEDALUS if len(self.turns) % 2 else Role.MINOTAUR

    def _check(self, action: Action) -> None:
        """Raise an error if the game is over, or the action is out of turn or one too many."""
        mover = self._mover
        # At a table, Daedalus may make his second mark before anyone sees that the first has
        # trapped the Minotaur. The record of such a game must still be read.
        finishes_the_trap = self.status is Status.TRAPPED and self.open_turn and action.is_a_mark
        if not finishes_the_trap:
            self.require_playing()
        if action.is_a_mark and action.verb != self.variant.daedalus_verb:
            raise IllegalMoveError(_OF_THE_OTHER_GAME[action.verb])
        if owner(action) is not mover:
            raise IllegalMoveError(_OUT_OF_TURN[owner(action)])
        if not self.allowance:
            raise IllegalMoveError(Words("Daedalus has no actions in a turn."))
        if rules.cost([*self.open_turn, action]) > self.allowance:
            raise IllegalMoveError(_TOO_MANY[mover].filled(count=self.allowance))


def owner(action: Action) -> Role:
    return Role.DAEDALUS if action.is_a_mark else Role.MINOTAUR


def new_game(card: Card, variant: Variant = STANDARD) -> Game:
    return Game(rules.opening(card), variant)


def is_pass(turn: Iterable[Action]) -> bool:
    """Whether a turn uses no action. A turn of flips alone is a pass too."""
    return not rules.cost(turn)


def turn_text(turn: Iterable[Action]) -> str:
    return ", ".join(map(str, turn)) or "pass"
