"""Firefox and WebKit through Selenium, since Playwright drives only its own builds of them."""

import base64
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver
    from selenium.webdriver.remote.webelement import WebElement

ENGINES = ("firefox", "webkit")
PATIENCE = 90  # In seconds.
SCREEN = 3200  # The side of Xvfb's screen, in pixels.
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
GECKODRIVER = shutil.which("geckodriver")
WEBKIT_DRIVER = shutil.which("WebKitWebDriver")
XVFB = shutil.which("Xvfb")
DISPLAY = os.environ.get("DISPLAY")

SHOW = """
arguments[0].scrollIntoView({ block: "nearest", behavior: "instant" });
const frame = () => new Promise(requestAnimationFrame);
const { left, top, right, bottom } = arguments[0].getBoundingClientRect();
// WebKit pictures only what it last painted.
return frame().then(frame).then(frame).then(() => [left, top, right, bottom]);
"""
# Keeps the next file that the page offers, in place of the browser's dialog. It takes the blob
# when its address is made, since the page's security policy forbids fetching that address.
CATCH_FILE = """
const blobs = new Map();
const { createObjectURL } = URL;
const { click } = HTMLAnchorElement.prototype;
URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  blobs.set(address, blob);
  return address;
};
window.offeredFile = new Promise((resolve) => {
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return click.call(this);
    URL.createObjectURL = createObjectURL;
    HTMLAnchorElement.prototype.click = click;
    const reader = new FileReader();
    reader.onload = () => resolve([this.download, reader.result.split(",")[1]]);
    reader.readAsDataURL(blobs.get(this.href));
  };
});
"""


def is_installed(name: str) -> bool:
    programs = {"firefox": [FIREFOX, GECKODRIVER], "webkit": [WEBKIT_DRIVER, DISPLAY or XVFB]}
    return all(programs[name]) and find_spec("selenium") is not None


@contextmanager
def driver(name: str, downloads: Path, size: tuple[int, int]) -> Iterator["WebDriver"]:
    """A new browser whose page has this width and height. Use `download` to get a file from it."""
    # Each driver's path is given, so Selenium Manager should never run. These are for if it does.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    downloads.mkdir(parents=True, exist_ok=True)
    assert name in ENGINES
    with _firefox(downloads) if name == "firefox" else _webkit() as browser:
        browser.set_script_timeout(PATIENCE)
        _move_to_popup(browser)
        if name == "webkit" and not DISPLAY:
            # With no window manager, the focus is under the pointer, in the screen's middle.
            browser.set_window_position(SCREEN // 2, SCREEN // 2)
        resize(browser, size)
        yield browser


def visit(browser: "WebDriver", address: str) -> None:
    """Loads the page anew. Firefox's `get` does not wait if the old page has the same fragment."""
    browser.get("about:blank")
    browser.get(address)


def resize(browser: "WebDriver", size: tuple[int, int]) -> None:
    from selenium.webdriver.support.wait import WebDriverWait

    width, height = size
    frame = browser.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    browser.set_window_size(width + frame[0], height + frame[1])
    WebDriverWait(browser, 10, 0.05).until(
        lambda _: browser.execute_script("return [innerWidth, innerHeight]") == [width, height],
        f"the page cannot be made {width} by {height}",
    )


def screenshot(element: "WebElement") -> bytes:
    """A PNG of an element that fits the window. WebKit's own picture of one is cut short."""
    box = element.parent.execute_script(SHOW, element)
    Image.open(BytesIO(element.parent.get_screenshot_as_png())).crop(box).save(
        png := BytesIO(), "PNG"
    )
    return png.getvalue()


def download(browser: "WebDriver", downloads: Path, press: Callable[[], object]) -> Path:
    """The file that `press` makes the page offer, once it is whole.

    Firefox saves it. MiniBrowser always asks where to, so there we save the page's blob ourselves.
    """
    from selenium.webdriver.support.wait import WebDriverWait

    if browser.name != "firefox":
        browser.execute_script(CATCH_FILE)
        press()
        name, data = browser.execute_script("return window.offeredFile")
        file: Path = downloads / name
        file.write_bytes(base64.b64decode(data))
        return file

    def finished(_: object) -> Path | None:
        new = set(downloads.iterdir()) - old
        whole = all(file.suffix != ".part" and file.stat().st_size for file in new)
        return new.pop() if new and whole else None

    old = set(downloads.iterdir())
    press()
    waiting = WebDriverWait(browser, PATIENCE, 0.1, ignored_exceptions=[FileNotFoundError])
    saved = waiting.until(finished, "no file was saved")
    assert saved
    return saved


def _move_to_popup(browser: "WebDriver") -> None:
    """A window with toolbars cannot be as narrow as a phone."""
    from selenium.webdriver.support.wait import WebDriverWait

    first = browser.current_window_handle
    browser.execute_script("open('about:blank', '', 'popup,width=600,height=600')")
    (popup,) = WebDriverWait(browser, 10, 0.05).until(
        lambda _: set(browser.window_handles) - {first}, "no popup opened"
    )
    browser.switch_to.window(popup)


def _firefox(downloads: Path) -> "WebDriver":
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = str(FIREFOX)
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)  # That is: the folder below.
    options.set_preference("browser.download.dir", str(downloads.resolve()))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("pdfjs.disabled", True)  # Or a saved PDF opens in a new tab.
    return webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER))


@contextmanager
def _webkit() -> Iterator["WebDriver"]:
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()  # WebKitWebDriver knows where its MiniBrowser is.
    options.add_argument("--automation")
    options.add_argument("--javascript-can-open-windows-automatically=true")
    with _display() as display:
        # Under this locale, `navigator.language` is "en-US" on any machine.
        environment = {**os.environ, "DISPLAY": display, "LC_ALL": "C"}
        service = webdriver.WebKitGTKService(WEBKIT_DRIVER, env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def _display() -> Iterator[str]:
    if DISPLAY:
        yield DISPLAY
        return
    screen = f"{SCREEN}x{SCREEN}x24"
    command = [str(XVFB), "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            assert xvfb.stdout
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
