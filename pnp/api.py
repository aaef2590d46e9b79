"""The public Python API, described in docs/api.md. Import it as `pnp`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from pnp.common.errors import PnpError, UnwinnableError
from pnp.common.files import Batch
from pnp.minocard.card import Card
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.generator.seeds import generate
from pnp.minocard.layouts import load_card
from pnp.minocard.rules import Variant
from pnp.minocard.solver.questions import Solver
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Verdict
from pnp.moon.generator.seeds import generate_ids, labyrinth_with_id
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.layouts import load_labyrinth
from pnp.moon.simulation.forecast import Forecast, simulate
from pnp.press.output import Output
from pnp.press.paper import Offset

if TYPE_CHECKING:
    from pnp.press.pages import Document

__all__ = [
    "Card",
    "Forecast",
    "Labyrinth",
    "PnpError",
    "UnwinnableError",
    "Verdict",
    "card_id",
    "load_card",
    "load_labyrinth",
    "make_cards",
    "make_labyrinths",
    "simulate",
    "solve",
    "write_cards",
    "write_labyrinths",
]


class _Printing(TypedDict, total=False):
    paper: str
    ink: str
    format: str
    dpi: int


def make_cards(
    seed: str, *, difficulty: str = "standard", mazes: int = 1, workers: int = 1
) -> list[Verdict]:
    """New cards, already solved. With more workers, the caller needs a `__main__` guard."""
    return generate(seed, difficulty, mazes, workers)


def solve(
    card: Card,
    *,
    max_turns: int = DEFAULT_MAX_TURNS,
    minotaur_actions: int = 3,
    daedalus_actions: int = 2,
) -> Verdict:
    """Prove what can be proved of a card, by the standard rules or a variant."""
    return Solver(card, Variant(minotaur_actions, daedalus_actions)).verdict(max_turns)


def write_cards(
    verdicts: Sequence[Verdict],
    output: str | os.PathLike[str] | None = None,
    *,
    copies: int = 1,
    size: str = "poker",
    duplex: bool = False,
    offset: tuple[float, float] = (0, 0),
    faces: bool = False,
    **printing: Unpack[_Printing],
) -> list[Path]:
    """Print solved cards as `pnp minocard` does, and return the files."""
    from pnp.minocard.art.sheet import Printing, card_document

    out = Output.chosen(output, **printing)
    chosen = Printing(out.paper, out.ink, copies, size.lower(), duplex, Offset(*offset), faces)
    return _write(card_document(verdicts, chosen), out)


def make_labyrinths(
    seed: str, *, shape: str = "halls", length: str = "standard", maps: int = 1
) -> list[Labyrinth]:
    """New labyrinths, each fair and with an ID."""
    return [labyrinth_with_id(code) for code in generate_ids(seed, shape, length, maps)]


def write_labyrinths(
    forecasts: Sequence[Forecast],
    output: str | os.PathLike[str] | None = None,
    *,
    copies: int = 1,
    board: bool = False,
    tiles: str = "1x1",
    **printing: Unpack[_Printing],
) -> list[Path]:
    """Print simulated labyrinths as `pnp moon` does, and return the files."""
    from pnp.moon.art.sheet import Printing, labyrinth_document

    out = Output.chosen(output, **printing)
    chosen = Printing(out.paper, out.ink, copies, board, tiles)
    return _write(labyrinth_document(forecasts, chosen), out)


def _write(document: "Document", output: Output) -> list[Path]:
    with Batch() as batch:
        output.write(document, batch)
    return batch.paths
