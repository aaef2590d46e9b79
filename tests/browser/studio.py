"""The studio as a visitor uses it."""

import os
import shlex
import time
from pathlib import Path
from urllib.parse import parse_qs, quote, urlencode

from playwright.sync_api import expect

from tests.browser.hosts import ROOT

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}
SIDEWAYS = PHONE | {"viewport": {"width": 700, "height": 340}}
DEVICES = {"phone": PHONE, "desktop": DESKTOP}
# For this long, the page ignores a tap on a control that has just come under the finger.
DOUBLE_TAP_S = 0.4
# Holds each of Python's answers back for as long as `window.delay(name)` says, and lists them.
ANSWERED = "  if (reply.answer) return"
HELD_BACK = "  await window.delay?.(name); (window.answered ??= []).push(text);\n"


class Studio:
    def __init__(self, browser, address, **settings):
        self.address, self.faults = address, []
        self.is_site = address.count("/") > 3
        usual = {"reduced_motion": "reduce", "locale": "en-GB", "service_workers": "block"}
        self.has_touch = (PHONE | settings)["has_touch"]
        self.downloads, self._changes, self._last_touch = [], {}, 0
        context = browser.new_context(**PHONE | usual | settings)
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("download", lambda download: self.downloads.append(download))
        page.on("pageerror", self.faults.append)
        page.on("dialog", self.faults.append)
        page.on("console", lambda m: "Security Policy" in m.text and self.faults.append(m.text))
        ours = (address, "blob:", "data:")
        page.on("request", lambda r: r.url.startswith(ours) or self.faults.append(r.url))

    def change_source(self, file, old, new):
        """Serve one of the page's files with this change."""
        source = self._changes.get(file) or (ROOT / "pnp/web/page" / file).read_text("utf-8")
        assert old in source
        self._changes[file] = body = source.replace(old, new)
        self.page.route(
            f"**/{file}", lambda r: r.fulfill(body=body, content_type="text/javascript")
        )

    def hold_answers(self, delay):
        """`delay` is a JavaScript function from a question's name to a promise."""
        self.change_source("python.js", ANSWERED, HELD_BACK + ANSWERED)
        self.page.add_init_script(f"window.delay = {delay}")

    def go(self, name="", **options):
        query = urlencode({key.replace("_", "-"): v for key, v in options.items()}, quote_via=quote)
        self.page.goto(f"{self.address}#{name}{query and '?'}{query}")

    @property
    def options(self):
        query = self.page.evaluate("location.hash").partition("?")[2]
        return {name: values[-1] for name, values in parse_qs(query).items() if name != "language"}

    @property
    def command(self):
        expect(self.page.locator(".notes code")).to_contain_text("pnp")
        return shlex.split(self.page.locator(".notes code").text_content())[1:]

    def control(self, name):
        named = {"name": name, "exact": True}
        return self.page.get_by_role("button", **named).or_(self.page.get_by_role("link", **named))

    def touch(self, locator):
        """Even a button that looks unusable, since that says why."""
        locator.scroll_into_view_if_needed()
        self.pause()
        is_dimmed = locator.get_attribute("aria-disabled") == "true"
        locator.tap(force=is_dimmed) if self.has_touch else locator.click(force=is_dimmed)
        self._last_touch = time.monotonic()

    def pause(self):
        """Wait until the next tap cannot be taken for the second of a double tap."""
        time.sleep(max(0, self._last_touch + DOUBLE_TAP_S - time.monotonic()))

    def double_tap(self, locator, between=lambda: None, offset=None):
        """Tap twice at one spot, with `between` called in between.

        However long that takes, the browser is told that the taps were 250 ms apart.
        """
        point, now = self._aim(locator, offset), time.time()
        self._tap_at(point, now)
        between()
        time.sleep(max(0, now + 0.25 - time.time()))
        self._tap_at(point, now + 0.25)

    def tap_during(self, locator, change):
        """Tap once, with `change` called while the finger is down."""
        self._tap_at(self._aim(locator), time.time(), change)

    def _aim(self, locator, offset=None):
        locator.scroll_into_view_if_needed()
        self.pause()
        box = locator.bounding_box()
        right, down = offset or (box["width"] / 2, box["height"] / 2)
        return {"x": box["x"] + right, "y": box["y"] + down}

    def _tap_at(self, point, timestamp, while_down=lambda: None):
        session = self.page.context.new_cdp_session(self.page)
        if self.has_touch:
            method = "Input.dispatchTouchEvent"
            down = {"type": "touchStart", "touchPoints": [point]}
            up = {"type": "touchEnd", "touchPoints": []}
        else:
            method = "Input.dispatchMouseEvent"
            down = {"type": "mousePressed", "button": "left", "clickCount": 1, **point}
            up = down | {"type": "mouseReleased"}
        session.send(method, down | {"timestamp": timestamp})
        while_down()
        session.send(method, up | {"timestamp": timestamp})
        self._last_touch = time.monotonic()

    def press(self, name):
        self.touch(self.control(name).first)

    def by_header(self, name):
        self.touch(self.page.locator("header").get_by_role("link", name=name))

    def choose_job(self, title):
        if self.has_touch:
            self.page.locator(".tabs select").select_option(label=title)
        else:
            self.press(title)

    def field(self, label):
        field = self.page.get_by_label(label, exact=True)
        field.wait_for(state="attached")
        if not field.is_visible():
            self.touch(self.page.locator("button.more"))
        return field

    def sees(self, words, where="main"):
        expect(self.page.locator(where)).to_contain_text(words)

    def misses(self, words, where="main"):
        expect(self.page.locator(where)).not_to_contain_text(words)

    def has_in_sight(self, selector):
        expect(self.page.locator(selector).first).to_be_in_viewport(ratio=0.99)

    def tap(self, space, where=".stage"):
        self.touch(self.page.locator(f"{where} [data-space={space}]"))

    def swipe(self, start, down):
        """With a real finger, which the browser may take for a scroll."""
        session, (x, y) = self.page.context.new_cdp_session(self.page), start
        points = [{"x": x, "y": y + down * step / 10} for step in range(11)]
        for kind, touched in [
            ("touchStart", points[:1]),
            *(("touchMove", [p]) for p in points[1:]),
            ("touchEnd", []),
        ]:
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touched})

    def preview(self):
        expect(self.page.locator(".pages")).to_have_attribute("aria-busy", "false")
        return self.page.locator(".pages img")

    def download(self, button=None):
        with self.page.expect_download() as waiting:
            self.press(button) if button else self.touch(self.page.locator("#download"))
        return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()

    def upload(self, option, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.locator(f"input[data-option={option}]").set_input_files(file)

    def serious_faults(self):
        """By axe-core, and a page that is wider than the screen."""
        self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = self.page.evaluate("axe.run({preload: false})")["violations"]
        faults = [
            (f["id"], f["nodes"][0]["html"])
            for f in found
            if f["impact"] in ("serious", "critical")
        ]
        return faults + ["too wide"] * self.page.evaluate(
            "document.documentElement.scrollWidth > innerWidth"
        )
