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
from pnp.press.pages import Length, Page, length_of
from pnp.rulebook.pillow import has_pillow
from pnp.web.studio.forms import ADD_PICTURES, NO_PIXELS, PICTURES, PREVIEW_PAGES
from pnp.web.studio.memory import recall
from pnp.web.studio.minocard import links as card_links
from pnp.web.studio.moon import links as labyrinth_links
from pnp.web.studio.moon.screen_game import PLAYERS
from pnp.web.studio.question import Answer, Question, attachment, complaint, picture

MOST_PLAYABLE = 6
LARGEST_DOWNLOAD_MB = 200


def plan(question: Question) -> Answer:
    """Check a form without running its job.

    The answer has the heading, the fields that are set aside, any fault, a seed if one was
    drawn, and the command that makes the same file.
    """
    aside = _set_aside(question)
    heading = question.job.heading(question.job.values_in(question.without(*aside)))
    answer: Answer = {
        "heading": heading._asdict(),
        "aside": {dashed(name): why for name, why in aside.items()},
    }
    try:
        request = _request(question)
    except PnpError as error:
        return answer | {"fault": complaint(error), "settled": [], "command": ""}
    seeds = [text for option, text in request.typed() if option.name == "seed"]
    return answer | {
        "settled": [] if "seed" in question.options else [["seed", seed] for seed in seeds],
        "command": command_line(list(request.command_words())),
    }


def preview(question: Question) -> Answer:
    """Draw the first pages of the form's file, and say what the whole file will hold."""
    request = _request(question)
    most = PREVIEW_PAGES.check(PREVIEW_PAGES.parse(question.detail("pages")))
    result = request.for_preview(most).run(_host(question))
    shown = [picture(page) for page in islice(_pages(result), most)]
    length = result.length() if result.length else length_of(_pages(result))
    if result.illustration:
        shown.append(picture(result.illustration(question.language)))
    return {
        "pages": shown,
        "hasMore": length.pages > most,
        "length": _length_words(length) if length.pages else "",
        "download": _download_label(request, result, length.pages),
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
    """Map each option whose field is disabled to the reason. The field keeps what was typed."""
    return _idle(question) | _ruled_out(question)


def _ruled_out(question: Question) -> dict[str, Wording]:
    """Map each option that cannot go with the others that are chosen to the reason."""
    job, options = question.job, question.job.options()
    chosen = []
    for name, texts in question.options.items():
        kind = options[name].kind if name in options else None
        if kind and (not isinstance(kind, Flag) or kind.is_yes(str(texts[-1]))):
            chosen.append(name)
    return {name: why for name in options if (why := job.obstacle(name, chosen))}


def _idle(question: Question) -> dict[str, Wording]:
    """Map each option that would change nothing on the pages to the reason."""
    job = question.job
    return job.idle_options(job.values_in(question.without(*_ruled_out(question))))


def _request(question: Question) -> Request:
    """The seeded request for a form, without the options that it has no use for."""
    job = question.job
    unused = _idle(question).keys() - job.in_file_name | _ruled_out(question).keys()
    typed = question.without(PICTURES, *unused)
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
    return Host(question.progress, question.mapper, find, installed_fonts, recall=recall)


def _pages(result: Result) -> Iterator[Page]:
    return chain.from_iterable(document.pages() for document in result.documents)


def _length_words(length: Length) -> Wording:
    """Say how many pages will come, and how many of them are answers."""
    pages, answers, is_exact = length
    if pages == answers:
        return Plural("{count:,} page of answers", "{count:,} pages of answers", count=pages)
    whole = Plural("{count:,} page", "{count:,} pages", count=pages)
    if not is_exact:
        whole = Plural("About {count:,} page", "About {count:,} pages", count=pages)
    if not answers:
        return whole
    return Plural(
        "{pages}, of which {count:,} has answers",
        "{pages}, of which {count:,} have answers",
        count=answers,
        pages=whole,
    )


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
