// What every widget script is given: its element, its state, and a line to Python.
import { banner, h, useAssets } from "./dom.js";
import { usePageSuffix } from "./pages.js";
import { callOrLose, keepPulse } from "./pulse.js";
import * as store from "./store.js";

let styled;

function addStyles(assets) {
  if (assets.base && document.getElementById("wildhand-style")) return null;
  return assets.url("wildhand.css").then((href) => {
    const link = document.head.appendChild(h("link", { id: "wildhand-style", rel: "stylesheet", href }));
    return new Promise((resolve) => (link.onload = link.onerror = resolve));
  });
}

/**
 * A widget script exports `function (host)`, which returns `draw(state)`.
 * `host.act(action, args)` calls a Python @action and gives `{ result }` or `{ refused }`.
 */
export async function mount({ model, el, call, assets, signal }, script) {
  useAssets(assets);
  const { slot, reads, page_suffix } = model.get("spec");
  usePageSuffix(page_suffix);
  const root = el.appendChild(h("div.wh.wh-widget"));
  let known = null;

  async function ask(action, args) {
    const reply = await callOrLose(call, action, args);
    if (reply.fault) {
      console.error(`Wildhand: ${action} failed. ${reply.fault}`);
      banner("fault", reply.refused);
    }
    return reply;
  }

  async function resume() {
    known = slot && store.readText(slot);
    const reply = await ask("resume", { work: slot && store.read(slot), others: store.readAll(reads), seed: store.seed() });
    if (reply.lost) return resume();
    if (reply.unreadable && known !== null) {
      const next = reply.rescued ? "" : ", and that part starts afresh";
      banner("unreadable", `Some saved work could not be opened. ${reply.unreadable} We kept a copy${next}.`);
      known = null;
      store.setAside(slot);
      if (reply.rescued) store.write(slot, reply.rescued);
      await resume();
    }
  }

  const behindAnotherTab = () => slot && store.readText(slot) !== known;

  async function act(action, args) {
    const reply = behindAnotherTab() ? null : await ask(action, args);
    if (reply && !reply.lost) return reply;
    // What the browser holds is the record, so Python goes back to that.
    if (slot) await resume();
    return { refused: reply ? "The connection dropped for a moment. Please try again." : "This page has caught up with your other tab." };
  }

  function keep(work) {
    known = work && JSON.stringify(work);
    store.write(slot, work);
  }

  model.on("msg:custom", (message) => "save" in message && slot && keep(message.save));

  let refresh;
  store.watch((changed) => {
    if (changed === slot ? !behindAnotherTab() : !reads.some((start) => changed.startsWith(start))) return;
    clearTimeout(refresh);
    refresh = setTimeout(resume, 150);
  }, signal);

  keepPulse(call, signal);
  await Promise.all([(styled ??= addStyles(assets)), (slot || reads.length > 0) && resume()]);
  const draw = script({ root, act, keep, slot, signal });
  model.on("change:state", () => draw(model.get("state")));
  draw(model.get("state"));
  document.querySelector(".wh-loading")?.remove();
}
