// Making a slide fit the screen: in smaller type, down to a size that the back row can read, and then in parts.

// The root size, in hundredths of the screen's height. The least is 20 px on a screen 720 px high.
const LARGEST = 3.6;
const SMALLEST = 2.78;
const SHRINK = 0.14;
// What can be split between its children. CSS keeps two together with `break-before` or `break-after`.
const PANEL = ".wh-panel[data-chart]:not(figure), .wh-end";
const FLOW = `.wh-prose, ${PANEL}`;

const projector = matchMedia("(min-width: 900px) and (orientation: landscape)");
const piecesOff = document.head.appendChild(document.createElement("style"));
let size = LARGEST;

/**
 * What is on the screen at one time: whole blocks, or the pieces of one block from `from` up to `to`.
 * @typedef {{ blocks: HTMLElement[], from: number, to: number }} Part
 */

/** @type {(...blocks: HTMLElement[]) => Part} */
const whole = (...blocks) => ({ blocks, from: 0, to: Infinity });

/** @param {HTMLElement} main */
const overflows = (main) =>
  main.scrollHeight > main.clientHeight ||
  [main, ...main.querySelectorAll("[data-side] :is(.wh-options, .wh-option)")].some((box) => box.scrollWidth > box.clientWidth);

/** @param {HTMLElement} block */
export const piecesOf = (block) => [...((block.matches(FLOW) ? block : block.querySelector(PANEL))?.children ?? [])];

/**
 * @param {HTMLElement} main
 * @param {Part} part
 */
function display(main, { blocks, from, to }) {
  main.style.setProperty("--slide-rows", String(Math.max(1, blocks.length - 1)));
  for (const block of main.querySelectorAll("[data-side]")) {
    if (!blocks.some((shown) => shown === block)) block.removeAttribute("data-side");
  }
  blocks.forEach((block, index) => (block.dataset.side = index > 0 ? "right" : blocks.length > 1 ? "left" : "whole"));
  main.dataset.part = from > 0 ? "later" : to < Infinity ? "first" : "only";
  const outside = [from > 0 && `:nth-child(-n+${from})`, to < Infinity && `:nth-child(n+${to + 1})`].filter(Boolean);
  const rule = outside.length ? `#wh-main :is(${FLOW}) > :is(${outside.join()}) { display: none; }` : "";
  if (piecesOff.textContent !== rule) piecesOff.textContent = rule;
}

/**
 * Where a block may be cut, as the numbers of the pieces that can start a part.
 * @param {HTMLElement} block
 */
function breaksIn(block) {
  const pieces = piecesOf(block);
  const seen = pieces.filter((piece) => piece.getClientRects().length || getComputedStyle(piece).display === "contents");
  /** @type {(piece: Element, index: number) => boolean} */
  const mayStart = (piece, index) =>
    index > 0 && getComputedStyle(piece).breakBefore !== "avoid" && getComputedStyle(seen[index - 1]).breakAfter !== "avoid";
  return seen.filter(mayStart).map((piece) => pieces.indexOf(piece));
}

/**
 * One block in as few parts as will fit.
 * @param {HTMLElement} main
 * @param {HTMLElement} block
 */
function split(main, block) {
  display(main, whole(block));
  const ends = [...breaksIn(block), Infinity];
  /** @type {Part[]} */
  const parts = [];
  for (let from = 0; from < Infinity; from = parts[parts.length - 1].to) {
    const choices = ends.filter((to) => to > from).map((to) => ({ blocks: [block], from, to }));
    parts.push([...choices].reverse().find((part) => (display(main, part), !overflows(main))) ?? choices[0]);
  }
  return parts;
}

/**
 * Shrink the type until what is displayed fits. Returns whether it does.
 * @param {HTMLElement} main
 * @param {number} start
 */
function shrink(main, start) {
  for (size = start; ; size = Math.max(SMALLEST, size - SHRINK)) {
    document.documentElement.style.setProperty("--slide-size", size.toFixed(2));
    if (!overflows(main)) return true;
    if (size === SMALLEST) return false;
  }
}

/**
 * Fit these blocks to the screen, and display the part that `choose` picks.
 * Type grows only `afresh`, so that a game does not pulse from turn to turn.
 * @param {HTMLElement} main
 * @param {HTMLElement[]} blocks
 * @param {{ afresh: boolean, choose: (parts: Part[]) => Part }} options
 */
export function fit(main, blocks, { afresh, choose }) {
  const start = afresh ? LARGEST : size;
  display(main, whole(...blocks));
  // A phone or an upright tablet scrolls instead.
  if (shrink(main, start) || !projector.matches) return [whole(...blocks)];
  const parts = blocks.flatMap((block) => split(main, block));
  display(main, choose(parts));
  shrink(main, start);
  return parts;
}
