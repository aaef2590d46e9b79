"""Runs inside Pyodide: answers some questions, and packs the modules they used as bytecode.

/source holds the packages, and /work the questions. The results go to /work too.
"""

import json
import os
import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, WORK = Path("/source"), Path("/work")
# Of these libraries, only the modules that the rehearsal used are shipped.
TRIMMED = ("reportlab", "uniseg")
# Only a user's own text needs these, so the site starts without them. It fetches them for such a
# text, and for offline use.
EXTRAS = ("mdit_py_plugins", "yaml", "charset_normalizer", "pnp_data/fonts/Noto")


def bytecode(source: bytes, name: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", name, True, 2, unchecked)
    return Path("/tmp/module.pyc").read_bytes()


def pack(name: str, files: dict[str, bytes], compiled: set[str]) -> None:
    """Write the files to a zip in /work, with those named in `compiled` as bytecode."""
    with ZipFile(WORK / name, "w") as archive:
        for path, data in sorted(files.items()):
            if path in compiled:
                path, data = f"{path}c", bytecode(data, path)
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(SOURCE / "native"), str(SOURCE / "python")]
    os.environ["PNP_LANGUAGES"] = str(SOURCE / "languages")
    import pnp
    from pnp.web.studio import answer

    pnp.__path__.append(str(SOURCE / "native/pnp_data"))

    def replies(questions: list[str]) -> dict[str, dict[str, object]]:
        found = {text: json.loads(answer(text, lambda words: None)) for text in questions}
        if errors := [reply["error"] for reply in found.values() if "error" in reply]:
            raise RuntimeError(errors)
        return found

    asked = json.loads((WORK / "questions.json").read_bytes())
    for code, by_file in asked["ready"].items():
        for name, questions in by_file.items():
            (WORK / f"{name}-{code}.json").write_text(json.dumps(replies(questions)))
    replies(asked["rehearsed"])

    used = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    extras: dict[str, bytes] = {}
    for part in ("python", "native"):
        files: dict[str, bytes] = {}
        for path in filter(Path.is_file, (SOURCE / part).rglob("*")):
            name = str(path.relative_to(SOURCE / part))
            if str(path) in used or not name.startswith(TRIMMED):
                (extras if name.startswith(EXTRAS) else files)[name] = path.read_bytes()
        pack(f"{part}.zip", files, {name for name in files if name.endswith(".py")})
    pack("extras.zip", extras, {name for name in extras if name.endswith(".py")})

    # Pyodide ships its standard library as source, and would compile it at every start.
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    pack("python_stdlib.zip", files, {name for name in files if f"{library}/{name}" in used})


main()
