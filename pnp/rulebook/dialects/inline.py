"""Rules for markdown-it that read what the dialects add within a line, such as wiki links."""

import re
from collections.abc import Callable
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_TEMPLATE = r"\{%.{0,500}?%\}|\{\{(?! *\w+ *\}\}).{0,500}?\}\}"
_STYLED_WORDS = r"\{\{(?!include|partial|template|if |range )[A-Za-z][\w,:#%-]* +([^{}|\n]+)\}\}"
_BLOCK_MARK = r"(?<!\S)\^(?=[\d-]*[A-Za-z]|\d{6})[A-Za-z\d-]{3,} *$"
_ATTRIBUTE = r"""(?:[#.][A-Za-z][\w:.-]*+|[A-Za-z][\w-]*+=(?:"[^"\n]*"|'[^'\n]*'|[^\s}"']++))"""
_OTHER_ATTRIBUTES = r"\{:[^}\n]{1,80}\}|\{#[^\s}]{2,200}\}|(?<=\))\{[a-z-]+:[^}\n]{1,200}\}"
_ATTRIBUTES = rf"\{{:? *+((?:{_ATTRIBUTE} *+)++)\}}|{_OTHER_ATTRIBUTES}"
_PICTURE_WITH_ODD_ADDRESS = (
    r"!\[([^\]\n]{0,300})\]\(([^\n]{1,300}?\.(?i:png|jpe?g|gif|webp|svg|bmp))"
    r"""(?: "[^"\n]*"| =\d*x\d*)?\)"""
)

InlineAction = Callable[[StateInline, re.Match[str]], bool | None]


def add_inline_rules(parser: MarkdownIt) -> None:
    """Teach the parser strikethrough and all the marks in this module."""
    parser.enable("strikethrough")
    first: dict[str, InlineAction] = {
        r"(!?)\[\[([^\[\]\n]{1,300})\]\](?!\()": _wiki_link,
        _STYLED_WORDS: _styled_words,
        _BLOCK_MARK: lambda state, found: True,
        _TEMPLATE: _template_tag,
        r"(?<=\w)\^(\w{1,8})\^": _enclosed_in("sup"),
        _ATTRIBUTES: _attributes,
        rf"\[([^\[\]\n]{{1,300}})\](?=(?:{_ATTRIBUTES}))": _enclosed_in("span"),
        r"(?<![=\w])==(?![\s=])(.{1,1000}?)(?<![\s=])==(?!=)": _enclosed_in("mark"),
        r"\*\*([^\s*][^*\n]{0,300}?)(?<!\s)\*\*": _enclosed_in("strong", only_cjk=True),
    }
    for pattern, action in first.items():
        parser.inline.ruler.before("strikethrough", pattern, _inline_rule(pattern, action))
    parser.inline.ruler.after(
        "image", "loose_picture", _inline_rule(_PICTURE_WITH_ODD_ADDRESS, _picture_with_odd_address)
    )


def _inline_rule(pattern: str, action: InlineAction) -> Callable[[StateInline, bool], bool]:
    """A parser rule that runs the action where the pattern matches. The action's False declines."""
    match = re.compile(pattern, re.DOTALL).match

    def rule(state: StateInline, silent: bool) -> bool:
        # The parser is silent while it skips a link's label, and needs none of these rules then.
        found = None if silent else match(state.src, state.pos, state.posMax)
        if not found or action(state, found) is False:
            return False
        state.pos = found.end()
        return True

    return rule


def _enclosed_in(tag: str, only_cjk: bool = False) -> InlineAction:
    """An action that parses a match's first group as Markdown, and encloses it in this tag.

    With `only_cjk`, it takes only Chinese, Japanese or Korean text. CommonMark misses emphasis
    that ends in their punctuation, since no space follows it.
    """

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


def _styled_words(state: StateInline, found: re.Match[str]) -> None:
    """Add the tokens for Homebrewery's `{{color:red,bold words}}`: the words, in that style."""
    _enclosed_in("span")(state, found)
    style = found[0].removeprefix("{{").partition(" ")[0].replace(",", ";")
    state.push("attributes", "attributes", 0).attrs["style"] = style


def _wiki_link(state: StateInline, found: re.Match[str]) -> None:
    """Add the tokens for Obsidian's `[[page#heading|label]]` link, or `![[map.png]]` picture."""
    target, _, label = found[2].partition("|")
    # An embed with no file ending is another Obsidian note, so only its name can be printed.
    if found[1] and re.search(r"\.\w{3,4} *$", target):
        picture = state.push("picture", "img", 0)
        picture.attrs["src"] = target.strip()
        if size := re.fullmatch(r"(\d+)(x\d+)?", label):
            picture.attrs["width"] = size[1]
        else:
            picture.attrs["alt"] = label.partition("|")[0]
        return
    page, _, heading = target.partition("#")
    path = " > ".join(filter(None, [page, heading.lstrip("^")]))
    state.push("link_open", "a", 1).attrs["href"] = f"#{heading or page}"
    state.push("text", "", 0).content = label or path
    state.push("link_close", "a", -1)


def _picture_with_odd_address(state: StateInline, found: re.Match[str]) -> None:
    """Add the token for a picture that CommonMark refuses for a space or a tag in its address."""
    state.push("picture", "img", 0).attrs = {
        "src": found[2].strip(),
        "alt": found[1],
        "captioned": "1",
    }


def _template_tag(state: StateInline, found: re.Match[str]) -> None:
    """Add a token for a site builder's tag, such as `{% include x %}`."""
    state.push("template", "", 0).content = found[0]


def _attributes(state: StateInline, found: re.Match[str]) -> None:
    """Add a token that holds pandoc's attributes, such as `{#id width=3cm}`."""
    token = state.push("attributes", "attributes", 0)
    for attribute in re.findall(_ATTRIBUTE, found[1] or ""):
        name, _, value = re.sub("^#", "id=", attribute).partition("=")
        token.attrs[name] = value.strip("\"'")
