"""The two ways to reach the studio, and a browser to reach it with. The benchmark uses them too."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = "gpu quic background-networking component-update sync"


def launch(playwright):
    flags = ["--no-first-run", *(f"--disable-{part}" for part in QUIET.split())]
    return playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@contextmanager
def local_server(*more):
    """Gives the process of `pnp web`, and its address."""
    command = [sys.executable, "-m", "pnp", "web", "--no-open", *more]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def port_of(address):
    return str(urlsplit(address).port)


def build_site(folder):
    subprocess.run([sys.executable, ROOT / "scripts/site/build.py", folder], check=True)


@contextmanager
def file_host(site, fetched=None):
    """Serves the site from a subfolder, with no special headers. Gives its address."""

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, *files):
            with suppress(ConnectionError):  # The visitor has left.
                super().copyfile(*files)

        def log_message(self, *_):
            if fetched is not None:
                fetched.add(Path(self.translate_path(self.path)))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()
