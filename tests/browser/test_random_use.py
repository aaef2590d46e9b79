"""A seeded random walk through the studio, with Python's answers held back at random.

It edits a form, presses the first screen's buttons, double-taps, stops work and loses the server.
After each burst of steps, the form's fields, link, command, preview and download must all say the
same. After the walk, the first screen's buttons must do what they do for a new visitor.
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
# A button's file may differ in these from one visitor to the next.
FREE = ("paper", "seed")
DELAY = """() => {
  window.luck = ((window.luck ?? %d) * 48271) %% 2147483647;
  window.held = (window.held ?? 0) + 1;
  return new Promise(go => setTimeout(go, window.luck %% 500)).then(() => window.held--);
}"""
# Notes which commands each download may be of: the one that is shown as it comes, or that of a
# form which was left after its Download was pressed. It also lists the controls that taps reach.
WITNESS = """const click = HTMLAnchorElement.prototype.click;
const shown = () => document.querySelector(".notes code")?.textContent ?? "";
Object.assign(window, { pressed: [], left: [], reached: [] });
HTMLAnchorElement.prototype.click = function () {
  if (this.download) window.witness(shown(), window.left);
  click.call(this);
};
addEventListener("popstate", () => window.left.push(...window.pressed.splice(0)));
addEventListener("click", ({ target }) => {
  const control = target.closest("a, button, input, select, label, summary, .pages img");
  if (control) window.reached.push(control.textContent);
  if (target.id === "download") window.pressed.push(shown());
})"""
# These files are quick to make. For the other buttons, the walk compares what is asked for.
QUICK_FILES = ["Print the cards", "The Minocard with walls", "Print a board", "No deck? Print one"]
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
    "a plain link opens the last work": (
        "main.js",
        "linked.resumes &&",
        "!linked.options.length &&",
    ),
    "the header forgets the work": ("frame.js", "linkToWork(name)", "link(name)"),
    "a second tap lands on a new control": ("main.js", "  watchTaps();", ""),
    "a download ends with its screen": ("store.js", " || this.screen.owes?.(this.state)", ""),
    "Stop leaves a download wanted": ("store.js", "this.screen.withdraw?.(this.state) ?? ", ""),
    "a move waits for the server": ("store.js", "task.drop?.(this.state, outcome.message) ?? ", ""),
    "Stop starts the work anew": (
        "store.js",
        'this.#failed.set(key, new Problem(say("Stopped.")));',
        ";",
    ),
}

# The walk finds these faults sooner if it takes such steps more often.
FAVORED_STEPS = {
    "a deleted value stays": ["clear"],
    "a download outlives its form": ["download"],
    "a second tap lands on a new control": ["double_tap"],
    "a download ends with its screen": ["look_away_from_a_download"],
    "a move waits for the server": ["lose_the_server"],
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
        self.page.expose_function("witness", lambda *both: self.commands.append(both))
        self.page.add_init_script(WITNESS)
        self.link()
        self.uploads[self.entry] = False

    def take(self, bursts, favored=()):
        steps = [self.type, self.type, self.clear, self.ink, self.upload, self.upload, self.link]
        steps += [self.back, self.reload, self.stop, self.download, self.download]
        steps += [self.press_a_first_button, self.double_tap, self.stop_a_download]
        steps += [self.look_away_from_a_download, self.lose_the_server]
        steps += 20 * [getattr(self, name) for name in favored]
        for _ in range(bursts):
            for step in self.dice.choices(steps, k=self.dice.randint(1, 3)):
                step()
                self.uploads[self.entry] = self.has_upload
            self.check()

    def compare_with(self, newcomer):
        """Check that each button of the first screen does what it does for a new visitor."""
        for index in range(self.first_buttons().count()):
            button = self.first_buttons().nth(index)
            label, address = button.inner_text(), button.get_attribute("href")
            self.studio.touch(button)
            newcomer.page.goto("about:blank")
            newcomer.page.goto(newcomer.address + address)
            ours, theirs = opened(self.studio), opened(newcomer)
            assert ours == theirs, label
            newcomer.page.evaluate("sessionStorage.clear()")
        label = self.dice.choice(QUICK_FILES)
        self.studio.touch(self.first_buttons().filter(has_text=label))
        file, (screen, options, _) = self.studio.download(), opened(self.studio)
        free = {name: value for name, value in self.studio.options.items() if name in FREE}
        newcomer.go(screen, **options | free)
        assert newcomer.download() == file

    def first_buttons(self):
        self.studio.by_header("the first page")
        self.page.locator(".home").wait_for()
        return self.page.locator(".home a")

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
        name = self.dice.choice(["copies", "seed", "layout"])
        self.fill(name, "classic" if name == "layout" else "2")
        self.fill(name, "")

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
            if self.entry in self.uploads:
                assert self.has_upload == self.uploads[self.entry]
            else:  # It may be another screen, or a form that the walk only passed through.
                self.link()

    def reload(self):
        before = self.has_upload
        self.wait_for_files()
        self.page.reload()
        assert self.has_upload == before

    def stop(self):
        left = """() => {
          // Each Stop ends one screen's work, and a few may have a download under way.
          for (let n = 0; n < 5; n++) document.querySelector(".activity button")?.click();
          return document.querySelectorAll(".activity").length;
        }"""
        assert self.page.evaluate(left) == 0

    def download(self):
        """And at once, perhaps, a change of mind."""
        self.studio.touch(self.page.locator("#download"))
        if self.dice.random() < 0.5:
            self.page.wait_for_timeout(60)
            self.ink()

    def press_a_first_button(self, tap=None):
        """Press one, and come back to the form by the header."""
        self.settle()
        form = opened(self.studio)
        buttons = self.first_buttons()
        (tap or self.studio.touch)(buttons.nth(self.dice.randrange(buttons.count())))
        if opened(self.studio)[0] == "minocard":
            self.link()
        else:
            self.studio.by_header("Print")
            assert opened(self.studio) == form

    def double_tap(self):
        def twice(button):
            self.page.evaluate("window.reached = []")
            self.studio.double_tap(button, lambda: opened(self.studio))
            self.page.wait_for_timeout(100)
            assert len(self.page.evaluate("window.reached")) == 1

        self.press_a_first_button(twice)

    def stop_a_download(self):
        self.settle()
        self.page.evaluate("document.querySelector('#download').click()")
        self.stop()
        self.ink()
        assert "form changed" not in self.page.locator("main").inner_text()

    def look_away_from_a_download(self):
        self.settle()
        before = len(self.commands)
        self.page.evaluate(
            """() => {
              document.querySelector("#download").click();
              document.querySelector(".brand").click();
            }"""
        )
        self.page.locator(".home").wait_for()
        self.wait_for_work()
        self.studio.by_header("Print")
        assert len(self.commands) == before + 1

    def lose_the_server(self):
        """Make a move and edit the form while nothing can be fetched. The site needs no server."""
        self.settle()
        self.studio.go("play", role="both")
        self.page.locator(".play[aria-busy=false]").wait_for()
        self.page.context.set_offline(True)
        self.studio.press("Punch")
        self.page.locator(".notice, .stage .hole").first.wait_for()
        self.page.context.set_offline(False)
        self.settle_tasks()
        self.page.locator(".play[aria-busy=false]").wait_for()
        assert ("moves" in self.studio.options) == self.studio.is_site
        self.page.context.set_offline(True)
        self.studio.by_header("Print")
        self.ink()
        self.download()
        self.page.context.set_offline(False)

    def wait_for_files(self):
        """Wait until the browser has taken each file that the page has offered."""
        while len(self.studio.downloads) < len(self.commands):
            self.page.wait_for_event("download")

    def wait_for_work(self):
        expect(self.page.locator(".activity")).to_have_count(0)
        self.page.wait_for_function("() => !window.held")

    def settle(self):
        self.page.evaluate("document.activeElement.blur()")
        self.settle_tasks()
        self.studio.preview()

    def settle_tasks(self):
        """Let all work finish, with "Try again" for what was stopped or has failed."""
        self.wait_for_work()
        while self.studio.control("Try again").count():
            self.studio.press("Try again")
            self.wait_for_work()

    def check(self):
        self.settle()
        image = self.studio.preview().first.get_attribute("src")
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
        self.wait_for_work()
        self.wait_for_files()
        while self.commands:
            (shown, left), file = self.commands.pop(0), self.studio.downloads.pop(0)
            if "" in left:
                continue  # A form was left before it showed its command.
            commands = [shlex.split(each)[1:] for each in {shown, *left} if each]
            assert Path(file.path()).read_bytes() in (self.pnp.pdf("", *c).data for c in commands)
        self.page.evaluate("window.pressed = []; window.left = []")


def opened(studio):
    """The screen that a link has opened, its options but for the free ones, and its uploads."""
    studio.page.wait_for_function("() => history.state && document.querySelector('main')")
    screen = studio.page.url.partition("#")[2].partition("?")[0]
    options = {name: value for name, value in studio.options.items() if name not in FREE}
    return screen, options, studio.page.evaluate("history.state.uploads")


def drawing(svg):
    """Without the title, which only a file has."""
    return svg[svg.index(b"<defs") :].replace(b"\n", b"").partition(b"<title")[0]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk_keeps_everything_in_step(studio, visit, pnp, seed):
    walk = Walk(studio, pnp, seed + 10 * studio.has_touch)
    walk.take(BURSTS)
    walk.compare_with(visit(studio.address))


def walk_until_it_fails(walk, newcomer, favored):
    for _ in range(3):
        walk.take(BURSTS, favored)
        walk.compare_with(newcomer)
        walk.link()
        walk.studio.downloads.clear()
        walk.commands.clear()


@pytest.mark.parametrize("fault", OLD_FAULTS)
def test_the_walk_finds_each_old_fault_when_it_is_put_back(visit, pnp, fault):
    with hosts.local_server() as (_, address):
        studio = visit(address)
        studio.change_source(*OLD_FAULTS[fault])
        with pytest.raises(AssertionError, match=r"^(?!Locator)"):  # Not a mere time-out.
            walk_until_it_fails(Walk(studio, pnp, 1), visit(address), FAVORED_STEPS.get(fault, ()))
