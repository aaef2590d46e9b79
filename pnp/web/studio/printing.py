"""Answers the Print screen: checks a form, draws its first pages, and makes its file."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import chain, islice
from pathlib import PurePosixPath

from pnp.common.errors import PnpError, concerning
from pnp.common.shell import command_line
from pnp.common.textfile import MEGABYTE, Source
from pnp.common.words import Plural, Wording, Words, quoted
from pnp.jobs.card_options import VARIANT_OPTIONS
from pnp.jobs.host import Host
from pnp.jobs.kinds import Flag
from pnp.jobs.option import dashed
from pnp.jobs.printing import Printing
from pnp.jobs.request import Request
from pnp.jobs.result import Result
from pnp.languages import SOURCE
from pnp.local.pictures import folded
from pnp.local.system_fonts import installed_fonts
from pnp.minocard.report.words import card_title
from pnp.moon.report import title
from pnp.rulebook.pillow import has_pillow
from pnp.web.studio.forms import ADD_PICTURES, NO_PIXELS, PICTURES, PREVIEW_PAGES
from pnp.web.studio.memory import recall
from pnp.web.studio.minocard import links as card_links
from pnp.web.studio.moon import links as labyrinth_links
from pnp.web.studio.moon.screen_game import PLAYERS
from pnp.web.studio.question import Answer, Question, attachment, complaint, picture

# Counting pages means drawing them, so a preview stops counting here.
MOST_COUNTED = 100
MOST_PLAYABLE = 6
LARGEST_DOWNLOAD_MB = 200


def plan(question: Question) -> Answer:
    """Check a form without running its job.

    The answer has the fields that are set aside, any fault, a seed if one was drawn, and the
    command that makes the same file.
    """
    aside = {dashed(name): why for name, why in _set_aside(question).items()}
    try:
        request = _request(question)
    except PnpError as error:
        return {"aside": aside, "fault": complaint(error), "settled": [], "command": ""}
    seeds = [text for option, text in request.typed() if option.name == "seed"]
    return {
        "aside": aside,
        "settled": [] if "seed" in question.options else [["seed", seed] for seed in seeds],
        "command": command_line(list(request.command_words())),
    }


def preview(question: Question) -> Answer:
    """Draw the first pages of the form's file, and say what the whole file will hold."""
    request = _request(question)
    most = PREVIEW_PAGES.check(PREVIEW_PAGES.parse(question.detail("pages")))
    result = request.for_preview(most).run(_host(question))
    pages = chain.from_iterable(each.pages() for each in result.documents)
    shown = [picture(page) for page in islice(pages, most)]
    expected = request.expected_pages if isinstance(request, Printing) else None
    count = expected or len(shown) + sum(1 for _ in islice(pages, MOST_COUNTED + 1 - len(shown)))
    if result.illustration:
        shown.append(picture(result.illustration(question.language)))
    return {
        "pages": shown,
        "hasMore": count > most,
        "length": _length(count, is_counted=not expected) if count else "",
        "download": _download_label(request, result, count),
        "summary": result.summary,
        "warnings": [*result.warnings, *result.notes],
        "advice": result.advice,
        "games": list(_games(request, result)),
        "layoutFile": result.layout_file and attachment(result.layout_file),
    }


def download(question: Question) -> Answer:
    """Make the form's file. If the job makes several, they come in one zip."""
    request = _request(question)
    result = request.run(_host(question))
    if not isinstance(request, Printing) or not result.documents:
        raise PnpError(Words("There is nothing to print."))
    files = request.files(result.documents, question.progress)
    ahead = list(islice(files, 2))
    if len(ahead) == 1:
        return attachment(ahead[0])
    return attachment(Source(f"{result.documents[0].file_stem}.zip", _zipped(chain(ahead, files))))


def _set_aside(question: Question) -> dict[str, Wording]:
    """Map each option that the other choices rule out to the reason.

    The form keeps what was typed in such a field, but the job never sees it.
    """
    job, options = question.job, question.job.options()
    chosen = []
    for name, texts in question.options.items():
        kind = options[name].kind if name in options else None
        if kind and (not isinstance(kind, Flag) or kind.is_yes(str(texts[-1]))):
            chosen.append(name)
    return {name: why for name in options if (why := job.obstacle(name, chosen))}


def _request(question: Question) -> Request:
    """The seeded request for a form, without the options that are set aside."""
    job, typed = question.job, question.without(PICTURES, *_set_aside(question))
    for name, option in job.options().items():
        if option.terminal_only and name in typed:
            raise PnpError(Words("{name} is only for the command line.", name=quoted(name)))
    if "layout" in typed:
        with concerning(option="layout"):
            typed["layout"] = [
                labyrinth_links.as_file(card_links.as_file(each)) for each in typed["layout"]
            ]
    if issubclass(job, Printing) and question.language.code != SOURCE:
        typed["language"] = [question.language.code]
    request = job.from_typed(typed).seeded()
    if isinstance(request, Printing) and request.format == "png" and not has_pillow():
        raise PnpError(NO_PIXELS, option="format")
    return request


def _host(question: Question) -> Host:
    pictures = [each for each in question.options.get(PICTURES, []) if isinstance(each, Source)]
    find = partial(_find, pictures)
    return Host(question.progress, find_picture=find, find_fonts=installed_fonts, recall=recall)


def _length(count: int, is_counted: bool) -> Wording:
    if not is_counted:
        return Plural("About {count:,} page", "About {count:,} pages", count=count)
    if count > MOST_COUNTED:
        return Plural("Over {count:,} page", "Over {count:,} pages", count=MOST_COUNTED)
    return Plural("{count:,} page", "{count:,} pages", count=count)


def _download_label(request: Request, result: Result, pages: int) -> Wording | None:
    if not isinstance(request, Printing) or not result.documents:
        return None
    is_one_file = (len(result.documents) if request.format == "pdf" else pages) == 1
    words = Words("Download {format}") if is_one_file else Words("Download {format} files (zip)")
    return words.filled(format=request.format.upper())


def _games(request: Request, result: Result) -> Iterator[Answer]:
    """Links to play the first few mazes or labyrinths, with the request's rules and moves."""
    shared = (*VARIANT_OPTIONS, "moves")
    options = [[dashed(o.name), text] for o, text in request.typed() if o.name in shared]
    for card in result.cards[:MOST_PLAYABLE]:
        words = Words("Play {card} on screen", card=card_title(card))
        yield {
            "words": words,
            "screen": "play",
            "options": [["layout", card_links.link_value(card)], *options],
        }
    for labyrinth in result.labyrinths[:MOST_PLAYABLE]:
        yield {
            "words": Words("Play {labyrinth} on screen", labyrinth=title(labyrinth)),
            "screen": "table",
            "options": [["layout", labyrinth_links.link_value(labyrinth)], *_seating(request)],
        }


def _seating(request: Request) -> Iterator[list[str]]:
    """The request's players and match as a link's options, if the game on screen allows them."""
    for option, text in request.typed():
        if option.name == "match" or (option.name == "players" and int(text) in PLAYERS):
            yield [option.name, text]


def _find(pictures: Sequence[Source], text: Source, address: str) -> bytes:
    """The bytes of the uploaded picture that a text refers to.

    An upload has no folder, so only the file's name is compared.
    """
    wanted = folded(PurePosixPath(address.replace("\\", "/")).name)
    for name, data in pictures:
        if folded(name) == wanted:
            return data
    fault = Words("The picture {name} is missing. Add it with “{button}”.", button=ADD_PICTURES)
    raise PnpError(fault.filled(name=quoted(address)))


def _zipped(files: Iterable[Source]) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
            if packed.tell() > LARGEST_DOWNLOAD_MB * MEGABYTE:
                fault = Words("That is over {most} MB. Ask for less, or for a PDF.")
                raise PnpError(fault.filled(most=LARGEST_DOWNLOAD_MB))
    return packed.getvalue()
