"""Addresses: which are live, and which heading one leads to."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote

from pnp.rulebook.manuscript import NOTE, Heading, Manuscript, Run, plain_text

# Each line of an address holds all of it, and no browser would take more.
LONGEST_ADDRESS = 2000

_BARE = re.compile(r"""(https?://[^\s<>"“”，。、（）]+)""")
_LIVE = re.compile("(https?|mailto):", re.IGNORECASE)


def link_to(target: str) -> str:
    """Percent-encoded, or nothing if a reader could not follow it."""
    target = target.strip()
    if target.startswith("#"):
        return f"#{anchor_name(unquote(target))}"
    if not _LIVE.match(target) or len(target) > LONGEST_ADDRESS:
        return ""
    return quote(target, safe="%/:?#[]@!$&'()*+,;=", errors="replace")


def with_live_urls(run: Run) -> Iterator[Run]:
    """The run in pieces, so that each bare address in it is a link."""
    if run.url or "://" not in run.text or "code" in run.looks:
        yield run
        return
    for index, piece in enumerate(_BARE.split(run.text)):
        address = _without_punctuation(piece) if index % 2 else ""
        if address:
            yield run._replace(text=address, url=link_to(address))
        if rest := piece[len(address) :]:
            yield run._replace(text=rest)


def resolve_anchors(manuscript: Manuscript, aliases: dict[str, Heading]) -> None:
    """Give each heading an anchor, and point each link to a heading at it."""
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
            if run.url.startswith("#") and not run.url.startswith(NOTE):
                target = headings.get(run.url[1:])
                phrase[index] = run._replace(url=f"#{target.anchor}" if target else "")


def anchor_name(name: str) -> str:
    """Only letters and digits, since every site makes its anchors a little differently."""
    return "".join(filter(str.isalnum, name.casefold()))


def _without_punctuation(address: str) -> str:
    """A closing bracket belongs to an address that opened it."""
    kept = address.rstrip("'.,;:!?)]’")
    closes_its_own = address[len(kept) :].startswith(")") and kept.count("(") > kept.count(")")
    return f"{kept})" if closes_its_own else kept
