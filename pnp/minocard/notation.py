"""Reads moves as people type and paste them. `Game.moves` writes them, in their plain form."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from pnp.common.errors import PnpError, concerning, located, unknown
from pnp.common.textfile import tidied
from pnp.common.words import Term, Wording, Words, quoted, with_commas
from pnp.minocard.card import SPACE_NAMED, Face, Space, gap_between
from pnp.minocard.game import STILL_OPEN, Game, Role
from pnp.minocard.rules import Action, Verb, marking

# The most characters in one turn as people type it. A turn as pnp writes it may be any length,
# and a game may have any number of turns.
LONGEST_TURN = 20_000

VERBS: dict[str, Verb] = {
    **dict.fromkeys(("step", "steps", "move", "moves"), "step"),
    **dict.fromkeys(("punch", "punches"), "punch"),
    **dict.fromkeys(("flip", "flips"), "flip"),
    **dict.fromkeys(("reinforce", "reinforces", "fill", "fills"), "reinforce"),
    **dict.fromkeys(("wall", "walls"), "wall"),
    **dict.fromkeys(("concede", "concedes"), "concede"),
}
PASSES = ("pass", "passes")
FILLERS: tuple[str, ...] = ("to", "in", "on", "and", "then", "the", "minotaur", "daedalus", "wins")
# The fillers of a phrase such as "draws a wall between C3 and C4".
FILLERS += ("draw", "draws", "build", "builds", "a", "at", "between")
# An answer names the face that Daedalus marks.
FACES = {str(face): face for face in Face}

# What `pnp solve` and the answer pages put around the moves.
_LABEL = re.compile(r"^ *+(?:the forced win.*|(?:turn *+)?\d++ *+[.):]?)")
_TURN_BREAK = re.compile(r";|(?<!\.)\. *+(?=daedalus)")
_WORD = re.compile(r"[^\s,.:&'\"“”‘’`]+")
_WALL_HYPHEN = re.compile(r"(?<=\d) *+[-‐–—−/|]? *+(?=[a-z]\d)")
_AS_WRITTEN = re.compile(r"(?:[a-z]++(?: [a-e][1-7](?:-[a-e][1-7])?+)?+(?:, |\.\.\.|$))++")

_USELESS_PASS = Words(
    "A pass among other actions does nothing. To end the turn there, put a semicolon after it."
)
_WRONG_FACE = {
    Face.FRONT: Words("The front is not the face that is up."),
    Face.BACK: Words("The back is not the face that is up."),
}


def read_moves(game: Game, text: str, warn: Callable[[Wording], object] = lambda _: None) -> Game:
    """The game after the moves in this text are played. `warn` is told of any useless pass."""
    turns = list(_turn_texts(text))
    for number, turn in enumerate(turns, 1):
        place = turn_numbered(game.turn_number)
        is_open = turn.endswith(STILL_OPEN)
        if len(turn) > LONGEST_TURN and not _AS_WRITTEN.fullmatch(turn):
            fault = Words("It is over {most:,} characters long.", most=LONGEST_TURN)
            raise PnpError(fault, place=place)
        if is_open and number < len(turns):
            raise PnpError(Words("Only the last turn can be left open with '...'."), place=place)
        words = _WORD.findall(_WALL_HYPHEN.sub(" ", turn) if "wall" in turn else turn)
        game = _play_words(game, words, place)
        if _has_useless_pass(words, is_open):
            warn(located(_USELESS_PASS, place))
        game = game if is_open else game.end_turn()
    return game


def turn_numbered(number: int) -> Wording:
    return Term("of a game", "Turn {number}", number=number)


def _has_useless_pass(words: list[str], is_open: bool) -> bool:
    """Whether a turn's words hold a useless pass: any but the last move of an ended turn."""
    moves = [word for word in words if word in VERBS or word in PASSES]
    return any(move in PASSES for move in (moves if is_open else moves[:-1]))


def _turn_texts(text: str) -> Iterator[str]:
    for line in unicodedata.normalize("NFKC", tidied(text)).lower().split("\n"):
        *turns, last = (turn.strip() for turn in _TURN_BREAK.split(_LABEL.sub("", line)))
        yield from turns
        if last.endswith(STILL_OPEN) or set(_WORD.findall(last)).difference(FILLERS):
            yield last


def _play_words(game: Game, words: list[str], place: Wording) -> Game:
    """The game after the actions that one turn's words name. An error names the turn as `place`."""
    with concerning(place=place):
        actions = list(_actions(words))
        if not actions:
            game.require_playing()
    if actions and game.to_move is Role.DAEDALUS and not game.variant.daedalus_actions:
        # With no actions, he need not be said to pass.
        game = game if actions[0].is_a_mark else game.end_turn()
    for action in actions:
        if action == Action("punch"):
            action = Action("punch", game.position.space)
        with concerning(place=with_commas([turn_numbered(game.turn_number), action])):
            game = game.act(action)
    for face in (FACES[word] for word in words if word in FACES):
        if face is not game.position.face:
            raise PnpError(_WRONG_FACE[face], place=place)
    return game


def _actions(words: list[str]) -> Iterator[Action]:
    """Yield the actions that these words name.

    A verb serves for all the spaces after it. A bare punch is left without its space.
    """
    phrases: list[tuple[Verb, list[str]]] = []
    for word in words:
        if word in VERBS:
            phrases.append((VERBS[word], []))
        elif re.fullmatch(r"\w\d+", word):
            if not phrases or phrases[-1][0] in ("flip", "concede"):
                fault = Words("Say what to do at {space}, with one of: {moves}.")
                raise PnpError(
                    fault.filled(space=quoted(word.upper()), moves="step, punch, reinforce, wall")
                )
            phrases[-1][1].append(word.upper())
        elif word not in (*PASSES, *FILLERS, *FACES):
            known = [*dict.fromkeys(VERBS.values()), "pass"]
            raise unknown(Words("{word} is not a move."), word, known)
    for verb, names in phrases:
        spaces = list(map(_space, names))
        if verb == "wall":
            yield from _walls(spaces)
        elif spaces:
            yield from (Action(verb, space) for space in spaces)
        elif verb in ("step", "reinforce"):
            fault = Words("{move} needs a space, as in {example}.")
            raise PnpError(fault.filled(move=quoted(verb), example=quoted(f"{verb} D4")))
        else:
            yield Action(verb)


def _space(name: str) -> Space:
    if name not in SPACE_NAMED:
        fault = Words("{name} is not a space. They run from A1 to E7.")
        raise PnpError(fault.filled(name=quoted(name)))
    return SPACE_NAMED[name]


def _walls(spaces: list[Space]) -> Iterator[Action]:
    if not spaces or len(spaces) % 2:
        fault = Words("Each wall needs the two spaces that it parts, as in {example}.")
        raise PnpError(fault.filled(example=quoted("wall C3-C4")))
    return map(marking, map(gap_between, spaces[::2], spaces[1::2]))
