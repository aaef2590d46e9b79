"""Draw one sheet of three cards with bare reportlab. Its time is F, the unit of speed targets.

It has no solver, text or fonts. Usage: python benchmarks/floor.py OUT.pdf
"""

import sys
from itertools import product

from reportlab.lib.pagesizes import letter
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

FACES = ("AAAAABBBBCDDEBCDEEECDDEFCGGGFCGGFFF", "AAABBAACBBCCCDBCEEDDFEDDGFEEGGFFFGG")
CELL = 12 * mm


def draw_sheet(path: str) -> None:
    canvas = Canvas(path, pagesize=letter)
    for card, side in product(range(3), range(2)):
        rooms, other = FACES[side], FACES[1 - side]
        away = -1 if side else 1  # The faces mirror each other about the fold.
        left, edge = (13 + 65 * card) * mm, letter[1] / 2 + away * 4 * mm
        corners = [(left + i % 5 * CELL, edge + away * (7 - i // 5) * CELL) for i in range(35)]
        canvas.setLineWidth(0.6)
        for (x, y), room in zip(corners, other, strict=True):
            canvas.setFillColor(f"#f{ord(room) % 10}e8e{ord(room) % 7}")
            canvas.rect(x, y, CELL, -away * CELL, stroke=0, fill=1)
            canvas.circle(x + CELL / 2, y - away * CELL / 2, 3.5 * mm)
        canvas.setLineWidth(2.5)
        canvas.rect(left, edge, 5 * CELL, away * 7 * CELL)
        for i, (x, y) in enumerate(corners):
            if i % 5 and rooms[i] != rooms[i - 1]:
                canvas.line(x, y, x, y - away * CELL)
            if i >= 5 and rooms[i] != rooms[i - 5]:
                canvas.line(x, y, x + CELL, y)
    canvas.save()


if __name__ == "__main__":
    draw_sheet(sys.argv[1])
