// A lesson's question. A claim is kept key by key, so that nothing typed is lost.
import { keepingFocus, patch } from "../shared/dom.js";
import { NEXT_FOCUS, questionView } from "./question-view.js";
import * as store from "../shared/store.js";

export default function (host) {
  const draftSlot = `draft/${host.slot}`;
  const draw = () => keepingFocus(host.root, () => patch(host.root, questionView(view)), ...NEXT_FOCUS);
  let sending = false;

  function storedDraft() {
    const { claim, evidence } = store.read(draftSlot) ?? {};
    return typeof claim === "string" && typeof evidence === "string" ? { claim, evidence } : null;
  }

  const view = {
    host,
    change(draft) {
      view.draft = draft;
      if (view.state.kind === "claim") store.write(draftSlot, { format: 1, ...draft });
      draw();
    },
    reveal: document.documentElement.dataset.show === "slides" && (async () => draw((view.refused = (await host.act("reveal")).refused))),
    async submit(response) {
      if (sending) return;
      sending = true;
      view.refused = (await host.act("answer", { response })).refused;
      sending = false;
      if (!view.refused && view.draft === response) {
        view.draft = null;
        store.write(draftSlot, null);
      }
      draw();
      host.root.querySelector("[data-after]").scrollIntoView({ block: "nearest" });
    },
  };

  return (state) => {
    Object.assign(view, { state, refused: null, draft: storedDraft() && (view.draft ?? storedDraft()) });
    draw();
  };
}
