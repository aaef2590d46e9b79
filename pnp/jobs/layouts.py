"""`pnp minocard --list`: the built-in mazes, as a table."""

from dataclasses import dataclass

from pnp.common.words import Verbatim
from pnp.jobs.host import Host
from pnp.jobs.request import Request
from pnp.jobs.result import Result
from pnp.minocard.layouts import built_in_mazes


@dataclass(frozen=True, kw_only=True)
class LayoutsRequest(Request):
    about = Verbatim("List the built-in layouts, and print nothing.")

    def run(self, host: Host) -> Result:
        entries = built_in_mazes()
        rows = [("Name", "ID", "Par", "Difficulty", "About"), *entries]
        lines = ["{:<10}{:<10}{:<5}{:<12}{}".format(*row) for row in rows]
        return Result(
            # The JSON of `pnp minocard` always has "files", even when none is written.
            facts={"files": [], "replaced": [], "layouts": [entry._asdict() for entry in entries]},
            transcript=[*lines, "", "Print one with: pnp minocard --layout NAME --copies 3"],
        )
