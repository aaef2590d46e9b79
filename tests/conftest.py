import json
import os
import shlex
import signal
from contextlib import chdir
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from click.testing import CliRunner
from hypothesis import settings

from pnp.local.interrupts import STOP_SIGNALS
from tests import pseudo
from tests.pdfs import Pdf

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Install the pseudo-language for all tests and their processes, and restore stop signals."""
    if not hasattr(config, "workerinput"):
        # A background job ignores Ctrl-C, and nohup a hangup. Child processes would inherit that.
        for number in STOP_SIGNALS:
            signal.signal(number, signal.default_int_handler)
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        pseudo.write(Path(folder.name))
        os.environ["PNP_LANGUAGES"] = folder.name
        os.environ.pop("PNP_LANGUAGE", None)


def pytest_addoption(parser):
    parser.addoption("--renew-snapshots", action="store_true", help="Rewrite tests/snapshots/.")


def invoke(command, *more):
    """Run a `pnp` command in this process. `more` are further arguments that need no quoting."""
    # Imported late: the languages are listed on import, and the pseudo-language must be there.
    from pnp.cli.main import main

    arguments = [*shlex.split(command), *map(str, more)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


class Shell:
    """Runs `pnp` commands for a test, and reads what they report or write."""

    run = staticmethod(invoke)

    def json(self, command, *more):
        """Run a command that must succeed, and return its JSON report."""
        result = invoke(command, *more, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def pdf(self, command, *more):
        """Run a command that must succeed, and return the first file it wrote, as a `Pdf`."""
        return Pdf(self.json(command, *more)["files"][0])

    def error(self, command, *more, code=2):
        """Run a command that must fail with this exit code, and return its standard error."""
        result = invoke(command, *more)
        assert (result.exit_code, result.stdout) == (code, ""), result.output
        return result.stderr


@pytest.fixture
def pnp(tmp_path, monkeypatch):
    """A `Shell` in an empty folder, with A4 as the default paper and no system fonts."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_PAPER", "a4")
    monkeypatch.setattr("pnp.local.system_fonts.FOLDERS", [str(tmp_path / "installed")])
    return Shell()


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    """A function that gives a command's PDF, made only once for all the tests that read it.

    As in the studio, what was proved for one paper is not proved again for the next.
    """
    from pnp.jobs.host import Host

    proved = {}

    def recall(key, work):
        if key not in proved:
            proved[key] = work()
        return proved[key]

    @cache
    def make(command):
        remembering = patch("pnp.local.delivery.Host", partial(Host, recall=recall))
        with chdir(tmp_path_factory.mktemp("printed")), remembering:
            return Shell().pdf(command if "--paper" in command else f"{command} --paper a4")

    return make
