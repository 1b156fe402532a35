// On an overloaded machine, Voilà now and then gives up on a widget's model. A reload starts a new kernel.
import { banner, button } from "./dom.js";
import { howSafe } from "./store-notices.js";

const RETRIED = "wildhand-retried";
const GAVE_UP = "Error displaying widget: model not found";

// The address's own history entry holds the mark, so it needs no storage and lasts one reload.
const isRetry = history.state === RETRIED;
if (isRetry) history.replaceState(null, "");

function offerAnotherTry(failed) {
  failed.forEach((node) => node.remove());
  document.querySelector(".wh-loading")?.remove();
  banner("retry", `Part of this page did not load. ${howSafe()}`, button("Try again", () => location.reload()));
}

const watch = setInterval(() => {
  const failed = [...document.querySelectorAll(".wh-output .jupyter-widgets")].filter((node) => node.firstChild?.data === GAVE_UP);
  if (!failed.length) return;
  clearInterval(watch);
  if (isRetry) return offerAnotherTry(failed);
  history.replaceState(RETRIED, "");
  location.reload();
}, 1000);
