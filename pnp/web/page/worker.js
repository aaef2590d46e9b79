/** A web worker that runs pnp in Pyodide. scripts/site.py lays out the files that it loads. */

const PROGRESS_EVERY_MS = 100;

/** @param {object} reply */
const tell = (reply) => postMessage(JSON.stringify(reply));

/** @returns {Promise<(text: string, progress: (words: string) => void) => string>} */
async function start() {
  const fetching = ["python.zip", "native.zip"].map(async (name) =>
    (await fetch(name)).arrayBuffer(),
  );
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", location.href).href);
  const pyodide = await loadPyodide();
  const [modules, native] = await Promise.all(fetching);
  pyodide.FS.writeFile("/python.zip", new Uint8Array(modules ?? []));
  pyodide.unpackArchive(native ?? new ArrayBuffer(0), "zip", { extractDir: "/native" });
  const answer = pyodide.runPython(`
import gc, sys
gc.set_threshold(200_000)
sys.path += ["/native", "/python.zip"]
from pnp.web.studio import answer
answer`);
  isStarted = true;
  tell({ isReady: true });
  return answer;
}

let isStarted = false;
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
    const answer = await starting;
    tell({ progress: "" });
    postMessage(answer(data, progress));
  } catch (error) {
    console.error(error);
    tell({ isDead: true });
  }
};
