"""Turns a boxed edition into documents: one for a home printer, or one a part for a shop."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from pnp.box.assembly import Assembly, OptionNames, first_page
from pnp.box.edition import STOCK, Look, Part, Printed
from pnp.box.panels import box_panels, store_picture
from pnp.common.words import Series, Term, Wording, Words
from pnp.press.drawing import art
from pnp.press.packaging.net_sheets import Panels, net_sheets, shop_net
from pnp.press.packaging.pieces import HomePrinter
from pnp.press.packaging.tuck import Cards, Inside
from pnp.press.pages import Bookmark, Document, Page, Sides, our_document

BOX, COVER = "box", "cover"


@dataclass(frozen=True)
class Edition:
    """A boxed game: its look, its size and its parts, ready to be made into documents."""

    look: Look
    file_stem: str
    printer: HomePrinter
    cards: Cards
    inside: Inside
    # The parts inside the box, by name. `parts` adds the box itself and the store picture.
    contents: Mapping[str, Part]
    # Something more that the first page should say about this game.
    remark: Wording | None = None
    # What the files' titles call the game, if the look's title would not tell its variant.
    game: Wording | None = None

    @cached_property
    def parts(self) -> dict[str, Part]:
        """All the parts by name: the contents, then the box, then the store picture."""
        printer = self.printer

        def box() -> list[Page]:
            return net_sheets(self.inside, self.panels, self.cards, printer.paper, printer.language)

        def cover() -> dict[str, Page]:
            return {"front": store_picture(self.look, printer.ink, printer.language)}

        for_shop = partial(shop_net, self.inside, self.panels)
        return {
            **self.contents,
            BOX: Part(Words("The box"), 1, STOCK, box, for_shop, has_packaging=True),
            COVER: Part(Words("A store picture"), 1, STOCK, lambda: cover().values(), cover),
        }

    @cached_property
    def panels(self) -> Panels:
        return box_panels(self.look, self.inside, self.printer.ink, self.printer.language)

    def titles(self, names: Sequence[str]) -> Wording:
        """The titles of the named parts, as one list."""
        link = Term("between a box’s parts", "{before} + {after}")
        return Series((self.parts[name].title for name in names), link)

    def for_home(self, names: Sequence[str], options: OptionNames | None) -> Iterator[Document]:
        """One document of the named parts for a home printer.

        It begins with a page of instructions, if it is given the `options` for that page to name.
        The store picture, if it is named, is no sheet of paper, and so gets a document of its own.
        """
        if printed := [name for name in names if name != COVER]:
            pages = self._sheets([self.parts[name] for name in printed], options)
            sides: Sides = "DuplexFlipLongEdge" if self.printer.duplex else "Simplex"
            ending = "" if options else "-".join(printed)
            title = Words("The whole box") if options else self.titles(printed)
            yield replace(self._document(title, pages, ending), sides=sides)
        if COVER in names:
            cover = self.parts[COVER]
            yield self._document(cover.title, list(cover.sheets()), COVER)

    def for_shop(self, names: Sequence[str], as_pictures: bool) -> Iterator[Document]:
        """A print shop's document for each named part, or with `as_pictures` for each face.

        The faces are numbered, so that their files' names sort in order.
        """
        for name in names:
            part = self.parts[name]
            faces = part.faces()
            if not as_pictures:
                yield self._document(part.title, list(faces.values()), f"shop-{name}")
                continue
            digits = len(str(len(faces)))
            for number, (ending, page) in enumerate(faces.items(), 1):
                yield self._document(part.title, [page], f"shop-{name}-{number:0{digits}}-{ending}")

    def _sheets(self, parts: Sequence[Part], options: OptionNames | None) -> list[Page]:
        """The parts' pages with a bookmark for each part, perhaps after the instructions."""
        printer = self.printer
        sides = 2 if printer.duplex else 1
        pages: list[Page] = []
        placed = []
        for part in parts:
            first = len(pages) + 1 + (sides if options else 0)
            own = self._with_blank_backs(list(part.sheets()), part.two_sided is not None)
            pages += self._bookmarked(part.title, own)
            placed.append(Printed(part, range(first, first + len(own))))
        if options:
            plan = Assembly(
                self.look, self.inside, self.panels, self.cards, placed, options, self.remark
            )
            front = self._with_blank_backs([first_page(plan, printer)], is_two_sided=False)
            pages[:0] = self._bookmarked(Words("How to make it"), front)
        return pages

    def _with_blank_backs(self, sheets: list[Page], is_two_sided: bool) -> list[Page]:
        """The sheets, with a blank back after each if they have one side and printing is duplex."""
        if is_two_sided or not self.printer.duplex:
            return sheets
        return [side for sheet in sheets for side in (sheet, Page(sheet.size, art.group()))]

    def _bookmarked(self, title: Wording, pages: list[Page]) -> list[Page]:
        """The pages, with a bookmark of this title on the first."""
        mark = Bookmark(self.printer.language.say(title))
        return [replace(pages[0], bookmarks=(mark,)), *pages[1:]]

    def _document(self, part: Wording, pages: list[Page], ending: str) -> Document:
        is_cover = part is self.parts[COVER].title  # It is the same for every variant.
        game = self.game if self.game and not is_cover else self.look.title
        title = Term("a box’s file", "{game}: {part}", game=game, part=part)
        credit, language = self.look.credit, self.printer.language
        stem = f"{self.file_stem}-sleeves" if self.cards.are_sleeved else self.file_stem
        return our_document(title, credit, lambda: pages, language, file_stem=stem, part=ending)
