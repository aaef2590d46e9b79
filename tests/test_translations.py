"""Test the shipped languages. press/test_print_rules.py checks their pages too."""

import re
from itertools import product

import pytest

import pnp as api
from pnp.languages import language_folders
from tests import pseudo
from tests.pdfs import Pdf
from tests.samples import EVERYTHING, TRANSLATIONS

TITLES = re.compile(r"The Minocard|Shoot the Moon|or,? Die in the Labyrinth", re.IGNORECASE)
# Hardly an English sentence is without one of these, and no other language of ours has any.
ENGLISH = {"the", "and", "of", "to", "is", "with", "you", "your", "each", "by", "at", "it"}
MINOTAURS = {"de": "Minotaurus", "es": "Minotauro", "fr": "Minotaure", "pt": "Minotauro"}


def english_in(pdf):
    """The common English words in a PDF's text, title and bookmarks, apart from games' titles."""
    said = " ".join([pdf.text, pdf.reader.metadata.title, *(t for _, t, _ in pdf.bookmarks)])
    return ENGLISH & set(re.findall(r"\w+", TITLES.sub("", " ".join(said.split())).lower()))


def test_every_shipped_language_is_tested():
    assert set(language_folders()) == {"en", pseudo.CODE, *TRANSLATIONS}


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_only_the_paper_changes_with_the_language(pnp, code):
    english = pnp.json("minocard --layout classic")
    facts = pnp.json(f"minocard --layout classic --language {code}")
    pdf = Pdf(facts.pop("files")[0])
    assert (english_in(pdf), MINOTAURS[code] in pdf.text) == (set(), True)
    assert english_in(Pdf(english.pop("files")[0]))
    assert facts["cards"] == english["cards"]


def test_the_flag_outranks_the_variable(pnp, monkeypatch):
    monkeypatch.setenv("PNP_LANGUAGE", "fr")
    assert pnp.pdf("calibrate").reader.root_object["/Lang"] == "fr"
    assert pnp.pdf("calibrate --language de").reader.root_object["/Lang"] == "de"


def test_an_unknown_language_is_an_error_that_lists_ours(pnp, monkeypatch):
    with pytest.raises(api.PnpError) as refusal:
        api.write_cards([api.solve(api.load_card("classic"))], language="it")
    errors = [str(refusal.value), pnp.error("calibrate --language it")]
    monkeypatch.setenv("PNP_LANGUAGE", "it")
    for error in [*errors, pnp.error("calibrate")]:
        assert {"it", "en", *TRANSLATIONS} <= set(re.findall(r"\w+", error))


@pytest.mark.slow
@pytest.mark.thorough
@pytest.mark.parametrize(("code", "kind"), list(product(TRANSLATIONS, EVERYTHING)))
def test_no_page_has_english_left(printed, code, kind):
    pdf = printed(f"{EVERYTHING[kind]} --paper letter --ink mono --language {code}")
    assert english_in(pdf) == set()
    assert set().union(*(page.colors for page in pdf.pages)) <= {(0, 0, 0), (1, 1, 1)}


@pytest.mark.slow
@pytest.mark.thorough
@pytest.mark.parametrize(("code", "game"), list(product(TRANSLATIONS, ["minocard", "moon"])))
def test_a_book_grows_by_four_pages_at_most(printed, code, game):
    english, own = (printed(f"rules {game} --language {each}") for each in ("en", code))
    assert len(own.pages) <= len(english.pages) + 4
