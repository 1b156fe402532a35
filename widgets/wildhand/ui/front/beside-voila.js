// What Voilà's own front end needs from us. A page gets that one when it holds more than our widgets.
import { sayGoodbye } from "./kernel-page.js";

/** @typedef {{ get_model(id: string): Promise<unknown>, has_model(id: string): boolean }} WidgetManager */

/**
 * `get_model` polls for two seconds and then throws with no last look. On a busy device the model
 * arrives during its last sleep, and the page says "model not found".
 * @param {WidgetManager} manager
 */
function addLastLook(manager) {
  const poll = manager.get_model.bind(manager);
  manager.get_model = (id) => poll(id).catch((error) => (manager.has_model(id) ? poll(id) : Promise.reject(error)));
}

// Voilà sets this once its plugins have started, and before it draws an output.
Object.defineProperty(globalThis, "jupyterapp", {
  configurable: true,
  set(/** @type {{ widgetManager?: WidgetManager }} */ app) {
    Object.defineProperty(globalThis, "jupyterapp", { value: app, writable: true });
    if (app.widgetManager) addLastLook(app.widgetManager);
  },
});

// anywidget needs this, and Safari has it only from 17.4.
AbortSignal.any ??= (signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
  }
  return either.signal;
};

// Voilà says goodbye on `beforeunload`, where a browser has that.
let hasSaidGoodbye = false;
addEventListener("beforeunload", () => (hasSaidGoodbye = true));
addEventListener("pagehide", () => hasSaidGoodbye || sayGoodbye());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const voila = document.createElement("script");
voila.src = document.getElementById("wh-voila")?.getAttribute("href") ?? "";
document.body.append(voila);
