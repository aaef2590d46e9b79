"""The studio as a visitor uses it."""

from pathlib import Path
from urllib.parse import parse_qs, quote, urlencode

from playwright.sync_api import expect

from tests.browser.hosts import ROOT

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "locale": "en-GB"}


class Studio:
    def __init__(self, browser, address, **settings):
        self.address, self.faults = address, []
        self.is_site = address.count("/") > 3
        context = browser.new_context(**PHONE | {"reduced_motion": "reduce"} | settings)
        self.page = page = context.new_page()
        page.set_default_timeout(90_000)
        page.on("pageerror", self.faults.append)
        page.on("dialog", self.faults.append)
        page.on("console", lambda m: "Security Policy" in m.text and self.faults.append(m.text))
        ours = (address, "blob:", "data:")
        page.on("request", lambda r: r.url.startswith(ours) or self.faults.append(r.url))

    def go(self, name="", **options):
        query = urlencode({key.replace("_", "-"): v for key, v in options.items()}, quote_via=quote)
        self.page.goto(f"{self.address}#{name}{query and '?'}{query}")

    @property
    def options(self):
        query = self.page.evaluate("location.hash").partition("?")[2]
        return {name: values[-1] for name, values in parse_qs(query).items()}

    def press(self, name):
        named = {"name": name, "exact": True}
        self.page.get_by_role("button", **named).or_(self.page.get_by_role("link", **named)).click()

    def sees(self, words, where="main"):
        expect(self.page.locator(where)).to_contain_text(words)

    def tap(self, space):
        self.page.locator(f".card .board:not([inert]) [data-space={space}]").tap()

    def preview(self):
        expect(self.page.locator(".pages")).to_have_attribute("aria-busy", "false")
        return self.page.locator(".pages img")

    def download(self, button="Download PDF"):
        with self.page.expect_download() as waiting:
            self.press(button)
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
