import pytest

from pnp.common.shell import windows_lines


@pytest.mark.parametrize(
    ("word", "lines"),
    [
        ("C:\\games\\", {"": "C:\\games\\"}),
        ("my games\\", {"": '"my games\\\\"'}),
        ("", {"": '""'}),
        ("it's $5", {"Command Prompt": '"it\'s $5"', "PowerShell": "'it''s $5'"}),
        ("%PATH%", {"Command Prompt": '^%"PATH"^%', "PowerShell": "'%PATH%'"}),
    ],
)
def test_a_word_is_quoted_for_each_windows_shell(word, lines):
    assert windows_lines([word]) == lines
