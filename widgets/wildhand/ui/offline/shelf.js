// This site's caches. Each build has one, and "notes" has one more, which exists once someone has asked for a copy.
// Pages come from the cache that the note "current" names, so one write swaps a whole build for another.

/** @typedef {{ name: string, bytes: number, sha256: string }} ListedFile */
/** @typedef {{ format: number, folder: string, build: string, files: ListedFile[] }} Listing */

export const SITE = new URL("../../", import.meta.url).href;
/** The folder of this page's own build. */
export const FOLDER = new URL("../", import.meta.url).href.slice(SITE.length, -1);

// An address holds no space, so no site's prefix starts another's.
const PREFIX = `wildhand ${SITE} `;
const NOTES = `${PREFIX}notes`;
const LISTING = `${SITE}listing`;

/** @param {Listing} listing */
export const cacheNameOf = ({ folder, build }) => `${PREFIX}${folder} ${build}`;

const folderLockOf = (/** @type {string} */ cacheName) => cacheName.slice(0, cacheName.lastIndexOf(" "));
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

export const isAsked = () => caches.has(NOTES);
export const ask = () => caches.open(NOTES);

/** @param {"current" | "no-room"} name */
export const readNote = async (name) => (await caches.match(SITE + name, { cacheName: NOTES }))?.text();

/**
 * @param {"current" | "no-room"} name
 * @param {Listing} listing The build that the note is about.
 */
export async function writeNote(name, listing) {
  if (await isAsked()) await (await ask()).put(SITE + name, new Response(cacheNameOf(listing)));
}

/** @param {Listing} listing */
export async function missingFiles(listing) {
  const name = cacheNameOf(listing);
  const stored = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
  const addresses = new Set(stored.map(({ url }) => url));
  return listing.files.filter((file) => !addresses.has(addressOf(file)));
}

/** @param {ListedFile} file */
export const addressOf = ({ name }) => SITE + name.split("/").map(encodeURIComponent).join("/");

/** @param {Listing} listing */
export async function openBuild(listing) {
  const cache = await caches.open(cacheNameOf(listing));
  await cache.put(LISTING, new Response(JSON.stringify(listing)));
  return cache;
}

/** @returns {Promise<Listing | undefined>} The build that pages come from, if all of it is there. */
export async function keptBuild() {
  const cacheName = await readNote("current");
  const listing = cacheName && (await (await caches.match(LISTING, { cacheName }))?.json());
  return listing && (await missingFiles(listing)).length === 0 ? listing : undefined;
}

/** While this page is open, its build is not pruned. */
export const holdThisBuild = () => navigator.locks.request(PREFIX + FOLDER, { mode: "shared" }, () => new Promise(() => {}));

/**
 * @param {Listing} listing A build that is not to be pruned during the work.
 * @param {() => Promise<void>} work
 */
export const holding = (listing, work) => navigator.locks.request(cacheNameOf(listing), { mode: "shared" }, work);

/** Delete each build that is not current, not being stored, and not open in a page. */
export async function prune() {
  const names = await ownCaches();
  const held = new Set((await navigator.locks.query()).held?.map(({ name }) => name));
  const current = (await readNote("current")) ?? "";
  for (const name of names) {
    const isOpen = held.has(folderLockOf(name)) && folderLockOf(name) !== folderLockOf(current);
    if (![NOTES, current].includes(name) && !held.has(name) && !isOpen) await caches.delete(name);
  }
}

/** The student's work is not in these caches, and stays. */
export async function clear() {
  // First, so that another tab stops storing.
  await caches.delete(NOTES);
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  const registration = await navigator.serviceWorker.getRegistration(SITE);
  if (registration?.scope === SITE) await registration.unregister();
}
