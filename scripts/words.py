"""Keep the translations in step with the code and the English books. See docs/languages.md.

It gathers every message into words.pot, merges that into each language's words.po, compiles them,
and lists what is left to do. With a code such as `it`, it first starts that language's folder.
It changes a translated book only when --record names one of its sections.
"""

import json
import re
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from hashlib import sha256
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pnp.languages import FINGERPRINT

PACKAGE = Path(__file__).resolve().parents[1] / "pnp"
LANGUAGES = PACKAGE / "languages"
TEMPLATE = LANGUAGES / "words.pot"
# For each kind of source file, the calls that mark a message, and which arguments hold its text.
CALLS: dict[tuple[str, str], dict[str, Any]] = {
    ("**.py", "python"): {"Words": (1,), "Plural": (1, 2), "Term": ((1, "c"), 2)},
    ("web/page/**.js", "javascript"): {"say": (1,), "term": ((1, "c"), 2)},
}
HEADER = "# The words of pnp. Asterisks set words in bold, and braces hold a blank."
# A date that never moves, so that a catalog changes only when its words do.
BEGUN = datetime(2026, 12, 25, tzinfo=UTC)
_FIGURE_OR_MARK = re.compile(r"figure:[\w-]+|<!-- \w+ -->|^---$", re.MULTILINE)
_HEADING = re.compile(r"^(#+) +(.*?) *$\n?", re.MULTILINE)
# A page break, a mark, or a page number that pnp corrects. None of them says anything to translate.
_LAYOUT = re.compile(r"^---$|<!-- \w+ -->|\d+(?=<!-- page of)", re.MULTILINE)
# A section with fewer words than this may rightly be the same in another language.
FEWEST_WORDS = 10


class Section(NamedTuple):
    """One heading of a book, with all the text down to the next heading of any level."""

    name: str
    text: str

    @property
    def words(self) -> list[str]:
        """What there is to translate, however its lines are wrapped or its pages break."""
        return _LAYOUT.sub("", FINGERPRINT.sub("", self.text)).split()

    @property
    def fingerprint(self) -> str:
        """A short code that changes whenever the section's words do."""
        return sha256(" ".join(self.words).encode()).hexdigest()[:8]

    @property
    def recorded(self) -> str | None:
        """The fingerprint of the English that this section translates, if one is recorded."""
        found = FINGERPRINT.search(self.text)
        return found[1] if found else None

    def translating(self, english: "Section") -> str:
        """This section's text, with the English section's fingerprint under its heading."""
        line = f"<!-- translates {english.fingerprint} -->"
        text = FINGERPRINT.sub("", self.text)
        return _HEADING.sub(lambda heading: f"{heading[0].rstrip()}\n{line}\n", text, count=1)


def sections(book: str) -> list[Section]:
    """Split a book's Markdown at its headings. Joined, the sections' texts are the book again.

    A section is named by its heading. If several share one, each name begins with that of the
    chapter, as in "Escape / An example".
    """
    headings = list(_HEADING.finditer(book))
    titles = [heading[2] for heading in headings]
    edges = [0, *(heading.start() for heading in headings[1:]), len(book)]
    found, chapter = [], ""
    for heading, (start, end) in zip(headings, pairwise(edges), strict=False):
        marks, title = heading.groups()
        chapter = title if len(marks) <= 2 else chapter
        name = f"{chapter} / {title}" if titles.count(title) > 1 else title
        found.append(Section(name, book[start:end]))
    return found


def with_fingerprints(translation: str, english: str, names: Collection[str] | None = None) -> str:
    """The translated book, with the sections of these names, or all, recorded as up to date."""
    pairs = zip(sections(translation), sections(english), strict=True)
    return "".join(
        own.translating(source) if names is None or source.name in names else own.text
        for own, source in pairs
    )


def gathered() -> Catalog:
    """A template catalog of every message that the Python and JavaScript sources mark."""
    template = Catalog(
        project="pnp",
        version="",
        header_comment=HEADER,
        creation_date=BEGUN,
        revision_date=BEGUN,
        fuzzy=False,
    )
    for source, calls in CALLS.items():
        for file, _, text, _, context in extract_from_dir(PACKAGE, [source], keywords=calls):
            message = template.add(text, locations=[(Path(file).as_posix(), 0)], context=context)
            message.flags.discard("python-format")  # Our percent signs are only percent signs.
    return template


def po_bytes(catalog: Catalog) -> bytes:
    """The catalog as the bytes of a .po file, without line numbers or obsolete messages."""
    write_po(file := BytesIO(), catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def read(path: Path) -> Catalog:
    """Parse a .po or .pot file."""
    return read_po(BytesIO(path.read_bytes()))


def compiled(catalog: Catalog) -> dict[str, bytes]:
    """The files that pnp loads, by name: words.mo for Python, and page.json for the studio."""
    write_mo(file := BytesIO(), catalog)
    on_page = {
        f"{message.context or ''}|{message.id}": message.string
        for message in catalog
        if not message.fuzzy and any(name.endswith(".js") for name, _ in message.locations)
    }
    page = json.dumps(on_page, ensure_ascii=False, indent=0, sort_keys=True) + "\n"
    return {"words.mo": file.getvalue(), "page.json": page.encode()}


def faults(folder: Path, template: Catalog) -> Iterator[str]:
    """One line for each thing in a language's folder that is missing, wrong or out of date."""
    catalog = read(folder / "words.po")
    for wanted in filter(lambda message: message.id, template):
        message = catalog.get(wanted.id, wanted.context)
        if message is None or message.fuzzy or not all(_forms(message.string)):
            yield f"not translated: {wanted.id!r}"
        elif fault := _mismatch(wanted, message):
            yield f"{fault}: {wanted.id!r}"
    for message in catalog:
        if message.id and template.get(message.id, message.context) is None:
            yield f"no longer used: {message.id!r}"
    for name, data in compiled(catalog).items():
        if not (folder / name).exists() or (folder / name).read_bytes() != data:
            yield f"{name} is out of date"
    for english in sorted((LANGUAGES / "en").glob("*.md")):
        yield from _book_faults(folder / english.name, english.read_text("utf-8"))


def _book_faults(book: Path, english: str) -> Iterator[str]:
    """One line for each way in which a translated book fails to match this English text."""
    text = book.read_text("utf-8") if book.exists() else english
    if FINGERPRINT.sub("", text) == english:
        yield f"{book.name} is not translated"
        return
    if _FIGURE_OR_MARK.findall(text) != _FIGURE_OR_MARK.findall(english):
        yield f"{book.name} does not have the figures, marks and page breaks of the English"
    translated, sources = sections(text), sections(english)
    if len(translated) != len(sources):
        recorded = {section.recorded for section in translated}
        names = [source.name for source in sources if source.fingerprint not in recorded]
        yield (
            f"{book.name} has {len(translated)} headings, and the English has {len(sources)}. "
            f"Give it the same sections. New or changed in English: {', '.join(names) or 'none'}"
        )
        return
    for own, source in zip(translated, sources, strict=True):
        if own.words == source.words and len(source.words) >= FEWEST_WORDS:
            yield f'{book.name}, section "{source.name}", is not translated'
        elif own.recorded != source.fingerprint:
            yield (
                f'{book.name}, section "{source.name}", is behind the English. '
                f'Update "{own.name}", and then record that with: '
                f'python scripts/words.py --record {book.parent.name} {book.name} "{source.name}"'
            )


def _mismatch(wanted: Message, message: Message) -> str:
    """Say how a translation's blanks or asterisks differ from the English, or "" if they agree.

    Every plural form but the last may leave out {count}, and spell its number out instead.
    """
    english = _forms(wanted.id)[-1]
    optional = {"count"} if wanted.pluralizable else set()
    *others, last = _forms(message.string)
    if _blanks(last) != _blanks(english):
        return "its blanks differ"
    if any(_blanks(form) - optional != _blanks(english) - optional for form in others):
        return "its blanks differ"
    if any(form.count("*") % 2 or ("*" in form) != ("*" in english) for form in [*others, last]):
        return "its asterisks differ"
    return ""


def _forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    """A message's text as a list: one string for each plural form, or just the one."""
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def _blanks(text: str) -> set[str]:
    """The names of the {blanks} in a message."""
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"a brace that is not closed"}


def new_language_code(code: str) -> str:
    """Return the code if it names a real language that has no folder yet, and else refuse it."""
    if not (re.fullmatch(r"[a-z]{2,3}(_[A-Z0-9]\w+)?", code) and is_a_locale(code)):
        raise ArgumentTypeError(f"{code!r} is not a language's code, such as it or pt_BR")
    if (LANGUAGES / code).exists():
        raise ArgumentTypeError(f"{code!r} has its folder already, so leave the code out")
    return code


def is_a_locale(code: str) -> bool:
    try:
        Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        return False
    return True


def start_language(code: str) -> None:
    """Make a new language's folder, with an empty catalog and copies of the English books."""
    shutil.copytree(LANGUAGES / "en", LANGUAGES / code)
    for book in (LANGUAGES / code).glob("*.md"):
        english = book.read_text("utf-8")
        book.write_bytes(with_fingerprints(english, english).encode())
    catalog = Catalog(code, project="pnp", version="", header_comment=HEADER, fuzzy=False)
    catalog.revision_date = BEGUN
    (LANGUAGES / code / "words.po").write_bytes(po_bytes(catalog))


def record(code: str, book_name: str, section_name: str) -> None:
    """Record that one section of a language's book now says what today's English does.

    It raises ValueError, and writes nothing, if there is no such language, book or section.
    """
    book, source = (LANGUAGES / each / book_name for each in (code, "en"))
    if book == source or not (book.is_file() and source.is_file() and book.suffix == ".md"):
        raise ValueError(f"{code}/{book_name} is not a translated book, such as de/moon.md")
    text, english = book.read_text("utf-8"), source.read_text("utf-8")
    names = [section.name for section in sections(english)]
    if section_name not in names:
        raise ValueError(f"{section_name!r} is not a section. Choose from: {'; '.join(names)}")
    if len(sections(text)) != len(names):
        raise ValueError(f"{code}/{book_name} must first have the same headings as the English")
    book.write_bytes(with_fingerprints(text, english, [section_name]).encode())


def main(*arguments: str) -> int:
    """Run the script with these arguments. It returns 1 if anything is left to do, and else 0."""
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "codes", nargs="*", type=new_language_code, metavar="CODE", help="a new language"
    )
    parser.add_argument(
        "--record",
        nargs=3,
        action="append",
        default=[],
        metavar=("LANGUAGE", "BOOK", "SECTION"),
        help="record that you have brought this section, named in English, up to date",
    )
    given = parser.parse_args(arguments)
    try:
        for section in given.record:
            record(*section)
    except ValueError as error:
        parser.error(str(error))
    template = gathered()
    TEMPLATE.write_bytes(po_bytes(template))
    for code in given.codes:
        start_language(code)
    left_to_do = []
    for path in sorted(LANGUAGES.glob("*/words.po")):
        catalog = read(path)
        catalog.update(template, no_fuzzy_matching=True)
        path.write_bytes(po_bytes(catalog))
        for name, data in compiled(read(path)).items():
            (path.parent / name).write_bytes(data)
        left_to_do += [f"{path.parent.name}: {fault}" for fault in faults(path.parent, template)]
    print("\n".join(left_to_do) or "Every language is complete.")
    return 1 if left_to_do else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
