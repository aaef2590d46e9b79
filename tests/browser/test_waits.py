"""The static site's ready files and its workers: the same bytes, and an end to any failure."""

import pytest
from playwright.sync_api import expect

from pnp.web.studio.shortcuts import shortcuts
from tests.browser import hosts
from tests.browser.test_print import file_of

BUTTONS = ".home a[href*=seed]"
LONG_RUN = {"seed": "shared", "mazes": 6, "difficulty": "rising", "answers": 1}
CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', {value: %d})"
# Counts the workers that the page has started, and those that it has not ended.
WATCH_WORKERS = """window.started = 0; window.living = new Set();
window.Worker = class extends Worker {
  constructor(...all) { super(...all); window.started++; window.living.add(this) }
  terminate() { super.terminate(); window.living.delete(this) }
}"""
LISTENS = "self.onmessage = ({ data }) => "
OWN_RULES = "# Tag ☂\n\nRun.[^1]\n\n| a | b |\n|---|---|\n| ♞ | é |\n\n[^1]: Fast.\n"


@pytest.fixture
def host(site):
    with hosts.file_host(site) as address:
        yield address


def with_cores(studio, cores):
    studio.page.add_init_script(f"{CORES % cores}; {WATCH_WORKERS}")
    return studio


def press_button(studio, number):
    studio.go()
    expect(studio.page.locator(BUTTONS)).to_have_count(len(shortcuts()))
    studio.touch(studio.page.locator(BUTTONS).nth(number))
    studio.preview().first.wait_for()


def doom_workers(studio, site, condition):
    """Make a worker end without a word, on a message for which this JavaScript is true."""
    source = (site / "worker.js").read_text("utf-8")
    assert LISTENS in source
    body = source.replace(LISTENS, f"{LISTENS}{condition} ? self.close() : ")
    studio.page.context.route(
        "**/worker.js*", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )


@pytest.mark.parametrize("locale", ["en-US", "de-DE"])
def test_the_short_kit_needs_no_python(visit, host, pnp, locale):
    studio = visit(host, locale=locale)
    studio.page.context.route("**/pyodide/**", lambda route: route.abort())
    press_button(studio, 0)
    assert "--short" in studio.command
    assert studio.download() == file_of(studio, pnp)


def test_each_button_of_the_first_screen_gives_its_commands_file_with_no_search(visit, host, pnp):
    studio = with_cores(visit(host), 2)
    for number in range(len(shortcuts())):
        press_button(studio, number)
        assert studio.download() == file_of(studio, pnp)
    assert studio.page.evaluate("window.started") == 1  # A long search would have had a helper.


@pytest.mark.parametrize("cores", [1, 2])
def test_a_long_run_has_the_commands_bytes_with_one_worker_or_several(visit, host, pnp, cores):
    studio = with_cores(visit(host), cores)
    studio.go("minocard", **LONG_RUN)
    studio.preview()
    assert studio.download() == file_of(studio, pnp)
    assert (studio.page.evaluate("window.started") > 1) == (cores > 1)
    assert studio.page.evaluate("window.living.size") == 1


def test_stop_ends_all_of_a_jobs_workers_and_the_next_job_works(visit, host):
    studio = with_cores(visit(host), 2)
    studio.go("puzzles", seed="endless", count=240, booklet=1)
    studio.page.wait_for_function("() => window.living.size === 2")
    studio.page.evaluate("() => { window.busy = [...window.living] }")
    studio.press("Stop")
    studio.sees("Stopped.")
    studio.page.wait_for_function("() => !window.living.has(window.busy[1])")
    studio.go("calibrate")
    assert studio.download()[1].startswith(b"%PDF")
    assert studio.page.evaluate("window.living.size") == 1


def test_a_worker_that_dies_is_reported_and_the_next_job_works(visit, site, host):
    studio = visit(host)
    doom_workers(studio, site, "data.includes('doomed')")
    studio.go("minocard", seed="doomed")
    studio.sees("The work stopped before it was done.")
    studio.go("calibrate")
    assert studio.download()[1].startswith(b"%PDF")


def test_a_helper_that_dies_loses_nothing(visit, site, host, pnp):
    studio = with_cores(visit(host), 2)
    # Only a helper is sent a task before any question.
    is_helper = "!(self.wasAsked ||= !data.startsWith('{\"task'))"
    doom_workers(studio, site, is_helper)
    studio.go("puzzles", seed="helped", count=16, booklet=1)
    studio.preview()
    assert studio.download() == file_of(studio, pnp)
    assert studio.page.evaluate("window.started") > 1


@pytest.mark.parametrize("archive", ["more.zip", "symbols.zip"])
def test_a_later_archive_that_cannot_be_fetched_is_reported_and_tried_again(visit, host, archive):
    studio = visit(host)
    studio.page.context.route(f"**/{archive}", lambda route: route.abort())
    studio.go("kit", seed="é", short=1)
    studio.sees("could not be loaded")
    studio.page.context.unroute(f"**/{archive}")
    studio.press("Try again")
    assert studio.download()[1].startswith(b"%PDF")


def test_after_a_look_at_the_first_screen_everything_works_offline(visit, site, pnp, tmp_path):
    with hosts.file_host(site) as address:
        studio = visit(address, service_workers="allow")
        studio.go()
        studio.sees("works offline", "footer")
    studio.page.reload()
    for number in range(len(shortcuts())):
        press_button(studio, number)
        assert studio.download() == file_of(studio, pnp)
    (tmp_path / "tag.md").write_text(OWN_RULES, "utf-8")
    studio.go("rules")
    studio.upload("text", "tag.md", OWN_RULES.encode())
    studio.sees("tag.md", ".notes code")
    assert studio.download() == file_of(studio, pnp)
    for screen, shown in [("read", "h2"), ("play", ".minotaur"), ("table", ".hand")]:
        studio.go(screen)
        studio.page.locator(f"main {shown}").first.wait_for()
