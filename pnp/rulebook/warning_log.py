"""Warnings about a user's text: what could not be printed as its author sees it, and the fix."""

from pnp.common.errors import line_numbered
from pnp.common.words import Plural, Wording, Words, abridged, listed, sentences

# A warning names so many more places of its kind, and only counts the rest.
MOST_PLACES = 30


class WarningLog:
    """Collects the warnings about one text, as it is read and typeset."""

    def __init__(self) -> None:
        # Keyed by the line and the English, so that none is made twice.
        self._made: dict[tuple[int, str], Wording] = {}

    def warn(self, line: int, message: Wording) -> None:
        self._made[line, str(message)] = message

    def one_of_each_kind(self) -> list[tuple[int, Wording]]:
        """One warning for each kind, with its first line. Its words name the other places too."""
        kinds: dict[str, list[tuple[int, Wording]]] = {}
        for (line, english), message in sorted(self._made.items()):
            kind = message.english if isinstance(message, Words) else english
            kinds.setdefault(kind, []).append((line, message))
        return [(line, sentences(first, _also(rest))) for (line, first), *rest in kinds.values()]


def _also(repeats: list[tuple[int, Wording]]) -> Wording | None:
    """A sentence that says where else a warning applies, or None if there are no repeats."""
    if not repeats:
        return None
    more = Plural("{count:,} more place", "{count:,} more places")
    places = abridged([_place(*each) for each in repeats], more, MOST_PLACES)
    return Words("The same goes for {places}.", places=listed(places))


def _place(line: int, message: Wording) -> Wording:
    """The line, after whatever the warning names in it: "'map.png' in line 7"."""
    blanks = message.blanks if isinstance(message, Words) else {}
    name = next(
        (blanks[key] for key in ("name", "tag", "key", "text", "tokens") if key in blanks), None
    )
    return Words("{name} in line {line}", name=name, line=line) if name else line_numbered(line)
