"""Parts of file names that are safe on every system."""

import re
import unicodedata
from collections.abc import Sequence

from pnp.common.chance import hashed


def slug(text: str) -> str:
    """As much of the text as is safe in a file name on every system."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.lower()))[:40]


def fingerprinted(name: str, content: str) -> str:
    """A slug that differs for different contents, even where their names do not."""
    return _with_fingerprint(slug(name) or "custom", content)


def of_several(names: Sequence[str]) -> str:
    """The first name, and enough of the others to tell one run from another."""
    first, *others = names
    if not others:
        return first
    return _with_fingerprint(f"{first}-and-{len(others)}-more", " ".join(others))


def _with_fingerprint(name: str, content: str) -> str:
    return f"{name}-{hashed(content) % 16**6:06x}"
