"""Rules for markdown-it that read the dialects' blocks, such as page breaks, boxes and tables.

Each rule looks at the line `first`, and returns whether its kind of block begins there. Unless
`silent` is set, it also adds the block's tokens and moves the parser past it.
"""

import re
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block, reference, table
from markdown_it.rules_block.table import escapedSplit
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from pnp.common.words import Words
from pnp.rulebook.dialects.lists import lettered_item
from pnp.rulebook.reading.markup import VOID_TAGS
from pnp.rulebook.reading.tables import check_cell_count
from pnp.rulebook.reading.tokens import MAX_NESTING

INTERRUPTS = {"alt": ["paragraph", "reference", "blockquote", "list"]}

_DEFINES_ADDRESS = re.compile(r"\[[^^][^\]]*\]:\s*<?([#/]|\S*(:\S|\.[A-Za-z])|[^>\n]*\.\w+>)")
_UNSPACED_HEADING = re.compile(r"(#{2,6}(?=[^\s#])|#(?=[A-Z][^#]*$))(.*)")
_PAGE_BREAK = re.compile(r"\\(newpage|page|pagebreak|clearpage) *$")
# Homebrewery's boxes and spacers, MkDocs's notes, and commands for LaTeX that print nothing.
_BOX_MARK = re.compile(
    r"(?:\{\{[A-Za-z][\w,:#%.-]*|\}\}|:{1,2}|\\(?:column|[vh]space\*?\{.*\})) *$"
    r"""|!!! *(?:\w+ *"(?P<title>.*)"|(?P<kind>\w*)) *$"""
)
_DRAWN_TABLE = re.compile(r"\+[-=:]{2,}[-=:+]*\+ *$|-{3,}(?: +-{3,})+ *$")
_DASHES = re.compile(r"-{3,}(?: +-{3,})* *$")
# A table's column dashes may lie so many lines down, under a top rule and a head of several lines.
_TABLE_HEAD_LINES = 6
_FENCED_DIV = re.compile(r":{3,} *(?:\{[^}]*\}|[\w-]+)?(.*)")
# How sites, wikis, editors and LaTeX ask for a list of contents. Jekyll's stands under a list item.
_CONTENTS = re.compile(
    r"(?:\[_?toc_?\]|\[\[ *_?toc_?[ ]*\]\]|\{\{toc\}\}|\{: *toc\}|\\tableofcontents) *$", re.I
)
_JEKYLL_CONTENTS = re.compile(r"(?:[*+-]|1\.) .*\n *\{: *toc\} *$", re.MULTILINE)
_OPENING_TAG = re.compile(r"</?([A-Za-z][\w-]*)(\s+[\w-]+\s*=)?")


def add_block_rules(parser: MarkdownIt) -> None:
    """Teach the parser footnotes, definitions and all the blocks in this module."""
    parser.use(footnote_plugin, move_to_end=False).use(deflist_plugin)
    blocks = parser.block.ruler
    blocks.at("reference", _link_definition)
    blocks.at("table", _table, {"alt": ["paragraph", "reference"]})
    blocks.at("html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    for rule in (_unspaced_heading, _page_break, _fenced_div, _box_mark, lettered_item):
        blocks.before("lheading", rule.__name__, rule, INTERRUPTS)  # type: ignore[arg-type]
    blocks.before("hr", "drawn_table", _drawn_table)
    blocks.before("list", "contents", _contents, INTERRUPTS)  # type: ignore[arg-type]


def _line_text(state: StateBlock, line: int) -> str:
    """The text of the line with this number, without its indent."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _link_definition(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a link's definition, such as `[map]: map.png`, but only if it gives an address.

    A definition prints as nothing, so a line such as `[Attack]: 3` must not pass for one.
    """
    typed = _line_text(state, first)
    if typed.rstrip().endswith("]:") and first + 1 < last:
        typed += _line_text(state, first + 1)
    return bool(_DEFINES_ADDRESS.match(typed)) and reference(state, first, last, silent)


def _table(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a table of bars. A row's extra cells join its last cell, with a warning.

    markdown-it alone would drop the cells that a row has beyond those of the head.
    """
    is_table = table(state, first, last, True)
    if silent or not is_table:
        return is_table
    end = _next_blank_line(state, first, last)
    columns = len(_cells(state, first))
    state.env["cells"] += columns * (end - first - 1)
    check_cell_count(state.env["cells"], first + 1)
    start = len(state.tokens)
    table(state, first, last, False)
    last_cells = {
        token.map[0]: token
        for token in state.tokens[start:]
        if token.type == "inline" and token.map
    }
    for line, cell in last_cells.items():
        if extra := " ".join(_cells(state, line)[columns:]).strip():
            cell.content += f" {extra}"
            warning = Words(
                "This row has more cells than the head. Add a column, or type \\| for a bar."
            )
            state.env["warning_log"].warn(line + 1, warning)
    return True


def _cells(state: StateBlock, line: int) -> list[str]:
    """The text of each cell in one line of a table of bars."""
    cells = escapedSplit(_line_text(state, line).strip())
    if cells[0] == "":
        del cells[0]
    return cells[:-1] if cells[-1:] == [""] else cells


def _html_block(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a block of HTML, but only if it opens with a real tag or a comment that is closed.

    Else a word in angle brackets, or an unclosed comment, would swallow the lines after it.
    """
    typed = _line_text(state, first)
    if typed.startswith("<!--"):
        is_markup = state.bMarks[first] < state.env["last_comment_end"]
    elif tag := _OPENING_TAG.match(typed):
        name = tag[1].lower()
        swallows_all = name in ("script", "style", "pre", "textarea")
        is_markup = (
            name in state.env["closed_tags"]
            or name in VOID_TAGS
            or bool(tag[2] and not swallows_all)
        )
    else:
        is_markup = typed[:9].lower() == "<!doctype"
    return is_markup and html_block(state, first, last, silent)


def _unspaced_heading(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a heading that has no space after its marks, such as `##Set up`."""
    found = _UNSPACED_HEADING.match(_line_text(state, first))
    if found and not silent:
        _add_line(state, first, f"h{len(found[1])}", found[2].rstrip("# "))
    return bool(found)


def _page_break(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a line such as `\\newpage` as a page break."""
    found = _PAGE_BREAK.match(_line_text(state, first))
    if found and not silent:
        state.push("page_break", "page-break", 0)
        state.line = first + 1
    return bool(found)


def _contents(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a line such as `[TOC]`, which prints nothing but gives the book a contents page."""
    start = state.bMarks[first] + state.tShift[first]
    found = _CONTENTS.match(_line_text(state, first)) or _JEKYLL_CONTENTS.match(state.src, start)
    if found and not silent:
        state.env["has_contents"] = True
        state.line = first + 1 + found[0].count("\n")
    return bool(found)


def _fenced_div(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a `:::` line, which opens or closes a box. Only its title, if any, is printed."""
    found = _FENCED_DIV.match(_line_text(state, first))
    if found and not silent:
        title = found[1].strip(" :[]")
        _add_line(state, first, "p", title and f"**{title}**")
    return bool(found)


def _box_mark(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a line that only marks a box, a note or a space. Only its title, if any, is printed."""
    found = _BOX_MARK.match(_line_text(state, first))
    if found and not silent:
        title = found["title"] or (found["kind"] or "").capitalize()
        _add_line(state, first, "p", title and f"**{title}**")
        if found[0].startswith("!!!") and state.level < MAX_NESTING:
            _read_indented_note(state, first + 1, last)
    return bool(found)


def _read_indented_note(state: StateBlock, first: int, last: int) -> None:
    """Read the indented lines under a MkDocs note as its text, and not as code."""
    state.push("note_open", "div", 1)
    state.blkIndent += 4
    state.md.block.tokenize(state, first, last)
    state.blkIndent -= 4
    state.push("note_close", "div", -1)


def _drawn_table(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Read a table that is drawn in dashes. It is aligned by hand, so it is printed as typed."""
    lines = (_line_text(state, line) for line in range(first, min(first + _TABLE_HEAD_LINES, last)))
    head = list(takewhile(bool, lines))
    has_top_rule = bool(_DASHES.match(head[0]))
    if len(head) < 2 or not any(map(_DRAWN_TABLE.match, head if has_top_rule else head[:2])):
        return False
    end = _next_blank_line(state, first, last)
    state.line = _end_of_spaced_rows(state, end, last) if has_top_rule else end
    code = state.push("drawn_table", "code", 0)
    code.content = state.getLines(first, state.line, state.blkIndent, False)
    code.map = [first, state.line]
    return True


def _next_blank_line(state: StateBlock, first: int, last: int) -> int:
    return next((line for line in range(first, last) if state.isEmpty(line)), last)


def _end_of_spaced_rows(state: StateBlock, blank: int, last: int) -> int:
    """The line after the closing dashes of a table that has blank lines between its rows.

    `blank` is the table's first blank line. If no rows and dashes follow, the table ends there.
    """
    end = blank
    while not _DASHES.match(_line_text(state, end - 1)):
        first = end + 1
        if first >= last or state.isEmpty(first):
            return blank
        end, opening = _next_blank_line(state, first, last), _line_text(state, first).rstrip()
        is_row = "  " in opening or state.sCount[first] > state.blkIndent
        if not (end == first + 1 if _DASHES.match(opening) else is_row):
            return blank
    return end


def _add_line(state: StateBlock, line: int, tag: str, content: str) -> None:
    """Add the tokens of an element with this tag and text, and move the parser to the next line."""
    state.push("line_open", tag, 1).map = [line, line + 1]
    inline = state.push("inline", "", 0)
    inline.content, inline.map, inline.children = content, [line, line + 1], []
    state.push("line_close", tag, -1)
    state.line = line + 1
