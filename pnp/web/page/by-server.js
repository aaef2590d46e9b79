/** Sends questions to the Python behind `pnp web`. The server ends the work of a request that is dropped. */

/** @type {Transport} */
export async function send(_lane, text, signal, report) {
  try {
    const response = await fetch("ask", { method: "POST", body: text, signal });
    if (!response.ok || !response.body) return await response.json();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = part.value.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        /** @type {Reply} */
        const reply = JSON.parse(line);
        if (reply.progress === undefined) return reply;
        report(reply.progress);
      }
    }
  } catch {
    // The server is gone, or nobody waits for this answer any more.
  }
  return { failure: "gone" };
}
