"""What the two games' box jobs share: their options, and turning an edition into a result."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, ClassVar

from pnp.common.errors import concerning
from pnp.common.textfile import Source, check_size
from pnp.common.words import Plural, Setting, Term, Verbatim, Wording, Words, sentences, with_commas
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, File, Flag, Kind, Millimeters
from pnp.jobs.minocard import CardsRequest
from pnp.jobs.option import option
from pnp.jobs.printing import LONG_EDGE, NO_PAPER, Printing
from pnp.jobs.request import Heading, Values, borrowed
from pnp.jobs.result import Result
from pnp.press.paper import POKER_CARD, Box, Offset, Size

if TYPE_CHECKING:
    from pnp.box.documents import Edition
    from pnp.box.edition import Look
    from pnp.press.packaging.pieces import HomePrinter
    from pnp.press.packaging.tuck import Cards

COVER_MB = 50
SHARED_PARTS = {
    "rules": Term("a part of a box", "Rules"),
    "box": Term("a part of a box", "Box"),
    "cover": Term("a part of a box", "Store picture"),
}
NOT_THESE_PARTS = Words("It changes none of the parts that you chose.")
SHOP_ADVICE = Words(
    "Each face has 1/8 in of bleed: check it against your shop's template, and order a proof. The "
    "games are their designers’, so ask their leave before you sell a copy."
)


def part_option(own: Mapping[str, Wording]) -> Any:
    """The `--part` option, which offers a game's `own` parts and those that every box has."""
    about = Words("Print only these. With none, you get all but the store picture.")
    parts = Choice({**own, **SHARED_PARTS})
    return option(parts, (), Words("Parts"), about, repeats=True, pages_only=True)


@dataclass(frozen=True, kw_only=True)
class Boxing(Printing):
    """A request to print a boxed edition. Each game's box job extends it."""

    # The game's title, as a form's heading gives it.
    game: ClassVar[str]
    # Maps each part to the options that change it, leaving out those that say how to print.
    changed_by: ClassVar[Mapping[str, tuple[str, ...]]]

    # Each game declares this option again, with its own parts as the choices.
    part: tuple[str, ...] = ()

    thickness: float = option(
        Millimeters(0.05, 1),
        0.3,
        Words("Thickness of a card"),
        Words("In mm. Measure a stack of ten finished cards, and divide by ten."),
        prominent=True,
        pages_only=True,
    )
    sleeves: bool = option(
        Flag(),
        False,
        Words("Cards in sleeves"),
        Words(
            "Sleeve the cards instead of gluing them. The box then fits 66 × 91 mm sleeves. "
            "Measure the thickness without them."
        ),
        prominent=True,
        pages_only=True,
    )
    edition: str = option(
        Kind(),
        "",
        Words("A line of your own"),
        Words("It goes on the front of the box, under the designers’ credit."),
        prominent=True,
        pages_only=True,
    )
    cover: Source | None = option(
        File(COVER_MB, "PICTURE"),
        None,
        Words("A picture of your own"),
        Words("It takes the place of ours, on the box and the store picture."),
        pages_only=True,
    )
    duplex: bool = borrowed(CardsRequest, "duplex", excludes=("shop",))
    offset: Offset = borrowed(CardsRequest, "offset")
    shop: bool = option(
        Flag(),
        False,
        Words("For a print shop"),
        Words("Write a file for each part, in order, with a margin to trim off."),
        pages_only=True,
    )

    @classmethod
    def idle_options(cls, values: Values) -> dict[str, Wording]:
        idle, parts = super().idle_options(values), cls._parts_printed(values["part"])
        for name in cls.options():
            changed = [part for part, names in cls.changed_by.items() if name in names]
            if changed and not parts.intersection(changed):
                idle[name] = NOT_THESE_PARTS
        # Sleeves change the box and the tiles' holder, and otherwise only cards that are folded.
        if (values["duplex"] or values["shop"]) and not parts & {"box", "pawns"}:
            idle["sleeves"] = NOT_THESE_PARTS
        if parts == {"cover"}:
            idle |= dict.fromkeys(("paper", "duplex", "offset"), NO_PAPER)
        elif values["shop"] and "answers" not in parts:
            idle["paper"] = NO_PAPER
        return idle

    @classmethod
    def heading(cls, values: Values) -> Heading:
        about = Words("Get a file for each part, for a print shop.") if values["shop"] else None
        labels = cls._part_labels()
        parts = [label for name, label in labels.items() if name in values["part"]]
        if not parts or len(cls._parts_printed(values["part"]) - {"cover"}) == len(labels) - 1:
            return Heading(cls.title, sentences(cls.about, about))
        title = Term("a box’s file", "{game}: {part}", game=cls.game, part=with_commas(parts))
        only = Plural(
            "Print only this part of the boxed game.",
            "Print only these parts of the boxed game.",
            count=len(parts),
        )
        return Heading(title, sentences(only, about))

    @classmethod
    def _part_labels(cls) -> Mapping[str, Wording]:
        kind = cls.options()["part"].kind
        assert isinstance(kind, Choice)
        return kind.choices

    @classmethod
    def _parts_printed(cls, chosen: Collection[str]) -> set[str]:
        """The chosen parts, or all but the store picture if none is chosen."""
        return set(chosen or cls._part_labels().keys() - {"cover"})

    def _matters(self, option: str) -> bool:
        """Whether the named option changes any part that is printed."""
        return any(option in self.changed_by[part] for part in self._parts_printed(self.part))

    @property
    def needs_folder(self) -> bool:
        is_several = len(set(self.part)) != 1
        is_cover_apart = is_several and "cover" in self.part
        return is_cover_apart or (self.shop and (is_several or self.format != "pdf"))

    @property
    def printer(self) -> "HomePrinter":
        from pnp.press.packaging.pieces import HomePrinter

        return HomePrinter(self.sheet, self.inks, self.pages_language, self.duplex, self.offset)

    @property
    def boxed_cards(self) -> "Cards":
        from pnp.press.packaging.tuck import Cards

        return Cards(self.thickness, self.sleeves)

    @property
    def piece_sizes(self) -> list[Size]:
        """The size of each kind of two-sided piece in the box."""
        return [POKER_CARD]

    def check(self) -> None:
        if self.duplex:
            from pnp.press.imposition import duplex

            with concerning(option="offset"):
                full = {size: duplex.capacity(size, self.sheet) for size in self.piece_sizes}
                duplex.check_offset(self.offset, full, self.sheet)

    def own_look(self, look: "Look", host: Host) -> "Look":
        """The box's look, with the user's line of text and cover picture added.

        Both are checked here, so that a bad one is refused before the slow work begins.
        """
        from pnp.box.panels import check_edition
        from pnp.press.drawing.art import Raster

        look = replace(look, edition=" ".join(self.edition.split()))
        with concerning(option="edition"):
            check_edition(look, self.with_fonts_for([look.edition], host).pages_language)
        if self.cover is None:
            return look
        from pnp.rulebook.reading.pictures import read_picture

        with concerning(option="cover"):
            check_size(self.cover, COVER_MB)
            bitmap = read_picture(self.cover, self.inks)
        place = Box(0, 0, *bitmap.size)
        picture = Raster(bitmap.data, bitmap.pixels, self.inks.is_mono, place)
        name = Verbatim(PurePath(self.cover.name).name)
        return replace(look, picture=picture, picture_words=name)

    def result(self, edition: "Edition", about_the_game: Result) -> Result:
        """Add the chosen parts' documents to the result `about_the_game`.

        It tells of the mazes or the labyrinth, and of the box's size, only if those are printed.
        """
        names = [name for name in edition.parts if name in self._parts_printed(self.part)]
        if not self._matters("layout"):
            about_the_game = Result(facts=about_the_game.facts)
        if self.shop:
            documents = edition.for_shop(names, as_pictures=self.format != "pdf")
        else:
            documents = edition.for_home(names, None if self.part else self._option_name)
        facts = {
            "inside_mm": [round(length, 2) for length in edition.inside],
            "parts": [{"name": name, "pieces": edition.parts[name].pieces} for name in names],
        }
        size = Words("The box is {width:.1f} × {height:.1f} × {depth:.1f} mm inside.")
        held = Words("What you get: {parts}.", parts=edition.titles(names))
        summary: list[Wording] = [held] if self.part else []
        summary += about_the_game.summary
        summary += [size.filled(**edition.inside._asdict())] if "box" in names else []
        result = replace(
            about_the_game,
            facts={**about_the_game.facts, **facts},
            summary=summary,
            documents=list(documents),
            advice=[] if names == ["cover"] else [self._advice()],
        )
        return self.with_font_notes(result)

    def _option_name(self, name: str) -> Wording:
        """An option's label and flag, for a page that is the same from the studio or a terminal."""
        both = Words("“{label}” ({flag} in a terminal)")
        return both.filled(label=self.options()[name].label, flag=Setting(name))

    def _advice(self) -> Wording:
        if self.shop:
            return SHOP_ADVICE
        first = None if self.part else Words("The first page says what to print on what.")
        return sentences(self.advice(LONG_EDGE) if self.duplex else self.advice(), first)
