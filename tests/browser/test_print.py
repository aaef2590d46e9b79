import shlex
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from pnp.jobs import NAMES
from tests.browser import hosts

MARKUP = "<img src=x onerror=alert(1)>&amp;'\"</script>"


def command_of(studio):
    return shlex.split(studio.page.locator(".notes code").inner_text())[1:]


def test_every_jobs_file_has_the_bytes_of_the_command_that_the_page_shows(studio, pnp):
    for name in NAMES:
        studio.go(name, **{"rules": {"text": "moon"}, "puzzles": {"count": 4}}.get(name, {}))
        studio.sees(f"pnp {name}", ".notes code")
        if name == "hint":
            studio.sees("Best turn: step D4")
            continue
        assert 1 <= studio.preview().count() <= 2
        more = ["--format", "pdf"] if name == "solve" else []
        (file,) = map(Path, pnp.json("", *command_of(studio), *more)["files"])
        assert studio.download() == (file.name, file.read_bytes())


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("de-DE", "a4")])
def test_the_first_screen_has_three_cards_on_the_locales_paper(visit, address, locale, paper):
    studio = visit(address, locale=locale)
    studio.go()
    assert studio.preview().count() == 1
    assert studio.options == {"copies": "3", "seed": "welcome", "paper": paper}
    for part in (".pages img", "text=Download PDF", "text=Another maze"):
        assert studio.page.locator(part).bounding_box()["y"] < 400


def test_the_address_follows_the_form_and_back_returns(studio):
    studio.go()
    studio.preview()
    studio.press("Another maze")
    studio.page.wait_for_url(lambda url: "seed=" in url and "welcome" not in url)
    studio.page.get_by_label("Copies").fill("10000")
    studio.sees("Show more pages")
    assert studio.preview().count() == 2
    studio.page.go_back()
    studio.sees("--copies 3 ", ".notes code")
    studio.page.get_by_text("More options").click()
    studio.page.get_by_label("Layout", exact=True).fill("classic")
    studio.page.get_by_label("Format").select_option("svg")
    studio.page.get_by_label("Faces").check()
    studio.sees("--faces", ".notes code")
    assert "seed" not in studio.options
    assert len(ZipFile(BytesIO(studio.download("Download SVG")[1])).namelist()) == 2


def test_wrong_values_damaged_links_and_markup(studio):
    studio.go("minocard", copies="many")
    studio.sees("'many' is not a whole number", "#minocard-copies-error")
    studio.go("minocard", layout="../pyproject.toml")
    studio.sees("is not a file, an ID or a built-in layout", "#minocard-layout-error")
    studio.go("minocard", save="x.toml")
    studio.sees("only for the command line")
    studio.go("minocard", **{MARKUP: "1"})
    studio.sees(f"{MARKUP}' is not an option")
    studio.press("Start afresh")
    assert studio.preview().count() == 1
    studio.go("nothing%")
    studio.sees("This link is damaged")
    studio.go("play", moves=MARKUP)
    studio.sees("is not a move")
    studio.go("design", layout="ABC.DEF")
    studio.sees("Start from Classic")
    for name in NAMES:
        studio.go(name, paper="a4") if name != "hint" else studio.go(name, layout="classic")
        studio.sees(f"pnp {name}", ".notes code")
        studio.page.locator("details").evaluate("details => details.open = true")
        fields = studio.page.locator("form input[id]:not([type]):enabled").all()
        for option in [field.get_attribute("name") for field in fields]:
            field = studio.page.locator(f"#{name}-{option}")
            before = field.input_value()
            field.fill(MARKUP)
            field.blur()
            shown = ".notes code" if option == "seed" else f"#{name}-{option}-error"
            studio.sees("text of your own" if option == "encoding" else "<img", shown)
            field.fill(before)
            field.blur()
            studio.preview()
    assert studio.page.locator("img[src=x]").count() == 0


def test_a_long_job_shows_progress_and_can_be_stopped(studio):
    studio.go("solve", layout="CPM7CP76", max_turns=12)
    studio.sees("Looking for a forced win in", ".waits")
    studio.press("Stop")
    studio.sees("Stopped.")
    studio.press("Start afresh")
    assert studio.preview().count() == 1


def test_a_late_answer_never_overwrites_a_newer_one(studio):
    studio.go("minocard", difficulty="hard", seed="slow")
    studio.page.get_by_label("Copies").wait_for()
    studio.go("minocard", layout="classic")
    studio.sees("--layout classic", ".notes code")
    studio.page.wait_for_timeout(3000)
    studio.sees("--layout classic", ".notes code")


def test_an_uploaded_text_becomes_the_same_book(studio, pnp):
    text = (hosts.ROOT / "tests/rulebook/ferry.md").read_bytes()
    studio.go("rules")
    studio.upload("text", "<b>ferry.md", text)
    studio.sees("<b>ferry.md", ".notes code")
    Path("<b>ferry.md").write_bytes(text)
    assert studio.download()[1] == pnp.pdf("", *command_of(studio)).data


def test_an_obsidian_text_with_symbols_and_pictures(studio, pnp):
    text = '---\ntitle: Tide\ncover: "[[sea.png]]"\n---\n'
    text += '> [!tip]\n> Roll ⚀ 🎲, "now".[^a]\n\n[^a]: Or not.'
    Path("tide.md").write_text(text, "utf-8")
    studio.go("rules", booklet=1)
    studio.upload("text", "tide.md", text.encode())
    if studio.is_site:
        studio.sees("pictures need pnp installed", ".trouble")
    else:
        studio.sees("'sea.png' is missing", ".trouble")
        Image.new("RGB", (90, 60), "teal").save("sea.png")
        studio.upload("picture", "sea.png", Path("sea.png").read_bytes())
    assert studio.download()[1] == pnp.pdf("rules tide.md --booklet").data


def test_only_the_site_lacks_png_and_it_says_so(studio):
    studio.go("minocard", layout="classic", format="png", dpi=30)
    if studio.is_site:
        studio.sees("need pnp installed", "#minocard-format-error")
    else:
        assert studio.download("Download PNG")[1].startswith(b"\x89PNG")


def test_the_site_shows_a_sheet_without_python_and_then_works_offline(visit, site):
    with hosts.file_host(site) as address:
        blocked = visit(address)
        blocked.page.context.route("**/pyodide/**", lambda route: route.abort())
        blocked.go()
        assert blocked.preview().count() == 1
        blocked.press("Download PDF")
        blocked.sees("Python stopped")
        studio = visit(address)
        studio.go()
        online = studio.download()
        studio.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    studio.page.reload()
    assert studio.download() == online
    assert len(list(site.rglob("*"))) < 1000
    assert "index.html" in ZipFile(f"{site}.zip").namelist()


def test_a_dead_server_is_reported_and_loses_no_game(visit):
    with hosts.local_server() as (_, address):
        studio = visit(address)
        studio.go("play", role="both", moves="step D4...")
        studio.sees("2 left")
    studio.press("Punch")
    studio.sees("does not answer")
    with hosts.local_server("--port", address.rpartition(":")[2].strip("/")):
        studio.press("Try again")
        studio.sees("step D4", ".log")


@pytest.mark.parametrize("width", [360, 1280])
def test_axe_finds_nothing_serious(visit, site, width):
    with hosts.local_server() as (_, address):
        studio = visit(address, viewport={"width": width, "height": 800})
        screens = {"": "How to print", "hint": "Best turn", "play": "Turn 1", "design": "Par 5"}
        screens |= {
            "play?moves=concede": "Replay",
            "minocard?dpi=0": "another look",
            "rules": "Show more",
        }
        for name, words in screens.items():
            studio.go(name)
            studio.sees(words)
            assert studio.serious_faults() == [], name
