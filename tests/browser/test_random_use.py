"""A seeded random walk over a form, with Python's answers held back at random.

After each burst of steps, the fields, the link, the command, the preview and the download must
all say the same.
"""

import random
import shlex
from base64 import b64decode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import hosts

BURSTS = 14
UPLOAD = "mine.toml"
ARIADNE = (hosts.ROOT / "layouts/ariadne.toml").read_bytes()
DEFAULTS = {"copies": "1", "ink": "color"}
DELAY = """() => {
  window.luck = ((window.luck ?? %d) * 48271) %% 2147483647;
  window.held = (window.held ?? 0) + 1;
  return new Promise(go => setTimeout(go, window.luck %% 500)).then(() => window.held--);
}"""
# Notes the command that is shown at the moment of each download.
WITNESS = """const click = HTMLAnchorElement.prototype.click;
HTMLAnchorElement.prototype.click = function () {
  window.witness(document.querySelector(".notes code").textContent);
  click.call(this);
}"""
FIELDS = """() => [...document.querySelectorAll("form [name]:enabled")]
  .filter(field => ["copies", "seed", "layout", "ink"].includes(field.name) && field.value)
  .map(field => [field.name, field.value])"""
# Each fault that the studio once had, as the change that brings it back.
OLD_FAULTS = {
    "a deleted value stays": (
        "form.js",
        "oninput: (event) => choose(",
        "oninput: (event) => fieldOf(event).value && choose(",
    ),
    "an upload outlives a link": (
        "print.js",
        "      uploads,\n",
        "      uploads: last?.uploads ?? uploads,\n",
    ),
    "a reload drops an upload": ("route.js", "history.state?.uploads ?? []", "[]"),
    "a download outlives its form": (
        "store.js",
        "if (wanted.has(key)) continue;",
        "if (wanted.has(key) || key.includes('download')) continue;",
    ),
    "Stop starts the work anew": (
        "store.js",
        'this.#failed.set(key, new Problem(say("Stopped.")));',
        ";",
    ),
}


class Walk:
    def __init__(self, studio, pnp, seed):
        self.studio, self.page, self.pnp = studio, studio.page, pnp
        self.dice = random.Random(seed)
        self.commands = []
        # Whether each entry of the browser's history has the upload.
        self.uploads = {}
        Path(UPLOAD).write_bytes(ARIADNE)
        studio.hold_answers(DELAY % (seed + 1))
        self.page.expose_function("witness", lambda command: self.commands.append(command))
        self.page.add_init_script(WITNESS)
        self.link()

    def take(self, bursts):
        steps = [self.type, self.type, self.clear, self.ink, self.upload, self.upload, self.link]
        steps += [self.back, self.reload, self.stop, self.download, self.download]
        for _ in range(bursts):
            for step in self.dice.choices(steps, k=self.dice.randint(1, 3)):
                step()
                self.uploads[self.entry] = self.has_upload
            self.check()

    @property
    def entry(self):
        return self.page.evaluate("navigation.currentEntry.key")

    @property
    def has_upload(self):
        self.page.locator("form").wait_for()
        return self.page.locator(".chips button").count() > 0

    def fill(self, name, text):
        field = self.page.locator(f"#minocard-{name}")
        if not field.is_visible():
            self.studio.press("More options")
        if field.is_enabled():
            field.fill(text)
            assert self.studio.options.get(name, "") == text or (name, text) == ("seed", "")

    def type(self):
        name = self.dice.choice(["copies", "seed", "layout"])
        self.fill(name, self.dice.choice(["classic", "theseus"] if name == "layout" else "2345"))

    def clear(self):
        self.fill(self.dice.choice(["copies", "seed", "layout"]), "")

    def ink(self):
        field = self.page.locator("#minocard-ink")
        field.select_option("color" if field.input_value() == "mono" else "mono")

    def upload(self):
        before = self.entry
        self.studio.upload("layout", UPLOAD, ARIADNE)
        self.page.wait_for_function("key => navigation.currentEntry.key !== key", arg=before)

    def link(self):
        self.studio.go("minocard", difficulty="easy", seed=self.dice.randrange(10**6))
        assert not self.has_upload

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()
            assert self.has_upload == self.uploads.get(self.entry, False)

    def reload(self):
        before = self.has_upload
        self.page.reload()
        assert self.has_upload == before

    def stop(self):
        left = """() => {
          document.querySelector(".activity button")?.click();
          return document.querySelectorAll(".activity").length;
        }"""
        assert self.page.evaluate(left) == 0

    def download(self):
        """And at once, perhaps, a change of mind."""
        self.page.locator("#download").click()
        if self.dice.random() < 0.5:
            self.page.wait_for_timeout(60)
            self.ink()

    def check(self):
        self.page.evaluate("document.activeElement.blur()")
        if self.studio.control("Try again").count():
            self.studio.press("Try again")
        image = self.studio.preview().first.get_attribute("src")
        expect(self.page.locator(".activity")).to_have_count(0)
        self.page.wait_for_function("() => !window.held")
        command = self.studio.command
        flags = {flag[2:]: value for flag, value in zip(command[1::2], command[2::2], strict=True)}
        fields = DEFAULTS | dict(self.page.evaluate(FIELDS))
        linked = DEFAULTS | self.studio.options
        assert all(linked[name] == value for name, value in fields.items())
        fields |= {"layout": UPLOAD} if self.has_upload else {}
        assert {
            k: v for k, v in (DEFAULTS | flags).items() if k not in ("paper", "difficulty")
        } == fields
        first_page = Path(self.pnp.json("", *command, "--format", "svg")["files"][0])
        assert drawing(b64decode(image.partition(",")[2])) == drawing(first_page.read_bytes())
        self.studio.download()
        while self.commands:
            shown, file = self.commands.pop(0), self.studio.downloads.pop(0)
            assert shown, "a file came while no command was shown"
            assert Path(file.path()).read_bytes() == self.pnp.pdf("", *shlex.split(shown)[1:]).data


def drawing(svg):
    """Without the title, which only a file has."""
    return svg[svg.index(b"<defs") :].replace(b"\n", b"").partition(b"<title")[0]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk_keeps_everything_in_step(studio, pnp, seed):
    Walk(studio, pnp, seed + 10 * studio.has_touch).take(BURSTS)


@pytest.mark.parametrize("fault", OLD_FAULTS)
def test_the_walk_finds_each_old_fault_when_it_is_put_back(visit, pnp, fault):
    with hosts.local_server() as (_, address):
        studio = visit(address)
        studio.change_source(*OLD_FAULTS[fault])
        with pytest.raises(AssertionError, match=r"^(?!Locator)"):  # Not a mere time-out.
            Walk(studio, pnp, 1).take(3 * BURSTS)
