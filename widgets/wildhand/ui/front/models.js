// The light front end's widget models: as much of anywidget's model as our views use, and boxes.
import loader, { channel } from "../shared/loader.js";

/**
 * @typedef {Record<string, any>} Traits
 * @typedef {{ method?: string, state?: Traits, content?: unknown }} CommData
 * @typedef {(id: string, content: unknown) => void} Send
 */

const REFERENCE = "IPY_MODEL_";

class Model {
  /** @type {Traits} */
  #traits = {};
  /** @type {Map<string, Function[]>} */
  #listeners = new Map();

  /** @param {(content: unknown) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {string} name */
  get(name) {
    return this.#traits[name];
  }

  /** @param {string} event @param {Function} listener */
  on(event, listener) {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
  }

  /** @param {string} event @param {unknown} [detail] */
  fire(event, detail) {
    this.#listeners.get(event)?.forEach((listener) => listener(detail));
  }

  /** @param {Traits} traits */
  update(traits) {
    const differs = (/** @type {string} */ name) => JSON.stringify(traits[name]) !== JSON.stringify(this.#traits[name]);
    const changed = Object.keys(traits).filter(differs);
    Object.assign(this.#traits, traits);
    changed.forEach((name) => this.fire(`change:${name}`));
  }
}

export class Models {
  /** @type {Map<string, Model>} */
  #models = new Map();
  #send;

  /** @param {Send} send Carries a view's message to its widget in Python. */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} id */
  #model(id) {
    const model = this.#models.get(id) ?? new Model((content) => this.#send(id, content));
    this.#models.set(id, model);
    return model;
  }

  /** @param {Record<string, Traits>} widgets */
  update(widgets) {
    for (const [id, traits] of Object.entries(widgets)) this.#model(id).update(traits);
  }

  /** A comm message from Python. @param {string} id @param {CommData} data */
  hear(id, { method, state, content }) {
    if (method === "custom") this.#model(id).fire("msg:custom", content);
    else if (state) this.#model(id).update(state);
  }

  /** A way to call the actions of the whole page, which any widget carries. @param {string} id */
  callThrough(id) {
    return channel(this.#model(id));
  }

  /** Draw each of the page's outputs. */
  drawPage() {
    for (const output of document.querySelectorAll("[data-model]")) {
      this.#draw(output.getAttribute("data-model") ?? "", output);
    }
  }

  /** @param {string} id @param {Element} el @returns {() => void} Ends the view. */
  #draw(id, el) {
    const model = this.#model(id);
    if (!model.get("children")) return loader.render({ model, el });
    /** @type {(() => void)[]} */
    let views = [];
    const end = () => views.forEach((endView) => endView());
    const fill = () => {
      end();
      el.replaceChildren();
      views = model.get("children").map((/** @type {string} */ child) =>
        this.#draw(child.replace(REFERENCE, ""), el.appendChild(document.createElement("div"))),
      );
    };
    model.on("change:children", fill);
    fill();
    return end;
  }
}
