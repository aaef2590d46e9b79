import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.common.errors import PnpError
from pnp.common.names import fingerprinted
from pnp.local.batch import Batch


def test_an_interrupted_batch_leaves_nothing_and_harms_nothing(tmp_path):
    (tmp_path / "old.pdf").write_text("old")
    with pytest.raises(KeyboardInterrupt), Batch() as batch:
        batch.write(tmp_path / "old.pdf", b"new")
        batch.write(tmp_path / "a/b/new.pdf", b"new")
        raise KeyboardInterrupt
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.pdf": "old"}


def test_an_input_is_safe_under_any_of_its_names(tmp_path):
    (tmp_path / "in.toml").write_text("mine")
    (tmp_path / "alias.toml").hardlink_to(tmp_path / "in.toml")
    with pytest.raises(PnpError, match="is an input"), Batch([tmp_path / "in.toml"]) as batch:
        batch.write(tmp_path / "alias.toml", b"lost")


def test_two_results_cannot_share_a_file(tmp_path):
    with pytest.raises(PnpError, match="would both be"), Batch() as batch:
        batch.write(tmp_path / "x.pdf", b"one")
        batch.write(tmp_path / "X.pdf", b"two")
    assert not list(tmp_path.iterdir())


@given(st.text())
def test_any_text_makes_a_file_name_that_is_legal_on_windows_and_macos(text):
    assert re.fullmatch("[a-z0-9][a-z0-9-]{6,50}", fingerprinted(text, text))
