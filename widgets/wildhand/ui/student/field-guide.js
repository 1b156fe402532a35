// Every species, to search, filter and compare. Cards are made once, then only shown or hidden.
import { card, cardFace, openCard } from "../shared/cards.js";
import { button, count, h, icon, patch, picture, sheet } from "../shared/dom.js";

const ANNOUNCE_AFTER_MS = 500;

/** Letters alone, so that "onca pintada" finds "onça-pintada". */
const folded = (text) =>
  text.normalize("NFKD").toLowerCase().replaceAll("œ", "oe").replace(/[\p{M}'’]/gu, "").split(/[^\p{L}\p{N}]+/u);

const fits = (typed, words) => words.some((word) => word.includes(typed)) || words.join("").startsWith(typed);

const bare = (face) => ({ ...face, stats: [], notes: [] });

function comparedRow({ label, cells, verdict, higher }) {
  const cell = ({ text, note }, side) =>
    h(
      "div",
      { class: side === higher ? "wh-higher" : "" },
      h("b", {}, side === higher && h("span", { role: "img", "aria-label": "Higher:" }, "▲ "), text),
      note && h("span.wh-muted", {}, note),
    );
  return h(
    "li",
    { "data-verdict": verdict },
    h("p", {}, label, verdict && h("span.wh-tag", {}, verdict)),
    h("div.wh-pair", {}, cells.map(cell)),
  );
}

async function openComparison(host, pair) {
  const rows = h("div.wh-stack");
  const cards = h("div.wh-pair", {}, pair.map(({ face }) => h("div.wh-card", {}, cardFace(bare(face)))));
  const names = h("div.wh-pair.wh-sides", { "aria-hidden": true }, pair.map(({ face }) => h("b", {}, face.name)));
  sheet("Side by side", h("div.wh-compared.wh-stack", {}, cards, names, rows));
  const { result, refused } = await host.act("compare", { left: pair[0].id, right: pair[1].id });
  const section = (one) => [h("h3", {}, one.title), h("ul", {}, one.rows.map(comparedRow))];
  patch(rows, result?.map(section) ?? h("p.wh-notice", { role: "alert" }, refused));
}

export default (host) => ({ entries: given, facets }) => {
  const entries = given.map((entry) => ({
    ...entry,
    keys: entry.names.map(folded),
    item: h("li", { "data-species": entry.id }),
    alias: "",
  }));
  let held = null;
  let announcing;

  function drawEntry(entry) {
    const { face, alias } = entry;
    const pick = { class: "wh-quiet", "aria-pressed": entry === held, "aria-label": `Compare ${face.name}` };
    const small = { ...bare(face), art: entry.seen ? face.art : null };
    patch(
      entry.item,
      card(host, small, { onclick: () => openCard(host, face) }),
      h("p.wh-alias", {}, alias),
      button(entry === held ? [icon("tick"), "Picked"] : "Compare", () => choose(entry), pick),
    );
  }

  function hold(entry) {
    const changed = [held, entry].filter(Boolean);
    held = entry;
    changed.forEach(drawEntry);
    const cancel = () => (hold(null), entry.item.lastChild.focus({ preventScroll: true }));
    patch(
      tray,
      entry && [
        picture(entry.face.art),
        h("p", {}, h("b", {}, entry.face.name), " is ready. Pick one more."),
        button(icon("cross"), cancel, { class: "wh-round", "aria-label": "Stop comparing" }),
      ],
    );
  }

  function choose(entry) {
    if (held && held !== entry) openComparison(host, [held, entry]);
    hold(held ? null : entry);
  }

  function narrow() {
    const words = folded(search.value);
    const chosen = selects.map((select, index) => facets[index].choices[select.value]).filter(Boolean);
    let found = 0;
    for (const entry of entries) {
      const named = entry.keys.findIndex((key) => words.every((word) => fits(word, key)));
      entry.item.hidden = named < 0 || !chosen.every((ids) => ids.includes(entry.id));
      if (entry.item.hidden) continue;
      found += 1;
      // Show the name that matched, when it is not the one on the card.
      const alias = named > 0 ? entry.names[named] : "";
      if (alias !== entry.alias) entry.item.querySelector(".wh-alias").textContent = entry.alias = alias;
    }
    empty.hidden = found > 0;
    reset.hidden = !search.value && !chosen.length;
    summary.textContent = chosen.length ? `Filters (${chosen.length} on)` : "Filters";
    tally.textContent = reset.hidden ? count(found, "card") : `${found} of ${count(entries.length, "card")}`;
    clearTimeout(announcing);
    announcing = setTimeout(() => (spoken.textContent = tally.textContent), ANNOUNCE_AFTER_MS);
  }

  function showAll() {
    for (const control of [search, ...selects]) control.value = "";
    narrow();
    search.focus();
  }

  const typing = { type: "search", autocomplete: "off", autocapitalize: "none", spellcheck: "false", maxlength: 60 };
  const search = h("input", { ...typing, placeholder: "Try onça, loup or Panthera", oninput: narrow });
  const selects = facets.map(({ key, choices }) =>
    h(
      "select",
      { name: key, onchange: narrow },
      h("option", { value: "" }, "Any"),
      Object.keys(choices).map((label) => h("option", {}, label)),
    ),
  );
  const field = (label, control) => h("label.wh-field", {}, h("span", {}, label), control);
  const fields = (amazon) =>
    h("div.wh-filters", {}, facets.map((one, at) => one.amazon_only === amazon && field(one.label, selects[at])));
  const summary = h("summary");
  const tally = h("b", { "data-tally": "" });
  const spoken = h("p.wh-unseen", { role: "status" });
  const reset = button("Show all", showAll, { class: "wh-quiet" });
  const tray = h("div.wh-compare-tray", { role: "status" });
  const empty = h(
    "div.wh-finish.wh-panel",
    {},
    picture("sloth"),
    h("h3", {}, "Nobody here!"),
    h("p", {}, "The sloth looked everywhere. Slowly. Try part of a name, or fewer filters."),
  );

  // The browser's own lazy loading reaches several screens ahead, which here is most of the pictures.
  const watcher = new IntersectionObserver(
    (changes) => {
      for (const { target } of changes.filter((change) => change.isIntersecting)) {
        watcher.unobserve(target);
        drawEntry(Object.assign(entries.find(({ item }) => item === target), { seen: true }));
      }
    },
    { rootMargin: "150px" },
  );
  host.signal.addEventListener("abort", () => watcher.disconnect());
  for (const entry of entries) drawEntry(entry), watcher.observe(entry.item);
  narrow();

  const amazonOnly = h("p.wh-kicker", {}, "Only Amazon cards have these");
  host.root.replaceChildren(
    h(
      "div.wh-guide",
      {},
      h("search", {}, field("Find a species by name", search)),
      h("details", {}, summary, h("div.wh-panel.wh-stack", {}, fields(false), amazonOnly, fields(true))),
      h("div.wh-row.wh-tally", {}, tally, reset),
      spoken,
      empty,
      h("ul.wh-entries", { "aria-label": "Species" }, entries.map(({ item }) => item)),
      tray,
    ),
  );
};
