"""Parts of file names that are safe on every system."""

import re
import unicodedata

from pnp.common.chance import hashed


def slug(text: str) -> str:
    """As much of the text as is safe in a file name on every system."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.lower()))[:40]


def fingerprinted(name: str, content: str) -> str:
    """A slug that differs for different contents, even where their names do not."""
    return f"{slug(name) or 'custom'}-{hashed(content) % 16**6:06x}"
