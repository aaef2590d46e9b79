"""A rule for markdown-it that reads pandoc's lists, marked with letters, Roman numerals or #."""

import re

from markdown_it.rules_block import StateBlock

_MARKER = re.compile(
    r"(\(?(?:[a-z#]|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))[.)])( {1,4})(?=\S)", re.I | re.A
)


def lettered_item(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read one list item marked like `a)`, `IV.` or `#.`, and return whether one begins here.

    The item's further lines are those that are indented as far as its text.
    """
    found = _MARKER.match(state.src, state.bMarks[first] + state.tShift[first], state.eMarks[first])
    if not found or state.is_code_block(first):
        return False
    marker, space = found.groups()
    # A # continues the list above it, be that of letters or of numbers. Else it starts at 1.
    above = state.tokens[-1].type if state.tokens else ""
    is_lettered = "#" not in marker or above == "lettered_list_close"
    kind, tag = ("lettered_list", "ul") if is_lettered else ("ordered_list", "ol")
    follows_item = above == f"{kind}_close"
    is_in_item = state.sCount[first] < state.blkIndent
    may_be_first = marker.strip("(.)") in ("a", "A", "i", "I", "#")
    # As in pandoc, "B. Russell" is a name. So is "v." where a paragraph was merely wrapped.
    may_be_initial = bool(re.fullmatch(r"[A-Z]\.", marker)) and space == " "
    if not (follows_item or is_in_item or may_be_first) and (silent or may_be_initial):
        return False
    if silent:
        return True
    if follows_item:
        state.tokens.pop()
        state.level += 1
    else:
        state.push(f"{kind}_open", tag, 1).map = [first, first + 1]
    item = state.push("lettered_item_open", "li", 1)
    item.attrs, item.map = {"marker": marker, "delimiter": marker[-1]}, [first, first + 1]
    _read_indented(state, first, last, len(found[0]))
    state.push("lettered_item_close", "li", -1)
    state.push(f"{kind}_close", tag, -1)
    return True


def _read_indented(state: StateBlock, first: int, last: int, marker_width: int) -> None:
    """Parse a list item's content: the rest of its first line, and the lines indented under it."""
    saved = state.tShift[first], state.sCount[first], state.blkIndent
    state.tShift[first] += marker_width
    state.sCount[first] += marker_width
    state.blkIndent = state.sCount[first]
    state.md.block.tokenize(state, first, last)
    state.tShift[first], state.sCount[first], state.blkIndent = saved
