// A claim's text, kept key by key in the forms that course/claims.py reads.
import * as store from "../shared/store.js";

/** @typedef {{ claim: string, evidence: string }} Wording */

/**
 * @param {Partial<Wording> | null | undefined} piece
 * @returns {Wording | null}
 */
function wordingIn(piece) {
  const { claim, evidence } = piece ?? {};
  return typeof claim === "string" && typeof evidence === "string" ? { claim, evidence } : null;
}

/** @type {(one: Wording | null, other: Wording | null) => boolean} */
export const isSame = (one, other) => one?.claim === other?.claim && one?.evidence === other?.evidence;

/** @param {Wording} text */
export const isBlank = (text) => !(text.claim + text.evidence).trim();

/** @param {string} answerSlot */
export function draftOf(answerSlot) {
  const slot = answerSlot.replace("/question/", "/draft/");
  const earlierSlot = `earlier/${slot}`;

  /** @returns {Wording[]} The texts that gave way to a newer one. */
  function earlier() {
    const texts = store.read(earlierSlot)?.texts;
    return (Array.isArray(texts) ? texts : []).flatMap((text) => wordingIn(text) ?? []);
  }

  /** @param {Wording} text */
  function write({ claim, evidence }) {
    // An edit is newer than the text it edits, even on a device whose clock is behind.
    const before = Number(store.read(slot)?.written ?? store.read(answerSlot)?.written) || 0;
    store.write(slot, { format: 1, claim, evidence, written: Math.max(Date.now() / 1000, before + 0.001) });
  }

  /**
   * @param {Wording} wanted
   * @param {Wording | null} current
   */
  function bringBack(wanted, current) {
    const others = earlier().filter((text) => !isSame(text, wanted) && !isSame(text, current));
    store.write(earlierSlot, { format: 1, texts: current && !isBlank(current) ? [...others, current] : others });
    write(wanted);
  }

  return { slot, earlierSlot, read: () => wordingIn(store.read(slot)), write, earlier, bringBack };
}
