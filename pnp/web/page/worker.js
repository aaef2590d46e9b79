/** A web worker that runs pnp in Pyodide. scripts/site/build.py lays out the files that it loads. */

/** The fonts that most pages need, which the studio's screens share. The build lists them. @type {string[]} */
const FONTS = [];
const PROGRESS_EVERY_MS = 100;
// Matches a question with a file, or with a character that our usual fonts may lack.
const MAY_NEED_SYMBOLS = /"files":\[\[|[^ -~]/;
const LANGUAGE = new URL(location.href).searchParams.get("language");

/** @param {Reply} reply */
const tell = (reply) => postMessage(JSON.stringify(reply));

/** The error for a file that could not be fetched. */
class Unloaded extends Error {}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name).catch(() => undefined);
  const data = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!data) throw new Unloaded(name);
  return data;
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

/** Loads Python and what a first sheet needs of pnp, and gives the function that answers a message. */
async function start() {
  const files = ["python.zip", "later.json", "searches.pickle"];
  const [pyodide, archives, contents, fonts] = await Promise.all([
    startPyodide(),
    Promise.all(["native.zip", `languages/${LANGUAGE}/words.zip`].map(fetched)),
    Promise.all(files.map(fetched)),
    Promise.all(FONTS.map((name) => fetched(`fonts/${name}`))),
  ]);
  /** @param {ArrayBuffer} archive */
  const unpack = (archive) => pyodide.unpackArchive(archive, "zip", { extractDir: "/native" });
  /** @param {string} name @param {ArrayBuffer} [data] */
  const write = (name, data) => data && pyodide.FS.writeFile(`/${name}`, new Uint8Array(data));
  archives.forEach(unpack);
  for (const [at, name] of files.entries()) write(name, contents[at]);
  for (const [at, name] of FONTS.entries()) write(`native/pnp_data/fonts/${name}`, fonts[at]);
  /** @type {(message: string, progress: (words: string) => void) => string} */
  const reply = pyodide.runPython(`
import gc, os, pathlib, sys
gc.set_threshold(200_000)
os.environ["PNP_LANGUAGES"] = "/native/languages"
sys.path += ["/native", "/python.zip"]
import pnp.web.site
pnp.__path__.append("/native/pnp_data")
pnp.web.site.set_up(pathlib.Path("/"))
pnp.web.site.reply`);
  let hasSymbols = false;
  /** @param {string} message */
  return async (message) => {
    if (!hasSymbols && MAY_NEED_SYMBOLS.test(JSON.parse(message).text ?? "")) {
      unpack(await fetched("symbols.zip"));
      hasSymbols = true;
    }
    for (;;) {
      const text = reply(message, progress);
      if (!text.startsWith('{"fetch"')) return postMessage(text);
      const { fetch: archive } = JSON.parse(text);
      write(archive, await fetched(archive));
    }
  };
}

/** Takes the lock of this worker's name for as long as it lives. Gives false where there are no locks. @returns {Promise<boolean>} */
const takeLock = () =>
  new Promise((taken) => {
    const hold = () => new Promise(() => taken(true));
    navigator.locks.request(self.name, hold).catch(() => taken(false));
  }).catch(() => false);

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
  tell({ failure: error instanceof Unloaded ? "unloaded" : failure });
};

Promise.all([start(), takeLock()]).then(([answer, holdsLock]) => {
  self.onmessage = ({ data }) => answer(data).catch(failWith("fault"));
  tell({ holdsLock });
}, failWith("unloaded"));
