"""Read a finished PDF's shapes, words and pixels. Places are in millimeters from the top left."""

import math
import re
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops
from pypdf import PdfReader
from pypdfium2 import raw

MM = 25.4 / 72


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def center(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def holds(self, point):
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def bounds_of(points):
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


class Shape(NamedTuple):
    """One path that a page paints, with its fill, its line's color and width, and its dashes."""

    commands: str
    strokes: list  # The points that each of its subpaths passes through.
    fill: tuple | None
    color: tuple | None
    width: float
    dashed: bool

    @property
    def bounds(self):
        return bounds_of([point for stroke in self.strokes for point in stroke])

    @property
    def is_circle(self):
        return self.commands == "mcccch" and math.isclose(*self.bounds.size, abs_tol=0.01)


class Word(NamedTuple):
    text: str
    bounds: Bounds
    degrees: int
    size: float  # Of its first letter, in points.


def type_size(page, index):
    """The size in points at which a page's character is printed."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(page, index, matrix)
    return raw.FPDFText_GetFontSize(page, index) * math.hypot(matrix.a, matrix.b)


def is_far_sign(page, index):
    """Whether the character after `index` is a suit's symbol that stands well apart from it."""
    if chr(raw.FPDFText_GetUnicode(page, index + 1)) not in "♠♥♦♣":
        return False
    here, there = (page.get_charbox(each) for each in (index, index + 1))
    return math.dist(here[:2], there[:2]) > 3 * (there[3] - there[1])


def operations(stream):
    """Yield the operands and the operator of each operation in a PDF's content stream.

    This is far faster than pypdf's reader. It relies on our pages' strings all being hexadecimal.
    """
    operands = []
    for token in re.findall(r"\[.*?\]|<<.*?>>|\S+", stream.get_data().decode("ascii")):
        if token[0].isalpha():
            yield operands, token
            operands = []
        else:
            operands.append(token)


class Sheet:
    """One page of a finished PDF, read back as text, words, shapes or pixels."""

    def __init__(self, pdf, index):
        self.raw = pdf.reader.pages[index]
        self.drawn = pdf.document[index]
        self.width, self.height = (float(n) * MM for n in self.raw.mediabox[2:])

    @cached_property
    def text(self):
        """The page's words in the order of the file, with single spaces between them."""
        return " ".join(word.text for word in self.words)

    @cached_property
    def written(self):
        """The page's text as pypdf reads it, which keeps upside-down lines in order."""
        return " ".join(self.raw.extract_text().split())

    @cached_property
    def words(self):
        page = self.drawn.get_textpage()
        words, letters, count = [], [], page.count_chars()
        for i in range(count + 1):
            code = raw.FPDFText_GetUnicode(page, i) if i < count else 32
            if not chr(code).isspace():
                letters.append((i, "-" if code == 2 else chr(code)))
            # PDFium gives 2 for a hyphen that ends a line, and no space after it. On a card that
            # is turned, it may also run on to a suit's sign in another line.
            is_last = code == 2 or chr(code).isspace() or (i + 1 < count and is_far_sign(page, i))
            if letters and is_last:
                boxes = [page.get_charbox(index) for index, _ in letters]
                corners = [self._point(*box[k : k + 2]) for box in boxes for k in (0, 2)]
                degrees = round(math.degrees(raw.FPDFText_GetCharAngle(page, letters[0][0]))) % 360
                text = (
                    "".join(c for _, c in letters)
                    .encode("utf-16", "surrogatepass")
                    .decode("utf-16")
                )
                words.append(
                    Word(text, bounds_of(corners), degrees, type_size(page, letters[0][0]))
                )
                letters = []
        return words

    @property
    def shapes(self):
        return self._contents[0]

    @property
    def pictures(self):
        """The bounds of each bitmap on the page. They are right only if the page is not scaled."""
        found = self.drawn.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
        boxes = (picture.get_bounds() for picture in found)
        return [bounds_of([self._point(*box[:2]), self._point(*box[2:])]) for box in boxes]

    @property
    def type_sizes(self):
        return self._contents[1]

    @cached_property
    def letters(self):
        """Each character on the page but the spaces, in the file's order, with its size in pt."""
        page = self.drawn.get_textpage()
        every = (chr(raw.FPDFText_GetUnicode(page, i)) for i in range(page.count_chars()))
        return [(each, type_size(page, i)) for i, each in enumerate(every) if not each.isspace()]

    @property
    def colors(self):
        return self._contents[2]

    def image(self, dpi):
        return self.drawn.render(dpi / 72).to_pil().convert("RGB")

    def inked(self, dpi=150):
        """The bounds of all the ink on the rendered page, and that page's size, in millimeters."""
        image = self.image(dpi)
        ink = ImageChops.invert(image.convert("L")).point(lambda level: 255 * (level > 8))
        box, size = ink.getbbox(), image.size
        return Bounds(*(n * 25.4 / dpi for n in box)), [n * 25.4 / dpi for n in size]

    def _point(self, x, y):
        return x * MM, self.height - y * MM

    @cached_property
    def _contents(self):
        """The page's shapes, the sizes of its type, and its colors."""
        found = [], set(), set()
        state = {"ctm": (1, 0, 0, 1, 0, 0), "w": 1, "d": False, "rg": (0, 0, 0), "RG": (0, 0, 0)}
        self._interpret(self.raw.get_contents(), self.raw["/Resources"], state, found)
        return found

    def _interpret(self, stream, resources, state, found):
        """Follow a content stream, and add its shapes, sizes of type and colors to `found`."""
        shapes, type_sizes, colors = found
        saved, commands, strokes = [], "", []
        for operands, op in operations(stream):
            a, b, c, d, e, f = state["ctm"]
            match op:
                case "q":
                    saved.append(dict(state))
                case "Q":
                    state = saved.pop()
                case "cm":
                    p, q, r, s, t, u = map(float, operands)
                    turned = p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d
                    state["ctm"] = *turned, t * a + u * c + e, t * b + u * d + f
                case "w":
                    state[op] = float(operands[0])
                case "d":
                    state[op] = operands[0] != "[]"
                case "rg" | "RG":
                    state[op] = tuple(round(float(level), 3) for level in operands)
                    colors.add(state[op])
                case "Tf":
                    type_sizes.add(float(operands[1]) * math.hypot(a, b))
                case "m" | "l" | "c":
                    x, y = map(float, operands[-2:])
                    strokes += [[]] * (op == "m")
                    strokes[-1] = [*strokes[-1], self._point(a * x + c * y + e, b * x + d * y + f)]
                    commands += op
                case "h":
                    strokes[-1].append(strokes[-1][0])
                    commands += op
                case "S" | "f" | "B":
                    fill, color = (
                        state["rg"] if op != "S" else None,
                        state["RG"] if op != "f" else None,
                    )
                    width = state["w"] * math.hypot(a, b) * MM
                    shapes.append(Shape(commands, strokes, fill, color, width, state["d"]))
                    commands, strokes = "", []
                case "Do" if resources["/XObject"][operands[0]]["/Subtype"] == "/Form":
                    form = resources["/XObject"][operands[0]]
                    self._interpret(form, form["/Resources"], dict(state), found)


class Pdf:
    def __init__(self, path):
        self.data = Path(path).read_bytes()
        self.reader = PdfReader(BytesIO(self.data))
        self.document = pypdfium2.PdfDocument(self.data)
        self.pages = [Sheet(self, index) for index in range(len(self.document))]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    @property
    def preferences(self):
        return self.reader.root_object["/ViewerPreferences"]

    @property
    def bookmarks(self):
        """The depth, title and page number of each bookmark."""
        marks = self.document.get_toc()
        return [(m.level, m.get_title(), m.get_dest().get_index() + 1) for m in marks]

    @property
    def links(self):
        """The address of each link that leads out of the file."""
        return [note["/A"]["/URI"] for note in self._annotations if "/A" in note]

    @property
    def jumps(self):
        """The number of the page that each link within the file leads to."""
        targets = (note["/Dest"][0] for note in self._annotations if "/Dest" in note)
        return [self.reader.get_page_number(page.get_object()) + 1 for page in targets]

    @property
    def _annotations(self):
        return [note.get_object() for page in self.reader.pages for note in page.get("/Annots", [])]
