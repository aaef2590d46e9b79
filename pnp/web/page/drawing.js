/** A hand-made card as the `layout` of a link, in the form that pnp/web/studio/minocard/links.py reads. */

const DRAWN = /^(\w{35})\.(\w{35})\.(\w*)(?:\.([^.]*))?(?:\.([^.]*))?$/;

/** @param {Drawing} drawing */
export function asLayout({ front, back, start, name, credit }) {
  const words = [name, credit].map((text) => text.replaceAll("%", "%25").replaceAll(".", "%2E"));
  return [front, back, start, ...words].join(".").replace(/\.+$/, "");
}

/** The drawing that a layout spells out. It is undefined for a name or an ID, which only Python can read. @param {string} layout @returns {Drawing | undefined} */
export function asDrawing(layout) {
  const [, front, back, start, name = "", credit = ""] = layout.match(DRAWN) ?? [];
  if (!front || !back || !start) return undefined;
  /** @param {string} text */
  const unescaped = (text) => text.replace(/%2E/gi, ".").replaceAll("%25", "%");
  return {
    front: front.toUpperCase(),
    back: back.toUpperCase(),
    start: start.toUpperCase(),
    name: unescaped(name),
    credit: unescaped(credit),
  };
}
