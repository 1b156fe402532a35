// Numbers that are typed but not yet checked, kept for this tab when the teacher moves it to another page.
import * as store from "../shared/store.js";

/** Each question's open box, and its key. A claim needs no help: the store keeps its draft. */
function boxes() {
  return [...document.querySelectorAll("[data-question]")].flatMap((question) => {
    const box = /** @type {HTMLInputElement | null} */ (question.querySelector("input[inputmode]:enabled"));
    const key = `wildhand-typed ${store.profile} ${location.pathname} ${question.getAttribute("data-question")}`;
    return box ? [{ box, key }] : [];
  });
}

export function keepTyped() {
  try {
    for (const { box, key } of boxes()) if (box.value) sessionStorage.setItem(key, box.value);
  } catch {
    // With no storage, the move still goes ahead.
  }
}

export function bringBackTyped() {
  try {
    for (const { box, key } of boxes()) {
      const text = sessionStorage.getItem(key);
      // A question that is drawn afresh empties its box, so the text stays until the student acts.
      if (text === null || box.value === text) continue;
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      const forget = () => sessionStorage.removeItem(key);
      box.addEventListener("beforeinput", forget, { once: true });
      box.form?.addEventListener("submit", forget, { once: true });
    }
  } catch {
    // With no storage, nothing was kept.
  }
}
