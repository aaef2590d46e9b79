"""Decides whether a line ends where its author meant it to, or where an editor wrapped it."""

import re
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from pnp.rulebook.reading.typography import is_chinese_or_japanese

# An editor that wraps lines does it between these columns, or narrower if the whole text is.
WRAP_COLUMNS, NARROW_WRAP_COLUMNS = range(50, 101), range(30, 101)
# How far the lines of one wrapped paragraph differ, and how far a person's eye may misjudge one.
RAGGED_COLUMNS, SLACK_COLUMNS = 15, 4
# If this many lines end in mid-sentence, the whole text is taken to be wrapped.
CUTS_IN_WRAPPED_TEXT = 3

_MAY_BE_WIDE = "[\u2e80-\uffff]"  # Slow to compile, and often not needed.
_SENTENCE_END = re.compile(r"""[.!?:。！？：]["')”’」』）*_]*$""")
_LABELED = re.compile(r"[*_]*[^\W_][\w’'-]*(?: [\w’'-]+){0,2}[*_]*(?::[*_]* |：)|[・•●■※]")
# Matches a rule's number that has words after it: 2., 1.1, **4.2a**, (A1.2) or § 3.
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
    """The user's choice for line ends: guess for each, keep them all, or join them all."""

    AUTO = "auto"
    KEEP = "keep"
    JOIN = "join"


class Wrapping:
    """Judges which lines of one text an editor wrapped. Give it lines without trailing spaces."""

    def __init__(self, text: str, line_breaks: LineBreaks) -> None:
        self._text = text
        self.line_breaks = line_breaks

    def joins(self, lines: list[str]) -> list[bool]:
        """For each of a paragraph's lines but the last, whether to join the next line to it."""
        if self.line_breaks is not LineBreaks.AUTO or len(lines) == 1:
            return [self.line_breaks is LineBreaks.JOIN] * (len(lines) - 1)
        column = self._column_of(lines)
        return [column is not None and _was_wrapped(*pair, column) for pair in pairwise(lines)]

    def _column_of(self, lines: list[str]) -> int | None:
        """The column at which an editor wrapped these lines, or None if none did."""
        widths, cuts = list(map(_width, lines)), _cut_widths(lines)
        if cuts and (usual := _median(cuts)) >= self._columns.start:
            # A far longer line was edited afterwards, or holds an address.
            return max(width for width in widths if width <= usual + RAGGED_COLUMNS)
        longest = max(widths)
        if longest in self._columns and any(_may_cut_sentence(*pair) for pair in pairwise(lines)):
            return longest
        return self._usual_column if longest >= self._columns.start else None

    @cached_property
    def _columns(self) -> range:
        """The columns at which an editor might have wrapped this text."""
        is_narrow = all(_width(line) < WRAP_COLUMNS.start for line in self._text.split("\n"))
        return NARROW_WRAP_COLUMNS if is_narrow else WRAP_COLUMNS

    @cached_property
    def _usual_column(self) -> int | None:
        """The column at which the text as a whole is wrapped, or None if too few lines show one."""
        cuts = _cut_widths([line.rstrip() for line in self._text.split("\n")])
        return _median(cuts) if len(cuts) >= CUTS_IN_WRAPPED_TEXT else None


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
    """Whether a matched number is like 1.2 or § 3, and the next word is not in lower case."""
    return bool(number["sure"]) and not _starts_lowercase(number.string[number.end() :])


def _was_wrapped(line: str, following: str, column: int) -> bool:
    """Whether an editor that wraps at this column broke the line, for lack of room for a word."""
    words = following.lstrip()
    if not words or _are_labeled(line, words) or starts_rule(line, words):
        return False
    if _cuts_sentence(line, words):  # It may have been shortened afterwards.
        return True
    if _ENDS_RANKING.search(line[-40:]) and not _OPENS_RANKING.match(words):
        return False
    if _width(line) > column + RAGGED_COLUMNS:
        return _may_cut_sentence(line, words)
    first_word = words[0] if is_chinese_or_japanese(words[0]) else words.split()[0]
    slack = column // 3 if _starts_lowercase(words) else SLACK_COLUMNS
    return _width(line) + 1 + _width(first_word) > column - slack


def _are_labeled(line: str, following: str) -> bool:
    """Whether both lines open with a label or a bullet, as "Road: 1 wood" does.

    In such a list, lines of much the same length are no sign that an editor wrapped them.
    """
    both_match = _LABELED.match(line.lstrip()) and _LABELED.match(following)
    return bool(both_match) and not _starts_lowercase(following)


def _median(widths: list[int]) -> int:
    """The lower median of the widths. The `statistics` module is slow to import."""
    return sorted(widths)[(len(widths) - 1) // 2]


def _cut_widths(lines: list[str]) -> list[int]:
    """The widths of those lines that surely end in mid-sentence."""
    return [_width(line) for line, following in pairwise(lines) if _cuts_sentence(line, following)]


def _cuts_sentence(line: str, following: str) -> bool:
    """Whether the line is long and surely ends in mid-sentence: the next is in lower case."""
    return _starts_lowercase(following) and _is_long(line) and not _ends_sentence(line)


def _may_cut_sentence(line: str, following: str) -> bool:
    """Whether the line is long, and may end in mid-sentence."""
    return _is_long(line) and (not _ends_sentence(line) or _starts_lowercase(following))


def _starts_lowercase(line: str) -> bool:
    return line.lstrip(' `*_[("“')[:1].islower()


def _is_long(line: str) -> bool:
    return _width(line) >= NARROW_WRAP_COLUMNS.start


def _ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-8:]))


def _width(text: str) -> int:
    """The text's width in an editor's columns. A Chinese or Japanese character takes two."""
    return len(text) + sum(map(is_chinese_or_japanese, re.findall(_MAY_BE_WIDE, text)))
