// With no class server there are no shared tables, but a code gives everyone the same cards.
import { h, icon, pageLink, patch, sheet } from "../shared/dom.js";
import { gameTile, notice } from "./parts.js";
import { isStaticSite } from "../shared/pages.js";
import * as store from "../shared/store.js";

const ON_A_SERVER = "There are no shared tables here. On Binder or your own computer, you have a server to yourself.";
const ON_A_SITE = "There are no shared tables here. A live class needs a server, and this site has none.";

function offer({ title, code, page, slot, work }) {
  const attributes = { class: "wh-button", "data-play": "", onclick: () => store.write(slot, work) };
  sheet(
    title,
    h(
      "div.wh-stack",
      {},
      h("p", {}, "Everyone who types this code gets the same cards. Who can score the most?"),
      h("p.wh-room-code", { "data-code": "" }, code),
      store.readText(slot) !== null && h("p.wh-small", {}, "This deal replaces the game that you have saved."),
      pageLink(page, attributes, icon("play"), "Play this deal"),
    ),
  );
}

export default (host) => (state) => {
  const refusal = h("div");
  const typed = h("input.wh-code-field", { autocapitalize: "characters", autocomplete: "off", maxlength: 60 });
  async function ask(action, args) {
    const { result, refused } = await host.act(action, args);
    patch(refusal, notice(refused));
    if (result) offer(result);
  }
  const tile = ({ game, ...about }) =>
    gameTile(about, h("span", {}, about.asks), { "data-make": game, onclick: () => ask("make", { game }) });
  const onsubmit = (event) => (event.preventDefault(), ask("read", { code: typed.value }));
  patch(
    host.root,
    h(
      "div.wh-stack.wh-room-lobby",
      { "data-same-deal": "" },
      h("h2", {}, "Play the same deal"),
      h("p", {}, isStaticSite() ? ON_A_SITE : ON_A_SERVER),
      h("p", {}, "You can still race your friends. One code gives you all the same cards against the same bots."),
      h(
        "form.wh-panel.wh-inline",
        { onsubmit },
        h("label.wh-field", {}, h("span", {}, "Got a code? Type it here"), typed),
        h("button.wh-button", {}, "Deal"),
      ),
      refusal,
      h("h3", {}, "Or pick a game to make a code"),
      h("ul.wh-tiles", {}, state.games.map(tile)),
      h("p", {}, "Teachers: ", pageLink("teacher_class", {}, "run shared tables from your laptop"), "."),
    ),
  );
};
