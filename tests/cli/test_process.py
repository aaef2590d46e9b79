"""What only a real process shows: its imports, its console, and Ctrl-C."""

import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

DRAWING = {"reportlab", "svgwrite", "PIL", "cairosvg", "pypdfium2", "fontTools", "markdown_it"}
PNP = [sys.executable, "-m", "pnp"]

pytestmark = pytest.mark.usefixtures("pnp")


def run(*command, **settings):
    return subprocess.run(command, capture_output=True, check=True, env=os.environ | settings)


def test_version():
    assert run(*PNP, "--version").stdout.split()[-1].decode() == version("pnp-labyrinths")


@pytest.mark.parametrize("arguments", ["--help", "minocard --help", "solve classic"])
def test_help_and_the_solver_load_no_drawing_library(arguments):
    log = run(*PNP, *arguments.split(), PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    assert "click" in imported
    assert not imported & DRAWING


@pytest.mark.parametrize(("typed", "offered"), [("mi", "minocard"), ("moon --shape ru", "ruins")])
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": f"pnp {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert run(*PNP, _PNP_COMPLETE="bash_complete", **words).stdout.split() == [
        f"plain,{offered}".encode()
    ]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_survives_a_console_that_is_not_utf8_and_a_pipe_gets_no_progress(encoding):
    result = run(*PNP, "moon", "--seed", "迷宮", PYTHONIOENCODING=encoding)
    assert (b"To make it again" in result.stdout, result.stderr) == (True, b"")


def test_the_bytes_do_not_depend_on_the_hash_seed():
    for seed in "12":
        run(*PNP, "kit", "--seed", "friday", "-o", f"{seed}.pdf", PYTHONHASHSEED=seed)
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a terminal and process groups")
def test_long_work_shows_progress_and_ctrl_c_stops_it_cleanly():
    screen, terminal = os.openpty()
    command = [*PNP, "minocard", "--difficulty", "hard", "--mazes", "500"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, process_group=0) as job:
        os.close(terminal)
        shown = b""
        while b"Proving maze 4 of 500" not in shown and b"(6 s)" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(job.pid, signal.SIGINT)
        # The pipe closes only once every worker, which shares it, is gone.
        assert job.communicate(timeout=60)[0] == b""
    shown += os.read(screen, 10_000)
    os.close(screen)
    assert (job.returncode, b"Stopped" in shown, b"Traceback" in shown) == (130, True, False)
    assert not list(Path().iterdir())
