"""The settings that open a text: YAML between dashes, TOML between pluses, or pandoc's title."""

import re
from contextlib import suppress

from pnp.rulebook.manuscript import Remarks

# In characters. Anything longer is taken for text between two rules.
LONGEST = 20_000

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


def _has_settings(inside: str) -> bool:
    """Two rules may just as well have a paragraph between them."""
    lines = [line for line in inside.split("\n") if line.strip() and not line.startswith("#")]
    return not inside.strip() or bool(
        lines
        and re.match(r"""["']?\w[\w -]*["']? *[:=]""", lines[0])
        and not inside.startswith("\n")
    )


def _settings(inside: str, is_toml: bool, remarks: Remarks) -> dict[str, str]:
    import tomllib

    import yaml

    # A color's # would begin a comment, and a title's colon is an error. So lines are read too.
    typed = {key.lower(): value.strip(" \"'") for key, value in _SETTING.findall(inside)}
    with suppress(yaml.YAMLError, ValueError, RecursionError):
        # The base loader builds only texts, lists and mappings.
        loaded = tomllib.loads(inside) if is_toml else yaml.load(inside, yaml.BaseLoader)
        if isinstance(loaded, dict | None):
            read = {str(key).lower(): _as_text(value) for key, value in (loaded or {}).items()}
            return read | {"color": read.get("color") or typed.get("color", "")}
    remarks.warn(
        1, "the front matter is not valid, so it was read line by line. Put its values in quotes."
    )
    return typed


def _as_text(value: object, depth: int = 0) -> str:
    if isinstance(value, dict):
        value = value.get("name") or value.get("image") or ""
    if isinstance(value, list):
        # Obsidian's [[cover.png]] is a list in a list.
        return ", ".join(_as_text(each, depth + 1) for each in value[:12]) if depth < 2 else ""
    return "" if isinstance(value, dict) else " ".join(str(value).split())[:2000]
