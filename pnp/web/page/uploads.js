/** Opens and saves files on the user's device. An upload's data stays here, and a state holds only its name and id. */

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

/** Each upload's data in base 64, by its id. @type {Map<string, string>} */
const inMemory = new Map();

/** The database of uploads, or undefined if the browser refuses one. Uploads then last until a reload. @type {Promise<IDBDatabase | undefined>} */
const opening = new Promise((done) => {
  const request = indexedDB.open("pnp uploads");
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  request.onsuccess = () => done(request.result);
  request.onerror = () => done(undefined);
}).catch(() => undefined);

/** @param {(files: IDBObjectStore) => IDBRequest} act @returns {Promise<unknown>} */
async function inStore(act) {
  const transaction = (await opening)?.transaction("files", "readwrite");
  if (!transaction) return undefined;
  const request = act(transaction.objectStore("files"));
  return new Promise((done) => {
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = () => done(undefined);
  });
}

// Delete the old uploads. An id begins with the time of its upload, so ids sort by age.
inStore((files) => files.delete(IDBKeyRange.upperBound(String(Date.now() - KEPT_FOR_MS))));

/**
 * Reads a file and keeps its data. It reads at most one byte past the limit, which is enough for
 * Python to refuse the file.
 * @param {string} option @param {File} file @param {number} mostMb @returns {Promise<Upload>}
 */
export async function upload(option, file, mostMb) {
  const data = await inBase64(file.slice(0, mostMb * 2 ** 20 + 1));
  const id = `${Date.now()} ${Math.random()}`;
  inMemory.set(id, data);
  await inStore((files) => files.put(data, id));
  return { option, name: file.name, id };
}

/** @param {string} id */
export async function dataOf(id) {
  const data = inMemory.get(id) ?? (await inStore((files) => files.get(id)));
  return typeof data === "string" ? data : undefined;
}

/** @param {Blob} blob @returns {Promise<string>} */
function inBase64(blob) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

/** @param {Attachment} file */
export function save(file) {
  const bytes = Uint8Array.from(atob(file.data), (character) => character.charCodeAt(0));
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
