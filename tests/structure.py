"""Read a finished PDF as a screen reader does: by its structure tree, and nothing else.

Run it as `python -m tests.structure FILE` to print what would be read.
"""

import re
import sys
from dataclasses import dataclass, field
from functools import cache
from textwrap import indent

from pypdf.generic import ArrayObject

from tests.pdfs import Pdf, operations

# These are read as one line each, with whatever is inside them.
LINES = re.compile("P|H[1-6]|Caption|Lbl|TH|TD|TOCI|Link|Code|Figure")


@dataclass
class Node:
    """An element: its type, its entries, and its kids, which are elements or strings."""

    type: str
    entries: dict
    kids: list = field(default_factory=list)
    pages: set = field(default_factory=set)

    @property
    def text(self):
        """Its words, or a picture's description, with single spaces."""
        return " ".join(self._raw().split())

    def _raw(self):
        if self.type == "Figure":
            return f"{self.entries['/Alt']} "
        return "".join(kid if isinstance(kid, str) else kid._raw() for kid in self.kids)

    def all(self, pattern=".*"):
        """Every element in it, itself included, whose type matches, in reading order."""
        inside = [node for kid in self.kids if isinstance(kid, Node) for node in kid.all(pattern)]
        return [self] * bool(re.fullmatch(pattern, self.type)) + inside

    def outline(self):
        if LINES.fullmatch(self.type):
            return f"{self.type}: {self.text}\n"
        return f"{self.type}\n" + indent("".join(kid.outline() for kid in self.kids), "  ")


def structure_of(pdf):
    """The root element of the file's structure."""
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(pdf.reader.pages)}

    @cache
    def runs(page):
        return marked_runs(pdf.reader.pages[page])

    def read(entries):
        node = Node(entries["/S"][1:], entries)
        kids = entries["/K"]
        for kid in kids if isinstance(kids, ArrayObject) else [kids]:
            kid = kid.get_object()
            if not isinstance(kid, int) and "/S" in kid:
                node.kids.append(read(kid))
                node.pages |= node.kids[-1].pages
            elif isinstance(kid, int) or kid["/Type"] == "/MCR":
                holder, number = (entries, kid) if isinstance(kid, int) else (kid, kid["/MCID"])
                page = numbers[holder.raw_get("/Pg").idnum]
                node.kids.append(runs(page)[number])
                node.pages.add(page + 1)
        return node

    return read(pdf.reader.root_object["/StructTreeRoot"]["/K"])


def marked_runs(page):
    """The text of each marked run on a page, by its number."""
    runs, open_marks, letters = {}, [], {}
    fonts = page["/Resources"]["/Font"]
    for operands, operator in operations(page.get_contents()):
        facts = operands[-1] if operands else ""
        if operator in ("BDC", "BMC"):
            if number := re.search(r"/MCID (\d+)", facts):
                runs[run := int(number[1])] = ""
            elif (actual := re.search("/ActualText <FEFF(.*?)>", facts)) and open_marks == ["run"]:
                runs[run] += bytes.fromhex(actual[1]).decode("utf-16-be")
            open_marks.append("run" if number else "other")
        elif operator == "EMC":
            open_marks.pop()
        elif operator == "Tf":
            letters = letters_of(fonts[operands[0]]["/ToUnicode"].get_data())
        elif operator == "TJ" and open_marks == ["run"]:
            glyphs = re.findall("....", "".join(re.findall("<(.*?)>", facts)))
            runs[run] += "".join(letters[glyph] for glyph in glyphs)
    return runs


@cache
def letters_of(to_unicode):
    pairs = re.findall(r"^<(\w{4})> <(\w+)>$", to_unicode.decode(), re.MULTILINE)
    return {glyph: bytes.fromhex(text).decode("utf-16-be") for glyph, text in pairs}


if __name__ == "__main__":
    print(structure_of(Pdf(sys.argv[1])).outline())
