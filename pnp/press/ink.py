"""Color or mono. Art asks its ink for every color, so mono is only ever black on white."""

from enum import StrEnum

BLACK = "#000000"
WHITE = "#ffffff"
GRAY = "#6b6b6b"


class Ink(StrEnum):
    COLOR = "color"
    MONO = "mono"

    @property
    def is_mono(self) -> bool:
        return self is Ink.MONO

    def line(self, color: str) -> str:
        """The color for a stroke, a letter or a small solid shape."""
        return BLACK if self.is_mono else color

    def wash(self, color: str) -> str:
        """The color for a background."""
        return WHITE if self.is_mono else color
