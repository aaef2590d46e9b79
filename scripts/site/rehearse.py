"""Runs inside Pyodide: answers some questions, and packs each module by when it was first needed.

/source holds the packages, and /work the questions. The results go to /work too.
"""

import json
import os
import py_compile
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, WORK = Path("/source"), Path("/work")
# Of these libraries, only the modules that the rehearsal used are shipped.
TRIMMED = ("reportlab", "uniseg")
# The archives of the modules that a first sheet does not need. The second has the rarest.
MORE, RARE = "more.zip", "rare.zip"

# The contents of files, by their paths in an archive.
Files = dict[str, bytes]


def bytecode(source: bytes, name: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", name, True, 2, unchecked)
    return Path("/tmp/module.pyc").read_bytes()


def compiled(files: Files) -> Files:
    """The files, with each module as bytecode, which is larger than its source but loads sooner."""
    modules = {f"{path}c": bytecode(files[path], path) for path in files if path.endswith(".py")}
    return modules | {path: data for path, data in files.items() if not path.endswith(".py")}


def pack(name: str, files: Files) -> None:
    with ZipFile(WORK / name, "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)


def files_in(folder: Path) -> Files:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def module_of(path: str) -> str:
    """The name under which a file is imported, or nothing if it is no module."""
    stem, _, suffix = path.rpartition(".")
    return stem.removesuffix("/__init__").replace("/", ".") if suffix in ("py", "pyc") else ""


def taken(files: Files, modules: Iterable[str]) -> Files:
    """Remove the files of these modules from `files`, and give them."""
    names = set(modules)
    return {path: files.pop(path) for path in list(files) if module_of(path) in names}


def imported() -> set[str]:
    """The modules that have been imported so far, by the names of their files."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {*sys.modules, *(spec.name for spec in specs if spec)}


def reply(text: str) -> object:
    from pnp.web import site

    message = {"text": text, "outcomes": {}, "mayShare": False}
    found = json.loads(site.reply(json.dumps(message), lambda words: None))
    if "error" in found:
        raise RuntimeError(found["error"])
    return found


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(SOURCE / "native"), str(SOURCE / "python")]
    os.environ["PNP_LANGUAGES"] = str(SOURCE / "languages")
    import pnp

    pnp.__path__.append(str(SOURCE / "native/pnp_data"))
    asked = json.loads((WORK / "questions.json").read_bytes())
    for text in asked["first"]:
        reply(text)
    first = imported() | {""}  # Every file that is no module comes with these.
    (WORK / "starts.json").write_text(json.dumps({text: reply(text) for text in asked["starts"]}))
    for text in asked["others"]:
        reply(text)
    used = imported()

    # Pyodide ships its standard library as source, and would compile it at every start.
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as archive:
        standard = {name: archive.read(name) for name in archive.namelist()}
    pack("python_stdlib.zip", compiled(taken(standard, first)))

    files = files_in(SOURCE / "python")
    files = {p: files[p] for p in files if module_of(p) in used or not p.startswith(TRIMMED)}
    pack("python.zip", compiled(taken(files, first)))
    ours = {module_of(path) for path in files if path.startswith("pnp/")}
    more = compiled(taken(files, used | ours) | taken(standard, used))
    later = {MORE: more, RARE: compiled(files) | standard}
    for name, own in later.items():
        pack(name, own)
    listed = {name: sorted(map(module_of, own)) for name, own in later.items()}
    (WORK / "later.json").write_text(json.dumps(listed))

    native = files_in(SOURCE / "native")
    pack("symbols.zip", {path: data for path, data in native.items() if "fonts/Noto" in path})
    pack("native.zip", compiled({p: data for p, data in native.items() if not p.endswith(".ttf")}))


main()
