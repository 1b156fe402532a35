// Answers from the copy that a page has stored. It stores nothing itself: ui/offline/shelf.js does, and describes the caches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** @param {string} name A path in the site. */
async function kept(name) {
  // These are named after their content, so a page of an earlier build finds its own.
  if (/^wildhand-[0-9a-f]+\//.test(name)) return caches.match(scope + name);
  const note = await caches.match(`${scope}current`, { cacheName: `wildhand ${scope} notes` });
  if (!note) return undefined;
  const cacheName = await note.text();
  const find = (/** @type {string} */ file) => caches.match(scope + file, { cacheName });
  // Some hosts leave the ending out of a page's address.
  return (await find(name)) ?? find(`${name || "index"}.html`);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.method !== "GET" || !request.url.startsWith(scope) || searchParams.has("wildhand-build")) return;
  // A link leaves these signs as they are, and the kept copy's names do not.
  const name = (origin + pathname).slice(scope.length).replace(/[$&+,;=@]/g, encodeURIComponent);
  if (name === "wildhand-offline.json") {
    // Every page looks for a new build. With no connection, that is no error.
    event.respondWith(fetch(request).catch(() => new Response(null, { status: 204 })));
  } else event.respondWith(kept(name).then((reply) => reply ?? fetch(request), () => fetch(request)));
});
