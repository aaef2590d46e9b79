import json
from importlib.metadata import PathDistribution

import pytest

from scripts.site.licenses import COMPILED, NOTICES, PYODIDE, ROOT, licenses


@pytest.mark.parametrize(
    "words",
    [
        'Exhibit B - "Incompatible With Secondary Licenses" Notice',  # The end of the MPL
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Stefan Krah",  # mpdecimal
        "Daan Leijen",  # mimalloc
        "Unicode, Inc.",
        "HACL* Contributors",
        "Expat maintainers",
        "Emscripten authors",
        "Rich Felker",  # musl
        "Apache License v2.0 with LLVM Exceptions",
        "Pierre Curto",  # MiniLZ4
        "Anthony Green",  # libffi
        "Jean-loup Gailly",  # zlib
        "Julian R Seward",  # bzip2
        "For Zstandard software",
        "Eric Wendelin",  # stackframe
        "Behdad Esfahbod",  # HarfBuzz
        "uharfbuzz (",
        "SIL OPEN FONT LICENSE",
        "ReportLab Inc.",
    ],
)
def test_each_part_of_the_site_has_its_terms(words):
    assert words in licenses(["reportlab"])


def test_every_notice_is_there_whole():
    text = licenses([])
    assert {file.name for file in NOTICES.iterdir()} == set(COMPILED)
    for file in [ROOT / "LICENSE", *NOTICES.iterdir()]:
        assert file.read_text("utf-8").rstrip() in text, file.name


def test_the_list_was_made_for_the_pyodide_that_the_site_ships():
    assert json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"] == PYODIDE


def test_a_library_with_no_license_stops_the_build(monkeypatch, tmp_path):
    monkeypatch.setattr("scripts.site.licenses.distribution", lambda _: PathDistribution(tmp_path))
    with pytest.raises(LookupError, match="bare comes with no license"):
        licenses(["bare"])
