"""Firefox and WebKit: preview, download, play through a flip, and paint."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from pnp.local.pool import all_cores
from tests.browser import engines, hosts

FLIPPED = "step+D4%2C+punch+D4%2C+flip..."
COUNT_WORKERS = """window.workers = 0;
window.Worker = class extends Worker { constructor(...all) { super(...all); window.workers++ } }"""
# A card that is edge on cannot be clicked or pictured.
TURNED = """const turning = document.querySelector(".stage .board")?.getAnimations() ?? [];
return Promise.allSettled(turning.map(each => each.finished)).then(() => true)"""


@pytest.fixture(params=engines.ENGINES)
def other(request, tmp_path):
    if not engines.is_installed(request.param):
        pytest.skip(f"this needs {request.param} and its driver")
    with engines.driver(request.param, tmp_path / "downloads", (1280, 800)) as browser:
        yield browser


def find(browser, selector):
    from selenium.webdriver.support.wait import WebDriverWait

    waiting = WebDriverWait(browser, engines.PATIENCE * 2, 0.05)
    found = waiting.until(lambda browser: browser.find_element("css selector", selector))
    browser.execute_script(TURNED)
    return found


def likeness(png):
    """Blurred, since each browser smooths its edges in its own way."""
    image = Image.open(BytesIO(png)).convert("L").resize((127, 178), Image.Resampling.LANCZOS)
    return image.filter(ImageFilter.GaussianBlur(1))


def distance(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).rms[0]


@pytest.mark.skipif(all_cores() < 2, reason="one core gets one worker")
def test_several_workers_make_the_commands_file(other, site, pnp, tmp_path):
    with hosts.file_host(site) as address:
        engines.visit(other, f"{address}#calibrate?paper=a4&language=en")
        find(other, ".pages[aria-busy=false] img")
        other.execute_script(COUNT_WORKERS)
        other.execute_script("location.hash = '#puzzles?seed=shared&count=12&booklet=1&paper=a4'")
        find(other, "main:has([name=booklet]) .pages[aria-busy=false] img")
        file = engines.download(other, tmp_path / "downloads", find(other, "#download").click)
        assert other.execute_script("return window.workers") >= 1
    assert file.read_bytes() == pnp.pdf("puzzles --seed shared --count 12 --booklet").data


def test_preview_download_flip_and_paint(other, address, visit, pnp, tmp_path):
    engines.visit(other, f"{address}#minocard?layout=classic&copies=3&paper=a4&language=en")
    page = find(other, ".pages[aria-busy=false] img")
    assert (
        other.execute_script(
            "return arguments[0].decode().then(() => arguments[0].naturalWidth)", page
        )
        > 0
    )
    file = engines.download(other, tmp_path / "downloads", find(other, "#download").click)
    assert file.read_bytes() == pnp.pdf("minocard --layout classic --copies 3").data

    other.execute_script("location.hash = '#play?role=both'")
    find(other, ".stage [data-space=D4].playable").click()
    find(other, ".stage [data-space=D4].minotaur").click()
    find(other, ".stage [data-space=D4].hole")
    front = likeness(engines.screenshot(find(other, ".stage .front")))
    find(other, "[aria-keyshortcuts=f]").click()
    find(other, ".stage .back")
    assert FLIPPED in other.current_url
    back = likeness(engines.screenshot(find(other, ".stage .back")))

    chromium = visit(address, viewport={"width": 1280, "height": 800}, is_mobile=False)
    chromium.page.goto(f"{address}#play?role=both&moves={FLIPPED}")
    right = likeness(chromium.page.locator(".stage .back").screenshot())
    # As Firefox once drew it, with the mirrored front over the back.
    wrong = ImageChops.darker(right, ImageOps.mirror(front))
    assert distance(back, right) < distance(wrong, right) / 2

    other.execute_script("location.hash = '#design?layout=classic'")
    find(other, ".easel .front [data-space=A2]").click()
    find(other, ".easel .front [data-space=A2].paint0")
    assert "layout=AAAAAABBBC" in other.current_url
    assert "Winnable in" in find(other, ".verdict[aria-busy=false]").text
