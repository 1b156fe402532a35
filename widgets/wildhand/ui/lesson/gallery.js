// A row of cards to look at.
import { card } from "../shared/cards.js";
import { h, patch } from "../shared/dom.js";

export default (host) => ({ faces, highlight }) =>
  patch(host.root, h("div.wh-gallery", { class: faces.length <= 3 ? "wh-few" : "" }, faces.map((face) => card(host, face, { highlight }))));
