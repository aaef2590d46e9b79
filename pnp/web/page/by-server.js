/** Python behind `pnp web`. Dropping a request ends its work. */

const GONE =
  "The studio's server does not answer. Start pnp web again on the same port. Nothing is lost: it is all in this page's address.";

/** @type {Transport} */
export const transport = {
  async send(_lane, text, report, signal) {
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
      // It is gone, or nobody waits for this answer any more.
    }
    return { error: GONE };
  },
  stop() {},
};
