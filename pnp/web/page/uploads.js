/** Files from and to the user's device. An upload's data stays here, and a state holds its name. */

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

/** In base 64, by each upload's id. @type {Map<string, string>} */
const inMemory = new Map();

/** A browser that refuses to store anything only loses its uploads at a reload. @type {Promise<IDBDatabase | undefined>} */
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

// An id begins with its time.
inStore((files) => files.delete(IDBKeyRange.upperBound(String(Date.now() - KEPT_FOR_MS))));

/**
 * Only one byte past the limit is read, for Python to refuse.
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
