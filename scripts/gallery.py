"""Redraw the README's pictures. Usage: python scripts/gallery.py"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

GALLERY = Path(__file__).parents[1] / "docs" / "gallery"
HEIGHT_PX = 900

# Each picture's command, and which page it shows.
PICTURES = {
    "minocard": ("minocard --layout theseus --copies 3", 0),
    "map": ("moon --layout HCHC6HNV", 0),
    "board": ("moon --layout HCHC6HNV --board", 0),
    "solution": ("solve classic", 0),
    "rulebook": ("rules minocard", 3),
    "kit": ("kit --seed friday", 0),
}


def draw(name: str, command: str, page_index: int, scratch: Path) -> None:
    pdf = scratch / f"{name}.pdf"
    pnp = [sys.executable, "-m", "pnp", *command.split(), "--paper", "a4", "-o", str(pdf)]
    subprocess.run(pnp, check=True, stdout=subprocess.DEVNULL)
    page = pypdfium2.PdfDocument(pdf.read_bytes())[page_index]
    image = page.render(3 * HEIGHT_PX / page.get_height()).to_pil().reduce(3)
    framed = ImageOps.expand(image, 1, "silver")
    framed.quantize(method=Image.Quantize.FASTOCTREE).save(GALLERY / f"{name}.png", optimize=True)


if __name__ == "__main__":
    GALLERY.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for picture, (its_command, its_page) in PICTURES.items():
            draw(picture, its_command, its_page, Path(folder))
