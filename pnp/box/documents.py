"""Turns a boxed edition into documents: one for a home printer, or one a part for a shop."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from pnp.box.assembly import Assembly, first_page
from pnp.box.edition import STOCK, Look, Part
from pnp.box.panels import box_panels, store_picture
from pnp.common.words import Term, Wording, Words
from pnp.press.drawing import art
from pnp.press.packaging.net_sheets import Panels, net_sheets, shop_net
from pnp.press.packaging.pieces import HomePrinter
from pnp.press.packaging.sleeve import Sleeve
from pnp.press.packaging.tuck import Inside
from pnp.press.pages import Bookmark, Document, Page, Sides, our_document

BOX, COVER = "box", "cover"


@dataclass(frozen=True)
class Edition:
    """A boxed game: its look, its size and its parts, ready to be made into documents."""

    look: Look
    file_stem: str
    printer: HomePrinter
    thickness: float
    inside: Inside
    # The parts inside the box, by name. `parts` adds the box itself and the store picture.
    contents: Mapping[str, Part]
    sleeve: Sleeve | None = None

    @cached_property
    def parts(self) -> dict[str, Part]:
        """All the parts by name: the contents, then the box, then the store picture."""
        printer = self.printer

        def box() -> list[Page]:
            return net_sheets(
                self.inside, self.panels, self.thickness, printer.paper, printer.language
            )

        def cover() -> dict[str, Page]:
            return {"front": store_picture(self.look, printer.ink, printer.language)}

        return {
            **self.contents,
            BOX: Part(Words("The box"), 1, STOCK, box, partial(shop_net, self.inside, self.panels)),
            COVER: Part(Words("A store picture"), 1, STOCK, lambda: cover().values(), cover),
        }

    @cached_property
    def panels(self) -> Panels:
        return box_panels(self.look, self.inside, self.printer.ink, self.printer.language)

    def for_home(self, names: Sequence[str], with_first_page: bool) -> Iterator[Document]:
        """One document of the named parts for a home printer.

        The store picture, if it is named, is no sheet of paper, and so gets a document of its own.
        """
        if printed := [name for name in names if name != COVER]:
            pages = self._sheets([self.parts[name] for name in printed], with_first_page)
            sides: Sides = "DuplexFlipLongEdge" if self.printer.duplex else "Simplex"
            ending = "" if with_first_page else "-".join(printed)
            yield replace(self._document(Words("The whole box"), pages, ending), sides=sides)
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

    def _sheets(self, parts: Sequence[Part], with_first_page: bool) -> list[Page]:
        """The parts' pages with a bookmark for each part, perhaps after the instructions."""
        printer = self.printer
        sides = 2 if printer.duplex else 1
        pages: list[Page] = []
        placed = []
        for part in parts:
            first = len(pages) + 1 + sides * with_first_page
            own = self._with_blank_backs(list(part.sheets()), part.is_two_sided)
            pages += self._bookmarked(part.title, own)
            placed.append((part, range(first, first + len(own))))
        if with_first_page:
            plan = Assembly(
                self.look, self.inside, self.panels, self.thickness, placed, self.sleeve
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
        title = Term("a box’s file", "{game}: {part}", game=self.look.title, part=part)
        credit, language = self.look.credit, self.printer.language
        return our_document(
            title, credit, lambda: pages, language, file_stem=self.file_stem, part=ending
        )
