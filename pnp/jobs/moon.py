"""`pnp moon`: generate or load labyrinths, simulate games in them, and draw maps or boards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pnp.common import layoutfile
from pnp.common.errors import PnpError, concerning, located
from pnp.common.textfile import Source
from pnp.common.words import Plural, Setting, Term, Wording, Words, abridged, listed, sentences
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, File, Flag, Number
from pnp.jobs.option import option
from pnp.jobs.printing import (
    RUN_SIZE,
    SHORT_RUN,
    Printing,
    check_run,
    copies_option,
    left_out_field,
    save_option,
    seed_option,
)
from pnp.jobs.request import Heading, Values
from pnp.jobs.result import Result
from pnp.moon.generator.seeds import WINDING, generate_ids, seed_and_shape
from pnp.moon.labyrinth import flaws
from pnp.moon.layouts import format_labyrinth, load_labyrinth
from pnp.moon.report import SHAPE_NAMES, file_name, map_json, summary, title
from pnp.moon.simulation.forecast import Forecast, dullness, simulate, simulate_ids
from pnp.moon.tables import DESIGNERS_TABLE, TABLES
from pnp.press.pages import Length

if TYPE_CHECKING:
    from pnp.moon.art.sheet import MapPlan
    from pnp.press.pages import Document, Page

LABYRINTH = File(layoutfile.LIMIT_MB, "ID|FILE", names=tuple, has_ids=True)

LENGTH_NAMES = {
    "quick": Term("a game’s length", "Quick"),
    "standard": Term("a game’s length", "Standard"),
    "long": Term("a game’s length", "Long"),
}
MATCH_NAMES = {
    "card": Words("The very same card"),
    "rank": Words("Any card of its rank"),
    "suit": Words("Any card of its suit"),
}
TILE_NAMES = {"1x1": Words("One sheet"), "2x2": Words("Four sheets")}
MORE_MAPS = Plural("...and {count:,} more map", "...and {count:,} more maps")
SHAPE_TIP = Words(
    "This seed gives halls. For several routes to each exit, choose {winding}.",
    winding=Setting("shape", WINDING),
)


def players_option() -> Any:
    about = Words(
        "The game is for four. Our rules seat one to five, with stand-ins for one or two."
    )
    limits = Number(min(TABLES), max(TABLES))
    return option(limits, DESIGNERS_TABLE, Words("Players"), about, prominent=True)


def shape_option() -> Any:
    about = Words(
        "Winding has several routes to each exit. Solid has no gaps, ruins has scattered ones, "
        "and halls has chambers and corridors."
    )
    unset = Words("Winding, or halls for a seed of your own")
    return option(Choice(SHAPE_NAMES), None, Words("Shape"), about, unset=unset)


@dataclass(frozen=True, kw_only=True)
class MapsRequest(Printing):
    command = "moon"
    title = Words("Shoot the Moon labyrinth")
    about = Words("Print fair labyrinths for Shoot the Moon, as a map or a board.")
    another = Words("Another labyrinth")
    examples: ClassVar = {
        "": "a map to lay out in cards",
        "--board --tiles 2x2": "a board on four sheets",
        "--board --players 2": "for two, with a shade and aids",
        "--shape ruins --length long": "a longer game",
        "--bare --format png": "a picture for your own rulebook",
        "--layout W369EVCA --save my.toml": "reprint, and save to edit",
    }
    fresh_form: ClassVar = {"shape": WINDING}

    players: int = players_option()
    copies: int = copies_option()
    maps: int = option(
        RUN_SIZE, 1, Words("Different labyrinths"), Words("Make this many different labyrinths.")
    )
    seed: str | None = seed_option()
    shape: str | None = shape_option()
    length: str = option(
        Choice(LENGTH_NAMES),
        "standard",
        Words("Length of game"),
        Words("How far away the exits are."),
        prominent=True,
    )
    layout: tuple[str | Source, ...] = option(
        LABYRINTH,
        (),
        Words("A labyrinth of your choice"),
        Words("Print this instead: the ID at the top of a map, or a layout file."),
        repeats=True,
        excludes=("seed", "maps", "shape", "length"),
    )
    match: str = option(
        Choice(MATCH_NAMES),
        "card",
        Words("A card lets you step onto"),
        Words("What a step must match. By rank and by suit are our quick variants."),
    )
    board: bool = option(
        Flag(),
        False,
        Words("Board with pawns"),
        Words("A board to play on, instead of a map to lay out with a second deck."),
        prominent=True,
        pages_only=True,
    )
    tiles: str = option(
        Choice(TILE_NAMES),
        "1x1",
        Words("Size of the board"),
        Words("Four sheets are glued into one large board."),
        needs=("board",),
        prominent=True,
        pages_only=True,
    )
    aids: bool = option(
        Flag(),
        False,
        Words("Player aids"),
        Words("Add a card of rules for each player. Any table but four always gets them."),
        pages_only=True,
    )
    bare: bool = option(
        Flag(),
        False,
        Words("The labyrinth alone"),
        Words("A cropped picture for your own rulebook, with no title, rules or pawns."),
        excludes=("board", "aids", "tiles", "copies"),
        pages_only=True,
    )
    save: str | None = save_option()
    left_out: int = left_out_field()

    @classmethod
    def idle_options(cls, values: Values) -> dict[str, Wording]:
        idle = super().idle_options(values)
        if values["players"] != DESIGNERS_TABLE:
            idle["aids"] = Words("This number of players always gets them.")
        if values["bare"]:
            idle["paper"] = Words("A picture needs no paper size.")
            idle |= dict.fromkeys(("players", "match"), Words("The picture shows no rules."))
        return idle

    @classmethod
    def heading(cls, values: Values) -> Heading:
        if not values["bare"]:
            return super().heading(values)
        alone = cls.options()["bare"]
        return Heading(alone.label, alone.help)

    def check(self) -> None:
        check_run(len(self.layout) or self.maps, self.copies, self.save)

    def run(self, host: Host) -> Result:
        forecasts = host.recall(self.work_key, partial(self.forecasts, host))
        warnings = _remarks(forecasts, lambda forecast: flaws(forecast.labyrinth))
        notes = _remarks(forecasts, dullness)
        first = forecasts[0].labyrinth
        saved = Source(f"moon-{file_name(first)}.toml", format_labyrinth(first).encode())
        printing = self.with_fonts_for(self.users_words(forecasts), host)
        result = Result(
            facts={
                "seed": self.seed,
                "shape": self.shape,
                "maps": list(map(map_json, forecasts)),
                "warnings": list(map(str, warnings)),
                "notes": list(map(str, notes)),
            },
            summary=abridged(list(map(summary, forecasts)), MORE_MAPS, unlisted=self.left_out),
            warnings=warnings,
            notes=notes + shape_tips(self.shape, self.named),
            documents=printing.documents(forecasts),
            length=partial(self._length, len(forecasts) + self.left_out),
            advice=[] if self.bare else [self.advice()],
            layout_file=saved if len(forecasts) == 1 else None,
            labyrinths=[forecast.labyrinth for forecast in forecasts],
        )
        return printing.with_font_notes(result)

    def seeded(self) -> Self:
        if self.layout:
            return self
        seed, shape = seed_and_shape(self.seed, self.shape)
        return replace(self, seed=seed, shape=shape)

    def for_preview(self, pages: int) -> Self:
        maps = min(self.maps, pages + SHORT_RUN)
        return replace(self, maps=maps, left_out=self.maps - maps)

    def ids(self) -> list[str]:
        """The IDs of the labyrinths that the request's seed, shape and length give."""
        return generate_ids(*seed_and_shape(self.seed, self.shape), self.length, self.maps)

    def forecasts(self, host: Host) -> list[Forecast]:
        """Load or generate the requested labyrinths, and simulate games in each."""
        if not self.layout:
            return simulate_ids(self.ids(), self.match, host.mapper, host.progress, self.players)
        with concerning(option="layout"):
            labyrinths = [load_labyrinth(layout) for layout in self.layout]
            return [simulate(labyrinth, self.match, self.players) for labyrinth in labyrinths]

    def users_words(self, forecasts: Sequence[Forecast]) -> list[str]:
        """The labyrinths' names and credits, if the pages print them."""
        labyrinths = [] if self.bare else [forecast.labyrinth for forecast in forecasts]
        return [labyrinth.name + labyrinth.credit for labyrinth in labyrinths]

    def documents(self, forecasts: Sequence[Forecast]) -> list["Document"]:
        from pnp.moon.art.scenery import CellsTooSmallError
        from pnp.moon.art.sheet import bare_document, labyrinth_document

        if self.bare:
            labyrinths = [forecast.labyrinth for forecast in forecasts]
            return [bare_document(labyrinths, self.inks, self.pages_language)]
        document = labyrinth_document(forecasts, self._plan)

        def pages() -> Iterator["Page"]:
            try:
                yield from document.pages()
            except CellsTooSmallError as error:
                advised = sentences(error.words, self._board_advice(forecasts))
                raise PnpError(advised, option=error.option) from None

        return [replace(document, pages=pages)]

    def _length(self, maps: int) -> Length:
        from pnp.moon.art.sheet import expected_pages

        return Length(maps if self.bare else expected_pages(maps, self.players, self._plan))

    def _board_advice(self, forecasts: Sequence[Forecast]) -> Wording | None:
        """Advice to use the smallest board that these labyrinths fit, found by drawing them."""
        from pnp.moon.art.sheet import labyrinth_document

        board = [] if self.board else [Setting("board")]
        for tiled, settings in ((False, board), (True, [*board, Setting("tiles", "2x2")])):
            plan = replace(self._plan, board=True, tiled=tiled, copies=1)
            with suppress(PnpError):
                list(labyrinth_document(forecasts, plan).pages())
                return Words("Or use {settings}.", settings=listed(settings))
        return None

    @property
    def _plan(self) -> "MapPlan":
        from pnp.moon.art.sheet import MapPlan

        return MapPlan(
            self.sheet,
            self.inks,
            self.pages_language,
            self.copies,
            self.board,
            self.tiles == "2x2",
            self.aids,
        )


def shape_tips(shape: str | None, named: frozenset[str]) -> list[Wording]:
    """A tip to try the winding shape, if the seed chose another and the user named none.

    `named` holds the names of the options that the user gave.
    """
    return [] if "shape" in named or shape in (None, WINDING) else [SHAPE_TIP]


def _remarks(
    forecasts: Sequence[Forecast], remarks_on: Callable[[Forecast], Iterable[Wording]]
) -> list[Wording]:
    """The remarks on all the forecasts. If there are several, each remark names its labyrinth."""
    return [
        located(remark, title(forecast.labyrinth)) if len(forecasts) > 1 else remark
        for forecast in forecasts
        for remark in remarks_on(forecast)
    ]


REQUEST = MapsRequest
