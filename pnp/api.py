"""The public Python API, described in docs/api.md. Import it as `pnp`.

Each argument is a job's option of the same name. The job's request checks it and holds its default.
"""

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypedDict, TypeVar, Unpack, overload

from pnp.common.errors import PnpError, UnwinnableError, choose, concerning, unknown
from pnp.common.words import Wording, Words
from pnp.jobs import request_type
from pnp.jobs.card_options import CARD, WithVariant, layout_file
from pnp.jobs.host import Host
from pnp.jobs.kinds import File, Kind, Seed, wrong_type
from pnp.jobs.kit import KitRequest
from pnp.jobs.minocard import CardsRequest
from pnp.jobs.moon import LABYRINTH, MapsRequest
from pnp.jobs.printing import Printing
from pnp.jobs.puzzles import PuzzlesRequest
from pnp.jobs.result import Result
from pnp.jobs.rules import FONT, TEXT, RulesRequest
from pnp.jobs.solve import SolveRequest, sheet_of
from pnp.local.delivery import LOCAL_HOST, Delivery, replacement_warning
from pnp.local.inputs import Inputs, path_text
from pnp.local.pool import map_on_cores
from pnp.minocard import layouts as card_layouts
from pnp.minocard.card import Card
from pnp.minocard.game import Game, new_game, turn_text
from pnp.minocard.generator import candidates
from pnp.minocard.notation import read_moves
from pnp.minocard.play import opponent
from pnp.minocard.play.hint import Hint, find_hint
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.rules import CONCEDE, STANDARD, Variant
from pnp.minocard.solver.solver import Solver
from pnp.minocard.verdict import Solution, Verdict
from pnp.moon import game as moon_game
from pnp.moon import layouts as map_layouts
from pnp.moon import notation as moon_notation
from pnp.moon.game import MoonGame
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.labyrinth import Labyrinth, require_exits
from pnp.moon.play.opponent import opponent_move
from pnp.moon.simulation import forecast
from pnp.moon.simulation.forecast import Forecast

__all__ = [
    "Card",
    "Forecast",
    "Game",
    "Hint",
    "Labyrinth",
    "MoonGame",
    "PnpError",
    "Puzzle",
    "Solution",
    "UnwinnableError",
    "Verdict",
    "card_id",
    "find_solution",
    "hint",
    "legal_moves",
    "load_card",
    "load_labyrinth",
    "make_cards",
    "make_labyrinths",
    "make_puzzles",
    "opponent_turn",
    "play",
    "simulate",
    "solve",
    "start_game",
    "start_moon",
    "write_box",
    "write_cards",
    "write_kit",
    "write_labyrinths",
    "write_puzzles",
    "write_rules",
    "write_solution",
]

_T = TypeVar("_T")
_Path: TypeAlias = str | os.PathLike[str]


class _Printing(TypedDict, total=False):
    paper: str
    ink: str
    language: str
    format: str
    dpi: int


def load_card(layout: _Path) -> Card:
    """Load a Minocard from a built-in name, a layout file or an ID, tried in that order."""
    with concerning(option="layout"):
        return card_layouts.load_card(Inputs().fetch(layout, CARD))


def card_id(card: Card) -> str | None:
    """The card's ID, or None if it is hand-made and has none."""
    return candidates.card_id(_one("card", card, Card))


def make_cards(
    seed: str,
    *,
    difficulty: str = CardsRequest.difficulty,
    mazes: int = CardsRequest.mazes,
    builder: bool = STANDARD.builder,
    workers: int = 1,
) -> list[Verdict]:
    """Generate Minocard mazes from a seed, and return the verdict on each, which holds its card.

    With more than one worker, the calling script needs an `if __name__ == "__main__":` guard.
    """
    request = CardsRequest(seed=_seed(seed), difficulty=difficulty, mazes=mazes, builder=builder)
    return list(request.verdicts(Host(mapper=partial(map_on_cores, workers=_workers(workers)))))


def solve(
    card: Card,
    *,
    max_turns: int = SolveRequest.max_turns,
    minotaur_actions: int = STANDARD.minotaur_actions,
    daedalus_actions: int = STANDARD.daedalus_actions,
    builder: bool = STANDARD.builder,
) -> Verdict:
    """Find whether a card can be won, in how few actions and turns, and whether by a fixed plan.

    The search for a forced win looks `max_turns` turns ahead.
    """
    solver = _solver(card, Variant(minotaur_actions, daedalus_actions, builder))
    return solver.verdict(SolveRequest.checked("max_turns", max_turns))


def find_solution(
    card: Card,
    *,
    max_turns: int = SolveRequest.max_turns,
    minotaur_actions: int = STANDARD.minotaur_actions,
    daedalus_actions: int = STANDARD.daedalus_actions,
    builder: bool = STANDARD.builder,
) -> Solution:
    """Solve a card as `solve` does, and also give the shortest route, forced win and any script."""
    solver = _solver(card, Variant(minotaur_actions, daedalus_actions, builder))
    return solver.solution(SolveRequest.checked("max_turns", max_turns))


def start_game(
    card: Card,
    *,
    minotaur_actions: int = STANDARD.minotaur_actions,
    daedalus_actions: int = STANDARD.daedalus_actions,
    builder: bool = STANDARD.builder,
) -> Game:
    """A new game of the Minocard on this card, with the Minotaur to move."""
    variant = WithVariant.checked_variant(Variant(minotaur_actions, daedalus_actions, builder))
    return new_game(_one("card", card, Card), variant)


def start_moon(
    labyrinth: Labyrinth,
    *,
    players: int = MapsRequest.players,
    match: str = MapsRequest.match,
    seed: str = "",
    deals: Iterable[str | Sequence[str]] = (),
) -> MoonGame:
    """A new game of Shoot the Moon. `deals` fixes the first deals, and the seed gives the rest."""
    require_exits(_one("labyrinth", labyrinth, Labyrinth))
    players, match = MapsRequest.checked("players", players), MapsRequest.checked("match", match)
    return moon_game.new_game(labyrinth, players, match, _seed(seed), tuple(_deals(deals)))


def legal_moves(game: Game | MoonGame) -> list[str]:
    """Each move that may come next, as text for `play`. In the Minocard, "pass" ends the turn."""
    if isinstance(game, MoonGame):
        return list(map(str, game.legal_moves()))
    moves = list(map(str, _one("game", game, Game).legal_actions()))
    if game.to_move:
        moves.append(turn_text(()))
    if game.can_concede:
        moves.append(str(CONCEDE))
    return moves


@overload
def play(game: Game, moves: str) -> Game: ...
@overload
def play(game: MoonGame, moves: str) -> MoonGame: ...
def play(game: Game | MoonGame, moves: str) -> Game | MoonGame:
    """The game after these moves, given as text. An illegal move raises a `PnpError`.

    In the Minocard, the last turn counts as finished unless the text ends in "...".
    """
    if isinstance(game, MoonGame):
        with concerning(option="moves"):
            return moon_notation.read_moves(game, Kind().check(moves))
    _one("game", game, Game)
    doubts: list[Wording] = []
    with concerning(option="moves"):
        game = read_moves(game, Kind().check(moves), doubts.append)
    _warn(doubts)
    return game


def hint(game: Game, *, max_turns: int = SolveRequest.max_turns) -> Hint:
    """How a game of the Minocard stands, and a best turn with its reason, as `pnp hint` gives."""
    return find_hint(_one("game", game, Game), SolveRequest.checked("max_turns", max_turns))


def opponent_turn(game: Game | MoonGame, level: str = "casual", *, seed: str = "") -> str:
    """The computer's turn for whoever is to move, as text for `play`."""
    with concerning(option="level"):
        level = choose(Kind().check(level), opponent.LEVELS)
    if isinstance(game, MoonGame):
        return str(opponent_move(game, level, _seed(seed)))
    return turn_text(opponent.opponent_turn(_one("game", game, Game), level, _seed(seed)))


def write_cards(
    verdicts: Sequence[Verdict],
    output: _Path | None = None,
    *,
    copies: int | None = None,
    flat: bool = False,
    size: str = CardsRequest.size,
    duplex: bool = False,
    offset: tuple[float, float] = CardsRequest.offset,
    faces: bool = False,
    answers: bool = False,
    **printing: Unpack[_Printing],
) -> list[Path]:
    """Print solved cards as `pnp minocard` does, and return the files.

    Unless `copies` is given, each card is printed once, or twice if it is `flat`.
    """
    verdicts = _several("verdicts", verdicts, Verdict)
    delivery, options = _delivery(output, printing)
    options |= {"copies": copies, "size": size, "duplex": duplex, "offset": offset, "faces": faces}
    request = CardsRequest(mazes=len(verdicts), flat=flat, answers=answers, **options)
    request = request.with_fonts_for(request.users_words(verdicts), LOCAL_HOST)
    delivery.write(request, Result(documents=request.documents(verdicts, Host())))
    return _written(delivery)


def write_solution(
    solution: Solution, output: _Path | None = None, **printing: Unpack[_Printing]
) -> list[Path]:
    """Print a solution sheet as `pnp solve` does, and return the files."""
    card = _one("solution", solution, Solution).verdict.card
    delivery, options = _delivery(output, printing)
    request = SolveRequest(layout=layout_file(card), **options)
    request = request.with_fonts_for([card.name], LOCAL_HOST)
    delivery.write(request, Result(documents=[sheet_of(solution, request)]))
    return _written(delivery)


def make_puzzles(
    seed: str,
    *,
    kind: str | Sequence[str] = (),
    level: int | None = None,
    count: int = PuzzlesRequest.count,
    workers: int = 1,
) -> list[Puzzle]:
    """Generate puzzles from a seed, each proved to have one answer, in the order of their book."""
    request = PuzzlesRequest(seed=_seed(seed), kind=_kinds(kind), level=level, count=count)
    return request.puzzles(Host(mapper=partial(map_on_cores, workers=_workers(workers))))


def write_puzzles(
    seed: str,
    output: _Path | None = None,
    *,
    kind: str | Sequence[str] = (),
    level: int | None = None,
    count: int = PuzzlesRequest.count,
    booklet: bool = False,
    large_print: bool = False,
    worksheet: bool = False,
    copies: int = PuzzlesRequest.copies,
    workers: int = 1,
    **printing: Unpack[_Printing],
) -> list[Path]:
    """Print a seed's puzzles as `pnp puzzles` does, as a book or worksheets. Return the files."""
    delivery, options = _delivery(output, printing)
    options |= {"kind": _kinds(kind), "level": level, "count": count, "booklet": booklet}
    options |= {"worksheet": worksheet, "copies": copies, "large_print": large_print}
    delivery.run(PuzzlesRequest(seed=_seed(seed), **options), _workers(workers))
    return _written(delivery)


def load_labyrinth(layout: _Path) -> Labyrinth:
    """The labyrinth in a file, or the one that an ID stands for."""
    with concerning(option="layout"):
        return map_layouts.load_labyrinth(Inputs().fetch(layout, LABYRINTH))


def make_labyrinths(
    seed: str,
    *,
    shape: str | None = MapsRequest.shape,
    length: str = MapsRequest.length,
    maps: int = MapsRequest.maps,
) -> list[Labyrinth]:
    """Generate labyrinths for Shoot the Moon from a seed. Each is fair, and has an ID."""
    request = MapsRequest(seed=_seed(seed), shape=shape, length=length, maps=maps)
    return [labyrinth_with_id(code) for code in request.ids()]


def simulate(
    labyrinth: Labyrinth, match: str = MapsRequest.match, *, players: int = MapsRequest.players
) -> Forecast:
    """Have bots play many games in this labyrinth, and report their length and the exits used."""
    players, match = MapsRequest.checked("players", players), MapsRequest.checked("match", match)
    return forecast.simulate(_one("labyrinth", labyrinth, Labyrinth), match, players)


def write_labyrinths(
    forecasts: Sequence[Forecast],
    output: _Path | None = None,
    *,
    copies: int = MapsRequest.copies,
    board: bool = False,
    tiles: str = MapsRequest.tiles,
    aids: bool = False,
    bare: bool = False,
    **printing: Unpack[_Printing],
) -> list[Path]:
    """Print simulated labyrinths as `pnp moon` does, and return the files."""
    forecasts = _several("forecasts", forecasts, Forecast)
    delivery, options = _delivery(output, printing)
    request = MapsRequest(
        maps=len(forecasts),
        copies=copies,
        board=board,
        tiles=tiles,
        aids=aids,
        bare=bare,
        **options,
    )
    request = request.with_fonts_for(request.users_words(forecasts), LOCAL_HOST)
    delivery.write(request, Result(documents=request.documents(forecasts)))
    return _written(delivery)


def write_rules(
    text: _Path,
    output: _Path | None = None,
    *,
    booklet: bool = False,
    large_print: bool = False,
    fonts: Sequence[_Path] = (),
    pictures: _Path | None = None,
    encoding: str | None = None,
    strict: bool = False,
    line_breaks: str = "auto",
    **printing: Unpack[_Printing],
) -> list[Path]:
    """Print a rulebook as `pnp rules` does, and return the files.

    `text` is "minocard", "moon", or the path of your own Markdown or plain text.
    """
    delivery, options = _delivery(output, printing)
    with concerning(option="text"):
        options["text"] = delivery.inputs.fetch(text, TEXT)
    with concerning(option="fonts"):
        options["font"] = [delivery.inputs.fetch(font, FONT) for font in _listed(fonts)]
    with concerning(option="pictures"):
        options["pictures"] = None if pictures is None else path_text(pictures)
    options |= {"booklet": booklet, "large_print": large_print, "line_breaks": line_breaks}
    result = delivery.run(RulesRequest(encoding=encoding, strict=strict, **options))
    _warn(result.warnings)
    return _written(delivery)


def write_kit(
    seed: str,
    output: _Path | None = None,
    *,
    shape: str | None = None,
    players: int | None = None,
    short: bool = False,
    workers: int = 1,
    **printing: Unpack[_Printing],
) -> list[Path]:
    """Print a game night as `pnp kit` does, and return the files.

    Without `players`, the full kit is for four, and the short one for three to five.
    """
    delivery, options = _delivery(output, printing)
    delivery.run(
        KitRequest(seed=_seed(seed), shape=shape, players=players, short=short, **options).seeded(),
        _workers(workers),
    )
    return _written(delivery)


def write_box(
    game: str,
    seed: str | None = None,
    output: _Path | None = None,
    *,
    workers: int = 1,
    **options: Any,
) -> list[Path]:
    """Print a boxed edition as `pnp box` does, with that command's options. Return the files."""
    job = request_type(f"box-{choose(_one('game', game, str), ('minocard', 'moon'))}")
    for name in options.keys() - job.options().keys():
        raise unknown(Words("{word} is not an option."), name, job.options())
    delivery = Delivery(output)
    for name, value in options.items():
        option = job.options()[name]
        if isinstance(option.kind, File) and value is not None:
            with concerning(option=name):
                several = option.repeats and isinstance(value, list | tuple)
                files = [
                    delivery.inputs.fetch(each, option.kind)
                    for each in (value if several else [value])
                ]
            options[name] = files if option.repeats else files[0]
    options |= delivery.printing_options(options) | ({} if seed is None else {"seed": _seed(seed)})
    delivery.run(job(**options).seeded(), _workers(workers))
    return _written(delivery)


def _solver(card: Card, variant: Variant) -> Solver:
    return Solver(_one("card", card, Card), WithVariant.checked_variant(variant))


def _warn(doubts: Iterable[Wording]) -> None:
    for doubt in doubts:
        warnings.warn(str(doubt), stacklevel=3)


def _written(delivery: Delivery) -> list[Path]:
    """The files that were written. Warns of any that replaced a file the caller did not name."""
    if delivery.replaced_unasked:
        warnings.warn(replacement_warning(delivery.replaced_unasked), stacklevel=3)
    return delivery.written


def _delivery(output: _Path | None, printing: _Printing) -> tuple[Delivery, dict[str, Any]]:
    """The writer for this output, and the printing options with their defaults filled in."""
    for name in printing.keys() - Printing.options().keys():
        raise unknown(Words("{word} is not an option."), name, Printing.options())
    delivery = Delivery(output)
    return delivery, {**printing, **delivery.printing_options(printing)}


def _seed(seed: str) -> str:
    """The seed as text. None is refused, since the API could not tell its caller a drawn seed."""
    with concerning(option="seed"):
        return Seed().check(seed)


def _deals(deals: Iterable[str | Sequence[str]]) -> Iterator[tuple[str, ...]]:
    """Read and check each deal, which is one text or a list of cards' names."""
    with concerning(option="deals"):
        given = _listed(deals)
    for number, deal in enumerate(given, 1):
        with concerning(option="deals", place=f"Deal {number}"):
            cards = deal if isinstance(deal, str) else map(Kind().check, _listed(deal))
            yield moon_notation.read_deal(cards)


def _kinds(kind: Any) -> Any:
    """The kinds of puzzle as a sequence, even if just one was given as a string."""
    return (kind,) if isinstance(kind, str) else kind


def _workers(workers: int) -> int:
    if not isinstance(workers, int):
        raise wrong_type(workers, "a whole number", option="workers")
    return workers


def _one(name: str, value: _T, kind: type[_T]) -> _T:
    """Return the argument `name` if it is of this type, and otherwise raise a `PnpError`."""
    if not isinstance(value, kind):
        raise wrong_type(value, f"a {kind.__name__}", option=name)
    return value


def _listed(values: Iterable[_T]) -> list[_T]:
    """The values as a list. A string, or anything that is not iterable, raises a `PnpError`."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_type(values, "a list")
    return list(values)


def _several(name: str, values: Iterable[_T], kind: type[_T]) -> list[_T]:
    """The argument `name` as a list of at least one value of this type, or else a `PnpError`."""
    with concerning(option=name):
        if found := [_one(name, value, kind) for value in _listed(values)]:
            return found
        raise PnpError(f"Give at least one {kind.__name__}.")
