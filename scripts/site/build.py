"""Build the studio as a static site: a folder, and a zip of it. It needs npm and a network.

Usage: python scripts/site/build.py [FOLDER]   (default: site)

The libraries are those installed beside pnp, so that the site's PDFs have the same bytes.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ahead import form_questions, question_text, write_ahead
from licenses import licenses

from pnp.jobs import NAMES, request_type
from pnp.languages import SOURCE, language_folders
from pnp.web.languages import language_names
from pnp.web.studio.shortcuts import fresh_form

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PYODIDE = ROOT / "node_modules" / "pyodide"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# Each pure-Python library, with the package that it installs.
LIBRARIES = {
    "reportlab": "reportlab",
    "svgwrite": "svgwrite",
    "markdown-it-py": "markdown_it",
    "mdurl": "mdurl",
    "uniseg": "uniseg",
    "mdit-py-plugins": "mdit_py_plugins",
    "pyyaml": "yaml",
    "charset-normalizer": "charset_normalizer",
}
# Options that make the rehearsal quicker, in any job that has them.
LESS_WORK = (("count", "4"), ("mazes", "1"), ("difficulty", "easy"))
# The fonts that the page and Python both fetch. The Noto fonts come later, in symbols.zip.
FONTS = sorted(font for font in (ROOT / "fonts").glob("*.ttf") if "Noto" not in font.name)
FROM_THE_REHEARSAL = (
    "python.zip",
    "native.zip",
    "more.zip",
    "rare.zip",
    "symbols.zip",
    "later.json",
)
# The scripts that the site's page does not import.
NOT_IMPORTED = ("worker.js", "offline.js", "by-server.js")
UNNEEDED = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.pyi", "*.ts", "cli", "page")
# Only a built site has this file. A folder without it is never replaced.
SIGN_OF_A_BUILD = "python.zip"


def gather_python(source: Path) -> None:
    """Copy pnp, its languages, its fonts and its libraries into `source`, for Pyodide."""
    python = source / "python"
    for name, folder in {"pnp": "pnp", "pnp/layouts": "layouts"}.items():
        shutil.copytree(ROOT / folder, python / name, ignore=UNNEEDED)
    # Each language is fetched by itself, so the package keeps none.
    for own_folder in filter(Path.is_dir, list((python / "pnp/languages").iterdir())):
        shutil.rmtree(own_folder)
    for code, own in language_folders().items():
        shutil.copytree(str(own), source / "languages" / code)
    shutil.copytree(ROOT / "fonts", source / "native/pnp_data/fonts", ignore=UNNEEDED)
    for package in LIBRARIES.values():
        spec = find_spec(package)
        assert spec and spec.origin, f"{package} is not installed"
        shutil.copytree(Path(spec.origin).parent, python / package, ignore=UNNEEDED)
    # reportlab imports Pillow, which Pyodide's npm package lacks. Empty modules satisfy it.
    (python / "PIL").mkdir()
    for module in ("__init__", "Image"):
        (python / "PIL" / f"{module}.py").touch()

    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    target = [
        "--platform",
        f"pyemscripten_{info['abi_version']}_wasm32",
        "--python-version",
        info["python"],
    ]
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-compile",
        "--only-binary=:all:",
    ]
    wanted = f"uharfbuzz=={version('uharfbuzz')}"
    subprocess.run([*pip, *target, "--target", source / "native", wanted], check=True)


def rehearsal() -> dict[str, list[str]]:
    """The questions for rehearse.py: those of a first sheet, of a first screen, and all others."""
    sheets = (form_questions(fresh_form("minocard"), code, "a4") for code in language_folders())
    functions = ["minocard.board", "minocard.opponent", "minocard.sketch"]
    functions += ["moon.board", "moon.move", "moon.hint"]
    others = [question_text(function, SOURCE) for function in functions]
    for name in NAMES:
        job = request_type(name)
        less = (each for each in LESS_WORK if each[0] in job.options())
        function = "download" if "paper" in job.options() else "preview"
        form = [*fresh_form(name).options, *less]
        others.append(question_text(function, SOURCE, form, job=name, pages="1"))
    return {
        "first": [text for sheet in sheets for text in sheet],
        "starts": [question_text("start", code) for code in language_folders()],
        "others": others,
    }


def add_language(site: Path, work: Path, code: str) -> None:
    """Add a language to the site: the page's words, and Python's catalog and books."""
    own, there = work / "source/languages" / code, site / "languages" / code
    there.mkdir(parents=True)
    if code != SOURCE:
        shutil.copy(own / "page.json", there)
    with ZipFile(there / "words.zip", "w") as archive:
        for file in sorted([*own.glob("*.md"), *own.glob("*.mo")]):
            entry = ZipInfo(f"languages/{code}/{file.name}")
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)


def assemble(site: Path, work: Path) -> None:
    """Put the site together in its folder, from the page's files and the archives in `work`."""
    shutil.copytree(ROOT / "pnp/web/page", site, ignore=shutil.ignore_patterns("__*", "*.ts"))
    copies = {
        "fonts": FONTS,
        "pyodide": [*(PYODIDE / name for name in PYODIDE_FILES), work / "python_stdlib.zip"],
        "": [work / name for name in FROM_THE_REHEARSAL],
    }
    for folder, files in copies.items():
        (site / folder).mkdir(exist_ok=True)
        for file in files:
            shutil.copy(file, site / folder)
    (site / "licenses.txt").write_text(licenses(LIBRARIES), "utf-8")
    _replace_in(site / "index.html", 'data-python="server"', 'data-python="pyodide"')
    # Without these links, a browser learns of each script only from the one that imports it.
    scripts = sorted(file.name for file in site.glob("*.js") if file.name not in NOT_IMPORTED)
    links = "".join(f'  <link rel="modulepreload" href="{name}">\n  ' for name in scripts)
    _replace_in(site / "index.html", "</head>", f"{links}</head>")
    (site / "languages.json").write_text(json.dumps(language_names()))
    for code in language_folders():
        add_language(site, work, code)
    write_ahead(site, json.loads((work / "starts.json").read_bytes()))
    fonts = json.dumps([font.name for font in FONTS])
    _replace_in(site / "worker.js", "FONTS = []", f"FONTS = {fonts}")
    hashes = {
        path.relative_to(site).as_posix(): _integrity(path)
        for path in sorted(site.rglob("*"))
        if path.is_file() and path.name != "offline.js"
    }
    # A host may add to the page, so the service worker looks for the page's hash inside it.
    _replace_in(site / "index.html", "<html ", f'<html data-hash="{hashes["index.html"]}" ')
    _replace_in(site / "offline.js", "FILES = {}", f"FILES = {json.dumps(hashes, indent=0)}")


def _integrity(file: Path) -> str:
    """The file's hash, in the form that a browser's `integrity` check takes."""
    return f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"


def _replace_in(file: Path, blank: str, filled: str) -> None:
    """Replace `blank` with `filled` in the file, which must contain it."""
    text = file.read_text("utf-8")
    assert blank in text, f"{file.name} lacks {blank}"
    file.write_text(text.replace(blank, filled), "utf-8")


def build(site: Path) -> None:
    if site.exists() and any(site.iterdir()) and not (site / SIGN_OF_A_BUILD).exists():
        raise SystemExit(f"{site} holds other files. Name an empty folder.")
    if not PYODIDE.exists():
        npm = shutil.which("npm") or sys.exit("The build needs npm, which comes with Node.js.")
        subprocess.run([npm, "ci"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        source, work = Path(scratch, "source"), Path(scratch)
        gather_python(source)
        (work / "questions.json").write_text(json.dumps(rehearsal()))
        subprocess.run(["node", HERE / "rehearse.js", source, work], check=True)
        shutil.rmtree(site, ignore_errors=True)
        assemble(site, work)
    print(f"Wrote {site} and {shutil.make_archive(str(site), 'zip', site)}")


if __name__ == "__main__":
    build(Path(sys.argv[1] if sys.argv[1:] else "site"))
