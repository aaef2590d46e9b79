"""Reads the settings that open a text: YAML between dashes, TOML between pluses, or % lines."""

import re
from contextlib import suppress

from pnp.common.words import Words, quoted
from pnp.rulebook.manuscript import Manuscript, Phrase, Picture, Run
from pnp.rulebook.warning_log import WarningLog

# Front matter has at most so many characters. Anything longer is text between two `---` lines.
LONGEST_FRONT_MATTER = 20_000
KEYS = ("title", "subtitle", "author", "lang", "cover", "color", "toc")
# Limits on a value's characters and items, since with YAML's aliases a short text can be endless.
LONGEST_VALUE, MOST_LISTED = 2000, 40

_FENCED = re.compile(r"\n*(---|\+\+\+) *\n(.*?\n)??(?:\1|\.\.\.) *(?:\n|$)", re.DOTALL)
_TITLE_BLOCK = re.compile(r"(?:%(?: .*)?\n){1,3}")
_SETTING = re.compile(r"^([\w-]+) *[:=](?: +(.*))?$", re.MULTILINE)


def split_front_matter(text: str, warning_log: WarningLog) -> tuple[dict[str, str], str]:
    """Split the text into its opening settings and the rest.

    Blank lines take the settings' place, so that the other lines keep their numbers.
    """
    if found := _TITLE_BLOCK.match(text):
        lines = (line[1:].strip() for line in found[0].splitlines())
        settings = dict(zip(("title", "author", "date"), lines, strict=False))
        settings["subtitle"] = settings.pop("date", "")
    elif (found := _FENCED.match(text[:LONGEST_FRONT_MATTER])) and _has_settings(
        inside := found[2] or ""
    ):
        settings = _settings(inside, found[1] == "+++", warning_log)
    else:
        return {}, text
    return settings, "\n" * found[0].count("\n") + text[found.end() :]


def apply_settings(settings: dict[str, str], manuscript: Manuscript) -> None:
    """Copy the settings' title, author, language, color, cover and contents to the manuscript."""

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
    """Whether the text between two `---` lines is front matter, and not an ordinary paragraph."""
    lines = [line for line in inside.split("\n") if line.strip() and not line.startswith("#")]
    opens_with_key = bool(lines and re.match(r"""["']?\w[\w -]*["']? *[:=]""", lines[0]))
    return not inside.strip() or (opens_with_key and not inside.startswith("\n"))


def _settings(inside: str, is_toml: bool, warning_log: WarningLog) -> dict[str, str]:
    """Parse front matter as TOML or YAML. If it is not valid, warn, and read it line by line."""
    import tomllib

    import yaml

    # A color's # would begin a comment, and a title's colon is an error. So lines are read too.
    typed = {key.lower(): value.strip(" \"'") for key, value in _SETTING.findall(inside)}
    with suppress(yaml.YAMLError, ValueError, OverflowError, RecursionError):
        # The base loader builds only texts, lists and mappings.
        loaded = tomllib.loads(inside) if is_toml else yaml.load(inside, yaml.BaseLoader)
        if isinstance(loaded, dict | None):
            read = _as_texts(loaded or {}, warning_log)
            return read | {"color": read.get("color") or typed.get("color", "")}
    warning = Words(
        "The front matter is not valid, so it was read line by line. Put its values in quotes."
    )
    warning_log.warn(1, warning)
    return typed


def _as_texts(loaded: dict[str, object], warning_log: WarningLog) -> dict[str, str]:
    """The settings that we know, each as one string. A list that gives no text gets a warning."""
    values = {key.lower(): value for key, value in loaded.items() if key.lower() in KEYS}
    texts = {key: _as_text(value) for key, value in values.items()}
    for key, value in values.items():
        if value and isinstance(value, list) and not texts[key]:
            warning = Words("In the front matter, {key} is left out. Give it as plain text.")
            warning_log.warn(1, warning.filled(key=quoted(key)))
    return texts


def _as_text(value: object, depth: int = 0) -> str:
    """A setting's value as one line: a list is joined by commas, and a mapping gives its name."""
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
