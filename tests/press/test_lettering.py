from hypothesis import given
from hypothesis import strategies as st

from pnp.press.type import fonts
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import Span, Style, line_width

STYLE = Style(fonts.TEXT, 10)


@given(st.lists(st.tuples(st.text("aW —♠", max_size=40), st.booleans())), st.floats(6, 90))
def test_wrapping_keeps_every_character_and_fits_the_width(pieces, width):
    lines = list(wrap([Span(text, STYLE.bold if bold else STYLE) for text, bold in pieces], width))
    typed = "".join(text for text, _ in pieces)
    assert "".join(s.text for line in lines for s in line).replace(" ", "") == typed.replace(
        " ", ""
    )
    assert all(line_width(line) <= width + 1e-6 for line in lines)


def test_a_change_of_voice_does_not_break_a_word():
    spans = [Span("aaaa un", STYLE), Span("done", STYLE.bold)]
    lines = wrap(spans, line_width(spans) - 0.1)
    assert [[span.text for span in line] for line in lines] == [["aaaa"], ["un", "done"]]
