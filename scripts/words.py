"""Keep the catalogs in step with the code. See docs/languages.md.

It gathers every message into words.pot, merges that into each language's words.po, compiles them,
and lists what is left to do. With a code such as `it`, it first starts that language's folder.
"""

import json
import re
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parents[1] / "pnp"
LANGUAGES = PACKAGE / "languages"
TEMPLATE = LANGUAGES / "words.pot"
# For each kind of source: the calls that mark a message, and which arguments hold it.
CALLS: dict[tuple[str, str], dict[str, Any]] = {
    ("**.py", "python"): {"Words": (1,), "Plural": (1, 2), "Term": ((1, "c"), 2)},
    ("web/page/**.js", "javascript"): {"say": (1,), "term": ((1, "c"), 2)},
}
HEADER = "# The words of pnp. Asterisks set words in bold, and braces hold a blank."
# A date that never moves, so that a catalog changes only when its words do.
BEGUN = datetime(2026, 12, 25, tzinfo=UTC)
_FIGURE_OR_MARK = re.compile(r"figure:[\w-]+|<!-- \w+ -->|^---$", re.MULTILINE)


def gathered() -> Catalog:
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
    write_po(file := BytesIO(), catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()))


def compiled(catalog: Catalog) -> dict[str, bytes]:
    """What pnp reads as it runs: one file for Python, and one for the studio's page."""
    write_mo(file := BytesIO(), catalog)
    on_page = {
        f"{message.context or ''}|{message.id}": message.string
        for message in catalog
        if not message.fuzzy and any(name.endswith(".js") for name, _ in message.locations)
    }
    page = json.dumps(on_page, ensure_ascii=False, indent=0, sort_keys=True) + "\n"
    return {"words.mo": file.getvalue(), "page.json": page.encode()}


def faults(folder: Path, template: Catalog) -> Iterator[str]:
    """Whatever keeps a language from being shipped."""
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
    text = book.read_text("utf-8") if book.exists() else english
    if text == english:
        yield f"{book.name} is not translated"
    elif _FIGURE_OR_MARK.findall(text) != _FIGURE_OR_MARK.findall(english):
        yield f"{book.name} does not have the figures, marks and page breaks of the English"


def _mismatch(wanted: Message, message: Message) -> str:
    """A form for one thing may spell its number out."""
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
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def _blanks(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"a brace that is not closed"}


def new_code(code: str) -> str:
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


def start(code: str) -> None:
    shutil.copytree(LANGUAGES / "en", LANGUAGES / code)
    catalog = Catalog(code, project="pnp", version="", header_comment=HEADER, fuzzy=False)
    catalog.revision_date = BEGUN
    (LANGUAGES / code / "words.po").write_bytes(po_bytes(catalog))


def main(*arguments: str) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", type=new_code, metavar="CODE", help="a new language")
    new_codes = parser.parse_args(arguments).codes
    template = gathered()
    TEMPLATE.write_bytes(po_bytes(template))
    for code in new_codes:
        start(code)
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
