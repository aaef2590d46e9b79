"""All that we do with reportlab's insides, for what its canvas does not offer.

tests/press/test_tags.py checks that each of these still has its effect on the finished file.
"""

import struct
import zlib
from collections.abc import Iterator, Mapping
from hashlib import sha256
from io import BytesIO
from itertools import islice
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

# A viewer must unpack a whole stream to read one of its objects.
OBJECTS_A_STREAM = 1000
# One row of the file's index: a kind, and then an offset, or a stream's number and a place in it.
_INDEX_ROW = struct.Struct(">BIH")
_FREE, _PLAIN, _PACKED = range(3)


class _NoFont:
    """A dummy font for a canvas to start with, so that the PDF does not list Helvetica."""

    fontName = name = "none"  # noqa: N815
    _dynamicFont, _multiByte = True, False  # noqa: N815

    @property
    def face(self) -> "_NoFont":
        return self


class PdfFile:
    """A PDF that is being made: a reportlab canvas to draw on, and the file's own objects."""

    def __init__(self, language: str) -> None:
        no_font: Any = _NoFont()
        registerFont(no_font)
        rl_config.useA85 = 0  # Text-safe streams would be a quarter larger.
        settings: dict[str, Any] = {"initialFontName": no_font.name, "lang": language}
        canvas: Any = Canvas(BytesIO(), invariant=True, pdfVersion=(1, 7), **settings)
        self.canvas: Any = canvas
        self._document: Any = self.canvas._doc
        self._body = memoryview(b"")

    def add(self, facts: Mapping[str, Any], stream: bytes | None = None) -> Any:
        """Add a dictionary to the file, with any stream, and return a reference to it."""
        dictionary = PDFDictionary(dict(facts))
        added = (
            dictionary if stream is None else PDFStream(dictionary, stream, [pdfdoc.PDFZCompress])
        )
        return self._document.Reference(added)

    @staticmethod
    def array(*references: Any) -> Any:
        return PDFArray(references)

    def add_font(self, name: str, facts: Mapping[str, Any]) -> None:
        """Add a font's dictionary, for every page to use under this name."""
        self._document.idToObject[pdfdoc.BasicFonts].dict[name] = self.add(facts)

    def add_image(self, name: str, facts: Mapping[str, Any], data: bytes) -> None:
        """Add a compressed image, for the canvas to draw as a form of this name."""
        self._document.addForm(name, PDFStream(PDFDictionary(dict(facts)), data))

    def add_link(self, url: str, words: str, box: tuple[float, ...], key: int) -> int:
        """Make a box on this page a link, and return the link's object number.

        The `url` is on the web, or is # and a bookmark's name. `key` finds it in the structure.
        """
        facts: dict[str, Any] = {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]"}
        facts |= {"Contents": PDFString(words), "StructParent": key}
        facts["Rect"] = PDFArray(self.canvas._absRect(box, relative=1))
        if url.startswith("#"):
            facts["Dest"] = self.canvas._bookmarkReference(url[1:])
        else:
            facts["A"] = PDFDictionary({"S": "/URI", "URI": PDFString(url)})
        self.canvas._addAnnotation(link := PDFDictionary(facts))
        return self._number_of(link)

    def end_page(self, key: int) -> int:
        """Finish the page, and return its object number. `key` finds its parts in the structure."""
        self.canvas.showPage()
        page = self._document.Pages.pages[-1]
        # reportlab writes only the keys that it has listed.
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs = key, "/S"
        return self._number_of(page)

    def close(self, metadata: bytes) -> tuple[int, int]:
        """Have reportlab write its objects, with this XMP metadata.

        Return the number that is kept for the root of the structure, and the first unused number.
        """
        catalog, root = self._document.Catalog, PDFDictionary({})
        catalog.StructTreeRoot, catalog.MarkInfo = root, PDFDictionary({"Marked": "true"})
        catalog.Metadata = self.add({"Type": "/Metadata", "Subtype": "/XML"}, metadata)
        written = self.canvas.getpdfdata()
        self._body = memoryview(written)[: written.rindex(b"\nxref\n") + 1]
        return self._number_of(root), self._document.objectcounter + 1

    def with_objects(self, objects: Iterator[tuple[int, str]]) -> bytes:
        """The bytes of the closed file, with these further objects, each with its number.

        reportlab cannot compress objects, and a structure has thousands. So we pack them into
        streams, and replace its index with one that can point into those.
        """
        document = self._document
        packs = []
        while batch := dict(islice(objects, OBJECTS_A_STREAM)):
            packs.append((list(batch), _object_stream(batch)))
        stream = max(*document.numberToId, *(max(numbers) for numbers, _ in packs)) + 1
        index = bytearray(_INDEX_ROW.size * (stream + len(packs) + 1))

        def enter(number: int, *row: int) -> None:
            _INDEX_ROW.pack_into(index, _INDEX_ROW.size * number, *row)

        enter(0, _FREE, 0, 0xFFFF)
        for number, name in document.numberToId.items():
            enter(number, _PLAIN, document.idToOffset[name], 0)
        pieces: list[bytes | memoryview] = [self._body]
        for numbers, packed in packs:
            for place, number in enumerate(numbers):
                enter(number, _PACKED, stream, place)
            enter(stream, _PLAIN, sum(map(len, pieces)), 0)
            pieces.append(_numbered(stream, packed))
            stream += 1
        start = sum(map(len, pieces))
        enter(stream, _PLAIN, start, 0)
        # reportlab's repeatable ID is the same for every file. Ours comes from the contents.
        digest = sha256()
        for piece in pieces:
            digest.update(piece)
        identity = f"<{digest.hexdigest()[:32]}>"
        facts = (
            f"/Type /XRef /Size {stream + 1} /W [1 4 2] /ID [{identity}{identity}] "
            f"/Root {self._number_of(document.Catalog)} 0 R "
            f"/Info {self._number_of(document.info)} 0 R"
        )
        pieces.append(_numbered(stream, _stream(facts, bytes(index))))
        return b"".join([*pieces, b"startxref\n%d\n%%%%EOF\n" % start])

    def _number_of(self, added: Any) -> int:
        name = self._document.Reference(added).name
        return int(self._document.idToObjectNumberAndVersion[name][0])


def _object_stream(objects: Mapping[int, str]) -> bytes:
    """A compressed stream that holds these objects, by their numbers."""
    places, offset = [], 0
    for each, text in objects.items():
        places.append(f"{each} {offset} ")
        offset += len(text) + 1
    head = "".join(places)
    facts = f"/Type /ObjStm /N {len(objects)} /First {len(head)}"
    return _stream(facts, (head + "\n".join(objects.values())).encode("ascii"))


def _stream(facts: str, data: bytes) -> bytes:
    data = zlib.compress(data)
    head = f"<< {facts} /Filter /FlateDecode /Length {len(data)} >>\nstream\n"
    return head.encode() + data + b"\nendstream"


def _numbered(number: int, contents: bytes) -> bytes:
    return b"%d 0 obj\n%b\nendobj\n" % (number, contents)
