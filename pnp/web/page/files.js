/** Files to and from the user's device. */

import { button, make } from "./dom.js";

/** @param {Attachment} file */
export function save(file) {
  const bytes = Uint8Array.from(atob(file.data), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that opens files. Only one byte past the limit is read, for Python to refuse.
 * @param {string} label @param {string} option @param {boolean} several @param {number} mostMb
 * @param {(uploads: Upload[]) => unknown} take
 */
export function picker(label, option, several, mostMb, take) {
  const input = make("input", { type: "file", hidden: "", "data-option": option });
  input.multiple = several;
  input.addEventListener("change", async () => {
    const files = [...(input.files ?? [])];
    const uploads = await Promise.all(
      files.map((file) => read(option, file, mostMb * 2 ** 20 + 1)),
    );
    input.value = "";
    if (uploads.length) take(uploads);
  });
  return make(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** @param {string} option @param {File} file @param {number} most @returns {Promise<Upload>} */
function read(option, file, most) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done([option, file.name, String(reader.result).split(",")[1] ?? ""]);
    reader.readAsDataURL(file.slice(0, most));
  });
}
