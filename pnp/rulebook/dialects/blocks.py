"""What Obsidian, GitHub, pandoc and site builders add to CommonMark, as rules for markdown-it."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block, reference, table
from markdown_it.rules_block.table import escapedSplit
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from pnp.common.errors import PnpError
from pnp.rulebook.reading.inline_dialects import add_inline_rules
from pnp.rulebook.reading.markup import VOID

MOST_CELLS = 150_000
INTERRUPTS = {"alt": ["paragraph", "reference", "blockquote", "list"]}

_DEFINES_ADDRESS = re.compile(r"\[[^^][^\]]*\]:\s*<?([#/]|\S*(:\S|\.[A-Za-z])|[^>\n]*\.\w+>)")
_TIGHT_HEADING = re.compile(r"(#{2,6}(?=[^\s#])|#(?=[A-Z][^#]*$))(.*)")
_PAGE_BREAK = re.compile(r"\\(newpage|page|pagebreak|clearpage) *$")
# Homebrewery's boxes and spacers, MkDocs's notes, and commands for LaTeX that print nothing.
_FURNITURE = re.compile(
    r"(?:\{\{[A-Za-z][\w,:#%.-]*|\}\}|:{1,2}|\\(?:column|[vh]space\*?\{.*\})) *$"
    r"""|!!! *(?:\w+ *"(?P<title>.*)"|(?P<kind>\w*)) *$"""
)
_DRAWN_TABLE = re.compile(r"\+[-=:]{2,}[-=:+]*\+ *$|-{3,}(?: +-{3,})+ *$")
_FENCED_DIV = re.compile(r":{3,} *(?:\{[^}]*\}|[\w-]+)?(.*)")
_LETTERED = re.compile(
    r"(\(?(?:[a-z]|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))[.)])( {1,4})(?=\S)", re.I | re.A
)
_OPENING_TAG = re.compile(r"</?([A-Za-z][\w-]*)(\s+[\w-]+\s*=)?")


def add_dialects(parser: MarkdownIt) -> None:
    parser.enable("strikethrough").use(footnote_plugin, move_to_end=False).use(deflist_plugin)
    blocks = parser.block.ruler
    blocks.at("reference", _link_definition)
    blocks.at("table", _table, {"alt": ["paragraph", "reference"]})
    blocks.at("html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    for rule in (_tight_heading, _page_break, _fenced_div, _furniture, _lettered_item):
        blocks.before("lheading", rule.__name__, rule, INTERRUPTS)  # type: ignore[arg-type]
    blocks.before("hr", "drawn_table", _drawn_table)
    add_inline_rules(parser)


def _typed(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _link_definition(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """A definition prints as nothing, so a line such as `[Attack]: 3` must not pass for one."""
    typed = _typed(state, first)
    if typed.rstrip().endswith("]:") and first + 1 < last:
        typed += _typed(state, first + 1)
    return bool(_DEFINES_ADDRESS.match(typed)) and reference(state, first, last, silent)


def _table(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """markdown-it drops the cells that a row has beyond its head's. They join its last cell."""
    if not table(state, first, last, True) or silent:
        return silent and table(state, first, last, True)
    end = next((line for line in range(first, last) if state.isEmpty(line)), last)
    columns = len(_cells(state, first))
    state.env["cells"] = state.env.get("cells", 0) + columns * (end - first - 1)
    if state.env["cells"] > MOST_CELLS:
        fault = f"the tables have over {MOST_CELLS:,} cells. Split the text."
        raise PnpError(fault, place=f"line {first + 1}")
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
            message = "this row has more cells than the head. Add a column, or type \\| for a bar."
            state.env["remarks"].warn(line + 1, message)
    return True


def _cells(state: StateBlock, line: int) -> list[str]:
    cells = escapedSplit(_typed(state, line).strip())
    return cells[cells[0] == "" : len(cells) - (cells[-1] == "")]


def _html_block(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Neither a word in angle brackets nor an unclosed comment may swallow the lines after it."""
    typed = _typed(state, first)
    if typed.startswith("<!--"):
        is_markup = state.bMarks[first] < state.env["last_comment_end"]
    elif tag := _OPENING_TAG.match(typed):
        name = tag[1].lower()
        swallows_all = name in ("script", "style", "pre", "textarea")
        is_markup = name in state.env["closed"] or name in VOID or bool(tag[2] and not swallows_all)
    else:
        is_markup = typed[:9].lower() == "<!doctype"
    return is_markup and html_block(state, first, last, silent)


def _tight_heading(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    found = _TIGHT_HEADING.match(_typed(state, first))
    if found and not silent:
        _one_line(state, first, f"h{len(found[1])}", found[2].rstrip("# "))
    return bool(found)


def _page_break(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    found = _PAGE_BREAK.match(_typed(state, first))
    if found and not silent:
        state.push("page_break", "page-break", 0)
        state.line = first + 1
    return bool(found)


def _fenced_div(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Its fences are hidden, but for any title."""
    found = _FENCED_DIV.match(_typed(state, first))
    if found and not silent:
        title = found[1].strip(" :[]")
        _one_line(state, first, "p", title and f"**{title}**")
    return bool(found)


def _furniture(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    found = _FURNITURE.match(_typed(state, first))
    if found and not silent:
        title = found["title"] or (found["kind"] or "").capitalize()
        _one_line(state, first, "p", title and f"**{title}**")
    return bool(found)


def _drawn_table(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """pandoc's tables are aligned by hand, so they are set as they were typed."""
    second = _typed(state, first + 1) if first + 1 < last else ""
    if not ((_DRAWN_TABLE.match(_typed(state, first)) and second) or _DRAWN_TABLE.match(second)):
        return False
    state.line = next((line for line in range(first, last) if state.isEmpty(line)), last)
    code = state.push("code_block", "code", 0)
    code.content = state.getLines(first, state.line, state.blkIndent, False)
    code.map = [first, state.line]
    return True


def _one_line(state: StateBlock, line: int, tag: str, content: str) -> None:
    state.push("line_open", tag, 1).map = [line, line + 1]
    inline = state.push("inline", "", 0)
    inline.content, inline.map, inline.children = content, [line, line + 1], []
    state.push("line_close", tag, -1)
    state.line = line + 1


def _lettered_item(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """One item of a list such as a. b. or I. II. Its lines are indented as far as its text."""
    found = _LETTERED.match(_typed(state, first))
    if not found or state.is_code_block(first):
        return False
    marker, is_in_item = found[1], state.sCount[first] < state.blkIndent
    # As in pandoc, "B. Russell" is a name. So is "v." where a paragraph was merely wrapped.
    may_be_initial = marker.isupper() and len(marker) == 2 and marker[1] == "." and found[2] == " "
    is_first = marker.strip("(.)") in ("a", "A", "i", "I")
    continues_list = is_in_item or (state.tokens and state.tokens[-1].type == "lettered_close")
    if not (continues_list or is_first) and (silent or may_be_initial):
        return False
    if not silent:
        opening = state.push("lettered_open", "li", 1)
        opening.attrs["marker"], opening.map = marker, [first, first + 1]
        saved = state.tShift[first], state.sCount[first], state.blkIndent
        state.tShift[first] += found.end()
        state.blkIndent = state.sCount[first] = state.sCount[first] + found.end()
        state.md.block.tokenize(state, first, last)
        state.tShift[first], state.sCount[first], state.blkIndent = saved
        state.push("lettered_close", "li", -1)
    return True
