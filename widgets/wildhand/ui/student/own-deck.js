// A student's way into a teacher's deck, by link or by file. The table stands above this.
import { banner, count, h, patch, picture } from "../shared/dom.js";
import { deckMenu, removeButton, uploader } from "./own-deck-parts.js";

export default function (host) {
  const upload = uploader(host, () => draw());
  let state;

  async function openLink() {
    const text = location.hash.match(/^#deck=(.*)/)?.[1];
    if (text === undefined) return;
    const { refused } = await host.act("open_link", { text: text.slice(0, state.largest_file) });
    if (refused) banner("deck-link", refused);
    // The deck is kept now. A reload must not undo a later choice of another.
    else history.replaceState(null, "", location.pathname + location.search);
  }

  const welcome = () => [
    picture("card-back"),
    h("h2", {}, "Has your teacher made a deck?"),
    h("p", {}, "Open their link, scan their code, or pick their file here. This browser will keep the deck for you."),
    upload.button("Open a deck file", state),
  ];

  const shelf = ({ deck }) => [
    h("h2", {}, deck.title),
    h("p", {}, `${count(deck.count, "card")}, played by the rules of Défis Nature. This browser keeps them for you.`),
    deckMenu(host, state),
    h("div.wh-row", {}, upload.button("Open another deck", state, "wh-quiet"), removeButton(host, deck)),
  ];

  function draw() {
    const attributes = { "data-own-deck": state.deck?.id ?? "" };
    const content = state.deck ? shelf(state) : welcome();
    patch(host.root, h("section.wh-panel.wh-stack.wh-deck-picker", attributes, content, upload.report(state)));
  }

  addEventListener("hashchange", openLink, { signal: host.signal });
  return (given) => {
    const isFirst = !state;
    state = given;
    draw();
    if (isFirst) openLink();
  };
}
