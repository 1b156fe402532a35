// The teacher's console where there is no class server: how to start one.
import { h, pageLink, patch } from "../shared/dom.js";
import { notice } from "./parts.js";

const howToStart = () =>
  h(
    "section.wh-panel.wh-stack",
    { "data-no-class": "" },
    h("h2", {}, "Run a class from your laptop"),
    h("p", {}, "Students play at shared tables from their own devices, and their answers reach your gradebook."),
    h(
      "ol.wh-steps",
      {},
      h("li", {}, "Install Wildhand on your laptop, and join the same network as the class. No internet is needed."),
      h("li", {}, "Open a terminal and run:", h("pre.wh-code", {}, "wildhand serve --class")),
      h("li", {}, "Open the link that it prints for you. This page then shows the class code and the QR code."),
    ),
    h(
      "p",
      {},
      "On Binder, students share no server. There, ",
      pageLink("class", {}, "a deal code"),
      " gives them all the same cards.",
    ),
  );

export default (host) => (state) => patch(host.root, notice(state.refusal) || howToStart());
