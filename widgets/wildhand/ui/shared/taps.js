// A double tap is one action. Its second half is known by time and place alone, because the first
// half may have put another control, step or slide under the finger.
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 22;
const CONTROL = ".wh :is(button, a[href], summary, [role=button])";

/** @type {MouseEvent | null} */
let first = null;
let isByMouse = true;

/** @param {MouseEvent} event */
const isSecondHalf = (event) =>
  first !== null &&
  event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.max(Math.abs(event.clientX - first.clientX), Math.abs(event.clientY - first.clientY)) < FINGER_PX &&
  (!isByMouse || event.detail > 1);

/**
 * Covers the spot, so that what has just been drawn there is not pressed or focused either.
 * @param {MouseEvent} event
 */
function shield({ clientX, clientY }) {
  const cover = document.body.appendChild(document.createElement("div"));
  cover.className = "wh-tap-shield";
  const size = `${2 * FINGER_PX}px`;
  Object.assign(cover.style, { left: `${clientX - FINGER_PX}px`, top: `${clientY - FINGER_PX}px`, width: size, height: size });
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** @param {MouseEvent} event */
function judge(event) {
  // A keyboard's click has no count.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  // A modal sheet lies above the shield, and on a slow device a tap may be handled after it has gone.
  if (isSecondHalf(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.target.closest(CONTROL)) {
    first = event;
    // A table's moves carry their ply and check the click count, so a mouse may play at any pace.
    if (!isByMouse || !event.target.closest("[data-game]")) shield(event);
  }
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", (event) => (isByMouse = event.pointerType === "mouse"), true);
  addEventListener("click", judge, true);
}
