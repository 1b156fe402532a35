// A student's own page: handing in, and loading work from another device or address.
import { button, h, icon, keepingFocus, pageLink, patch, sheet } from "../shared/dom.js";
import { copyFrom, download, uploadOf } from "../shared/files.js";
import { isFinished, lessonTile } from "./lesson-tiles.js";
import { hasWork, switchTo, whoIsWorking } from "./my-work-people.js";
import * as store from "../shared/store.js";

// Carries the good news over the reload that a switch of student needs.
const LOADED = "#loaded";
const LOADED_WORDS = "Your work is loaded. What you had done here is kept too.";

const carryOn = () => pageLink("index", {}, "Carry on");
const about = (id) => ({ id, ...store.readAll(["seed", "student"], id), has_work: hasWork(id) });

/** Resolves to true, to false, or to undefined if the sheet is closed. */
function isYours(id) {
  return new Promise((resolve) => {
    const answer = (yes) => () => (resolve(yes), close());
    const name = store.studentName(id);
    const { body, close } = sheet(
      "Is this you?",
      h(
        "div.wh-stack",
        {},
        h("p", {}, "This browser already keeps work ", name ? ["for ", h("b", {}, name)] : "with no name", "."),
        button("That is mine. Put them together", answer(true)),
        button("That is someone else's. Keep them apart", answer(false), { class: "wh-quiet" }),
      ),
    );
    body.closest("dialog").addEventListener("close", () => resolve());
  });
}

function handIn(state, said, say) {
  const unfinished = state.lessons.some((lesson) => lesson.is_homework && !isFinished(lesson));
  const save = () => {
    download(state.file, state.text, "text/plain;charset=utf-8");
    say(`Saved as ${state.file}. Now send it to your teacher.`);
  };
  const copy = ({ target }) => {
    const copied = copyFrom(target.closest("section").querySelector("textarea"));
    say(copied ? "Copied. Now paste all of it where your teacher asks." : "Select all the text below, and copy it.");
  };
  const ways = () => [
    unfinished && h("p.wh-feedback", { key: "left" }, "Some homework is not done yet. You can hand in again later."),
    h("p", {}, "Give your teacher the file or the text. Both hold your name and your answers."),
    h("div.wh-row", {}, button([icon("save"), "Save as a file"], save), button("Copy as text", copy)),
    h("p.wh-work-said", { key: "said", role: "status" }, said),
    h(
      "label.wh-field",
      {},
      h("span", {}, "Your hand-in"),
      h("textarea.wh-work-code", { readonly: true, value: state.text, "data-hand-in": "" }),
    ),
  ];
  return h(
    "section.wh-panel.wh-stack",
    { key: "hand-in" },
    h("h2", {}, "Hand in"),
    state.lessons.length
      ? [
          state.name ? ways() : h("p.wh-feedback", {}, "Type your name above, so your teacher knows who did this."),
          h("h3", {}, "What is in it"),
          h("ul.wh-tiles", {}, state.lessons.map((lesson) => lessonTile(lesson))),
        ]
      : h("p", {}, "Nothing to hand in yet. ", pageLink("index", {}, "Pick a lesson"), " to begin."),
  );
}

export default function (host) {
  let state;
  const said = { handIn: "", load: location.hash === LOADED ? LOADED_WORDS : "", refused: "" };
  if (said.load) history.replaceState(null, "", location.pathname + location.search);

  function say(words) {
    Object.assign(said, { handIn: "", load: "", refused: "" }, words);
    draw();
    host.root.querySelector(":is([role=alert], [role=status]):not(:empty)")?.scrollIntoView({ block: "nearest" });
  }

  async function load(file) {
    const refuse = (why) => say({ refused: `${why} Nothing was changed.` });
    const upload = await uploadOf(file, state.max_bytes).catch(() => null);
    if (!upload) return refuse("That file could not be opened.");
    const opened = await host.act("open_work", { file: upload, profiles: store.profiles().map(about) });
    if (opened.refused) return refuse(opened.refused);
    const joins = opened.result.is_sure || (await isYours(opened.result.profile));
    if (joins === undefined) return;
    const id = (joins && opened.result.profile) || store.newProfile();
    const merged = await host.act("merge", { here: store.readAll([""], id) });
    if (merged.refused) return refuse(merged.refused);
    for (const [slot, work] of Object.entries(JSON.parse(merged.result))) store.write(slot, work, id);
    if (id === store.profile) return say({ load: LOADED_WORDS });
    history.replaceState(null, "", LOADED);
    switchTo(id);
  }

  async function loadFile({ target }) {
    if (target.files.length) await load(target.files[0]);
    target.value = "";
  }

  async function loadText(event) {
    event.preventDefault();
    await load(new File([event.target.elements.pasted.value], "pasted.txt"));
    if (said.load) event.target.reset();
  }

  const loading = () =>
    h(
      "section.wh-panel.wh-stack",
      { key: "load" },
      h("h2", {}, "Carry on from somewhere else"),
      h("p", {}, "New device, or new session? Load your hand-in or your saved work to get your answers back."),
      h(
        "div.wh-row",
        {},
        h("label.wh-button.wh-quiet.wh-file", {}, "Load a file", h("input", { type: "file", onchange: loadFile })),
        button([icon("save"), "Save my work, with games"], () => (store.saveToFile(), store.askToPersist()), { class: "wh-quiet" }),
      ),
      h("p.wh-small", { key: "erased" }, "A browser can erase your work. Safari may, after seven days without a visit. Save a copy before a holiday."),
      h(
        "form.wh-stack",
        { onsubmit: loadText },
        h("label.wh-field", {}, h("span", {}, "Or paste your hand-in"), h("textarea.wh-work-code", { name: "pasted" })),
        h("div.wh-row", {}, h("button.wh-button.wh-quiet", { type: "submit" }, "Load the text")),
      ),
      h("p.wh-notice", { key: "refused", role: "alert" }, said.refused),
      h("p.wh-work-said", { key: "said", role: "status" }, said.load && [`${said.load} `, carryOn()]),
    );

  function draw() {
    const parts = [whoIsWorking(state), handIn(state, said.handIn, (handIn) => say({ handIn })), loading()];
    keepingFocus(host.root, () => patch(host.root, h("div.wh-stack.wh-work", {}, parts)), "h2");
  }

  return (fresh) => {
    const isFirst = !state;
    state = fresh;
    if (isFirst) say({ load: said.load });
    else draw();
  };
}
