"""Moves as people type and paste them. A `Game` writes its own, in the plain form."""

import re
import unicodedata
from collections.abc import Iterator

from pnp.common.errors import PnpError, concerning, suggestion
from pnp.common.textfile import tidied
from pnp.common.words import quoted
from pnp.minocard.card import SPACE_NAMED
from pnp.minocard.game import STILL_OPEN, Game, Role
from pnp.minocard.rules import Action, Verb

# In characters. The longest sensible game takes a tenth of this.
LONGEST_TEXT = 20_000

VERBS: dict[str, Verb] = {
    **dict.fromkeys(("step", "steps", "move", "moves"), "step"),
    **dict.fromkeys(("punch", "punches"), "punch"),
    **dict.fromkeys(("flip", "flips"), "flip"),
    **dict.fromkeys(("reinforce", "reinforces", "fill", "fills"), "reinforce"),
    **dict.fromkeys(("concede", "concedes"), "concede"),
}
PASSES = ("pass", "passes")
FILLERS = ("to", "in", "and", "then", "the", "minotaur", "daedalus", "wins")

# What `pnp solve` and the answer pages put around the moves.
_LABEL = re.compile(r"^ *+(?:the forced win.*|(?:turn *+)?\d++ *+[.):]?)")
_TURN_BREAK = re.compile(r";|(?<!\.)\. *+(?=daedalus)")
_WORD = re.compile(r"[^\s,.:&'\"“”‘’`]+")


def read_moves(game: Game, text: str) -> Game:
    """The game after these further moves."""
    if len(text) > LONGEST_TEXT:
        raise PnpError(f"The moves are over {LONGEST_TEXT:,} characters long.")
    turns = list(_turn_texts(text))
    for number, turn in enumerate(turns, 1):
        is_open = turn.endswith(STILL_OPEN)
        if is_open and number < len(turns):
            fault = f"only the last turn can be left open with '{STILL_OPEN}'."
            raise PnpError(fault, place=f"Turn {game.turn_number}")
        game = _take(game, _WORD.findall(turn))
        game = game if is_open else game.end_turn()
    return game


def _turn_texts(text: str) -> Iterator[str]:
    for line in unicodedata.normalize("NFKC", tidied(text)).lower().split("\n"):
        *turns, last = (turn.strip() for turn in _TURN_BREAK.split(_LABEL.sub("", line)))
        yield from turns
        if last.endswith(STILL_OPEN) or set(_WORD.findall(last)).difference(FILLERS):
            yield last


def _take(game: Game, words: list[str]) -> Game:
    with concerning(place=f"Turn {game.turn_number}"):
        actions = list(_actions(words))
        if not actions:
            game.require_playing()
    if actions and game.to_move is Role.DAEDALUS and not game.variant.daedalus_actions:
        # With no actions, he need not be said to pass.
        game = game if actions[0].verb == "reinforce" else game.end_turn()
    for action in actions:
        if action == Action("punch"):
            action = Action("punch", game.position.space)
        with concerning(place=f"Turn {game.turn_number}, {action}"):
            game = game.act(action)
    return game


def _actions(words: list[str]) -> Iterator[Action]:
    """A verb serves for all the spaces after it. A bare punch is left without its space."""
    phrases: list[tuple[Verb, list[str]]] = []
    for word in words:
        if word in VERBS:
            phrases.append((VERBS[word], []))
        elif re.fullmatch(r"\w\d+", word):
            if not phrases or phrases[-1][0] in ("flip", "concede"):
                raise PnpError(
                    f"say what to do at {quoted(word.upper())}: step, punch or reinforce."
                )
            phrases[-1][1].append(word.upper())
        elif word not in PASSES + FILLERS:
            known = [*dict.fromkeys(VERBS.values()), "pass"]
            raise PnpError(f"{quoted(word)} is not a move. {suggestion(word, known)}")
    for verb, names in phrases:
        if not names:
            if verb in ("step", "reinforce"):
                raise PnpError(f"'{verb}' needs a space, as in '{verb} D4'.")
            yield Action(verb)
        for name in names:
            if name not in SPACE_NAMED:
                raise PnpError(f"{quoted(name)} is not a space. They run from A1 to E7.")
            yield Action(verb, SPACE_NAMED[name])
