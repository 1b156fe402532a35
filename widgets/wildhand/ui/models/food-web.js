// A food web to explore: a tap lights up one species' links.
import { citation, openCard } from "../shared/cards.js";
import { button, h, icon, picture } from "../shared/dom.js";
import { dock, legend, placeMenu, webPanel, webView } from "./web-view.js";

const meal = ({ id, name, note, source }) =>
  h("li", { key: id }, picture(id), h("div", {}, h("b", {}, name), note && h("p", {}, note), citation(source)));

const list = ({ title, meals }) => [h("h3", {}, title), h("ul.wh-web-list", {}, meals.map(meal))];

export default function (host) {
  const panel = webPanel(host, "food-web");
  const web = webView(host);
  const tap = (member) => host.act("tap", { member });
  return (state) => {
    const { chosen, diagram, lists } = state;
    const spoken = lists.map(({ title, meals }) => `${title}: ${meals.map(({ name }) => name).join(", ")}. `);
    const open = { class: "wh-round wh-web-corner", "aria-label": `Open the card: ${state.title}` };
    panel.draw({
      above: placeMenu(host, state),
      web: web(diagram, { tap, pressed: chosen, spotlight: chosen }),
      dock: dock(
        state,
        h("span.wh-unseen", {}, spoken),
        state.card && button(icon("zoom"), () => openCard(host, chosen), open),
      ),
      below: [legend(diagram), lists.map(list)],
    });
  };
}
