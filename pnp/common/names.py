"""Parts of file names that are safe on every system."""

import re
import unicodedata
from collections.abc import Sequence

from pnp.common.chance import hashed


def slug(text: str) -> str:
    """The text as part of a file name: up to 40 small ASCII letters, digits and hyphens."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.lower()))[:40]


def fingerprinted(name: str, content: str) -> str:
    """The name's slug plus a short hash of `content`, so that like-named files do not collide."""
    return _with_fingerprint(slug(name) or "custom", content)


def of_several(names: Sequence[str]) -> str:
    """One file name for several things: "first-and-2-more-HASH", or a lone name as it is."""
    first, *others = names
    if not others:
        return first
    return _with_fingerprint(f"{first}-and-{len(others)}-more", " ".join(others))


def _with_fingerprint(name: str, content: str) -> str:
    return f"{name}-{hashed(content) % 16**6:06x}"
