"""The Print screen: any job's first pages, and its files."""

from collections.abc import Iterable, Sequence
from functools import partial
from io import BytesIO
from itertools import chain, islice
from pathlib import PurePosixPath

from pnp.common.errors import PnpError, choose, concerning
from pnp.common.shell import command_line
from pnp.common.textfile import MEGABYTE, Source
from pnp.common.words import quoted
from pnp.jobs import NAMES, request_type
from pnp.jobs.host import Host
from pnp.jobs.kinds import Number
from pnp.jobs.option import dashed
from pnp.jobs.printing import Printing
from pnp.jobs.request import Request
from pnp.local.pictures import folded
from pnp.local.system_fonts import installed_fonts
from pnp.web.studio.drawn import as_file
from pnp.web.studio.forms import HAS_PIXELS, NO_PIXELS
from pnp.web.studio.message import Answer, Message, attachment, picture, recall

PREVIEW_PAGES = Number(1, 24)
LARGEST_DOWNLOAD_MB = 200


def preview(message: Message) -> Answer:
    request, host = _request(message)
    most = PREVIEW_PAGES.check(PREVIEW_PAGES.parse(message.detail("pages")))
    result = request.for_preview(most).run(host)
    pages = list(islice(chain.from_iterable(each.pages() for each in result.documents), most + 1))
    return {
        "pages": [picture(page) for page in pages[:most]],
        "hasMore": len(pages) > most,
        "report": result.transcript or list(map(str, result.summary)),
        "warnings": list(map(str, [*result.warnings, *result.notes])),
        "advice": list(map(str, result.advice)),
        "command": command_line(list(request.command_words())),
        "settled": [
            [dashed(o.name), text] for o, text in request.typed() if o.name not in message.options
        ],
        "layoutFile": result.layout_file and attachment(result.layout_file),
    }


def download(message: Message) -> Answer:
    """One file, or a zip of several."""
    request, host = _request(message)
    result = request.run(host)
    if not isinstance(request, Printing) or not result.documents:
        raise PnpError("There is nothing to print.")
    files = request.files(result.documents, message.progress)
    ahead = list(islice(files, 2))
    if len(ahead) == 1:
        return attachment(ahead[0])
    return attachment(Source(f"{result.documents[0].file_stem}.zip", _zipped(chain(ahead, files))))


def _request(message: Message) -> tuple[Request, Host]:
    job = request_type(choose(message.detail("job"), NAMES))
    pictures = [each for each in message.options.pop("picture", []) if isinstance(each, Source)]
    typed = message.options
    for name, option in job.options().items():
        if option.terminal_only and name in typed:
            raise PnpError(f"{quoted(name)} is only for the command line.")
    with concerning(option="layout"):
        typed |= {"layout": list(map(as_file, typed["layout"]))} if "layout" in typed else {}
    request = job.from_typed(typed).settled()
    if isinstance(request, Printing) and request.format == "png" and not HAS_PIXELS:
        raise PnpError(NO_PIXELS, option="format")
    return request, Host(
        message.progress,
        find_picture=partial(_find, pictures),
        find_fonts=installed_fonts,
        recall=recall,
    )


def _find(pictures: Sequence[Source], text: Source, address: str) -> bytes:
    """An upload has no folder, so only its name is compared."""
    wanted = folded(PurePosixPath(address.replace("\\", "/")).name)
    for name, data in pictures:
        if folded(name) == wanted:
            return data
    raise PnpError(f"the picture {quoted(address)} is missing. Add it under Pictures.")


def _zipped(files: Iterable[Source]) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
            if packed.tell() > LARGEST_DOWNLOAD_MB * MEGABYTE:
                raise PnpError(f"That is over {LARGEST_DOWNLOAD_MB} MB. Ask for less, or a PDF.")
    return packed.getvalue()
