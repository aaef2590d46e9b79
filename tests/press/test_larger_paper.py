"""A larger paper never makes type smaller, on any kind of page."""

import pytest

from tests.samples import EVERYTHING

pytestmark = pytest.mark.slow

PAPERS = [("a4", "a3"), ("letter", "legal"), ("letter", "tabloid")]
KINDS = EVERYTHING | {
    "large-rules": "rules minocard --large-print",
    # On A4 and Letter these fill their sheet, so the rules get a page, in larger type.
    "full-duplex": "minocard --layout classic --copies 8 --duplex",
    # On Legal these leave a few answers for a last page, and on Letter they do not.
    "many-answers": "minocard --seed friday --difficulty easy --mazes 12 --answers",
}
QUICK = {("cards", "a3"), ("cards-large", "a3")}


def smallest_sizes(pdf):
    """Map each word of the file to the smallest size in which it is set.

    Numbers and signs are left out, since a page number, say, moves with the paper.
    """
    sizes = {}
    for page in pdf.pages:
        for word in page.words:
            if letters := "".join(filter(str.isalpha, word.text)):
                sizes[letters] = min(word.size, sizes.get(letters, word.size))
    return sizes


@pytest.mark.parametrize(
    ("kind", "usual", "larger"),
    [
        pytest.param(kind, *pair, marks=() if (kind, pair[1]) in QUICK else pytest.mark.thorough)
        for kind in KINDS
        for pair in PAPERS
    ],
)
def test_no_word_is_smaller_on_a_larger_paper(printed, kind, usual, larger):
    command = KINDS[kind]
    pdfs = [printed(f"{command} --paper {paper}") for paper in (usual, larger)]
    before, after = map(smallest_sizes, pdfs)
    shared = before.keys() & after.keys()
    assert len(shared) > len(before) / 2
    shrunk = {w: (before[w], after[w]) for w in shared if after[w] < before[w] - 0.01}
    assert shrunk == {}
    least = [min(size for page in pdf.pages for size in page.type_sizes) for pdf in pdfs]
    assert least[1] >= least[0] - 0.01
