"""Moves for tests that work on positions."""

from pnp.minocard.card import SPACE_NAMED
from pnp.minocard.game import Game
from pnp.minocard.rules import STANDARD, Action


def read_actions(text):
    words = (action.split() for action in text.split(", "))
    return tuple(Action(verb, *(SPACE_NAMED[name] for name in names)) for verb, *names in words)


def play(position, turn, variant=STANDARD):
    """Both players' moves, within their allowances."""
    game = Game(position, variant).play(turn.minotaur)
    return game.play(Action("reinforce", space) for space in turn.daedalus).position
