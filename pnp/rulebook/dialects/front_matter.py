"""The settings that open a text: YAML between dashes, TOML between pluses, or pandoc's title."""

import re
from contextlib import suppress

from pnp.common.words import Words, quoted
from pnp.rulebook.manuscript import Manuscript, Phrase, Picture, Run
from pnp.rulebook.remarks import Remarks

# In characters. Anything longer is taken for text between two rules.
LONGEST = 20_000
KEYS = ("title", "subtitle", "author", "lang", "cover", "color", "toc")
# With YAML's aliases, a short text can stand for an endless value.
LONGEST_VALUE, MOST_LISTED = 2000, 40

_FENCED = re.compile(r"\n*(---|\+\+\+) *\n(.*?\n)??(?:\1|\.\.\.) *(?:\n|$)", re.DOTALL)
_TITLE_BLOCK = re.compile(r"(?:%(?: .*)?\n){1,3}")
_SETTING = re.compile(r"^([\w-]+) *[:=](?: +(.*))?$", re.MULTILINE)


def split_front_matter(text: str, remarks: Remarks) -> tuple[dict[str, str], str]:
    """The settings, and the text with blank lines in their place."""
    if found := _TITLE_BLOCK.match(text):
        lines = (line[1:].strip() for line in found[0].splitlines())
        settings = dict(zip(("title", "author", "date"), lines, strict=False))
        settings["subtitle"] = settings.pop("date", "")
    elif (found := _FENCED.match(text[:LONGEST])) and _has_settings(inside := found[2] or ""):
        settings = _settings(inside, found[1] == "+++", remarks)
    else:
        return {}, text
    return settings, "\n" * found[0].count("\n") + text[found.end() :]


def apply_settings(settings: dict[str, str], manuscript: Manuscript) -> None:
    def phrase(key: str, *looks: str) -> Phrase:
        return [Run(settings[key], frozenset(looks))] if settings.get(key) else []

    manuscript.title = phrase("title")
    manuscript.below_title = list(filter(None, [phrase("subtitle", "italic"), phrase("author")]))
    manuscript.author = settings.get("author", "")
    manuscript.language = settings.get("lang", "")
    manuscript.color = settings.get("color", "")
    if "toc" in settings:
        manuscript.has_contents = settings["toc"].lower() in ("true", "yes", "on", "1")
    if cover := settings.get("cover", "").strip("![]").partition("|")[0]:
        manuscript.cover = Picture(cover, line=1)


def _has_settings(inside: str) -> bool:
    """Two rules may just as well have a paragraph between them."""
    lines = [line for line in inside.split("\n") if line.strip() and not line.startswith("#")]
    opens_with_key = bool(lines and re.match(r"""["']?\w[\w -]*["']? *[:=]""", lines[0]))
    return not inside.strip() or (opens_with_key and not inside.startswith("\n"))


def _settings(inside: str, is_toml: bool, remarks: Remarks) -> dict[str, str]:
    import tomllib

    import yaml

    # A color's # would begin a comment, and a title's colon is an error. So lines are read too.
    typed = {key.lower(): value.strip(" \"'") for key, value in _SETTING.findall(inside)}
    with suppress(yaml.YAMLError, ValueError, OverflowError, RecursionError):
        # The base loader builds only texts, lists and mappings.
        loaded = tomllib.loads(inside) if is_toml else yaml.load(inside, yaml.BaseLoader)
        if isinstance(loaded, dict | None):
            read = _as_texts(loaded or {}, remarks)
            return read | {"color": read.get("color") or typed.get("color", "")}
    warning = Words(
        "The front matter is not valid, so it was read line by line. Put its values in quotes."
    )
    remarks.warn(1, warning)
    return typed


def _as_texts(loaded: dict[str, object], remarks: Remarks) -> dict[str, str]:
    values = {key.lower(): value for key, value in loaded.items() if key.lower() in KEYS}
    texts = {key: _as_text(value) for key, value in values.items()}
    for key, value in values.items():
        if value and isinstance(value, list) and not texts[key]:
            warning = Words("In the front matter, {key} is left out. Give it as plain text.")
            remarks.warn(1, warning.filled(key=quoted(key)))
    return texts


def _as_text(value: object, depth: int = 0) -> str:
    if isinstance(value, dict):
        value = value.get("name") or value.get("image") or ""
    if isinstance(value, list) and depth < 2:  # Obsidian's [[cover.png]] is a list in a list.
        texts = (_as_text(each, depth + 1) for each in value[:MOST_LISTED])
        value = ", ".join(filter(None, texts))
    if isinstance(value, list | dict):
        return ""
    # An escape can spell a character in two halves, as JSON does, or only half of one.
    halves = str(value)[:LONGEST_VALUE].encode("utf-16", "surrogatepass")
    return " ".join(halves.decode("utf-16", "replace").split())
