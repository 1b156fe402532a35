// Adding, choosing and removing own decks, for a teacher and for a student.
import { button, h, sheet } from "../shared/dom.js";
import * as store from "../shared/store.js";
import { menu } from "../teacher/parts.js";

const asBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

/** Returns `result` or `refused`. The size is checked here, as a huge message would vanish unseen. */
async function send(host, file, largest, options) {
  if (file.size > largest) {
    const refused = `The file is larger than ${largest / 2 ** 20} MB. Save just the table, without pictures, as .xlsx or CSV.`;
    return { refused };
  }
  const content = await asBase64(file).catch(() => null);
  if (content === null) return { refused: "The browser could not read it. Close it in other programs, and try again." };
  return host.act("upload", { name: file.name, content, ...options });
}

/** A file button and what it has to report. `redraw` is called whenever that changes. */
export function uploader(host, redraw) {
  let report = null;
  const tell = (news) => ((report = news), redraw());

  // The file whose encoding is in doubt, kept so that the menu can have it read again.
  let doubted = null;

  async function take(file, state) {
    if (!file) return;
    doubted = null;
    tell({ name: file.name });
    await read(file, state, {});
  }

  async function read(file, state, options) {
    const { result, refused } = await send(host, file, state.largest_file, options);
    if (result?.encoding_note || refused?.includes(state.choose_encoding)) doubted ??= { file, encoding: "" };
    tell({ name: file.name, problems: refused?.split("\n"), result });
  }

  function encodingMenu(state) {
    if (!doubted || (report.result && report.result.id !== state.deck?.id)) return null;
    const choose = (encoding) => {
      doubted.encoding = encoding;
      read(doubted.file, state, { encoding, again: true });
    };
    return h(
      "div.wh-stack",
      { key: "encoding", "data-encoding": "" },
      menu("Text encoding", [["", "Automatic"], ...state.encodings], doubted.encoding, choose),
      report.result?.encoding_note && h("p", {}, report.result.encoding_note),
    );
  }

  return {
    take,
    button(label, state, look = "") {
      const onchange = ({ target }) => {
        take(target.files[0], state);
        // The same file, once corrected, must count as a change.
        target.value = "";
      };
      return h("label.wh-button.wh-file", { class: look, key: "file" }, label, h("input", { type: "file", onchange }));
    },
    report: (state) =>
      h(
        "div.wh-deck-report",
        { role: "status", key: "report" },
        report?.problems
          ? h(
              "div.wh-notice",
              { "data-problems": "" },
              h("b", {}, `“${report.name}” was not added. Nothing has changed.`),
              h("ul.wh-steps", {}, report.problems.map((problem) => h("li", {}, problem))),
            )
          : report && !report.result && h("p", {}, `Reading “${report.name}”…`),
        encodingMenu(state),
      ),
  };
}

export function deckMenu(host, { decks, deck }) {
  const choices = decks.map(({ id, title }) => [id, title]);
  return decks.length > 1 && menu("Deck", choices, deck.id, (id) => host.act("choose", { id }));
}

export function removeButton(host, deck) {
  function ask() {
    async function remove() {
      close();
      if (!(await host.act("remove", { id: deck.id })).refused) store.write(deck.game_slot, null);
    }
    const { close } = sheet(
      "Remove this deck?",
      h(
        "div.wh-stack",
        {},
        h("p", {}, `“${deck.title}” and its saved game will leave this browser. Its file or link brings it back.`),
        h("div.wh-row", {}, button("Remove it", remove), button("Keep it", () => close(), { class: "wh-quiet" })),
      ),
    );
  }
  return button("Remove", ask, { class: "wh-quiet", key: "remove" });
}
