// The parts of the table. Each takes `table`: { host, state, frame, hint, page, ...actions }.
import { card, cardFace, openCard, spoken } from "../shared/cards.js";
import { button, h, icon, pageLink, picture, sheet } from "../shared/dom.js";

const MARKS = { won: "Wins", tied: "Tie", transparent: "Transparent" };
const sameMove = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export function strip({ state, frame }) {
  const clock = state.minutes_left != null && `\n${state.minutes_left || "under 1"} min left`;
  return h(
    "div.wh-strip",
    { key: "strip" },
    h("span.wh-emblem", {}, picture(frame.emblem)),
    h("span.wh-call", {}, h("b", {}, frame.title), h("span", {}, frame.subtitle)),
    !state.position && h("span.wh-progress-text", {}, frame.status, clock),
  );
}

export function seats({ host, state, frame }) {
  const chip = (player, seat) => {
    const pile = frame.piles[seat];
    const toMove = frame.turn.includes(seat);
    const label = `${player.name}: ${frame.scores[seat]} ${state.unit}${toMove ? ", to play" : ""}`;
    const parts = [h("span.wh-seat-name", {}, player.name), h("span.wh-score", {}, icon("cards"), frame.scores[seat])];
    const attributes = { "data-seat": seat, class: toMove ? "wh-turn" : "", "aria-label": label };
    if (!pile) return h("span.wh-seat", { ...attributes, role: "img" }, parts);
    const open = () =>
      sheet(`Pile: ${player.name}`, pile.length ? gallery(host, state, pile) : h("p", {}, "This pile is still empty."));
    return h("button.wh-seat", { ...attributes, type: "button", "aria-label": `${label}. Open pile`, onclick: open }, parts);
  };
  return state.players.map(chip);
}

const gallery = (host, state, cards) => h("div.wh-gallery", {}, cards.map((id) => card(host, state.faces[id])));

function placedCard({ host, state, frame }, placed) {
  if (!placed.card) {
    return h("span.wh-back", { "data-from": placed.seat }, picture("card-back", placed.note ? "" : "Face-down card"), placed.note && h("span.wh-called", {}, placed.note));
  }
  const attributes = { key: placed.card, highlight: frame.highlight, "data-card": placed.card, "data-from": placed.seat, "data-mark": placed.mark };
  return [
    card(host, state.faces[placed.card], attributes),
    MARKS[placed.mark] && h("span.wh-mark", { "data-mark": placed.mark }, placed.mark === "won" && icon("crown"), MARKS[placed.mark]),
  ];
}

/** The seats and the cards on the table: a place for each seat, or one pile in the order played. */
export function felt(table) {
  const { state, frame } = table;
  const chips = seats(table);
  const place = (placed) => h("div.wh-place", {}, placed ? placedCard(table, placed) : h("span.wh-gap"));
  const attributes = { key: "felt", "data-seats": chips.length, style: `--seats:${chips.length}` };
  if (state.seated) {
    const column = (chip, seat) => h("div.wh-column", {}, chip, place(frame.table.find((placed) => placed.seat === seat)));
    return h("div.wh-felt.wh-seated", attributes, chips.map(column));
  }
  const owned = (placed) => h("div.wh-column", { key: placed.card }, place(placed), h("span.wh-owner", {}, state.players[placed.seat].name));
  return h("div.wh-felt", attributes, h("div.wh-chips", {}, chips), h("div.wh-pile", {}, frame.table.length ? frame.table.map(owned) : place()));
}

function handCard(table, id) {
  const { host, state, frame, hint } = table;
  const face = state.faces[id];
  const options = (frame.moves ?? []).filter((option) => option.card === id);
  const hinted = options.some((option) => sameMove(option.move, hint?.move));
  const shown = cardFace(face, { highlight: frame.highlight });
  const open = () => openCard(host, face, frame.highlight);
  const choose = (event) => (options.length === 1 ? table.play(options[0], event) : chooseAmong(table, face, options));
  const playable = options.length > 0;
  return h(
    "div.wh-held",
    { key: id, "data-card": id, class: [hinted && "wh-hinted", frame.moves && !playable && "wh-idle"].filter(Boolean).join(" ") },
    playable
      ? h("button.wh-card", { type: "button", "data-move": id, "aria-label": `Play ${spoken(face, frame.highlight)}`, onclick: choose }, shown)
      : h("button.wh-card", { type: "button", "aria-label": `${spoken(face, frame.highlight)}. Open card`, onclick: open }, shown),
    playable && h("button.wh-peek", { type: "button", "aria-label": `Open card: ${face.name}`, onclick: open }, icon("zoom")),
  );
}

/** The ways to play one card take the hand's place, so that the piles stay in sight. */
function chooseAmong(table, face, options) {
  table.set({ choosing: { face, options } });
}

function moveButton(table, option, attributes = {}) {
  const hinted = sameMove(option.move, table.hint?.move);
  return button(option.label, (event) => table.play(option, event), { "data-move": "", class: hinted ? "wh-hinted" : "", ...attributes });
}

/** One card whose rows are the moves. */
function topCard(table) {
  const { host, state, frame, hint } = table;
  const [id] = frame.hand;
  const controls = Object.fromEntries(
    (frame.moves ?? []).filter((option) => option.stat).map((option) => [
      option.stat,
      { "data-move": option.stat, "data-hinted": sameMove(option.move, hint?.move), onclick: (event) => table.play(option, event) },
    ]),
  );
  const face = state.faces[id];
  return h(
    "div.wh-held.wh-top-card",
    { key: id, "data-card": id },
    h("div.wh-card", {}, cardFace(face, { highlight: frame.highlight, controls })),
    h("button.wh-peek", { type: "button", "aria-label": `Open card: ${face.name}`, onclick: () => openCard(host, face, frame.highlight) }, icon("zoom")),
  );
}

export const cardsPerPage = (root) => (root.clientWidth < 560 ? 6 : root.clientWidth < 900 ? 10 : 14);

export function hand(table) {
  const { state, frame, choosing, perPage } = table;
  if (frame.backs) {
    const back = () => h("div.wh-held", {}, h("span.wh-back", {}, picture("card-back")));
    return h("div.wh-hand.wh-face-down", { key: "hand" }, Array.from({ length: Math.min(frame.backs, perPage) }, back));
  }
  if (choosing) {
    const back = button([icon("back"), "Back to my cards"], () => table.set({ choosing: null }), { class: "wh-quiet" });
    return h("div.wh-choices", { key: "choices", role: "group", "aria-label": `Ways to play ${choosing.face.name}` }, choosing.options.map((option) => moveButton(table, option)), back);
  }
  if (frame.hand.length === 1 && state.faces[frame.hand[0]].disk) return h("div.wh-hand", { key: "hand" }, topCard(table));
  const rank = (id) => (table.hint?.move[2] === id ? 0 : frame.moves?.some((option) => option.card === id) ? 1 : 2);
  const paged = frame.hand.length > perPage;
  const cards = paged ? frame.hand.toSorted((a, b) => rank(a) - rank(b)) : frame.hand;
  const size = paged ? perPage - 1 : perPage;
  const pages = Math.ceil(cards.length / size);
  const page = table.page % pages || 0;
  return h(
    "div.wh-hand",
    { key: "hand", role: "group", "aria-label": "Your cards" },
    cards.slice(page * size, (page + 1) * size).map((id) => handCard(table, id)),
    paged && h("button.wh-more", { key: "more", type: "button", onclick: () => table.set({ page: page + 1 }) }, icon("cards"), "More cards", h("span", {}, `${page + 1} of ${pages}`)),
  );
}

export const otherMoves = (table) => (table.frame.moves ?? []).filter((option) => !option.card && !option.stat).map((option) => moveButton(table, option));

export function reasons({ state, frame }) {
  const link = (id) => h("span.wh-link", {}, picture(state.faces[id].art ?? "card-back"), state.faces[id].name);
  const arrow = () => h("span", { role: "img", "aria-label": "is eaten by" }, icon("next"));
  return [
    frame.verdict && h("span.wh-tag", { "data-verdict": frame.verdict }, frame.verdict),
    frame.chains.map((chain) => h("div.wh-chain", {}, chain.map((id, index) => [index > 0 && arrow(), link(id)]))),
    frame.steps.length > 0 && h("ol.wh-steps", {}, frame.steps.map((step) => h("li", {}, step))),
  ];
}

/** A surprising fact about the winning animal, when there is little else to read. */
export function wonder({ state, frame }) {
  const face = state.faces[frame.table.find((placed) => placed.mark === "won")?.card];
  if (!face?.fact || state.position || frame.steps.length > 1 || frame.chains.length) return null;
  return h("div.wh-wonder", {}, picture(face.art), h("p", {}, h("b", {}, face.name), face.fact));
}

export function curtain(table) {
  const { mover } = table.frame;
  return h(
    "div.wh-result.wh-curtain",
    { key: "curtain" },
    h("span.wh-back", {}, picture("card-back")),
    button(`I am ${mover}: show my cards`, (event) => event.detail < 2 && table.set({ lifted: true }), { "data-move": "" }),
  );
}

export function verdict(table) {
  const { solved, feedback, closing, rules, page } = table.state.position;
  return [
    closing.length > 0 && h("p", {}, closing.join(" ")),
    h("div.wh-feedback", { "data-right": String(solved) }, h("b", {}, icon(solved ? "tick" : "bulb"), solved ? "You did it!" : "Not this time."), h("p", {}, feedback), solved && rules.length === 1 && h("p.wh-small", {}, `The rule: ${rules[0]}`)),
    h(
      "div.wh-row",
      {},
      button([icon("undo"), "Try again"], () => table.send("again"), { class: solved ? "wh-quiet" : "", "data-again": "" }),
      solved && pageLink(page, { class: "wh-button wh-quiet" }, icon("play"), "Play the full game"),
    ),
  ];
}

export function endScreen(table) {
  const { host, state, frame } = table;
  const ranked = state.players.map((player, seat) => ({ ...player, score: frame.scores[seat], won: frame.end.winners.includes(seat) }));
  ranked.sort((a, b) => b.won - a.won || b.score - a.score);
  const top = Math.max(1, ...frame.scores);
  const row = ({ name, score, won }) =>
    h("li", { class: won ? "wh-winner" : "" }, h("span", {}, won && icon("crown"), name), h("span.wh-bar", {}, h("i", { style: `width:${(100 * score) / top}%` })), h("b", {}, score));
  return h(
    "div.wh-end",
    { key: "end", class: frame.end.won ? "wh-party" : "" },
    h("h2", { tabindex: -1, "data-say": "" }, frame.say),
    h("ol.wh-ranking", { "aria-label": `Final count of ${state.unit}` }, ranked.map(row)),
    h("div.wh-row", {}, table.endActions()),
    frame.steps.length > 0 && h("details", {}, h("summary", {}, "How we counted"), reasons(table)),
    frame.end.trophies.map(({ name, cards }) => [h("h3", {}, `${frame.end.title}: ${name}`), gallery(host, state, cards)]),
  );
}
