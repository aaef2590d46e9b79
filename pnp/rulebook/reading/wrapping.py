"""Whether a line ends where its author meant it to, or where an editor wrapped it."""

import re
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from pnp.rulebook.reading.typography import is_unspaced

# An editor that wraps lines does it between these columns, or narrower if the whole text is.
WRAP_COLUMNS, NARROW_WRAP_COLUMNS = range(50, 101), range(30, 101)
# How far the lines of one wrapped paragraph differ, and how far a person's eye may misjudge one.
RAGGED_COLUMNS, SLACK_COLUMNS = 15, 4
# So many sentences that are cut by a line's end show that the whole text is wrapped.
TELLING_CUTS = 3

_MAY_BE_WIDE = "[\u2e80-\uffff]"  # Slow to compile, and often not needed.
_SENTENCE_END = re.compile(r"""[.!?:。！？：]["')”’」』）*_]*$""")
_LABELED = re.compile(r"[*_]*[^\W_][\w’'-]*(?: [\w’'-]+){0,2}[*_]*(?::[*_]* |：)|[・•●■※]")
# Such as 2., 1.1, **4.2a**, (A1.2) or § 3, with the rule's words after it.
_RULE_NUMBER = re.compile(
    r" *[*_]*(?:(?P<sure>§ ?[\d.]+|[(\[]?[A-Z]?\d+(?:\.\d+)+)[a-z]?[.:)\]]?"
    r"|\d{1,3}[.)])[*_]*\s+(?=\S)"
)
# One step of a ranking such as "king > queen > jack > ten".
_RANK = r"[^>＞→<＜.,。、]{1,12}"
_ENDS_RANKING, _OPENS_RANKING = (
    re.compile(f"([>＞→＜]{_RANK}){{3}}$"),
    re.compile(f"({_RANK})?[>＞→＜]"),
)


class LineBreaks(StrEnum):
    AUTO = "auto"
    KEEP = "keep"
    JOIN = "join"


class Wrapping:
    """How one text was typed. Lines come without their trailing spaces."""

    def __init__(self, text: str, line_breaks: LineBreaks) -> None:
        self._text = text
        self.line_breaks = line_breaks

    def joins(self, lines: list[str]) -> list[bool]:
        """For each line of a stanza but the last: whether the next one carries it on."""
        if self.line_breaks is not LineBreaks.AUTO or len(lines) == 1:
            return [self.line_breaks is LineBreaks.JOIN] * (len(lines) - 1)
        column = self._column_of(lines)
        return [column is not None and _was_full(*pair, column) for pair in pairwise(lines)]

    def _column_of(self, lines: list[str]) -> int | None:
        """Where an editor wrapped these lines, if one did."""
        widths, cuts = list(map(_width, lines)), _cut_widths(lines)
        if cuts and (usual := _middle(cuts)) >= self._columns.start:
            # A far longer line was edited afterwards, or holds an address.
            return max(width for width in widths if width <= usual + RAGGED_COLUMNS)
        longest = max(widths)
        if longest in self._columns and any(_runs_on(*pair) for pair in pairwise(lines)):
            return longest
        return self._usual_column if longest >= self._columns.start else None

    @cached_property
    def _columns(self) -> range:
        is_narrow = all(_width(line) < WRAP_COLUMNS.start for line in self._text.split("\n"))
        return NARROW_WRAP_COLUMNS if is_narrow else WRAP_COLUMNS

    @cached_property
    def _usual_column(self) -> int | None:
        cuts = _cut_widths([line.rstrip() for line in self._text.split("\n")])
        return _middle(cuts) if len(cuts) >= TELLING_CUTS else None


def starts_rule(above: str, line: str) -> bool:
    """Whether the line opens with a rule's number, rather than a number in mid-sentence.

    "1.2 A mule" always does. "1.5 times" and "2. Then" do only if the line above ends a sentence,
    or opens in the same way.
    """
    if not (number := _RULE_NUMBER.match(line)):
        return False
    earlier = _RULE_NUMBER.match(above)
    is_in_series = bool(earlier and not _is_surely_a_rule(earlier))
    return _is_surely_a_rule(number) or is_in_series or _ends_sentence(above)


def _is_surely_a_rule(number: re.Match[str]) -> bool:
    return bool(number["sure"]) and not _starts_small(number.string[number.end() :])


def _was_full(line: str, following: str, column: int) -> bool:
    """Whether the line had no room for the word that begins the next."""
    words = following.lstrip()
    if not words or _are_labeled(line, words) or starts_rule(line, words):
        return False
    if _cuts_sentence(line, words):  # It may have been shortened afterwards.
        return True
    if _ENDS_RANKING.search(line[-40:]) and not _OPENS_RANKING.match(words):
        return False
    if _width(line) > column + RAGGED_COLUMNS:
        return _runs_on(line, words)
    first_word = words[0] if is_unspaced(words[0]) else words.split()[0]
    slack = column // 3 if _starts_small(words) else SLACK_COLUMNS
    return _width(line) + 1 + _width(first_word) > column - slack


def _are_labeled(line: str, following: str) -> bool:
    """As in a list of costs, in which lines of much the same length are no sign of an editor."""
    both_match = _LABELED.match(line.lstrip()) and _LABELED.match(following)
    return bool(both_match) and not _starts_small(following)


def _middle(widths: list[int]) -> int:
    """The lower median. `statistics` is slow to import."""
    return sorted(widths)[(len(widths) - 1) // 2]


def _cut_widths(lines: list[str]) -> list[int]:
    return [_width(line) for line, following in pairwise(lines) if _cuts_sentence(line, following)]


def _cuts_sentence(line: str, following: str) -> bool:
    """Whether it is long, and surely ends in mid-sentence."""
    return _starts_small(following) and _is_long(line) and not _ends_sentence(line)


def _runs_on(line: str, following: str) -> bool:
    """Whether it is long, and may end in mid-sentence."""
    return _is_long(line) and (not _ends_sentence(line) or _starts_small(following))


def _starts_small(line: str) -> bool:
    return line.lstrip(' `*_[("“')[:1].islower()


def _is_long(line: str) -> bool:
    return _width(line) >= NARROW_WRAP_COLUMNS.start


def _ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-8:]))


def _width(text: str) -> int:
    """In an editor's columns, of which a Chinese or Japanese character takes two."""
    return len(text) + sum(map(is_unspaced, re.findall(_MAY_BE_WIDE, text)))
