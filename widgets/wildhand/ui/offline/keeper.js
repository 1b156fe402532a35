// Keeping a copy of the course, bringing it up to date and removing it.
import { WrongFile, bytesOf, fetchListing, storeBuild } from "./download.js";
import * as shelf from "./shelf.js";

/** @typedef {import("./shelf.js").Listing} Listing */
/** @typedef {"connection" | "files" | "room" | "refused"} Trouble */

const RETRY_MS = 15_000;

export const state = {
  /** Someone has asked for a copy, and not removed it since. */
  asked: false,
  /** The whole course opens with no connection. */
  ready: false,
  /** Files are being stored. */
  busy: false,
  /** The kept build is not this page's. */
  outdated: false,
  /** The browser has promised not to erase the copy by itself. */
  persistent: false,
  stored: 0,
  size: 0,
  /** @type {Trouble | null} */
  trouble: null,
};

export const changes = new EventTarget();

/** @param {Partial<typeof state>} news */
function set(news) {
  Object.assign(state, news);
  changes.dispatchEvent(new Event("change"));
}

class Refused extends Error {}

/** @param {unknown} error */
function troubleOf(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "room";
  if (error instanceof Refused || name === "SecurityError") return "refused";
  return error instanceof WrongFile ? "files" : "connection";
}

async function startServiceWorker() {
  const registration = await navigator.serviceWorker.register(`${shelf.SITE}offline-worker.js`);
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Refused();
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** @param {Listing} listing */
async function showKept(listing) {
  // Some builds of WebKit have no storage manager.
  const persistent = Boolean(await navigator.storage?.persisted());
  set({ ready: true, outdated: listing.folder !== shelf.FOLDER, size: bytesOf(listing.files), persistent });
}

/**
 * @param {Listing} listing
 * @param {Listing | undefined} kept
 * @param {AbortSignal} signal
 */
async function replace(listing, kept, signal) {
  set({ size: bytesOf(listing.files) });
  await shelf.prune();
  try {
    await storeBuild(listing, kept, signal, (stored) => set({ busy: true, trouble: null, stored }));
    if ((await shelf.missingFiles(listing)).length) throw new Error("The browser erased the files as they came.");
    await shelf.writeNote("current", listing);
  } catch (error) {
    // Half a build is no use, and a full device puts the student's work at risk.
    if (troubleOf(error) === "room") {
      await caches.delete(shelf.cacheNameOf(listing));
      await shelf.writeNote("no-room", listing);
    }
    throw error;
  }
}

/**
 * @param {boolean} isByHand
 * @param {AbortSignal} signal
 */
async function bringUpToDate(isByHand, signal) {
  if (isByHand) await shelf.ask();
  if (!(await shelf.isAsked())) return;
  const kept = await shelf.keptBuild();
  set({ asked: true, ready: state.ready && Boolean(kept), busy: !kept && (isByHand || !state.trouble) });
  await startServiceWorker();
  if (kept) await showKept(kept);
  // A kept copy needs no host.
  const listing = await fetchListing().catch((error) => kept ?? Promise.reject(error));
  if (listing.build !== kept?.build) {
    if (!isByHand && (await shelf.readNote("no-room")) === shelf.cacheNameOf(listing)) return set({ trouble: "room" });
    await shelf.holding(listing, () => replace(listing, kept, signal));
    await showKept(listing);
  }
  set({ trouble: null });
  await shelf.prune();
}

let stop = new AbortController();
/** @type {Promise<void> | null} */
let running = null;
let retry = 0;

async function forget() {
  await shelf.clear();
  set({ asked: false, ready: false, stored: 0 });
}

/** @param {boolean} isByHand */
async function run(isByHand) {
  clearTimeout(retry);
  stop = new AbortController();
  try {
    await bringUpToDate(isByHand, stop.signal);
  } catch (error) {
    const trouble = troubleOf(error);
    if (!state.ready && (trouble === "room" || trouble === "refused")) await forget().catch(() => {});
    if (trouble === "connection") retry = setTimeout(resume, RETRY_MS);
    set({ trouble: stop.signal.aborted ? null : trouble });
  }
  // Another tab may have removed the copy.
  if (state.asked && !(await shelf.isAsked().catch(() => false))) set({ asked: false, ready: false, stored: 0, trouble: null });
  running = null;
  set({ busy: false });
}

/** Carry on with a copy that was asked for, or look for a new build. */
export const resume = () => (running ??= run(false));

export async function keep() {
  if (state.busy) return;
  // Firefox asks its user, and the copy need not wait for the answer.
  navigator.storage?.persist().then((persistent) => set({ persistent }), () => {});
  set({ busy: !state.ready, trouble: null });
  await running;
  await (running ??= run(true));
}

export async function remove() {
  stop.abort();
  await forget();
  await running;
  // What was under way may have opened a cache since.
  if (!running) await forget();
  set({ trouble: null });
}

/** The size is shown before anyone asks. */
export const measure = () => fetchListing().then(({ files }) => set({ size: state.size || bytesOf(files) }), () => {});

addEventListener("online", resume);
// An installed app may stay on one page for weeks.
document.addEventListener("visibilitychange", () => document.hidden || resume());
