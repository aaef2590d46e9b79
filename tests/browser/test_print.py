from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from pnp.jobs import NAMES, request_type
from tests.browser import hosts

MARKUP = "<img src=x onerror=alert(1)>&amp;'\"</script>"
ARIADNE = (hosts.ROOT / "layouts/ariadne.toml").read_bytes()
MAZE = "A maze of your choice"
# The answer waits until the test calls `window.release()`.
UNTIL_RELEASED = (
    "name => name === '%s' && !window.release && new Promise(go => window.release = go)"
)


def file_of(studio, pnp, *more):
    (file,) = map(Path, pnp.json("", *studio.command, *more)["files"])
    return file.name, file.read_bytes()


def release(studio):
    """Let the held answer come, and wait until the page has had it."""
    before = studio.page.evaluate("window.answered.length")
    studio.page.evaluate("window.release()")
    studio.page.wait_for_function(f"() => window.answered.length > {before}")


def test_every_jobs_file_has_the_bytes_of_the_command_that_the_page_shows(visit, address, pnp):
    studio = visit(address)
    for name in NAMES:
        studio.go(
            name,
            **{
                "rules": {"text": "moon"},
                "puzzles": {"count": 4},
                "box-minocard": {"layout": "classic"},
            }.get(name, {}),
        )
        studio.sees(f"pnp {request_type(name).command}", ".notes code")
        assert 1 <= studio.preview().count() <= 2
        if name != "hint":
            more = ["--format", "pdf"] if name == "solve" else []
            assert studio.download() == file_of(studio, pnp, *more)


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("en-IE", "a4"), ("C", "a4")])
def test_the_first_sheet_is_three_cards_on_the_locales_paper(visit, address, locale, paper):
    studio = visit(address)
    for name, value in {"language": f"'{locale}'", "languages": f"['{locale}']"}.items():
        studio.page.add_init_script(
            f"Object.defineProperty(navigator, '{name}', {{value: {value}}})"
        )
    studio.go("minocard")
    assert studio.preview().count() == 1
    assert studio.options == {"copies": "3", "seed": "welcome", "paper": paper}
    for part in (".pages img", "text=Download PDF", "text=Another maze"):
        studio.has_in_sight(part)


def test_the_first_screen_tells_of_both_games_and_leads_to_printing_or_learning_each(studio):
    ways = {
        (".minocard", "Print the cards"): "Minocard cards",
        (".minocard", "Learn by playing"): "You are the Minotaur",
        (".moon", "Print a board"): "Shoot the Moon labyrinth",
        (".moon", "Read the rules"): "The Queen of Spades has built a labyrinth",
    }
    for (game, way), words in ways.items():
        studio.go()
        expect(studio.page.locator(".emblem img")).to_have_count(2)
        studio.touch(studio.page.locator(f".game{game}").get_by_role("link", name=way))
        studio.sees(words)


def test_the_address_follows_the_form_and_back_returns(studio):
    studio.go("minocard")
    studio.press("Another maze")
    studio.page.wait_for_url(lambda url: "seed=" in url and "welcome" not in url)
    studio.field("Copies").fill("10000")
    studio.sees("3,334 pages", ".length")
    assert studio.preview().count() == 2
    studio.press("Show more pages")
    expect(studio.page.locator(".pages img")).to_have_count(8)
    studio.page.go_back()
    studio.sees("--copies 3 ", ".notes code")


def test_a_value_that_is_typed_and_deleted_is_gone_everywhere(studio, pnp):
    studio.go("puzzles", seed="s", kind="escape", level=1, count=1)
    studio.field("Level").select_option("2")
    studio.field("Level").select_option(label="All levels")
    studio.field("Puzzles").fill("2")
    studio.sees("--count 2", ".notes code")
    assert "--level" not in studio.command
    studio.field("Level").select_option("1")
    studio.field("Puzzles").fill("")
    studio.sees("pnp puzzles --kind escape --level 1 --seed s --paper a4", ".notes code")
    assert studio.options == {"seed": "s", "kind": "escape", "level": "1", "paper": "a4"}
    assert studio.download() == file_of(studio, pnp)


def test_a_link_or_back_replaces_an_upload_and_a_reload_keeps_it(studio, pnp):
    Path("mine.toml").write_bytes(ARIADNE)
    studio.go("solve", layout="classic")
    studio.upload("layout", "mine.toml", ARIADNE)
    studio.sees("Ariadne", ".summary")
    studio.sees("The link does not carry", "footer")
    studio.page.reload()
    studio.sees("Ariadne", ".summary")
    assert studio.download() == file_of(studio, pnp, "--format", "pdf")
    studio.go("solve", layout="theseus")
    studio.sees("Theseus", ".summary")
    studio.misses("mine.toml")
    studio.page.go_back()
    studio.sees("mine.toml", ".chips")
    studio.page.go_back()
    studio.sees("Classic", ".summary")
    studio.go("minocard")
    studio.upload("layout", "mine.toml", ARIADNE)
    studio.sees("Ariadne", ".summary")
    studio.go("design", layout="classic")
    studio.press("Print this card")
    studio.sees("pnp minocard --copies 3 --layout classic --paper", ".notes code")


def test_a_download_is_never_of_a_form_that_has_changed_since(studio, pnp):
    studio.hold_answers(UNTIL_RELEASED % "download")
    studio.go("minocard", difficulty="easy")
    studio.press("Another maze")
    studio.touch(studio.page.locator("#download"))
    studio.page.wait_for_function("() => window.release")
    studio.field("Ink").select_option("mono")
    release(studio)
    studio.sees("The form changed before that download was ready")
    assert studio.download() == file_of(studio, pnp)
    assert len(studio.downloads) == 1


def test_download_takes_a_tap_although_the_preview_arrives_and_moves_it(visit, address):
    studio = visit(address)
    studio.hold_answers(UNTIL_RELEASED % "preview")
    studio.go("minocard", layout="classic")
    studio.page.wait_for_function("() => window.release")
    studio.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    button = studio.page.locator("#download")

    def let_the_preview_come():
        before = button.bounding_box()
        release(studio)
        assert abs(button.bounding_box()["y"] - before["y"]) > before["height"]

    with studio.page.expect_download() as waiting:
        studio.tap_during(button, let_the_preview_come)
    assert waiting.value.suggested_filename == "minocard-C3ERKVMK.pdf"


def test_a_late_answer_never_overwrites_a_newer_one(studio):
    studio.hold_answers(UNTIL_RELEASED % "preview")
    studio.go("minocard", layout="ariadne")
    studio.page.wait_for_function("() => window.release")
    studio.field(MAZE).fill("classic")
    studio.sees("Classic", ".summary")
    release(studio)
    assert "ariadne" in studio.page.evaluate("window.answered.at(-1)")
    assert studio.page.locator(".summary").inner_text().startswith("Classic")


def test_stop_stops_all_and_try_again_repeats_it(studio):
    studio.go("solve", layout="CPM7CP76", max_turns=12)
    studio.sees("Looking for a forced win in", ".waits")
    studio.touch(studio.page.locator("#download"))
    studio.press("Stop")
    studio.sees("Stopped.")
    assert studio.page.locator(".activity").count() == 0
    studio.press("Try again")
    studio.sees("Looking for a forced win in", ".waits")


def test_leaving_a_job_abandons_its_work_and_its_messages(studio):
    studio.go("solve", layout="CPM7CP76", max_turns=12)
    studio.sees("Looking for a forced win in 7", ".waits")
    studio.choose_job("Printer calibration")
    assert studio.preview().count() == 2
    studio.go("minocard", copies="many")
    studio.sees("is not a whole number")
    studio.choose_job("Printer calibration")
    studio.misses("is not a whole number")


def test_a_field_that_is_ruled_out_keeps_its_value(studio):
    studio.go("minocard", seed="mine", mazes=2, difficulty="easy")
    studio.field(MAZE).fill("c")
    studio.sees(f"It cannot go with “{MAZE}”.", "#minocard-seed-help")
    expect(studio.field("Seed")).to_be_disabled()
    studio.field(MAZE).fill("")
    studio.sees("--mazes 2 --seed mine --difficulty easy", ".notes code")
    expect(studio.field("The backs’ offset")).to_be_disabled()
    studio.field("Two-sided").check()
    expect(studio.field("The backs’ offset")).to_be_enabled()


def test_start_afresh_gets_past_any_link(studio):
    for options in ({"paper": "A5"}, {MARKUP: "1"}, {"save": "x.toml"}):
        studio.go("minocard", **options)
        studio.press("Start afresh")
        assert studio.preview().count() == 1


def test_a_printed_card_leads_to_a_game_on_it(studio):
    studio.go("minocard", seed="friday", minotaur_actions=4)
    studio.press("Play C2CACRTP on screen")
    studio.sees("C2CACRTP", ".setup")
    expect(studio.page.locator(".pips i")).to_have_count(4)


def test_screens_name_fields_and_never_flags(studio):
    studio.go("rules", text="moon")
    studio.sees("To fold them, choose “Booklet”.")
    studio.go("moon", seed="friday", length="quick")
    studio.sees("choose “Shape: Winding”")
    studio.go("rules")
    studio.upload("text", "old.txt", "Caf\xe9 rules".encode("cp1252"))
    studio.sees("set “Encoding”")
    studio.go("hint", moves="step D4...")
    studio.sees("Best turn: punch D4", ".summary")
    assert (studio.preview().count(), studio.page.locator("pre").count()) == (1, 0)
    for name in ("calibrate", "minocard"):
        studio.go(name)
        studio.preview()
        assert "--" not in studio.page.locator("main").inner_text()
    studio.sees("a perfect Minotaur wins in 6 turns")


def test_large_print_is_one_box_to_tick_on_each_form(studio):
    box = studio.page.get_by_role("checkbox", name="Large print")
    studio.go("minocard", layout="classic", size="large")
    expect(box).to_be_checked()
    box.uncheck()
    studio.sees("1 page", ".length")
    box.check()
    studio.sees("4 pages", ".length")
    assert studio.download()[0] == "minocard-C3ERKVMK-large.pdf"
    for form, options in [
        ("rules", {"text": "moon"}),
        ("puzzles", {"kind": "collapse", "level": 1, "count": 1}),
    ]:
        studio.go(form, booklet=1, **options)
        box.check()
        expect(studio.page.get_by_role("checkbox", name="Booklet")).to_be_disabled()
        assert studio.download()[0].endswith("-large-print.pdf")


def test_a_form_says_what_its_download_will_be(studio):
    studio.go("moon")
    studio.page.get_by_label("Board with pawns").check()
    studio.page.get_by_label("Size of the board").select_option(label="Four sheets")
    studio.sees("4 pages", ".length")
    assert "winding" in studio.command
    studio.go("minocard", layout="classic", copies=3)
    studio.page.get_by_label("With answers").check()
    studio.sees("2 pages, of which 1 has answers", ".length")
    studio.go("minocard", mazes=30, copies=2, difficulty="easy")
    # The last two pages are slips of rules.
    expect(studio.page.locator(".length")).to_have_text("22 pages")
    studio.sees("...and 25 more mazes", ".summary")
    studio.go("minocard", layout="classic", faces=1)
    assert len(ZipFile(BytesIO(studio.download("Download PDF files (zip)")[1])).namelist()) == 2


def test_errors_and_warnings_appear_in_sight(studio):
    studio.go("minocard", layout="classic")
    studio.field("Two-sided").check()
    studio.field("The backs’ offset").fill("0")
    studio.sees("The backs’ offset: '0' is not two numbers")
    studio.has_in_sight("#minocard-offset-error")
    studio.go("minocard", duplex=1, offset=0)
    studio.page.evaluate("scrollTo(0, 0)")
    studio.has_in_sight(".notice")
    studio.go("moon", seed="friday")
    studio.has_in_sight(".notice >> text=This seed gives halls")


def test_wrong_values_damaged_links_and_markup(visit, address):
    studio = visit(address)
    studio.go("minocard", copies="many")
    studio.sees("'many' is not a whole number", "#minocard-copies-error")
    studio.go("minocard", layout="../pyproject.toml")
    studio.sees("is not a file, an ID or a built-in layout", "#minocard-layout-error")
    studio.go("minocard", save="x.toml")
    studio.sees("only for the command line")
    studio.go("minocard", **{MARKUP: "1"})
    studio.sees(f"{MARKUP}' is not an option")
    studio.go("nothing%")
    studio.sees("This link is damaged")
    studio.go("play", moves=MARKUP)
    studio.sees("is not a move")
    studio.go("design", layout="ABC.DEF")
    studio.sees("Start from Classic")
    for name in NAMES:
        studio.go(
            name, **{"layout": "classic"} if name in ("hint", "box-minocard") else {"paper": "a4"}
        )
        studio.sees(f"pnp {request_type(name).command}", ".notes code")
        if not studio.page.locator(".more[aria-expanded=true]").count():
            studio.press("More options")
        fields = studio.page.locator("form input[id]:not([type]):enabled").all()
        for option in [field.get_attribute("name") for field in fields]:
            field = studio.page.locator(f"#{name}-{option}")
            before = field.input_value()
            field.fill(MARKUP)
            shown = ".notes code" if option in ("seed", "edition") else f"#{name}-{option}-error"
            studio.sees("<img", shown)
            field.fill(before)
            field.blur()
            studio.sees(f"pnp {request_type(name).command}", ".notes code")
    assert studio.page.locator("img[src=x]").count() == 0


def test_an_uploaded_text_becomes_the_same_book(visit, address, pnp):
    studio, text = visit(address), (hosts.ROOT / "tests/rulebook/ferry.md").read_bytes()
    studio.go("rules")
    studio.upload("text", "<b>ferry.md", text)
    studio.sees("<b>ferry.md", ".notes code")
    Path("<b>ferry.md").write_bytes(text)
    assert studio.download() == file_of(studio, pnp)


def test_an_obsidian_text_with_symbols_and_pictures(visit, address, pnp):
    text = '---\ntitle: Tide\ncover: "[[sea.png]]"\n---\n'
    text += '> [!tip]\n> Roll ⚀ 🎲, "now".[^a]\n\n[^a]: Or not.'
    Path("tide.md").write_text(text, "utf-8")
    studio = visit(address)
    studio.go("rules", booklet=1)
    studio.upload("text", "tide.md", text.encode())
    if studio.is_site:
        studio.sees("need pnp installed", ".trouble")
    else:
        studio.sees("'sea.png' is missing", ".trouble")
        Image.new("RGB", (90, 60), "teal").save("sea.png")
        studio.upload("picture", "sea.png", Path("sea.png").read_bytes())
        studio.sees("sea.png ×")
    assert studio.download()[1] == pnp.pdf("rules tide.md --booklet").data


def test_only_the_site_lacks_png_and_pictures_and_it_offers_neither(visit, address):
    studio = visit(address)
    studio.go("box-moon", part="cover")
    kinds = studio.field("Kind of file").locator("option")
    expect(kinds).to_have_text(["PDF", "SVG"] if studio.is_site else ["PDF", "SVG", "PNG"])
    for words in ("PNG", "Dots per inch", "A picture of your own"):
        (studio.misses if studio.is_site else studio.sees)(words, "form")
    studio.go("minocard", layout="classic", format="png", dpi=30)
    if studio.is_site:
        studio.sees("need pnp installed", "#minocard-format-error")
    else:
        assert studio.download("Download PNG")[1].startswith(b"\x89PNG")


def test_a_link_for_only_the_deck_shows_that_everywhere(studio):
    studio.go("box-moon", part="cards", duplex=1, thickness=0.5)
    expect(studio.page.locator("h1")).to_have_text("Shoot the Moon: Deck")
    for label in ("Deck", "Two-sided"):
        expect(studio.page.get_by_label(label, exact=True)).to_be_visible()
        expect(studio.page.get_by_label(label, exact=True)).to_be_checked()
    expect(studio.page.get_by_label("For a print shop")).to_be_hidden()
    expect(studio.field("Thickness of a card")).to_be_disabled()
    expect(studio.page.locator(".summary")).to_have_text("What you get: The deck.")
    assert PdfReader(BytesIO(studio.download()[1])).metadata.title.endswith(": The deck")
    studio.field("Deck").uncheck()
    expect(studio.page.locator("h1")).to_have_text("Shoot the Moon box")
    expect(studio.field("Thickness of a card")).to_be_enabled()
    studio.sees("--thickness 0.5", ".notes code")


def test_folding_the_options_away_hides_none_that_is_set(visit, address):
    studio = visit(address)
    studio.go("minocard", layout="classic")
    studio.field("Daedalus builds walls").check()
    studio.sees("Minocard cards with walls", "h1")
    studio.press("More options")
    expect(studio.page.get_by_label("Two-sided", exact=True)).to_be_hidden()
    expect(studio.page.get_by_label("Daedalus builds walls")).to_be_visible()


def test_the_last_paper_chosen_holds_on_every_form_unless_a_link_names_one(visit, address):
    studio = visit(address, locale="en-US")

    def has_paper(job, paper):
        studio.sees(f"pnp {job} ", ".notes code")
        expect(studio.field("Paper")).to_have_value(paper)
        studio.sees(f"--paper {paper}", ".notes code")

    studio.go("calibrate")
    has_paper("calibrate", "letter")
    studio.choose_job("Rulebook")
    has_paper("rules", "letter")
    studio.field("Paper").select_option("a4")
    studio.choose_job("Printer calibration")
    has_paper("calibrate", "a4")
    studio.go("rules", text="moon", paper="legal")
    has_paper("rules", "legal")
    studio.page.reload()
    has_paper("rules", "legal")
    studio.choose_job("Minocard solution")
    has_paper("solve", "a4")


def test_the_rulebooks_form_has_buttons_for_the_games_and_sets_line_breaks_aside(visit, address):
    studio = visit(address)
    studio.go("rules")
    expect(studio.control("Both games")).to_have_attribute("aria-pressed", "true")
    assert studio.page.locator("form input:not([type]):visible").count() == 0
    studio.upload("text", "mine.txt", b"One line\nand another")
    studio.field("Line breaks").select_option("keep")
    studio.sees("--line-breaks keep", ".notes code")
    studio.press("The Minocard")
    studio.sees("12 pages", ".length")
    expect(studio.field("Line breaks")).to_be_disabled()
    studio.misses("mine.txt")


def test_numbers_and_ids_are_taken_as_they_are_printed(visit, address):
    studio = visit(address)
    studio.go("moon")
    studio.field("A labyrinth of your choice").fill("ID W3E4C7NM")
    studio.field("Copies").fill("1,000")
    studio.sees("1,000 pages", ".length")
    studio.sees("W3E4C7NM", ".summary")


def test_a_texts_faults_are_told_once_and_plainly(visit, address):
    studio = visit(address)
    studio.go("rules")
    pictures = "".join(f"![](map{number}.png)\n\n" for number in range(12))
    studio.upload("text", "maps.md", pictures.encode())
    studio.sees("line 23", ".trouble")  # The twelfth picture's.
    expect(studio.page.locator(".trouble .notice")).to_have_count(1)
    studio.upload("text", "odd.md", "A sign: \U00016a40".encode())
    studio.sees("in line 1. Replace it, or add a font that has it with “Extra fonts”.", ".trouble")
    studio.misses("U+", ".trouble")
    studio.misses("LETTER", ".trouble")
