"""What the dialects add within a line, as rules for markdown-it."""

import re
from collections.abc import Callable
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_TEMPLATE = r"\{%.{0,500}?%\}|\{\{(?! *\w+ *\}\}).{0,500}?\}\}"
_STYLED_WORDS = r"\{\{(?!include|partial|template|if |range )[A-Za-z][\w,:#%-]* +([^{}|\n]+)\}\}"
_ATTRIBUTE = r"""(?:[#.][A-Za-z][\w:.-]*+|[A-Za-z][\w-]*+=(?:"[^"\n]*"|'[^'\n]*'|[^\s}"']++))"""
_OTHER_ATTRIBUTES = r"\{:[^}\n]{1,80}\}|\{#[^\s}]{2,200}\}|(?<=\))\{[a-z-]+:[^}\n]{1,200}\}"
_ATTRIBUTES = rf"\{{:? *+((?:{_ATTRIBUTE} *+)++)\}}|{_OTHER_ATTRIBUTES}"
_LOOSE_PICTURE = (
    r"!\[([^\]\n]{0,300})\]\(([^\n]{1,300}?\.(?i:png|jpe?g|gif|webp|svg|bmp))"
    r"""(?: "[^"\n]*"| =\d*x\d*)?\)"""
)

InlineAction = Callable[[StateInline, re.Match[str]], bool | None]


def add_inline_rules(parser: MarkdownIt) -> None:
    first: dict[str, InlineAction] = {
        r"(!?)\[\[([^\[\]\n]{1,300})\]\](?!\()": _wiki_link,
        _STYLED_WORDS: _wrapped("span"),
        _TEMPLATE: _template_tag,
        r"(?<=\w)\^(\w{1,8})\^": _wrapped("sup"),
        _ATTRIBUTES: _attributes,
        rf"\[([^\[\]\n]{{1,300}})\](?=(?:{_ATTRIBUTES}))": _wrapped("span"),
        r"(?<![=\w])==(?![\s=])(.{1,1000}?)(?<![\s=])==(?!=)": _wrapped("mark"),
        r"\*\*([^\s*][^*\n]{0,300}?)(?<!\s)\*\*": _wrapped("strong", only_cjk=True),
    }
    for pattern, action in first.items():
        parser.inline.ruler.before("strikethrough", pattern, _inline_rule(pattern, action))
    parser.inline.ruler.after(
        "image", "loose_picture", _inline_rule(_LOOSE_PICTURE, _loose_picture)
    )


def _inline_rule(pattern: str, action: InlineAction) -> Callable[[StateInline, bool], bool]:
    match = re.compile(pattern, re.DOTALL).match

    def rule(state: StateInline, silent: bool) -> bool:
        # While a link's label is being skipped over, none of these needs to be known.
        found = None if silent else match(state.src, state.pos, state.posMax)
        if not found or action(state, found) is False:
            return False
        state.pos = found.end()
        return True

    return rule


def _wrapped(tag: str, only_cjk: bool = False) -> InlineAction:
    """CommonMark misses emphasis that ends in CJK punctuation, since no space follows it."""

    def action(state: StateInline, found: re.Match[str]) -> bool:
        if only_cjk and not any(east_asian_width(each) in "WF" for each in found[1]):
            return False
        end = state.posMax
        state.push(f"{tag}_open", tag, 1)
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.posMax = end
        state.push(f"{tag}_close", tag, -1)
        return True

    return action


def _wiki_link(state: StateInline, found: re.Match[str]) -> None:
    target, _, label = found[2].partition("|")
    if found[1] and re.search(
        r"\.\w{3,4} *$", target
    ):  # Any other embed is a note: only its name is here.
        is_size = re.fullmatch(r"\d+(x\d+)?", label)
        attributes = {
            "src": target.strip(),
            "width" if is_size else "alt": label.partition("x" if is_size else "|")[0],
        }
        state.push("picture", "img", 0).attrs = dict(attributes)
        return
    page, _, heading = target.partition("#")
    state.push("link_open", "a", 1).attrs["href"] = f"#{heading or page}"
    state.push("text", "", 0).content = label or " > ".join(
        filter(None, [page, heading.lstrip("^")])
    )
    state.push("link_close", "a", -1)


def _loose_picture(state: StateInline, found: re.Match[str]) -> None:
    """Its address has spaces, or a site's template tag."""
    state.push("picture", "img", 0).attrs = {
        "src": found[2].strip(),
        "alt": found[1],
        "captioned": "1",
    }


def _template_tag(state: StateInline, found: re.Match[str]) -> None:
    state.push("template", "", 0).content = found[0]


def _attributes(state: StateInline, found: re.Match[str]) -> None:
    token = state.push("attributes", "attributes", 0)
    for attribute in re.findall(_ATTRIBUTE, found[1] or ""):
        name, _, value = attribute.replace("#", "id=", 1).partition("=")
        token.attrs[name] = value.strip("\"'")
