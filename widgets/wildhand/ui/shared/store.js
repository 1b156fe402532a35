// The student's work, kept by the browser: one localStorage entry for each profile and slot.
import { banner, button, h, sheet } from "./dom.js";
import { download } from "./files.js";

const PROFILE_KEY = "wildhand-profile";
// A presentation has a profile of its own, which lasts as long as its tab.
export const presenting = document.documentElement.dataset.show === "slides";
const changes = new EventTarget();
// What the browser would not take. It lasts as long as the page, and goes into a saved file.
const unsaved = new Map();

function guarded(use, otherwise) {
  try {
    return use(presenting ? sessionStorage : localStorage);
  } catch {
    return otherwise;
  }
}

const chosenProfile = () => (presenting ? "slides" : (guarded((storage) => storage.getItem(PROFILE_KEY)) ?? "main"));
const prefixOf = (id) => `wildhand:${id}:`;
const keysOf = (id) => guarded(Object.keys, []).filter((key) => key.startsWith(prefixOf(id)));

// Fixed for the life of the page, so that a switch in another tab never mixes two students' work.
export const profile = chosenProfile();
const prefix = prefixOf(profile);
// Every profile in use has a seed.
const wasCleared = () => chosenProfile() !== profile && readText("seed") === null;

export const readText = (slot, id = profile) =>
  id === profile && unsaved.has(slot)
    ? unsaved.get(slot)
    : guarded((storage) => storage.getItem(prefixOf(id) + slot), null);

/** Damaged JSON comes back as its text, for Python to refuse by name. */
export function read(slot, id = profile) {
  const text = readText(slot, id);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Null removes the slot. Returns whether the browser took it. */
export function write(slot, work, id = profile) {
  if (id === profile && wasCleared()) return false;
  const text = work === null ? null : JSON.stringify(work);
  const key = prefixOf(id) + slot;
  const put = (storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text), true);
  const kept = guarded(put, false);
  if (id !== profile) return kept;
  if (kept) unsaved.delete(slot);
  else {
    const firstFailure = unsaved.size === 0;
    unsaved.set(slot, text);
    if (firstFailure) warnUnsaved();
  }
  changes.dispatchEvent(new CustomEvent("change", { detail: slot }));
  return kept;
}

function warnUnsaved() {
  banner(
    "storage",
    "This browser's storage is full or switched off. " +
      "You can carry on, but save your work to a file before you leave this page.",
    button("Save my work", saveToFile),
    button("OK", (event) => event.target.closest(".wh-banner").remove(), { class: "wh-quiet" }),
  );
}

export function readAll(prefixes = [""], id = profile) {
  const stored = keysOf(id).map((key) => key.slice(prefixOf(id).length));
  const slots = new Set([...stored, ...(id === profile ? unsaved.keys() : [])]);
  const wanted = [...slots].filter((slot) => prefixes.some((start) => slot.startsWith(start)));
  return Object.fromEntries(wanted.map((slot) => [slot, read(slot, id)]).filter(([, work]) => work !== null));
}

/** Work that cannot be opened is kept whole under another name, never thrown away. */
export function setAside(slot) {
  write(`set-aside/${Date.now()}/${slot}`, read(slot));
  write(slot, null);
}

export function seed() {
  if (!Number.isSafeInteger(read("seed"))) write("seed", Math.floor(Math.random() * 1e9));
  return read("seed") ?? 0;
}

/** Hear of each slot that changes, in this tab or in another. */
export function watch(listener, signal) {
  changes.addEventListener("change", (event) => listener(event.detail), { signal });
  if (presenting) return;
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && listener(key.slice(prefix.length)), { signal });
}

export function saveToFile() {
  const backup = { wildhand: "backup", format: 1, work: readAll() };
  download("wildhand-work.json", JSON.stringify(backup), "application/json");
}

/** Empty until the student gives one. */
export function studentName(id = profile) {
  const name = read("student", id)?.name;
  return typeof name === "string" ? name : "";
}

export const setStudentName = (name, id = profile) =>
  write("student", { format: 1, seeds: read("student", id)?.seeds ?? [], name: name.trim() }, id);

/** This page's profile, and every other that has a name or some work. */
export function profiles() {
  const used = guarded(Object.keys, []).map((key) => key.match(/^wildhand:([^:]+):(student$|lesson\/|play\/)/)?.[1]);
  return [...new Set([profile, ...used.filter(Boolean)])];
}

export const newProfile = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Pages opened from now on use this profile. Returns whether the browser took that. */
export const choose = (id) => guarded((storage) => (storage.setItem(PROFILE_KEY, id), true), false);

/** Remove this page's profile, and no other. The next page starts a new one. */
export function clear() {
  const removeAll = () => keysOf(profile).forEach((key) => localStorage.removeItem(key));
  // Full storage has no room for the new choice until the work is gone.
  const chosen = choose(newProfile());
  removeAll();
  unsaved.clear();
  if (!chosen) choose(newProfile());
}

let asking = null;

/** Once someone else takes over the browser, a tab left open asks who is at the keyboard. */
function askWhoIsHere() {
  asking?.close();
  asking = null;
  if (chosenProfile() === profile) return;
  const [mine, theirs] = [studentName(), studentName(chosenProfile())];
  const stay = () => (choose(profile), askWhoIsHere());
  const cleared = wasCleared();
  const mustAnswer = (asking = sheet(
    "Who is working?",
    h(
      "div.wh-stack",
      { "data-other-student": "" },
      h("p", {}, cleared ? "The work in this tab was cleared." : "Someone switched student in another tab."),
      button(`Carry on as ${theirs || "the new student"}`, () => location.reload()),
      !cleared && button(`Stay here as ${mine || "before"}`, stay, { class: "wh-quiet" }),
    ),
  ));
  mustAnswer.body.closest("dialog").addEventListener("close", () => asking === mustAnswer && askWhoIsHere());
}

let settling;
if (!presenting) {
  addEventListener("storage", ({ key }) => {
    if (key !== PROFILE_KEY && !(asking && key?.startsWith(prefix))) return;
    clearTimeout(settling);
    settling = setTimeout(askWhoIsHere, 50);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && askWhoIsHere());
}
