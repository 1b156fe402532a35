// A characteristic, level by level.
import { card } from "../shared/cards.js";
import { count, h, patch } from "../shared/dom.js";

export default function (host) {
  let chosen = 0;
  return function draw(state) {
    const level = state.levels[chosen];
    const step = ({ value, label }, index) =>
      h(
        "button.wh-level",
        { type: "button", "aria-pressed": index === chosen, onclick: () => draw(state, (chosen = index)) },
        (typeof value === "number" || state.key === "protection") && h("b", {}, value),
        h("span", {}, label),
      );
    patch(
      host.root,
      h(
        "div.wh-panel.wh-stack",
        { "data-scale": state.key },
        h("div", {}, h("span.wh-kicker", {}, `${state.label}: tap each one`), state.basis && h("p.wh-small", {}, state.basis)),
        h("div.wh-levels", { role: "group", "aria-label": `${state.label} levels` }, state.levels.map(step)),
        h("p", { "aria-live": "polite" }, h("b", {}, `${level.label}. `), level.meaning, ` The Amazon deck has ${level.count ? count(level.count, "card") : "no card"} like this.`),
        h("div.wh-gallery.wh-three", {}, level.faces.map((face) => card(host, face, { key: face.name, highlight: state.key }))),
      ),
    );
  };
}
