/** A web worker that runs pnp in Pyodide. scripts/site/build.py lays out the files that it loads. */

const PROGRESS_EVERY_MS = 100;
// A question with a file, or with a character that our usual fonts may lack.
const MAY_NEED_EXTRAS = /"files":\[\[|[^ -~]/;

/** @param {object} reply */
const tell = (reply) => postMessage(JSON.stringify(reply));

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.arrayBuffer();
}

async function start() {
  const fetching = Promise.all([fetched("python.zip"), fetched("native.zip")]);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", location.href).href);
  const [pyodide, [modules, native]] = await Promise.all([loadPyodide(), fetching]);
  /** @param {ArrayBuffer} archive */
  const unpack = (archive) => pyodide.unpackArchive(archive, "zip", { extractDir: "/native" });
  pyodide.FS.writeFile("/python.zip", new Uint8Array(modules));
  unpack(native);
  /** @type {(text: string, progress: (words: string) => void) => string} */
  const answer = pyodide.runPython(`
import gc, sys
gc.set_threshold(200_000)
sys.path += ["/native", "/python.zip"]
import pnp
pnp.__path__.append("/native/pnp_data")
from pnp.web.studio import answer
answer`);
  const addExtras = async () => {
    unpack(await fetched("extras.zip"));
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  };
  isStarted = true;
  tell({ isReady: true });
  return { answer, addExtras };
}

let isStarted = false;
let hasExtras = false;
const starting = start();
// The next question reports a failure to start.
starting.catch(() => {});
let reported = 0;

/** @param {string} words */
function progress(words) {
  if (performance.now() - reported < PROGRESS_EVERY_MS) return;
  reported = performance.now();
  tell({ progress: words });
}

self.onmessage = async ({ data }) => {
  try {
    if (!isStarted) tell({ progress: "Starting Python" });
    const { answer, addExtras } = await starting;
    if (!hasExtras && MAY_NEED_EXTRAS.test(data)) {
      await addExtras();
      hasExtras = true;
    }
    tell({ progress: "" });
    postMessage(answer(data, progress));
  } catch (error) {
    console.error(error);
    tell({ isDead: true });
  }
};
