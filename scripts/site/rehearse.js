/** Runs rehearse.py in Pyodide, whose bytecode no other Python can make. Arguments: SOURCE WORK */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, work] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/work", work);
// A worker does this too, so the modules that it takes must be among the first.
const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, at) => [0x50, 0x4b, 5, 6][at] ?? 0);
pyodide.unpackArchive(EMPTY_ZIP, "zip");
pyodide.pyimport("encodings.cp437"); // The names in a zip are read with it.
pyodide.runPython(readFileSync(new URL("rehearse.py", import.meta.url), "utf8"));
