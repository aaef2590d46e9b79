"""Each kind of markup prints what its author sees in their own editor."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.common.errors import PnpError
from pnp.rulebook.manuscript import plain_text
from pnp.rulebook.own_text import read_manuscript
from pnp.rulebook.warning_log import WarningLog
from tests.rulebook.test_own_text import LONG, body_words, book, titles

PRINTS = {
    "a <!-- no --> b\n\n<!--\nno\n\nno\n-->\n\nc": "a b c",
    "<style>\np {}\n\nno\n</style>\n\na <script>no</script> b": "a b",
    '<div class="x">a <b>b</b>\n**c**</div>': "a b c",
    "<map>\n**Ask** <player> or <your name>, <title> & <script>.": "<map> Ask <player> or <your name>, <title> & <script>.",
    "<ol type=a start=2><li>x<li>y</ol><ul>z<li>w</ul>": "b. x c. y z • w",
    "<table><tr><td rowspan=2>a<td>*<tr><td>*</table>": "a * *",
    "<details><summary>a</summary>\n\n- b\n\n</details>": "a • b",
    "H<sub>2</sub>O<br>AT&T <span style='display:none'>no</span>": "H2O AT&T",
    "[[Wind|the wind]], [[Tide]], [[1]](https://a.example)": "the wind, Tide, [1]",
    "> [!tip] Title\n> Text\n\n> [!WARNING]\n> More": "Title Text Warning More",
    "a %% no %% b\n\n%%\nno\n\n- no\n\n%%\n\n`%%` 100%%": "a b %% 100%%",
    "~~a~~ ==b== 1 == 2 == 3": "a b 1 == 2 == 3",
    "- [ ] a\n- [x] **b**": "☐ a ☑ b",
    "a) x\nb) y\n\nI.  z\n\n    A.  *w*\n\nB. Russell": "a) x b) y I. z A. w B. Russell",
    "##Set up\n\n#1 player": "Set up #1 player",
    "## A {#id .c}\n\n[b]{.red} c {key=value} Cost {R} ^block-1": "A b c Cost {R}",
    "{{note,wide\n|a|\n|-|\n|b|\n}}\n\nc {{color:red d e}}\n:\n\\column": "a b c d e",
    '!!! note "Tip"\nCareful.\n\n!!!danger\nHot.\n!!!': "Tip Careful. Danger Hot.",
    "## Win! {#win!}\n\nTerm\n:   2^nd^ ![[Note]]": "Win! Term 2nd Note",
    "+---+\n| a |\n+===+": "+---+ | a | +===+",
    "* TOC\n{:toc}\n\n## One": "One 2 One",
    "[[_TOC_]]\n\n[[toc]]\n[toc]\n\n## One": "One 2 One",
    "```\n[TOC]\n```\n\n## One": "[TOC] One",
    "1.  a\n\n    #.  b\n\n        *c*\n\n    #.  d\n#.  e\n\nf\n\n#) g": "1. a 1. b c 2. d 2. e f 1) g",
    '---\ntitle: "\\ud83c\\udfb2"\n---\nGo on': "🎲 Go on",
    "::: note\na\n:::": "a",
    "{{word}} {{ word }} `{% raw %}`": "{{word}} {{ word }} {% raw %}",
    "Type `&aleph;`.\ufffc [x](https://a.example/迷)": "Type &aleph;. x",
    """He said "it's 6" and 'go'; move 6" or 5'.""": """He said “it’s 6” and ‘go’; move 6" or 5'.""",
    '---\nlang: de\n---\n"So"': '"So"',
    "---\n\nNote: a\n\n---\nb": "Note: a b",
    "a^[inline] b[^x]\n\n[^x]: named\n\n[^y]: spare": "a1 b2 3 spare 1 inline 2 named",
    "★ ● ✓ ⚀ ♞ → ⇒ ─┼─ ① ⚔ 🎲 office": "★ ● ✓ ⚀ ♞ → ⇒ ─┼─ ① ⚔ 🎲 office",
}


def said(pdf):
    return " ".join(word.text for word in body_words(pdf))


@pytest.mark.parametrize("text", PRINTS)
def test_what_is_printed(pnp, text):
    assert said(book(pnp, text, options="--strict")).replace(" ", "") == PRINTS[text].replace(
        " ", ""
    )


@pytest.mark.parametrize(
    ("text", "printed", "warning"),
    [
        (
            "a\n\n{% include x %}{{ site.y }}{% comment %}no{% endcomment %}",
            "a",
            "line 3: The template tag",
        ),
        ("|a|\n|-|\n|1|2|", "a 1 2", "line 3: This row has more cells"),
        ("a\n\nb\n![A map](gone.png)", "a b A map", "line 4: The picture 'gone.png' is missing"),
        ("![x](../outside.png)", "x", "outside the text's folder"),
        ("![x](https://example.org/a.png)", "x", "not a local file"),
        ("<img src='\\\\host\\a.png' alt=x>", "x", "not a local file"),
        ("![x](text.md)", "x", "cannot be read"),
        ("a\n\n```mermaid\nA --> B\n```", "a A --> B", "line 3: This diagram is printed as"),
        (f"```\n\n+-+\n|a|{' ' * 90}b\n```", "+-+ |a| b", "line 4: This line of code or of a"),
        ('---\ncover: "a\\ud800.png"\n---\nGo on', "Go on", "is missing"),
        ("---\na: &a [x,x]\nb: &b [*a,*a]\ntitle: [*b,*b]\n---\nx", "x", "'title' is left out"),
        ("a <!-- b", "a <!-- b", "never closed"),
        ("---\ntitle: A: B\n---\nGo on", "A: B Go on", "read line by line"),
        ("---\ncolor: plaid\n---\nc", "c", "'plaid' is not a color"),
        ("é ü".encode() + b" \xa3", "é ü £", "line 1 has a stray byte"),
        (
            "Бросьте кубик и возьмите карту.".encode("cp1251"),
            "Бросьте кубик и возьмите карту.",
            "cp1251",
        ),
    ],
)
def test_what_cannot_be_printed_is_a_warning_and_with_strict_an_error(pnp, text, printed, warning):
    assert said(book(pnp, text)) == printed
    assert warning in pnp.json("rules text.md")["warnings"][0]
    assert warning in pnp.error("rules text.md --strict -o strict.pdf")
    assert not Path("strict.pdf").exists()


def test_a_number_too_long_for_any_character_prints_as_typed(pnp):
    entity = f"&#{'9' * 5000};"
    assert said(book(pnp, f"<p title='{entity}'>{entity}</p>")).replace(" ", "") == entity
    Path("text.md").write_text(f"{entity}\n迷", "utf-8")
    assert "character) in line 2" in pnp.error("rules text.md")


def test_an_encoding_can_be_given(pnp):
    assert said(book(pnp, "Łódź".encode("cp1250"), options="--encoding cp1250 --strict")) == "Łódź"
    assert "--encoding: 'rot13' is not" in pnp.error("rules text.md --encoding rot13")


def test_front_matter_makes_the_cover_the_color_the_language_and_the_contents(pnp):
    settings = "title: Tide\nsubtitle: A race\nauthor: [A, B]\nlang: no\ncolor: #aa0000\ntoc: true\nx: secret"
    pdf = book(pnp, f"---\n{settings}\n---\n# Tide\n\n## One\n\n\\newpage\n\n## Two\n\ntext")
    assert [page.text for page in pdf.pages] == [
        "Tide A race A, B",
        "One 3 Two 4 2",
        "One 3",
        "Two text 4",
    ]
    assert (pdf.reader.root_object["/Lang"], pdf.reader.metadata.author) == ("no", "A, B")
    assert (0.667, 0, 0) in pdf.pages[2].colors
    assert pdf.jumps == [3, 4]


def test_links_go_where_they_say(pnp):
    pdf = book(
        pnp,
        "[https://a.example](https://b.example/ü) https://c.example/A_(b). [e] [on](#the-end) [[#The end]] "
        "[lost](#no) [x](javascript:y)\n\n[e]:\n  <https://d.example/a b>\n\n\\page\n\n## The end!",
    )
    assert pdf.links == [
        "https://b.example/%C3%BC",
        "https://c.example/A_(b)",
        "https://d.example/a%20b",
    ]
    assert pdf.jumps == [2, 2]


def test_a_footnote_is_at_the_foot_of_the_page_that_mentions_it(pnp):
    pages = book(pnp, f"Roll.[^a]\n\n{LONG * 60}\n\n[^a]: Twice.").pages
    (note,) = (word for word in pages[0].words if word.text == "Twice.")
    assert (len(pages), 187 < note.bounds.bottom < 193) == (3, True)


def test_a_tables_head_repeats_on_each_page(pnp):
    pages = book(pnp, "- | Roll | Find |\n  |-|-|\n" + "  | 1 | Rope |\n" * 70).pages
    assert [page.text.count("Roll Find") for page in pages] == [1, 1, 1]


def test_a_typed_no_break_space_holds(pnp):
    for filler in range(50, 75):
        words = book(pnp, f"{'a ' * (filler // 2)}{'i' * (filler % 2)} 12\xa0points").pages[0].words
        assert abs(words[-3].bounds.bottom - words[-2].bounds.bottom) < 2


@pytest.mark.parametrize(
    ("text", "paragraphs"),
    [
        ("A long sentence stands here on a line of its own, and it ends with a stop.\n" * 3, 3),
        ("Do this:\n- If the boat is stuck,\nyou draw a card.\n- Pass.", 3),
    ],
)
def test_plain_lines_and_items(text, paragraphs):
    assert (
        len([p for p in read_manuscript(text, ".txt", WarningLog()).phrases() if p]) == paragraphs
    )


@pytest.mark.parametrize(
    "title", ["*** Tide Race ***", "=========\nTide Race\n=========", "-= Tide Race =-"]
)
def test_a_titles_ornament_is_not_its_text(pnp, title):
    assert titles(book(pnp, f"{title}\n\n{LONG}", "text.txt")) == ["Tide Race"]


# In each, @ is a word that must be printed, and ? one that must not.
INLINE = [
    "@",
    "**@**",
    "*@*",
    "`@`",
    "~~@~~",
    "==@==",
    "[@](#a)",
    "[[x|@]]",
    "<b>@</b>",
    "<@>",
    "@<br>@",
    "[@]{.c}",
    "@ {#i}",
    "<!-- ? -->",
    "%% ? %%",
    "{% ? %}",
    "<script>?</script>",
    "<span>@",
    "@ ^[@]",
    "<i>",
    "</u>",
    "{R}",
    "![](a b.png)",
]
BLOCKS = [
    "#",
    "## #",
    "- #\n- #",
    "a) #\nb) #",
    "> #",
    "> [!note] #\n> #",
    "- [x] #",
    "(a) #\n(b) #\n#",
    "<table><tr><td>@<td rowspan=3>@<tr><td colspan=3>@<td>@<tr><td>@<td>@</table>",
    "| # | # |\n|-|-|\n| @ | @ | @ |",
    "<div>\n\n#\n\n</div>",
    "<p>#",
    "<table><tr><td>@<td>@</table>",
    "<ul>@<li>@</ul>",
    "::: x\n#\n:::",
    "\\newpage",
    "```\n@\n```",
    "[^n]: #",
    "<center>",
]
lines = st.lists(st.sampled_from(INLINE), min_size=1, max_size=4).map(
    lambda parts: "@ " + " ".join(parts)
)


@settings(max_examples=300)
@given(st.data())
def test_no_mix_of_dialects_loses_a_word_or_shows_a_note(data):
    blocks = data.draw(st.lists(st.sampled_from(BLOCKS), min_size=1, max_size=6))

    def fill(block):
        line = data.draw(lines)
        return re.sub(
            r"(?<!#)#(?!#)", lambda _: line.replace("|", "\\|") if "|-" in block else line, block
        )

    numbers = iter(range(10**6))
    text = re.sub("@", lambda _: f"seen{next(numbers)}x", "\n\n".join(map(fill, blocks))).replace(
        "?", "secret"
    )
    printed = " ".join(read_manuscript(text, ".md", WarningLog()).texts())
    assert sorted(re.findall(r"seen\d+", printed)) == sorted(re.findall(r"seen\d+", text))
    assert "secret" not in printed


@settings(max_examples=100)
@given(
    st.lists(
        st.sampled_from(
            [
                *INLINE,
                *BLOCKS,
                *[
                    "\n",
                    "\n\n",
                    "[",
                    "]",
                    "<",
                    ">",
                    "{",
                    "}",
                    "|",
                    "%",
                    "=",
                    "~",
                    "!",
                    "---",
                    "</p>",
                    "</div>",
                ],
            ]
        )
    )
)
def test_no_jumble_crashes_the_reader(pieces):
    with suppress(PnpError):
        manuscript = read_manuscript("".join(pieces), ".md", WarningLog())
        assert all(isinstance(text, str) for text in manuscript.texts())


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Roll.[^a][^b]", "Roll.1, 2"),
        ("**Roll.[^a]**[^b]^[Once.]", "Roll.1, 2, 3"),
        ("3 m<sup>2</sup>[^a] or[^b]", "3 m2, 1 or2"),
    ],
)
def test_footnote_marks_in_a_row_do_not_read_as_one_number(pnp, text, printed):
    pdf = book(pnp, f"## Go[^a][^b]\n\n{text}\n\n[^a]: Twice.\n[^b]: Gently.")
    assert " ".join(pdf.text.split()).startswith(f"Go1, 2 {printed} ")
    assert titles(pdf) == ["Go"]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("I.  a\n\n    A.  b\n\n    #.  c\n\n#.  d", "I. a A. b B. c II. d"),
        ("(a) k\n#. l\n(#) m", "(a) k (b) l (c) m"),
        ("h) k\ni) l\n#) m", "h) k i) l j) m"),
        ("iv. k\nv. l\n#. m", "iv. k v. l vi. m"),
    ],
)
def test_a_hash_counts_on_as_its_list_does(pnp, text, printed):
    assert said(book(pnp, text)) == printed


RULE, COLUMNS = "-" * 18, "----- ------ -----"


@pytest.mark.parametrize(
    ("ending", "table"),
    [
        (
            ".md",
            f"{RULE}\nDie   Day    Night\n{COLUMNS}\n1     row    rest\n\n2     row    sink\n{RULE}",
        ),
        (
            ".txt",
            f"{RULE}\nDie   Day    Night\n{COLUMNS}\n1     row    rest\n\n2     row    sink\n{RULE}",
        ),
        (
            ".md",
            f"{RULE}\nDie   By     By\n      day    night\n{COLUMNS}\n1     row    rest\n\n{RULE}",
        ),
        (
            ".md",
            f"{COLUMNS}\n1     row    rest\n\n2     row    sink\n      on\n\n3     a      b\n{COLUMNS}",
        ),
        (".md", f"{COLUMNS}\n1     row    rest"),
    ],
)
def test_a_table_in_dashes_is_set_as_typed_to_its_last_row(ending, table):
    text = f"Tides.\n\n{table}\n\nThe end\n{RULE}\n\nGo home."
    _, code, heading, _ = read_manuscript(text, ending, WarningLog()).body
    assert (code.lines, plain_text(heading.phrase)) == (table.split("\n"), "The end")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"Go.\n\n    {LONG * 2}", "line 3: This text is indented, which makes it code"),
        ("\tEach keeper tends one lamp.", "Remove the indent."),
        (f"```\n{LONG * 2}\n```", "Shorten it."),
        (f"    |a|{' ' * 90}|b|", "Shorten it."),
        ("    roll(2) + 1", None),
        (f'!!! note "Tip"\n\n    {LONG * 2}\n\nGo on.', None),
    ],
)
def test_prose_that_an_indent_made_code_is_told_so(pnp, text, warning):
    Path("text.md").write_text(text)
    warnings = pnp.json("rules text.md")["warnings"]
    assert [warning in each for each in warnings] == ([True] if warning else [])


def test_warnings_of_one_kind_are_one_warning_that_names_every_place(pnp):
    pictures = [f"![A map]({number}.png)" for number in range(12)]
    Path("text.md").write_text("\n\n".join([*pictures, *["```mermaid\na\n```"] * 40]))
    missing, diagrams = pnp.json("rules text.md")["warnings"]
    assert missing.startswith("text.md, line 1: The picture '0.png' is missing.")
    assert all(f"'{number}.png' in line {2 * number + 1}" in missing for number in range(1, 12))
    assert re.search(r"line 25: .* The same goes for line 29, .* and 10 more places\.$", diagrams)
    assert pnp.run("rules text.md").stderr.count("Warning:") == 2
