/** Runs rehearse.py in Pyodide, whose bytecode no other Python can make. Arguments: SOURCE WORK */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, work] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/work", work);
pyodide.runPython(readFileSync(new URL("rehearse.py", import.meta.url), "utf8"));
