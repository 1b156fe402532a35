// Fetching a build into its cache. Each file is checked, and one that is stored is never fetched again.
import * as shelf from "./shelf.js";

/** @typedef {import("./shelf.js").Listing} Listing */
/** @typedef {import("./shelf.js").ListedFile} ListedFile */

const FORMAT = 1;
const AT_ONCE = 4;
// A connection that has died often says nothing.
const SILENCE_MS = 30_000;

/** The host answered, but not with what its listing promises. */
export class WrongFile extends Error {}

/** @param {ListedFile[]} files */
export const bytesOf = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** @returns {Promise<Listing>} The build that the host has now. */
export async function fetchListing() {
  const reply = await fetch(`${shelf.SITE}wildhand-offline.json`, { cache: "no-cache", signal: AbortSignal.timeout(SILENCE_MS) });
  if (reply.status === 204) throw new Error("The service worker could not reach the host.");
  const listing = await reply.json().catch(() => null);
  if (listing?.format !== FORMAT) throw new WrongFile("wildhand-offline.json");
  return listing;
}

/**
 * @param {ListedFile} file
 * @param {Blob} content
 * @param {Listing} listing
 */
async function isRight(file, content, listing) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256) return true;
  // Some hosts add to each page. It will do if it is whole and loads this build.
  const page = file.name.endsWith(".html") ? await content.text() : "";
  return page.includes(`${listing.folder}/`) && page.includes("</html>");
}

/**
 * @param {ListedFile} file
 * @param {Listing} listing
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} report Hears how much of the file is here.
 */
async function fetchFile(file, listing, signal, report) {
  // The query gets past every cache, ours included. A file that is named after its content may be here already.
  const fresh = new Request(`${shelf.addressOf(file)}?wildhand-build=${listing.build}`, { cache: "no-store" });
  for (const request of file.name.startsWith(`${listing.folder}/`) ? [shelf.addressOf(file), fresh] : [fresh]) {
    const reply = await fetch(request, { signal });
    const reader = reply.body?.getReader();
    const chunks = [];
    let bytes = 0;
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      report(Math.min((bytes += next.value.length), file.bytes));
    }
    const content = new Blob(chunks);
    // A new response, since a browser refuses a page that was reached by a redirect.
    const headers = new Headers(reply.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    if (reply.ok && (await isRight(file, content, listing))) return new Response(content, { headers });
  }
  throw new WrongFile(file.name);
}

/**
 * @param {Listing} listing
 * @param {Listing | undefined} earlier A kept build. Files that have not changed are copied from it.
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} report Hears how much of the build is here.
 */
export async function storeBuild(listing, earlier, signal, report) {
  const waiting = await shelf.missingFiles(listing);
  const cache = await shelf.openBuild(listing);
  const stop = new AbortController();
  signal.addEventListener("abort", () => stop.abort());
  signal.throwIfAborted();
  let stored = bytesOf(listing.files) - bytesOf(waiting);
  let silence = 0;

  /** @param {number} bytes */
  function advance(bytes) {
    clearTimeout(silence);
    silence = setTimeout(() => stop.abort(), SILENCE_MS);
    report((stored += bytes));
  }

  /** @param {ListedFile} file */
  async function store(file) {
    const address = shelf.addressOf(file);
    let counted = 0;
    const count = (/** @type {number} */ bytes) => (advance(bytes - counted), void (counted = bytes));
    // Another tab may be storing the same build.
    if (!(await cache.match(address))) {
      const same = earlier?.files.find(({ sha256 }) => sha256 === file.sha256);
      const copy = earlier && same && (await caches.match(shelf.addressOf(same), { cacheName: shelf.cacheNameOf(earlier) }));
      await cache.put(address, copy ?? (await fetchFile(file, listing, stop.signal, count)));
    }
    count(file.bytes);
  }

  async function work() {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      if (!(await shelf.isAsked())) stop.abort();
      stop.signal.throwIfAborted();
      await store(file);
    }
  }

  advance(0);
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error) => stop.abort(error))));
  clearTimeout(silence);
  // The first failure is the cause. The rest follow from it.
  stop.signal.throwIfAborted();
}
