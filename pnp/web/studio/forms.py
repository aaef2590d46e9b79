"""What the page needs before anything else: a form for each job, the mazes, and the ornaments."""

from dataclasses import replace

from pnp.common.words import Term, Verbatim, Words, sentences
from pnp.jobs import NAMES, request_type
from pnp.jobs.card_options import CARD, VARIANT_OPTIONS, WithVariant
from pnp.jobs.kinds import Choice, File, Flag, Number, as_typed
from pnp.jobs.option import Option, dashed
from pnp.jobs.printing import Printing
from pnp.minocard import card as minocard
from pnp.minocard.art.screen import ornament_pages
from pnp.minocard.layouts import built_in_names, load_card
from pnp.minocard.rule_words import SHORT_BLURB
from pnp.moon.credits import SHORT_TITLE
from pnp.press.paper import LETTER_COUNTRIES
from pnp.press.writers.formats import FORMATS
from pnp.rulebook.pillow import has_pillow
from pnp.web.studio.minocard import lesson, screen_game
from pnp.web.studio.minocard.links import DEFAULT_MAZE, drawing_of
from pnp.web.studio.question import Answer, Question, picture
from pnp.web.studio.shortcuts import fresh_form, shortcuts

PREVIEW_PAGES = Number(1, 24)
# The name under which the page uploads a text's pictures. No job has an option of this name.
PICTURES = "picture"
PICTURE_MB = 50
ADD_PICTURES = Words("Add pictures…")
NO_PIXELS = Words("PNG files, and pictures of your own, need pnp installed on a computer.")
# The options that a form leaves out where Pillow is missing.
ONLY_FOR_PIXELS = ("dpi", "cover")
# A number with no more values than this is picked from a menu.
LONGEST_MENU = 12
NO_OR_YES = [[Flag.NO[0], Term("a choice", "No")], [Flag.YES[0], Term("a choice", "Yes")]]


def start(question: Question) -> Answer:
    """Answer the page's first question with all that its screens need to open."""
    cards = {name: load_card(name) for name in built_in_names()}
    titles = {name: card.name for name, card in cards.items()}
    titles |= {"minocard": minocard.TITLE, "moon": SHORT_TITLE}
    return {
        "jobs": [_form(name, titles) for name in NAMES],
        "shortcuts": {name: form._asdict() for name, form in shortcuts().items()},
        "variant": [_variant_field(name) for name in VARIANT_OPTIONS],
        "mazes": {name: drawing_of(card) for name, card in cards.items()},
        "defaultMaze": DEFAULT_MAZE,
        "layoutMb": CARD.limit_mb,
        "mostPages": PREVIEW_PAGES.most,
        "play": {
            "about": SHORT_BLURB,
            "roles": list(screen_game.ROLE_NAMES.items()),
            "defaultRole": screen_game.DEFAULT_ROLE,
            "levels": list(screen_game.LEVEL_NAMES.items()),
            "defaultLevel": screen_game.DEFAULT_LEVEL,
            "buttons": list(screen_game.BUTTON_NAMES.items()),
            "firstGame": list(lesson.FIRST_GAME.items()),
        },
        "blank": drawing_of(minocard.BLANK),
        "letterCountries": LETTER_COUNTRIES,
        "ornaments": {name: picture(page, True) for name, page in ornament_pages().items()},
    }


def _variant_field(name: str) -> Answer:
    """A variant's field for Play and Design, which show even a flag as a row of buttons."""
    field = _field(WithVariant.options()[name], {})
    return field | ({"choices": NO_OR_YES} if field["kind"] == "flag" else {})


def _form(name: str, titles: dict[str, str]) -> Answer:
    """Describe the named job's form. It has no language field, since the studio has one picker."""
    job = request_type(name)
    options = [o for o in job.options().values() if not o.terminal_only and o.name != "language"]
    if not has_pillow():
        options = [_without_pixels(each) for each in options if each.name not in ONLY_FOR_PIXELS]
    return {
        "name": name,
        "title": job.title,
        "about": job.about,
        "another": job.another if "seed" in job.options() else "",
        "prints": issubclass(job, Printing),
        "fresh": fresh_form(name).options,
        "fields": [_field(option, titles) for option in options],
    }


def _without_pixels(option: Option) -> Option:
    """The option as the static site offers it, which can neither read a picture nor make a PNG."""
    if option.name == "format":
        about = Words("PDF is for printing. An SVG is a picture of one page.")
        return replace(option, kind=as_typed([f for f in FORMATS if f != "png"]), help=about)
    if isinstance(option.kind, File) and option.kind.has_pictures:
        no_pictures = Words("Pictures in your text need pnp installed on a computer.")
        return replace(option, help=sentences(option.help, no_pictures))
    return option


def _field(option: Option, titles: dict[str, str]) -> Answer:
    """Describe an option's field. `titles` maps each built-in name to the label of its button."""
    kind = option.kind
    has_default = option.default is not None and option.default != ()
    field: Answer = {
        "name": dashed(option.name),
        "label": option.label,
        "help": option.help,
        "kind": "text",
        "default": kind.spell(option.default) if has_default else "",
        "prominent": option.prominent,
        "required": option.required,
        "repeats": option.repeats,
        "choices": [["", option.unset]] if option.unset else [],
    }
    match kind:
        case Flag():
            field |= {"kind": "flag", "yes": kind.YES}
        case Number() if kind.most - kind.least < LONGEST_MENU:
            field["kind"] = "choice"
            field["choices"] += [[str(n), Verbatim(n)] for n in range(kind.least, kind.most + 1)]
        case Number():
            field["kind"] = "number"
        case Choice() if option.ticked:
            field |= {"kind": "flag", "yes": [option.ticked]}
        case Choice():
            field["kind"] = "choices" if option.repeats else "choice"
            field["choices"] += list(kind.choices.items())
        case File():
            field["kind"] = "named-file" if kind.has_ids else "file"
            field["choices"] += (
                [[name, titles[name]] for name in kind.names()] if kind.names else []
            )
            field["mostMb"] = kind.limit_mb
            if kind.has_pictures and has_pillow():
                field["pictures"] = {
                    "label": ADD_PICTURES,
                    "option": PICTURES,
                    "mostMb": PICTURE_MB,
                }
    return field
