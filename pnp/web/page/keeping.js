/** The page's side of the service worker: keeping the site for offline use, and taking an update. */

import { announce } from "./news.js";
import { language } from "./words.js";

export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("offline.js");
    const look = () => registration.waiting && registration.active && offer(registration.waiting);
    const watch = () => registration.installing?.addEventListener("statechange", look);
    registration.addEventListener("updatefound", watch);
    watch();
    look();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => announce({ isKept: true });
    (await navigator.serviceWorker.ready).active?.postMessage(language, [port2]);
  } catch {
    // Some hosts and frames allow no service worker. The studio still works there, but not offline.
  }
}

/** Offers the visitor a new release, whose files are already kept. @param {ServiceWorker} newer */
function offer(newer) {
  // Another tab may take the update, and this page's files are then gone.
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  announce({ update: () => newer.postMessage("update") });
}
