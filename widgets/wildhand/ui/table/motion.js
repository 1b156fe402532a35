// Cards glide from where they were to where they are.
import { stillness } from "../shared/dom.js";

const GLIDE = { duration: 380, easing: "cubic-bezier(.2,.8,.3,1)" };

function shift(from, to) {
  const dx = from.left + from.width / 2 - (to.left + to.width / 2);
  const dy = from.top + from.height / 2 - (to.top + to.height / 2);
  return `translate(${dx}px, ${dy}px) scale(${Math.min(from.width / to.width, 1.3)})`;
}

const cardsIn = (root) => [...root.querySelectorAll("[data-card]")].filter((node) => node.offsetWidth);
const seatBox = (root, seat) => root.querySelector(`[data-seat="${seat}"] .wh-score`)?.getBoundingClientRect();

/** Redraw, with dealt cards coming from the deck, played ones from their seat, won ones going to `taker`. */
export function withMotion(root, taker, redraw) {
  if (stillness.matches) return redraw();
  const before = new Map(cardsIn(root).map((node) => [node.dataset.card, { node, box: node.getBoundingClientRect() }]));
  const faceDown = new Set([...root.querySelectorAll(".wh-back")].map((node) => node.dataset.from));
  const won = taker == null ? [] : [...before.values()].filter(({ node }) => node.dataset.from);
  const ghosts = won.map(({ node, box }) => ({ ghost: node.cloneNode(true), box }));
  redraw();

  // All is measured first: after each animation starts, a measurement would lay the page out again.
  const deck = root.querySelector(".wh-emblem")?.getBoundingClientRect();
  const after = cardsIn(root).map((node) => [node, node.getBoundingClientRect(), seatBox(root, node.dataset.from) ?? deck]);
  const target = seatBox(root, taker);

  let dealt = 0;
  for (const [node, box, source] of after) {
    const earlier = before.get(node.dataset.card);
    if (faceDown.has(node.dataset.from)) {
      node.animate({ transform: ["rotateY(90deg)", "none"] }, GLIDE);
    } else if (earlier) {
      if (Math.hypot(earlier.box.left - box.left, earlier.box.top - box.top) < 4) continue;
      node.animate({ transform: [shift(earlier.box, box), "none"] }, GLIDE);
    } else {
      const delay = node.dataset.from ? 0 : 40 * dealt++;
      if (source) node.animate({ transform: [shift(source, box), "none"] }, { ...GLIDE, delay, fill: "backwards" });
    }
  }

  for (const { ghost, box } of target ? ghosts : []) {
    ghost.removeAttribute("data-card");
    ghost.inert = true;
    ghost.style.cssText = `position:fixed;z-index:5;left:${box.left}px;top:${box.top}px;width:${box.width}px;height:${box.height}px`;
    document.body.append(ghost);
    ghost.animate({ transform: ["none", shift(target, box)] }, { ...GLIDE, duration: 480 }).onfinish = () => ghost.remove();
  }
}
