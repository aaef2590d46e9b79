"""What only a real process shows: its imports, its console, and Ctrl-C."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import pytest

from pnp.local.pool import all_cores

DRAWING = {"reportlab", "svgwrite", "PIL", "cairosvg", "pypdfium2", "fontTools", "markdown_it"}
PNP = [sys.executable, "-m", "pnp"]

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("pnp")]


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


posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and process groups")
LONG_JOB = [*PNP, "minocard", "--difficulty", "hard", "--mazes", "500"]


def stopped(command, sign, *signals, send=None):
    """Send the signals once the terminal shows the sign. Gives the exit code and the screen."""
    screen, terminal = os.openpty()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, process_group=0) as job:
        os.close(terminal)
        shown = b""
        while not re.search(sign, shown):
            shown += os.read(screen, 1000)
        for number in signals:
            (send or os.killpg)(job.pid, number)
            time.sleep(0.003)
        try:
            # The pipe closes only once every worker, which shares it, is gone.
            assert job.communicate(timeout=60)[0] == b""
        finally:
            job.kill()
    with suppress(OSError):
        shown += os.read(screen, 100_000)
    os.close(screen)
    return job.returncode, shown


@posix
@pytest.mark.parametrize(
    "names",
    [
        "SIGINT SIGINT SIGINT",
        *(pytest.param(n, marks=pytest.mark.thorough) for n in ("SIGINT", "SIGHUP", "SIGTERM")),
    ],
)
def test_long_work_shows_progress_and_a_signal_stops_it_cleanly(names):
    signals = [getattr(signal, name) for name in names.split()]
    code, shown = stopped(LONG_JOB, rb"Proving maze [3-9] of 500", *signals)
    assert (code, b"Nothing was written" in shown, b"Traceback" in shown) == (130, True, False)
    assert not list(Path().iterdir())


@posix
def test_workers_end_with_a_parent_that_is_killed():
    code, _ = stopped(LONG_JOB, rb"Proving maze [3-9] of 500", signal.SIGKILL, send=os.kill)
    assert code == -signal.SIGKILL


@posix
def test_a_hangup_leaves_no_drafts():
    command = [*PNP, "minocard", "--layout", "classic", "--copies", "9000", "--format", "svg"]
    assert stopped(command, rb"Drawing page ([4-9]|\d\d)", signal.SIGHUP)[0] == 130
    assert not list(Path().iterdir())


def interrupted_at(event, detail, *arguments):
    """Run pnp, with a Ctrl-C as the first audit event of this kind with this detail happens."""
    script = f"""
import os, signal, sys
from pnp.__main__ import run
waiting = [True]
def hook(event, details):
    if waiting and event == {event!r} and {detail!r} in str(details):
        waiting.clear()
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(hook)
run()
"""
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, timeout=60
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (130, False)
    return done.stderr


@posix
def test_ctrl_c_is_heard_at_the_start_and_as_the_pool_starts():
    interrupted_at("import", "click", "calibrate")
    if all_cores() > 1:
        interrupted_at("import", "popen_spawn_posix", *LONG_JOB[3:])
    assert not list(Path().iterdir())


@posix
def test_ctrl_c_as_the_files_appear_lets_them_all_and_says_so():
    said = interrupted_at("os.rename", ".tmp", "calibrate", "-o", "page.svg")
    assert b"Files that had been written: 2." in said
    assert sorted(map(str, Path().iterdir())) == ["page-1.svg", "page-2.svg"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("{} calibrate 2>&-", 0, ""),
        ("{} calibrate --ink mono --ink mono 2>/dev/full", 0, ""),
        ("{} solve nothing 2>&-", 2, ""),
        ("{} nothing 2>/dev/full", 2, ""),
        ("{} solve classic >/dev/full", 2, "standard output"),
        ("{} --help >/dev/full", 2, "No space left"),
        ("set -o pipefail; (sleep 0.2; {} --help) | true", 2, "Broken pipe"),
        ("mkdir gone; cd gone; rmdir ../gone; {} calibrate", 2, "has been deleted"),
    ],
)
def test_trouble_with_the_surroundings_is_never_exit_1(line, code, message):
    done = subprocess.run(
        ["bash", "-c", line.format(shlex.join(PNP))], capture_output=True, text=True
    )
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (
        code,
        True,
        False,
    )
