"""The fonts that are installed on this computer."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from pnp.common.textfile import Source

FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "$XDG_DATA_HOME/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_NOT_REGULAR = re.compile("bold|italic|oblique|light|thin|black|heavy|medium|mono|unifont", re.I)


def installed_fonts(characters: Collection[str]) -> Iterator[Source]:
    """The installed font files that have some of these characters, the best first.

    Those that have the most come first, and among equals the regular serif fonts.
    """
    import uharfbuzz

    def claimed(path: Path) -> int:
        with suppress(uharfbuzz.HarfBuzzError, UnicodeError):
            font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))
            return sum(bool(font.get_nominal_glyph(ord(character))) for character in characters)
        return 0

    # macOS has a font that claims every character, and draws each as a box.
    counts = {path: claimed(path) for path in _files() if "LastResort" not in path.name}

    def rank(path: Path) -> tuple[int, bool, bool, Path]:
        return -counts[path], bool(_NOT_REGULAR.search(path.name)), "Serif" not in path.name, path

    for path in sorted(filter(counts.__getitem__, counts), key=rank):
        with suppress(OSError):
            yield Source(path.name, path.read_bytes())


def _files() -> Iterator[Path]:
    for folder in FOLDERS:
        for parent, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder))):
            yield from (Path(parent, name) for name in names if name.lower().endswith(ENDINGS))
