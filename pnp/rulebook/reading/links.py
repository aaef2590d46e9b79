"""Decides which addresses become links, and which heading a link within the book leads to."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote

from pnp.rulebook.manuscript import FOOTNOTE_URL, Heading, Manuscript, Run, plain_text

# A longer address is no link: the PDF repeats it for each printed line, and browsers refuse it.
LONGEST_ADDRESS = 2000

_BARE_ADDRESS = re.compile(r"""(https?://[^\s<>"“”，。、（）]+)""")
_LINKABLE = re.compile("(https?|mailto):", re.IGNORECASE)


def link_to(target: str) -> str:
    """The target as an address for a PDF's link, or "" if a reader could not follow it."""
    target = target.strip()
    if target.startswith("#"):
        return f"#{anchor_name(unquote(target))}"
    if not _LINKABLE.match(target) or len(target) > LONGEST_ADDRESS:
        return ""
    return quote(target, safe="%/:?#[]@!$&'()*+,;=", errors="replace")


def with_links(run: Run) -> Iterator[Run]:
    """Split the run so that each web address in its text is a run of its own, and a link."""
    if run.url or "://" not in run.text or "code" in run.looks:
        yield run
        return
    for index, piece in enumerate(_BARE_ADDRESS.split(run.text)):
        address = _without_punctuation(piece) if index % 2 else ""
        if address:
            yield run._replace(text=address, url=link_to(address))
        if rest := piece[len(address) :]:
            yield run._replace(text=rest)


def resolve_anchors(manuscript: Manuscript, aliases: dict[str, Heading]) -> None:
    """Give each heading an anchor, and point each `#name` link at its heading's anchor.

    `aliases` holds further names for headings. A link that matches no heading becomes plain text.
    """
    headings = dict(aliases)
    repeats: dict[str, int] = {}
    in_order = (part for part in manuscript.all_parts() if isinstance(part, Heading))
    for number, heading in enumerate(in_order):
        heading.anchor = f"heading-{number}"
        name = anchor_name(plain_text(heading.phrase))
        count = repeats[name] = repeats.get(name, -1) + 1
        headings.setdefault(f"{name}{count or ''}", heading)
    for phrase in manuscript.phrases():
        for index, run in enumerate(phrase):
            if run.url.startswith("#") and not run.url.startswith(FOOTNOTE_URL):
                target = headings.get(run.url[1:])
                phrase[index] = run._replace(url=f"#{target.anchor}" if target else "")


def anchor_name(name: str) -> str:
    """The name's letters and digits in lower case, by which a link is matched to a heading.

    All else is dropped, since every site makes its anchors a little differently.
    """
    return "".join(filter(str.isalnum, name.casefold()))


def _without_punctuation(address: str) -> str:
    """The address without the punctuation after it. It keeps a `)` that closes its own `(`."""
    kept = address.rstrip("'.,;:!?)]’")
    closes_its_own = address[len(kept) :].startswith(")") and kept.count("(") > kept.count(")")
    return f"{kept})" if closes_its_own else kept
