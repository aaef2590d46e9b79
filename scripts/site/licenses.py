"""The text of the site's licenses.txt: the terms of everything that the site hands out.

notices/ holds, word for word, the licenses that come in no package that the build installs.
"""

from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTICES = ROOT / "scripts/site/notices"
RULE = "=" * 80
# The release whose contents are listed below. For another, look at `sys.builtin_module_names`,
# sysconfig's MODLIBS, the exports of pyodide.asm.wasm and the sources in pyodide.mjs.map.
PYODIDE = "314.0.8"
COMPILED = {
    "mpl.txt": (
        f"Pyodide. Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}\n"
        "hiwire, in Pyodide. Its source is at https://github.com/pyodide/hiwire"
    ),
    "cpython.txt": (
        "CPython, in Pyodide, which patches it for WebAssembly and leaves out some modules.\n"
        "This site holds some of its modules as bytecode."
    ),
    "cpython-parts.txt": "Parts of CPython, such as mpdecimal, mimalloc and Unicode's data",
    "hacl.txt": "HACL*, in CPython",
    "expat.txt": "Expat, in CPython",
    "emscripten.txt": "Emscripten, in Pyodide",
    "musl.txt": "musl, in Emscripten",
    "llvm.txt": "LLVM's libc++, libc++abi, libunwind and compiler-rt, in Emscripten",
    "minilz4.txt": "MiniLZ4, in Emscripten",
    "libffi.txt": "libffi, in Pyodide",
    "zlib.txt": "zlib, in Pyodide",
    "bzip2.txt": "bzip2, in Pyodide",
    "zstd.txt": "Zstandard (zstd), in Pyodide",
    "stackframe.txt": "stackframe and error-stack-parser, in Pyodide",
    "harfbuzz.txt": "HarfBuzz, in uharfbuzz",
}
PUBLIC_DOMAIN = ("SQLite and XZ Utils' liblzma, in Pyodide", "These are in the public domain.")


def licenses(libraries: Iterable[str]) -> str:
    """The text of licenses.txt, for pnp, its fonts, Pyodide and these libraries.

    The libraries are names of installed distributions. uharfbuzz is always added to them.
    """
    files = [("pnp", ROOT / "LICENSE")]
    for file in sorted(ROOT.glob("fonts/OFL-*.txt")):
        files.append((f"The font {file.stem.removeprefix('OFL-')}", file))
    for name in sorted({*libraries, "uharfbuzz"}):
        files += _license_files(name)
    files += [(title, NOTICES / name) for name, title in COMPILED.items()]
    sections = [*((title, file.read_text("utf-8")) for title, file in files), PUBLIC_DOMAIN]
    return "\n".join(f"{RULE}\n{title}\n{RULE}\n\n{text.rstrip()}\n" for title, text in sections)


def _license_files(name: str) -> list[tuple[str, Path]]:
    """The title and path of each license file in a library, its borrowed code's included."""
    found = [
        (f"{name} ({file})", Path(file.locate()))
        for file in distribution(name).files or ()
        if file.name.upper().startswith(("LICENSE", "LICENCE", "COPYING", "NOTICE"))
        and "docs" not in file.parts
    ]
    if not found:
        raise LookupError(f"{name} comes with no license file.")
    return found
