// Any page on a projector (?show=slides): one slide at a time, made to fit the screen.
import { button, h, icon, pageLink, patch, sheet } from "../shared/dom.js";
import { headingOf, slidesIn } from "./slides-cut.js";

// The root size in hundredths of the screen's height. A slide that needs less than the least scrolls.
const LARGEST = 3.6;
const SMALLEST = 2.1;
const SHRINK = 0.05;
// A widget that was hidden lays itself out again once it learns its width.
const SETTLE_MS = 150;
const TYPING = "input:not([type=checkbox]), textarea, select, [role=slider], [contenteditable]";

const page = document.documentElement;
const main = document.getElementById("wh-main");
const bar = document.body.appendChild(h("nav.wh-slide-bar", { "aria-label": "Slides" }));
const title = document.querySelector(".wh-where")?.textContent;
// Slides are cut again as their widgets arrive, so the place is kept as a block and not as a number.
let place;
let slides = [];
let current = 0;
let size = LARGEST;
let written;
let settling;

function go(index) {
  if (!slides[index] || index === current) return;
  place = slides[index].blocks[0];
  show();
  main.scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) page.requestFullscreen();
}

function openContents() {
  const link = (slide) => {
    const here = slide.step === slides[current].step ? "step" : null;
    const attributes = { href: `#${slide.step.dataset.step}`, "aria-current": here, onclick: () => close() };
    return h("li", {}, h("a", attributes, headingOf(slide.step)));
  };
  const { close } = sheet(
    title,
    h("ol.wh-contents", {}, slides.filter((slide, index) => slide.step !== slides[index - 1]?.step).map(link)),
    h("p.wh-small", {}, "Arrow keys or a clicker turn the slides. A shows the answer. F fills the screen."),
  );
}

function drawBar() {
  const quiet = (key, more) => ({ class: "wh-quiet", key, ...more });
  const many = slides.length > 1;
  const where = [icon("menu"), h("span", {}, headingOf(slides[current].step))];
  const back = { "data-back": "", disabled: current === 0 };
  const next = { key: "next", "data-next": "", disabled: current === slides.length - 1 };
  patch(
    bar,
    pageLink("teacher", { class: "wh-button wh-quiet", "data-leave": "" }, icon("cross"), "Leave"),
    many
      ? h("button.wh-slide-title", { type: "button", onclick: openContents }, where)
      : h("span.wh-slide-title", {}, title),
    document.fullscreenEnabled &&
      button(document.fullscreenElement ? "Small screen" : "Full screen", toggleFullScreen, quiet("full")),
    many && [
      button([icon("back"), "Back"], () => go(current - 1), quiet("back", back)),
      h("span", { role: "status", "data-slide-count": "" }, `${current + 1} of ${slides.length}`),
      button(["Next", icon("next")], () => go(current + 1), next),
    ],
  );
}

/** Shrink until nothing scrolls. Only a new slide grows again, so a game does not pulse from turn to turn. */
function fit() {
  const apply = () => page.style.setProperty("--slide-size", size.toFixed(2));
  const overflows = () => main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth;
  apply();
  while (size > SMALLEST && overflows()) {
    size -= SHRINK;
    apply();
  }
}

function fitAfresh() {
  size = LARGEST;
  fit();
}

function show() {
  const before = slides[current]?.blocks ?? [];
  slides = slidesIn(main);
  current = Math.max(0, slides.findIndex((slide) => slide.blocks.includes(place)));
  const { step, blocks, beside } = slides[current];
  const shown = beside ? [beside, ...blocks] : blocks;
  if (before[0] !== blocks[0] || before.length !== blocks.length) {
    size = LARGEST;
    clearTimeout(settling);
    settling = setTimeout(fitAfresh, SETTLE_MS);
  }
  const sideOf = (index) => (index > 0 ? "right" : shown.length > 1 ? "left" : "whole");
  main.style.setProperty("--slide-rows", Math.max(1, shown.length - 1));
  main.querySelectorAll("[data-side]").forEach((block) => shown.includes(block) || delete block.dataset.side);
  shown.forEach((block, index) => (block.dataset.side = sideOf(index)));
  main.querySelectorAll(".wh-step").forEach((one) => one.classList.toggle("wh-current", one === step));
  const number = [...step.children].indexOf(place ?? blocks[0]);
  const address = `#${step.dataset.step}${number > 0 ? `/${number + 1}` : ""}`;
  if (step.dataset.step && address !== written) history.replaceState(null, "", (written = address));
  drawBar();
  fit();
}

function followAddress() {
  const [id, number = 1] = location.hash.slice(1).split("/");
  const step = [...main.querySelectorAll(".wh-step")].find((one) => encodeURI(one.dataset.step) === id);
  place = step?.children[number - 1] ?? step?.children[0] ?? place;
  show();
}

const onward = () => go(current + 1);
const backward = () => go(current - 1);
const reveal = () => [...main.querySelectorAll("[data-side] [data-reveal]")].at(-1)?.click();
const KEYS = {
  arrowright: onward,
  arrowdown: onward,
  pagedown: onward,
  arrowleft: backward,
  arrowup: backward,
  pageup: backward,
  home: () => go(0),
  end: () => go(slides.length - 1),
  a: reveal,
  // A clicker's third button sends one of these.
  b: reveal,
  ".": reveal,
  f: toggleFullScreen,
};

addEventListener("keydown", (event) => {
  const busy = event.defaultPrevented || event.target.closest?.(TYPING) || document.querySelector("dialog[open]");
  const act = KEYS[event.key?.toLowerCase()];
  if (!act || busy || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});

// A link to the next lesson or to a game stays on the projector.
main.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href]");
  const staysHere = link?.origin === location.origin && /\/(\d\d|play)_\w+\.\w+$/.test(link.pathname);
  if (staysHere) link.search = location.search;
});

let waiting = false;
function refresh() {
  if (waiting) return;
  waiting = true;
  requestAnimationFrame(() => ((waiting = false), show()));
}

main.tabIndex = 0;
new MutationObserver(refresh).observe(main, { childList: true, subtree: true, attributeFilter: ["open"] });
addEventListener("resize", fitAfresh);
addEventListener("hashchange", followAddress);
document.addEventListener("fullscreenchange", drawBar);
document.fonts.addEventListener("loadingdone", refresh);
followAddress();
