// The line to a school's platform: SCORM 1.2's API, which some window around this one holds.

/** @typedef {Record<string, (...given: string[]) => unknown>} Api */

/** @param {Window | null} start @returns {Window[]} It, and the windows that frame it. */
const withParents = (start) => (!start ? [] : [start, ...(start.parent === start ? [] : withParents(start.parent))]);

/** @param {Window} place @returns {Api[]} */
function apiIn(place) {
  try {
    const api = Reflect.get(place, "API");
    return api?.LMSInitialize ? [api] : [];
  } catch {
    // The window is another site's.
    return [];
  }
}

/** @param {number} milliseconds @returns {string} As HHHH:MM:SS. */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const two = (/** @type {number} */ number) => String(Math.floor(number)).padStart(2, "0");
  return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60].map(two).join(":");
}

export class Platform {
  #api;
  /** @type {Map<string, string>} Values that the platform has yet to take. */
  #refused = new Map();

  /** Null where no platform answers. */
  static connect() {
    const around = withParents(window);
    const [api] = [...around, ...around.flatMap((place) => withParents(place.opener))].flatMap(apiIn);
    if (!api) return null;
    const platform = new Platform(api);
    // A session that is already open refuses to start, but still answers.
    return platform.#call("LMSInitialize", "") === "true" || platform.get("cmi.core.student_id") ? platform : null;
  }

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  /** @param {string} method @param {string[]} given */
  #call(method, ...given) {
    try {
      return String(this.#api[method](...given) ?? "");
    } catch {
      // The platform's script has failed, or its window is closed.
      return "";
    }
  }

  /** @param {string} name */
  get(name) {
    return this.#call("LMSGetValue", name);
  }

  /** @param {Record<string, string>} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      if (this.#call("LMSSetValue", name, value) === "true") this.#refused.delete(name);
      else this.#refused.set(name, value);
    }
  }

  /** Returns whether the platform has kept all that was set. */
  commit() {
    this.set({ ...Object.fromEntries(this.#refused), "cmi.core.exit": "suspend", "cmi.core.session_time": timespan(performance.now()) });
    return this.#call("LMSCommit", "") === "true" && this.#refused.size === 0;
  }

  finish() {
    this.commit();
    this.#call("LMSFinish", "");
  }
}
