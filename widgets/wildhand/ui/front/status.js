// What the light front end tells the widgets: where their files are, and whether Python is there.

const base = new URL("../", import.meta.url).href;
Object.assign(globalThis, { wildhandAssets: Promise.resolve({ base, url: async (/** @type {string} */ name) => base + name }) });

/** @param {"starting" | "ready" | "lost"} status */
export function announce(status) {
  const { dataset } = document.documentElement;
  if (dataset.python === status) return;
  dataset.python = status;
  document.dispatchEvent(new Event("wildhand-python"));
}

// A page that comes back from the back-forward cache has missed what was saved since, and its kernel has ended.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
