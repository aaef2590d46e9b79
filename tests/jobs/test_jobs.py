"""A job is a value: it needs no disk, and its documents can be written again and again."""

import json
import subprocess
import sys
from copy import copy
from dataclasses import FrozenInstanceError, replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.jobs import NAMES, request_type
from pnp.jobs.host import Host
from pnp.jobs.printing import Printing

pytestmark = pytest.mark.slow

TYPED = {
    "minocard": {"seed": ["x"], "difficulty": ["easy"]},
    "moon": {"seed": ["x"]},
    "rules": {"text": ["moon"]},
    "kit": {"seed": ["friday"]},
    "box-minocard": {"layout": ["classic"]},
    "box-moon": {"seed": ["x"], "part": ["pawns", "box"]},
    "puzzles": {"seed": ["x"], "count": ["2"]},
    "solve": {"layout": ["classic"]},
    "hint": {"layout": ["classic"], "max_turns": ["2"]},
    "calibrate": {},
}
PRINTING = [name for name in NAMES if issubclass(request_type(name), Printing)]

WATCHED_RUN = """
import json, os, sys
from pnp.jobs import request_type
from pnp.jobs.host import Host

def watch(event, details):
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    if writes or event in ("os.mkdir", "os.rename", "os.fork", "subprocess.Popen"):
        print("touched", event, details[0], flush=True)

sys.addaudithook(watch)
for name, typed in json.loads(sys.argv[1]).items():
    request = request_type(name).from_typed(typed)
    result = request.run(Host())
    files = list(request.files(result.documents)) if result.documents else []
    print(name, all(data.startswith(b"%PDF") for _, data in files), len(files))
open(os.devnull, "w").close()
"""


def test_every_job_runs_and_gives_its_bytes_with_no_file_opened_for_writing():
    command = [sys.executable, "-B", "-c", WATCHED_RUN, json.dumps(TYPED)]
    *lines, control = subprocess.check_output(command, text=True).splitlines()
    assert lines == [f"{name} True {int(name in PRINTING)}" for name in NAMES]
    assert control.startswith("touched open")


@pytest.mark.parametrize("name", PRINTING)
def test_a_document_can_be_written_twice_and_as_svg(name):
    request = request_type(name).from_typed(TYPED[name])
    documents = request.run(Host()).documents
    assert list(request.files(documents)) == list(request.files(documents))
    pages = list(replace(request, format="svg").files(documents))
    assert len(pages) == len(list(documents[0].pages())) > 0
    assert all(ElementTree.fromstring(data).tag.endswith("svg") for _, data in pages)


def test_links_and_pictures_reach_the_svg():
    picture = BytesIO()
    Image.new("RGB", (90, 90), "red").save(picture, "PNG")
    text = Source("a.md", b"[here](https://example.org/?a=1&b=2)\n\n![](red.png)")
    request = request_type("rules")(text=text, format="svg")
    result = request.run(Host(find_picture=lambda text, address: picture.getvalue()))
    ((_, data),) = request.files(result.documents)
    addresses = [
        e.get("{http://www.w3.org/1999/xlink}href") for e in ElementTree.fromstring(data).iter()
    ]
    link, image = (each for each in addresses if each and not each.startswith("#"))
    assert (link, image[:22]) == ("https://example.org/?a=1&b=2", "data:image/png;base64,")


def test_a_request_is_frozen_and_once_seeded_always_gives_the_same():
    request = request_type("moon")()
    with pytest.raises(FrozenInstanceError):
        request.maps = 2
    seeded = request.seeded()
    assert seeded.run(Host()).facts == seeded.run(Host()).facts


@pytest.mark.parametrize("name", NAMES)
def test_only_an_option_for_the_pages_alone_leaves_the_work_the_same(name):
    request = request_type(name).from_typed(TYPED[name])
    for option in request.options().values():
        other = copy(request)
        object.__setattr__(other, option.name, "another")
        assert (other.work_key == request.work_key) == option.pages_only


@pytest.mark.parametrize("name", PRINTING)
def test_no_example_and_no_fresh_form_leads_to_halls(name):
    job = request_type(name)
    if "shape" in job.options():
        assert (
            job.from_typed({"seed": ["x"], "shape": [job.fresh_form["shape"]]}).shape == "winding"
        )
    for example in job.examples:
        assert "HCHC6HNV" not in example
        assert "shape" not in job.options() or ("--seed" in example) <= ("--shape" in example)


@pytest.mark.parametrize(
    ("typed", "concerns"),
    [
        ({"copies": ["many"]}, ("copies", "", "")),
        ({"offset": ["1,1"]}, ("offset", "", "")),
        ({"layout": ["classic"], "seed": ["x"]}, ("seed", "", "")),
        (
            {"layout": [Source("a.toml", b"front='A'\nback='A'")]},
            ("layout", "a.toml", "front, row 1"),
        ),
    ],
)
def test_an_error_carries_its_option_and_place_as_data(typed, concerns):
    with pytest.raises(PnpError) as caught:
        request_type("minocard").from_typed(typed).run(Host())
    assert (caught.value.option, caught.value.file, caught.value.place) == concerns
