/** A web worker that runs pnp in Pyodide. scripts/site/build.py lays out the files that it loads. */

const PROGRESS_EVERY_MS = 100;
// Matches a question with a file, or with a character that our usual fonts may lack.
const MAY_NEED_EXTRAS = /"files":\[\[|[^ -~]/;
const LANGUAGE = new URL(location.href).searchParams.get("language");

/** @param {Reply & {isReady?: boolean}} reply */
const tell = (reply) => postMessage(JSON.stringify(reply));

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.arrayBuffer();
}

/**
 * A promise that fails if Pyodide's wasm file is damaged. Pyodide itself only logs that, and never
 * finishes loading. This also corrects the file's content type, which some hosts get wrong.
 * @returns {Promise<never>}
 */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
        return await instantiate(
          isTyped ? response : new Response(response.body, { headers }),
          imports,
        );
      } catch (error) {
        fail(error);
        throw error;
      }
    };
  });
}

async function startPyodide() {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", location.href).href);
  return Promise.race([wasmFailure(), loadPyodide()]);
}

/** Loads Python and pnp, and gives the function that answers a question. */
async function start() {
  const [pyodide, modules, ...archives] = await Promise.all([
    startPyodide(),
    fetched("python.zip"),
    fetched("native.zip"),
    fetched(`languages/${LANGUAGE}/words.zip`),
  ]);
  /** @param {ArrayBuffer} archive */
  const unpack = (archive) => pyodide.unpackArchive(archive, "zip", { extractDir: "/native" });
  pyodide.FS.writeFile("/python.zip", new Uint8Array(modules));
  archives.forEach(unpack);
  /** @type {(text: string, progress: (words: string) => void) => string} */
  const answer = pyodide.runPython(`
import gc, os, sys
gc.set_threshold(200_000)
os.environ["PNP_LANGUAGES"] = "/native/languages"
sys.path += ["/native", "/python.zip"]
import pnp
pnp.__path__.append("/native/pnp_data")
from pnp.web.studio import answer
answer`);
  let hasExtras = false;
  /** @param {string} text */
  return async (text) => {
    if (!hasExtras && MAY_NEED_EXTRAS.test(text)) {
      const extras = await fetched("extras.zip").catch(() => tell({ failure: "unloaded" }));
      if (!extras) return;
      unpack(extras);
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
      hasExtras = true;
    }
    postMessage(answer(text, progress));
  };
}

let reported = 0;

/** @param {string} words */
function progress(words) {
  if (performance.now() - reported < PROGRESS_EVERY_MS) return;
  reported = performance.now();
  tell({ progress: words });
}

/** @param {Reply["failure"]} failure */
const failWith = (failure) => (/** @type {unknown} */ error) => {
  console.error(error);
  tell({ failure });
};

start().then((reply) => {
  self.onmessage = ({ data }) => reply(data).catch(failWith("fault"));
  tell({ isReady: true });
}, failWith("unloaded"));
