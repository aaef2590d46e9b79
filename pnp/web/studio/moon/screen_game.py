"""A game of Shoot the Moon on a screen, as a link has it. The person has the first seat."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from pnp.common.errors import PnpError, choose, concerning
from pnp.common.words import Words
from pnp.jobs.moon import MapsRequest
from pnp.moon.game import MoonGame, new_game
from pnp.moon.labyrinth import Labyrinth, require_exits
from pnp.moon.layouts import load_labyrinth
from pnp.moon.notation import read_moves
from pnp.moon.play.opponent import LEVELS, opponent_move
from pnp.moon.tables import WITHOUT_SHADES
from pnp.web.studio.moon.links import as_file
from pnp.web.studio.question import Question

YOU = 0
# The computer takes every other seat, so no table here needs a shade.
PLAYERS = WITHOUT_SHADES
# What a link means if it leaves these out. Links are stored data, so these are fixed.
DEFAULT = {"layout": "W2PR9N6V", "players": "4", "level": "casual", "match": "card"}

# To draw a labyrinth from its ID takes longer than a move does.
_loaded = lru_cache(maxsize=4)(load_labyrinth)


@dataclass(frozen=True)
class ScreenGame:
    game: MoonGame
    level: str
    is_lesson: bool

    @classmethod
    def of(cls, question: Question) -> Self:
        given = DEFAULT | {name: str(values[-1]) for name, values in question.options.items()}
        request = MapsRequest.from_typed({name: [given[name]] for name in ("players", "match")})
        if request.players not in PLAYERS:
            fault = Words("The table on screen seats {fewest} to {most} players.")
            raise PnpError(fault.filled(fewest=min(PLAYERS), most=max(PLAYERS)))
        labyrinth = labyrinth_of(question)
        game = new_game(labyrinth, request.players, request.match, given.get("seed", ""))
        game = read_moves(game, given.get("moves", ""))
        return cls(game, choose(given["level"], LEVELS), given.get("lesson") == "1")

    @property
    def is_yours(self) -> bool:
        return self.game.to_move == YOU

    def at(self, game: MoonGame) -> Self:
        return replace(self, game=game)

    def played_out(self) -> Self:
        """The game at its end, if the person is out. A master plays their last cards for them."""
        game = self.game
        while game.phase and YOU in game.escaped:
            level = "master" if game.to_move == YOU else self.level
            game = game.after(opponent_move(game, level, game.seed))
        return self.at(game)

    def undone(self) -> Self:
        """The game as it stood before the person's last move."""
        game = chance = self.game.from_the_start()
        for move in self.game.history:
            if game.to_move == YOU:
                chance = game
            game = game.after(move)
        return self.at(chance)


def labyrinth_of(question: Question) -> Labyrinth:
    with concerning(option="layout"):
        labyrinth = _loaded(as_file(question.options.get("layout", [DEFAULT["layout"]])[-1]))
        require_exits(labyrinth)
    return labyrinth
