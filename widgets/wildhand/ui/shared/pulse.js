// Noticing that the kernel is gone, and showing the way back.
import { assetUrl, banner, button, clearBanner, h } from "./dom.js";
import { isWholePage } from "./pages.js";
import { profile, saveToFile, studentName } from "./store.js";

const BEAT_MS = 2000;
const MISSED_BEATS = 4;
// A forgotten tab goes quiet, so that Binder can hand its session to someone else.
const IDLE_MS = 10 * 60 * 1000;
// In class the pulse brings the teacher's pause and questions, so it lasts a double lesson.
const CLASS_IDLE_MS = 2 * 60 * 60 * 1000;

// Each widget reads its own replies, so one may be read a little after a later ping's.
const LATE_MS = 1500;

const callers = new Set();
const awaited = new Set();
let missed = 0;
let lastTouched = Date.now();
let relaunch = null;
let classScreen = null;

export function keepPulse(call, signal) {
  callers.add(call);
  signal.addEventListener("abort", () => callers.delete(call));
  if (callers.size === 1) ping(call);
}

/**
 * Like `call`, but gives `{ lost: true }` if the message or its reply went astray, as when Wi-Fi drops.
 * A kernel answers in order, so a reply to a later ping shows that.
 */
export function callOrLose(call, action, args) {
  return new Promise((resolve) => {
    awaited.add(resolve);
    call(action, args).then((reply) => (awaited.delete(resolve), resolve(reply)));
  });
}

async function ping(call) {
  // In JupyterLab the ping may go to another notebook's kernel, and shows nothing.
  const earlier = isWholePage() ? [...awaited] : [];
  const { result } = await call("ping", { profile, name: studentName() });
  setTimeout(() => earlier.forEach((resolve) => awaited.delete(resolve) && resolve({ lost: true })), LATE_MS);
  missed = 0;
  clearBanner("kernel");
  if (!result || typeof result === "string") return (relaunch = result);
  classScreen ??= assetUrl("classroom/student-screen.js").then((url) => import(url));
  (await classScreen).show(result, call, () => ping(call));
}

async function showWayBack() {
  const save = button("Save my work", saveToFile, { class: "wh-quiet" });
  if (!isWholePage()) {
    return banner("kernel", "Python is busy or has stopped. Your work is saved. If it has stopped, run the cells again.");
  }
  const assets = await globalThis.wildhandAssets;
  const serverLives = await fetch(`${assets.base}shared/mount.js`, { cache: "no-store" }).then((reply) => reply.ok, () => false);
  (await classScreen)?.uncover();
  if (missed < MISSED_BEATS) return;
  if (relaunch && !serverLives) {
    const text = "This Binder session has ended. Save your work, start a new one, then load the file on the My work page.";
    return banner("kernel", text, save, h("a.wh-button", { href: relaunch }, "Start a new session"));
  }
  const text = serverLives
    ? "Wildhand lost its connection. Your work is saved."
    : "Wildhand cannot reach its server. Your work is saved. Carry on once the server is back.";
  banner("kernel", text, button("Carry on", () => location.reload()), save);
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (lastTouched = Date.now()), true);

// Beats are counted, not timed, so a closed lid is not taken for a lost kernel.
setInterval(() => {
  if (document.hidden || !callers.size || Date.now() - lastTouched > (classScreen ? CLASS_IDLE_MS : IDLE_MS)) return;
  if (++missed === MISSED_BEATS) showWayBack();
  ping([...callers].at(-1));
}, BEAT_MS);
