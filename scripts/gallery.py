"""Remake the README's pictures and the ready-made kits. Usage: python scripts/gallery.py

The picture of the studio needs Chromium and the browser extra.
"""

import subprocess
import sys
import tempfile
from importlib import import_module
from io import BytesIO
from itertools import product
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
GALLERY = ROOT / "docs" / "gallery"
HEIGHT_PX = 900
KITS = {
    "three-sheets": "kit --short --seed friday",
    "game-night": "kit --seed friday --shape winding",
}
KIT_LANGUAGES = {"a4": ("en", "de", "es", "fr", "pt"), "letter": ("en", "es")}

# Each picture's command, and which page it shows.
PICTURES = {
    "flat": (KITS["three-sheets"], 0),
    "minocard": ("minocard --layout theseus --copies 3", 0),
    "board": ("moon --layout W369EVCA --board", 0),
    "puzzles": ("puzzles --seed friday --kind escape --count 2", 3),
    "box": ("box moon --layout W369EVCA", 0),
    "rulebook": ("rules minocard", 6),
}


def run(command: str, paper: str, pdf: Path) -> None:
    pnp = [sys.executable, "-m", "pnp", *command.split(), "--paper", paper, "-o", str(pdf)]
    subprocess.run(pnp, check=True, stdout=subprocess.DEVNULL)


def page_picture(command: str, index: int) -> Image.Image:
    """Run a `pnp` command, and render the page of its PDF that has this index."""
    with tempfile.TemporaryDirectory() as folder:
        run(command, "a4", pdf := Path(folder, "page.pdf"))
        page = pypdfium2.PdfDocument(pdf.read_bytes())[index]
    image: Image.Image = page.render(3 * HEIGHT_PX / page.get_height()).to_pil().reduce(3)
    return image


def studio_picture() -> Image.Image:
    """Take a screenshot of the studio in the middle of a game of the Minocard."""
    sys.path.append(str(ROOT))
    hosts = import_module("tests.browser.hosts")
    moves = "step D4, punch, flip, step E4; fill E3 E5; punch, flip, step E3..."
    with sync_playwright() as playwright, hosts.local_server() as (_, address):
        page = hosts.launch(playwright).new_page(viewport={"width": 1280, "height": 760})
        page.goto(f"{address}#play?layout=classic&moves={moves}")
        page.wait_for_selector(".stage .minotaur")
        page.wait_for_load_state("networkidle")
        return Image.open(BytesIO(page.screenshot())).convert("RGB")


def main() -> None:
    pictures = {name: page_picture(*source) for name, source in PICTURES.items()}
    for name, image in (pictures | {"studio": studio_picture()}).items():
        framed = ImageOps.expand(image, 1, "silver").quantize(dither=Image.Dither.NONE)
        framed.save(GALLERY / f"{name}.png", optimize=True)
    for paper, languages in KIT_LANGUAGES.items():
        for (stem, command), code in product(KITS.items(), languages):
            name = f"{stem}-{paper}{'' if code == 'en' else f'-{code}'}.pdf"
            run(f"{command} --language {code}", paper, ROOT / "kits" / name)


if __name__ == "__main__":
    main()
