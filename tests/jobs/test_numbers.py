"""Numbers and IDs are read as people type them."""

import pytest

from pnp.common.errors import PnpError
from pnp.jobs.printing import RUN_SIZE


@pytest.mark.parametrize("typed", ["1000", "1,000", "1.000", " 1 000 ", "1\u202f000", "1'000"])
def test_a_number_may_have_its_thousands_marked(typed):
    assert RUN_SIZE.parse(typed) == 1000


@pytest.mark.parametrize("typed", ["1,5", "1.00", "1,0000", "0.500", "1,000.000", "1 2", ",100"])
def test_a_number_that_could_mean_something_else_is_refused(typed):
    with pytest.raises(PnpError, match="is not a whole number"):
        RUN_SIZE.parse(typed)


def test_the_command_line_takes_both(pnp):
    assert pnp.json("hint 'ID C3ERKVMK' --max-turns 1") == pnp.json("hint C3ERKVMK --max-turns 1")
    assert "That makes 20,000 in all" in pnp.error("moon --maps 1,000 --copies 20")
