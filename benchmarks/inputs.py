"""Write the rules files that speed.py times, in the working folder."""

from pathlib import Path

from PIL import Image

from pnp.rulebook.reading.tables import MOST_CELLS

CHAPTER = (
    "## A chapter\n\n"
    + "The *first* player draws **two** cards, and then plays one of them on the Q♠. " * 9
    + "\n\n- One thing\n- Another thing\n\n| Roll | Result |\n|---|---|\n| 1 | Nothing |\n\n"
)


def write_photos() -> str:
    """Write 100 different JPEGs with a camera's grain, and return Markdown that shows them all."""
    grain = Image.effect_noise((2500, 1800), 40)
    tones = Image.linear_gradient("L").resize((2500, 1800))
    photo = Image.merge("RGB", [Image.blend(tones, grain, share) for share in (0.4, 0.5, 0.6)])
    for number in range(100):
        photo.crop((number, 0, number + 2400, 1800)).save(f"{number}.jpg", quality=90)
    return "".join(f"![Photo {number}]({number}.jpg)\n\n" for number in range(100))


def main() -> None:
    row = "| {} | A coil of tarred rope, forty feet | It bears two sailors and a cask |\n"
    texts = {
        "photos": write_photos(),
        "largest-table": "| Roll | Find | Use |\n|-|-|-|\n"
        + "".join(map(row.format, range(MOST_CELLS // 3 - 1))),
        **{f"{kb}kB": "# A game\n\n" + CHAPTER * (kb * 1000 // len(CHAPTER)) for kb in (50, 500)},
        **{f"{kb}kB-address": "See https://example.org/" + "a1b2" * 250 * kb for kb in (5, 50)},
        **{f"{count}-returns": "One" + "\r" * count + "two" for count in (10_000, 100_000)},
    }
    for name, text in texts.items():
        Path(f"{name}.md").write_bytes(text.encode())


if __name__ == "__main__":
    main()
