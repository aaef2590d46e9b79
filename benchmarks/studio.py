"""Measure the studio's speed and size, as `pnp web` and as a site. Exits 1 on a missed target.

Usage: python benchmarks/studio.py   (Linux, with Chromium, npm and the browser extra)
"""

import gzip
import json
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from measure import Table, floor_seconds
from playwright.sync_api import Browser, Page, sync_playwright

from pnp.web.studio.shortcuts import FIRST_SEED

sys.path.append(str(Path(__file__).parents[1]))
hosts = import_module("tests.browser.hosts")

RUNS = 5
# How many first visits are timed. Each starts Python anew, and so does the B beside it.
VISITS = 3
PATIENCE_MS = 90_000
CLASS_PACK = "mazes=15&difficulty=rising&copies=2&answers=1"
FORM_BUTTONS = ".home a[href*=seed]"
SHOWN = ".pages[aria-busy=false] img"
# Each of these scripts acts in the page, and gives the seconds until the result is on the screen.
TAP = """async (space) => {
  const began = performance.now();
  const cell = document.querySelector(`.stage .front [data-space=${space}]`);
  cell.click();
  do await new Promise(requestAnimationFrame); while (!cell.matches(".minotaur"));
  return (performance.now() - began) / 1000;
}"""
CHANGE_INK = """async () => {
  const began = performance.now(), ink = document.querySelector("[name=ink]");
  const image = () => document.querySelector(".pages img"), old = image().src;
  ink.value = ink.value === "mono" ? "color" : "mono";
  ink.dispatchEvent(new Event("change"));
  do await new Promise(requestAnimationFrame); while (image().src === old || !image().complete);
  return (performance.now() - began) / 1000;
}"""
ASK_A_MASTER = """async () => {
  const began = performance.now();
  document.querySelector(".moves > button:last-child").click();
  do await new Promise(requestAnimationFrame); while (!document.querySelector(".hint"));
  return (performance.now() - began) / 1000;
}"""
# Presses the control with this selector and these words, in the first frame that shows it.
# Playwright's own waits would add up to half a second each.
PRESS = """async ([selector, words]) => {
  const all = () => [...document.querySelectorAll(selector)];
  const find = () => all().find((each) => each.innerText.includes(words));
  do await new Promise(requestAnimationFrame); while (!find());
  find().click();
}"""
START_WORKER = "new Promise(ok => new Worker('worker.js', {type: 'module'}).onmessage = () => ok())"
BARE_PYODIDE = (
    """import { loadPyodide } from "./pyodide/pyodide.mjs"; await loadPyodide(); postMessage(1);"""
)


def timed(browser: Browser, act: Callable[[Page], object]) -> float:
    """The median seconds that `act` takes, each time in a new page with an empty cache.

    If `act` returns a reading of the clock, that counts as its end.
    """
    times = []
    for _ in range(VISITS):
        with browser.new_context() as context:
            page = context.new_page()
            began = time.perf_counter()
            ended = act(page)
            times.append((ended if isinstance(ended, float) else time.perf_counter()) - began)
    return median(times)


def start_server(page: Page) -> float:
    """Start `pnp web`, and return the clock's reading when its first preview is shown."""
    with hosts.local_server() as (_, address):
        page.goto(f"{address}#minocard")
        page.wait_for_selector(SHOWN)
        return time.perf_counter()


def tap_seconds(page: Page, address: str) -> float:
    """The median seconds from a tap until the Minotaur has moved, five turns into a game."""
    moves = "".join(f"step D4 C4; fill A{row} B{row + (row == 4) * 3}; " for row in range(1, 6))
    page.goto(f"{address}#play?role=both&moves={moves}")
    page.wait_for_selector(".stage .minotaur")
    page.wait_for_timeout(6000)  # Until every worker has started.
    times = []
    for _ in range(2 * RUNS):
        times.append(float(page.evaluate(TAP, "D4")))
        page.keyboard.press("u")
        page.wait_for_selector(".stage .front [data-space=C4].minotaur")
    return median(times)


def masters_seconds(page: Page, address: str) -> float:
    """The most seconds that a master takes over one of a hand's first moves, with 3 to 5 players.

    It is timed by asking for a hint, which is a master's move.
    """
    times = []
    for players in (3, 4, 5):
        page.goto(f"{address}#table?players={players}&seed=a")
        for _ in range(RUNS):
            page.wait_for_selector(".moon-game[aria-busy=false]:not([data-state=waiting])")
            times.append(float(page.evaluate(ASK_A_MASTER)))
            before = page.url
            page.locator(".hand .hinted, .moves .primary").first.dispatch_event("click")
            page.wait_for_function("before => location.href !== before", arg=before)
    return max(times)


def megabytes(pid: int) -> float:
    """The memory that a process and all its descendants are using, in megabytes."""
    own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 2**20
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return own + sum(megabytes(int(child)) for child in children)


def memory_growth() -> float:
    """The server's memory after 500 previews, as a multiple of its memory after 50."""
    sizes = {}
    with hosts.local_server() as (process, address):
        for number in range(1, 501):
            options = [["seed", str(number)], ["difficulty", "easy"], ["copies", "3"]]
            message = {
                "do": "preview",
                "options": options,
                "details": {"job": "minocard", "pages": "2"},
            }
            assert b'"answer"' in urlopen(f"{address}ask", json.dumps(message).encode()).read()
            sizes[number] = megabytes(process.pid)
    return sizes[500] / sizes[50]


def measure_server(browser: Browser, table: Table) -> None:
    floor = floor_seconds()
    table.at_most(
        "`pnp web`: to a first preview", timed(browser, start_server) / floor, 15, "{:.1f}F"
    )
    with hosts.local_server() as (_, address), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}#minocard")
        page.wait_for_selector(SHOWN)
        change = median(page.evaluate(CHANGE_INK) for _ in range(2 * RUNS))
        table.at_most("`pnp web`: a changed option to its preview", change / floor, 2, "{:.1f}F")
        table.at_most(
            "`pnp web`: a tap to its move", tap_seconds(page, address) / floor, 0.5, "{:.2f}F"
        )
    table.at_most(
        "`pnp web`: memory after 500 previews, over that after 50", memory_growth(), 1.5, "{:.2f}"
    )


def bare_seconds(browser: Browser, folder: Path) -> float:
    """Measure the unit B: the median seconds that Pyodide alone takes to start."""
    folder.mkdir(exist_ok=True)
    if not (folder / "pyodide").exists():
        (folder / "pyodide").symlink_to(hosts.ROOT / "node_modules/pyodide")
    (folder / "worker.js").write_text(BARE_PYODIDE)
    with hosts.file_host(folder) as address:
        return timed(browser, lambda page: (page.goto(address), page.evaluate(START_WORKER)))


def download(page: Page) -> None:
    """Wait for the form's preview, and then download its file."""
    with page.expect_download(timeout=PATIENCE_MS):
        page.evaluate(PRESS, ["main:has(.pages[aria-busy=false] img) #download", ""])


def by_button(address: str, label: str, page: Page) -> None:
    page.goto(address)
    page.evaluate(PRESS, [FORM_BUTTONS, label])
    download(page)


def gzipped_megabytes(browser: Browser, site: Path, act: Callable[[str, Page], object]) -> float:
    """How much a first visit fetches while `act` uses the site, were the host to gzip each file."""
    fetched: set[Path] = set()
    with hosts.file_host(site, fetched) as address, browser.new_context() as context:
        act(address, context.new_page())
        files = [path / "index.html" if path.is_dir() else path for path in list(fetched)]
    return sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file()) / 1e6


def another_sheet(address: str, page: Page) -> None:
    page.goto(address)
    page.get_by_role("link", name="Print the cards").click()
    page.wait_for_selector(SHOWN)
    page.get_by_role("button", name="Another maze").click()
    page.wait_for_url(lambda url: "seed=" in url and FIRST_SEED not in url)
    download(page)


def measure_waits(browser: Browser, table: Table, site: Path, address: str) -> None:
    """Time a first visit, from opening the site to having a file. B is measured anew for each."""
    seeds = count()

    def class_pack(page: Page) -> None:
        page.goto(f"{address}#minocard?{CLASS_PACK}&seed={next(seeds)}")
        download(page)

    page = browser.new_page()
    page.goto(address)
    page.wait_for_selector(".home .emblem img")
    first, *others = page.locator(FORM_BUTTONS).all_inner_texts()
    page.close()
    waits: dict[str, tuple[Callable[[Page], None], float]]
    waits = {f"“{first}” to its file": (partial(by_button, address, first), 0.3)}
    waits |= {f"“{each}” to its file": (partial(by_button, address, each), 2) for each in others}
    waits["15 rising mazes, twice each, with answers"] = class_pack, 6
    units = []
    for name, (act, most) in waits.items():
        units.append(bare_seconds(browser, site.with_name("bare")))
        table.at_most(f"Static site: {name}", timed(browser, act) / units[-1], most, "{:.2f}B")
    size = gzipped_megabytes(browser, site, lambda at, page: by_button(at, first, page))
    table.at_most(f"Static site: fetched for “{first}”", size, 1, "{:.2f} MB")
    size = gzipped_megabytes(browser, site, another_sheet)
    table.at_most("Static site: fetched up to a first new sheet", size, 8.5, "{:.2f} MB")
    print(f"B was {median(units):.2f} s.", file=sys.stderr)


def measure_site(browser: Browser, table: Table, site: Path) -> None:
    with hosts.file_host(site) as address:
        measure_waits(browser, table, site, address)
        with browser.new_context() as context:
            tap = tap_seconds(context.new_page(), address) / floor_seconds()
        table.at_most("Static site: a tap to its move", tap, 0.5, "{:.2f}F")
        with browser.new_context() as context:
            slowest = masters_seconds(context.new_page(), address)
        table.at_most("Static site: a master's slowest move", slowest, 1, "{:.2f} s")


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        figures, chromium = Table(), hosts.launch(playwright)
        measure_server(chromium, figures)
        hosts.build_site(built := Path(scratch, "site"))
        measure_site(chromium, figures, built)
    sys.exit(figures.exit_code)
