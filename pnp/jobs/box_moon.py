"""`pnp box moon`: a deck, tiles, pawns and rules, with a box that fits them."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Self

from pnp.common.textfile import Source
from pnp.common.words import Term, Words
from pnp.jobs.boxing import Boxing, part_option
from pnp.jobs.host import Host
from pnp.jobs.moon import MapsRequest, shape_tips
from pnp.jobs.request import borrowed
from pnp.jobs.result import Result
from pnp.moon.credits import SHORT_TITLE
from pnp.moon.generator.seeds import WINDING, seed_and_shape
from pnp.moon.labyrinth import flaws
from pnp.moon.report import map_json, summary
from pnp.press.paper import Size

# The options that choose the labyrinth, and the rules to play it by.
OF_THE_GAME = ("players", "seed", "shape", "length", "layout", "match")
OWN_PARTS = {
    "cards": Term("a part of a box", "Deck"),
    "tiles": Term("a part of a box", "Tiles"),
    "pawns": Term("a part of a box", "Pawns"),
}


@dataclass(frozen=True, kw_only=True)
class MoonBoxRequest(Boxing):
    command = "box moon"
    title = Words("Shoot the Moon box")
    about = Words("Print Shoot the Moon as a gift: a deck, tiles, pawns, rules and a box.")
    another = Words("Another labyrinth")
    examples: ClassVar = {
        "": "all of it, for a home printer",
        "--duplex --players 3": "on card stock, with aids for three",
        "--sleeves": "for cards in sleeves, with less to glue",
        "--part cover --format png --dpi 100": "a store picture",
        "--shop": "for a print shop",
    }
    fresh_form: ClassVar = {"shape": WINDING}
    game = SHORT_TITLE
    in_file_name = ("sleeves", *OF_THE_GAME)
    changed_by: ClassVar = {
        "cards": ("offset", "sleeves"),
        "tiles": ("offset",),
        "pawns": ("thickness", "sleeves"),
        "rules": ("offset", "sleeves", *OF_THE_GAME),
        # The box says how long a game takes, and has room for each player's aid.
        "box": ("thickness", "sleeves", "edition", "cover", *OF_THE_GAME),
        "cover": ("edition", "cover"),
    }

    players: int = borrowed(MapsRequest, "players")
    seed: str | None = borrowed(MapsRequest, "seed")
    shape: str | None = borrowed(MapsRequest, "shape")
    length: str = borrowed(MapsRequest, "length")
    layout: str | Source | None = borrowed(
        MapsRequest, "layout", default=None, repeats=False, excludes=("seed", "shape", "length")
    )
    match: str = borrowed(MapsRequest, "match")
    part: tuple[str, ...] = part_option(OWN_PARTS)

    @property
    def piece_sizes(self) -> list[Size]:
        from pnp.moon.art.tiles import SIDE

        return [*super().piece_sizes, Size(SIDE, SIDE)]

    def seeded(self) -> Self:
        if self.layout:
            return self
        seed, shape = seed_and_shape(self.seed, self.shape)
        return replace(self, seed=seed, shape=shape)

    def run(self, host: Host) -> Result:
        from pnp.box import moon

        look, maps = self.own_look(moon.LOOK, host), self._maps
        (forecast,) = host.recall(maps.work_key, partial(maps.forecasts, host))
        about = Result(
            facts={"seed": self.seed, "shape": self.shape, "maps": [map_json(forecast)]},
            summary=[summary(forecast)],
            warnings=list(flaws(forecast.labyrinth)),
            notes=shape_tips(self.shape, self.named),
            labyrinths=[forecast.labyrinth],
        )
        printing = self.with_fonts_for([look.edition, forecast.labyrinth.name], host)
        edition = moon.edition(look, forecast, self.boxed_cards, printing.printer)
        return printing.result(edition, about)

    @property
    def _maps(self) -> MapsRequest:
        """The request that generates or loads the labyrinth for this box."""
        rules = MapsRequest(players=self.players, match=self.match)
        if self.layout:
            return replace(rules, layout=(self.layout,))
        return replace(rules, seed=self.seed, shape=self.shape, length=self.length)


REQUEST = MoonBoxRequest
