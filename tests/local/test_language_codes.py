"""A language may be named with its region, as browsers and locales name it."""

import pytest

import pnp as api
from pnp.languages import language_meant
from tests.web.asking import ask

CODES = {"pt-BR": "pt", "de_DE": "de", "es-MX": "es", "fr_CA.UTF-8@euro": "fr", "ES-419": "es"}


@pytest.mark.parametrize(("typed", "code"), CODES.items())
def test_every_front_end_reads_a_code_with_a_region(pnp, monkeypatch, typed, code):
    name = f"calibration-{code}.pdf"
    assert pnp.json(f"calibrate --language {typed}")["files"][0].endswith(name)
    assert ask("download", f"language={typed}", job="calibrate")["name"] == name
    monkeypatch.setenv("PNP_LANGUAGE", typed)
    assert pnp.json("calibrate")["files"][0].endswith(name)


def test_the_api_reads_one_too(pnp):
    (file,) = api.write_box("minocard", layout="classic", part=["box"], language="pt-BR")
    assert file.name.endswith("-pt-box.pdf")


def test_english_of_any_region_is_the_default_and_an_unknown_language_is_refused(pnp):
    assert pnp.json("calibrate --language en-US")["files"][0].endswith("calibration.pdf")
    assert "'it-IT' is not a known choice" in pnp.error("calibrate --language it-IT")


def test_a_regions_own_translation_comes_first(tmp_path, monkeypatch):
    (tmp_path / "pt_PT").mkdir()
    (tmp_path / "pt_PT/minocard.md").touch()
    monkeypatch.setenv("PNP_LANGUAGES", str(tmp_path))
    assert [language_meant(code) for code in ("pt-pt", "pt-BR")] == ["pt_PT", "pt"]
