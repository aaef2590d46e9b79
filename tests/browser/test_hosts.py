"""The studio when its server or its host lets it down, changes, or hides the address."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from zipfile import ZipFile

import pytest

import pnp as api
from tests import pseudo
from tests.browser import hosts
from tests.web.test_moon import games

KEPT = "works offline"


def test_the_site_shows_a_sheet_without_python(visit, site):
    with hosts.file_host(site) as address:
        studio = visit(address)
        studio.page.context.route("**/pyodide/**", lambda route: route.abort())
        studio.go("minocard")
        assert studio.preview().count() == 1
        studio.press("Download PDF")
        studio.sees("could not be loaded")
        studio.page.context.unroute("**/pyodide/**")
        assert studio.download("Try again")[1].startswith(b"%PDF")
    assert len(list(site.rglob("*"))) < 1000
    assert "index.html" in ZipFile(f"{site}.zip").namelist()


@pytest.mark.parametrize(("keeps", "kind"), [(10**6, "application/wasm"), (None, "text/plain")])
def test_a_cut_off_wasm_file_is_reported_and_a_mistyped_one_works(visit, site, keeps, kind):
    wasm = (site / "pyodide/pyodide.asm.wasm").read_bytes()[:keeps]
    with hosts.file_host(site) as address:
        studio = visit(address)
        studio.page.context.route("**/*.wasm", lambda r: r.fulfill(body=wasm, content_type=kind))
        studio.go("calibrate")
        studio.sees("could not be loaded" if keeps else "2 pages")


def test_a_second_visit_fetches_nothing_and_a_new_release_only_what_changed(visit, site, tmp_path):
    shutil.copytree(site, copy := tmp_path / "games")
    fetched = set()
    with hosts.file_host(copy, fetched) as address:
        studio = visit(address, service_workers="allow")
        studio.go("minocard")
        first = studio.download()
        studio.sees(KEPT, "footer")
        assert not any(pseudo.CODE in path.parts for path in fetched)
        fetched.clear()
        studio.page.reload()
        assert studio.download() == first
        studio.sees(KEPT, "footer")
        assert {path.name for path in fetched} <= {"offline.js"}  # It tells of a new release.

        old = (copy / "base.css").read_bytes()
        (copy / "base.css").write_bytes(new := old + b"body { --release: two; }")
        hashes = [
            json.dumps(f"sha256-{b64encode(sha256(b).digest()).decode()}") for b in (old, new)
        ]
        worker = (copy / "offline.js").read_text("utf-8")
        (copy / "offline.js").write_text(worker.replace(*hashes), "utf-8")
        studio.page.reload()
        with studio.page.expect_navigation():
            studio.press("Update now")
        studio.preview()
        assert (
            studio.page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')")
            == "two"
        )
        assert {path.name for path in fetched} == {"offline.js", "base.css"}
    studio.page.reload()
    assert studio.download() == first


def test_the_site_works_offline_where_the_host_adds_a_script_to_the_page(visit, site, tmp_path):
    shutil.copytree(site, copy := tmp_path / "games")
    (copy / "host.js").touch()
    with (copy / "index.html").open("a", encoding="utf-8") as page:
        page.write('<script defer src="host.js" type="text/javascript"></script>')  # As itch.io.
    with hosts.file_host(copy) as address:
        studio = visit(address, service_workers="allow")
        studio.go("minocard")
        first = studio.download()
        studio.sees(KEPT, "footer")
    studio.page.reload()
    assert studio.download() == first


def test_the_page_of_another_release_is_not_kept(visit, site, tmp_path):
    shutil.copytree(site, copy := tmp_path / "games")
    page = copy / "index.html"
    page.write_bytes(page.read_bytes().replace(b'data-hash="sha256-', b'data-hash="older-'))
    with hosts.file_host(copy) as address:
        studio = visit(address, service_workers="allow")
        studio.go()
        outcome = """async () => {
          const { installing } = await navigator.serviceWorker.register("offline.js");
          return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
        }"""
        assert studio.page.evaluate(outcome) == "redundant"


def test_the_site_fetches_only_the_browsers_language_and_keeps_it_offline(visit, site, pnp):
    fetched = set()
    with hosts.file_host(site, fetched) as address:
        studio = visit(address, locale="pt-BR", service_workers="allow")
        studio.go("minocard", layout="classic")
        first = studio.download()
        studio.sees("sem internet", "footer")
    assert {path.parent.name for path in fetched if "languages" in path.parts} == {"pt"}
    studio.page.reload()
    assert studio.download() == first
    assert first[1] == pnp.pdf("", *studio.command).data
    assert "--language pt" in " ".join(studio.command)


def test_a_dead_server_is_reported_and_loses_no_game(visit):
    with hosts.local_server() as (_, address):
        studio = visit(address)
        studio.go("play", role="both", moves="step D4...")
        studio.sees("Turn 1")
    for button in ("Punch", "Flip", "End turn"):
        studio.press(button)
        studio.sees("Your move was not played. The studio’s server does not answer.")
    with hosts.local_server("--port", hosts.port_of(address)):
        studio.tap("C4")
        studio.sees("C4", ".log")
        studio.misses("not played")
        assert studio.options["moves"] == "step D4, step C4..."


def test_a_card_that_is_tapped_while_the_server_is_down_is_dropped(visit):
    game = next(
        game for game in games(4, "a") if game.to_move == 0 and len(api.legal_moves(game)) == 4
    )
    with hosts.local_server() as (_, address):
        studio = visit(address)
        studio.go("table", seed="a", moves=game.moves)
        lit = studio.page.locator(".hand .lit")
        lit.first.wait_for()
    lit.first.press("Enter")
    studio.sees("Your move was not played. The studio’s server does not answer.")
    with hosts.local_server("--port", hosts.port_of(address)):
        card = lit.last.get_attribute("data-card")
        lit.last.press("Enter")
        studio.misses("not played")
        assert studio.options["moves"].startswith(f"{game.moves}; play {card}")


def test_a_language_is_not_changed_while_the_server_is_down(visit):
    with hosts.local_server() as (_, address):
        studio = visit(address, locale="de")
        studio.go()
        studio.sees("Zwei Spiele")
    studio.page.locator("header select").select_option("en")
    studio.sees("English konnte nicht geladen werden")
    studio.sees("Zwei Spiele")


@pytest.mark.parametrize(
    ("kept", "other", "name"), [("en", "de", "Deutsch"), ("de", "en", "English")]
)
def test_offline_a_language_that_is_not_kept_leaves_the_studio_as_it_was(
    visit, site, kept, other, name
):
    with hosts.file_host(site) as address:
        studio = visit(address, locale=kept, service_workers="allow")
        studio.go("minocard", layout="classic")
        first = studio.download()
        studio.sees("offline", "footer")
    picker = studio.page.locator("header select")
    picker.select_option(other)
    studio.sees(name, "main .notice")
    assert picker.input_value() == kept
    studio.page.reload()
    assert studio.download() == first
    studio.go("minocard", layout="classic", language=other)
    studio.sees(name, "main .notice")
    assert studio.download() == first


def test_the_link_can_be_copied_where_the_address_is_hidden(visit, address, device):
    studio = visit(address, permissions=["clipboard-read", "clipboard-write"], **device)
    studio.go("play", moves="step D4...")
    studio.sees("Turn 1")
    studio.press("Copy link")
    studio.sees("The link is copied.", "footer")
    assert studio.page.evaluate("navigator.clipboard.readText()") == studio.page.url
    studio.press("Punch")
    studio.misses("copied", "footer")
    studio.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    studio.press("Copy link")
    studio.sees("The link is selected", "footer")


def test_the_site_links_to_its_licenses(visit, site):
    with hosts.file_host(site) as address:
        studio = visit(address)
        studio.go()
        studio.press("Licenses")
        studio.sees("HarfBuzz", "body")
