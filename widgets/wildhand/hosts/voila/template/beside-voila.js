// What a served page needs whichever front end it gets. It is written into the page, since a stock
// Voilà has no route for our files.

/**
 * @typedef {object} WidgetManager
 * @property {(id: string) => Promise<unknown>} get_model
 * @property {(id: string) => boolean} has_model
 * @typedef {object} VoilaApp
 * @property {WidgetManager} [widgetManager]
 */

const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const settings = document.getElementById("wh-front-ends")?.dataset ?? {};
let hasSaidGoodbye = false;

/**
 * `get_model` polls for two seconds and then throws with no last look. On a busy device the model
 * arrives during its last sleep, and the page says "model not found".
 * @param {WidgetManager} manager
 */
function addLastLook(manager) {
  const poll = manager.get_model.bind(manager);
  manager.get_model = (id) => poll(id).catch((error) => (manager.has_model(id) ? poll(id) : Promise.reject(error)));
}

/** @param {AbortSignal[]} signals */
function anySignal(signals) {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
  }
  return either.signal;
}

/** Voilà starts on `load`, which may be over by the time that our own front end is found missing. */
function repeatLoad() {
  const listen = addEventListener;
  /** @type {(type: string, listener: EventListener, options?: AddEventListenerOptions) => void} */
  const listenOrRun = (type, listener, options) => (type === "load" ? void setTimeout(listener) : listen(type, listener, options));
  Object.assign(globalThis, { addEventListener: listenOrRun });
}

function startVoilasOwn() {
  // Voilà sets this once its plugins have started, and before it draws an output.
  Object.defineProperty(globalThis, "jupyterapp", {
    configurable: true,
    set(/** @type {VoilaApp} */ app) {
      Object.defineProperty(globalThis, "jupyterapp", { value: app, writable: true });
      if (app.widgetManager) addLastLook(app.widgetManager);
    },
  });
  // anywidget needs this, and Safari has it only from 17.4.
  AbortSignal.any ??= anySignal;
  // Voilà always starts MathJax. No page has formulas, so it gets one that does nothing.
  const nothing = () => {};
  const Hub = { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } };
  Object.assign(globalThis, { MathJax: { Hub } });
  // Voilà says its own goodbye then, in a browser that has the event.
  addEventListener("beforeunload", () => (hasSaidGoodbye = true));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (document.readyState === "complete") repeatLoad();
  document.body.append(Object.assign(document.createElement("script"), { src: settings.voila }));
}

// iOS never fires `beforeunload`.
addEventListener("pagehide", () => {
  if (hasSaidGoodbye) return;
  const form = new FormData();
  form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});

if (!Reflect.get(globalThis, "wildhandTooOld")) {
  if (settings.light) import(settings.light).catch(startVoilasOwn);
  else startVoilasOwn();
}
