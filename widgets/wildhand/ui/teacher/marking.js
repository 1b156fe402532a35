// Marking: take in a class's hand-ins, say what was odd about them, and show the gradebook.
import { button, count, h, patch, sheet } from "../shared/dom.js";
import { droppedFiles, uploadOf } from "../shared/files.js";
import { gradebookView } from "./gradebook-view.js";
import { lessonPicker } from "../student/lesson-tiles.js";
import { isWholePage, lessonNumber } from "../shared/pages.js";
import { askToPersist, isSaved } from "../shared/store.js";

// A message to the kernel holds 10 MB at most.
const BATCH_BYTES = 1_000_000;
const MOST_FILES = 3000;
const NOTES = { unmarked: "Not marked", check: "Marked, but worth a look", settled: "Dealt with" };

function notes(all) {
  const group = ([kind, title]) => {
    const some = all.filter((note) => note.kind === kind);
    return (
      some.length > 0 &&
      h(
        "details.wh-marking-notes",
        { key: kind, "data-notes": kind, open: kind !== "settled" && some.length <= 8 },
        h("summary", {}, `${title} (${some.length})`),
        h("ul", {}, some.map((note) => h("li", {}, note.text))),
      )
    );
  };
  return Object.entries(NOTES).map(group);
}

export default function (host) {
  let state;
  let [busy, trouble, ticked, pastes] = ["", "", null, 0];
  let queue = Promise.resolve();
  const view = gradebookView(draw, async (options) => (await host.act("csv", options)).result);

  async function act(action, args) {
    trouble = (await host.act(action, args)).refused ?? trouble;
  }

  /** Jobs run one after another, so that a second drop waits for the first. */
  function run(words, job) {
    queue = queue.then(async () => {
      [busy, trouble] = [words, ""];
      draw();
      await job().catch(() => (trouble = "Some files could not be opened. Add them again."));
      busy = "";
      draw();
    });
  }

  async function send(files) {
    if (files.length > MOST_FILES) {
      trouble = `That is ${files.length} files. Add ${MOST_FILES} or fewer at a time.`;
      return;
    }
    const unopened = [];
    let [batch, size] = [[], 0];
    for (const [file, path] of files) {
      const upload = await uploadOf(file, state.max_bytes, path).catch(() => void unopened.push(path));
      if (upload) [batch, size] = [[...batch, upload], size + upload.data.length];
      if (size < BATCH_BYTES) continue;
      await act("add", { files: batch });
      [batch, size] = [[], 0];
    }
    await act("add", { files: batch });
    await act("mark");
    askToPersist();
    if (unopened.length) trouble = `The browser could not open ${unopened.join(", ")}.`;
  }

  const take = (files) => run("Marking…", async () => send(await files));

  function onchange({ target }) {
    take([...target.files].map((file) => [file, file.name]));
    target.value = "";
  }

  function pasted(event) {
    event.preventDefault();
    take([[new File([event.target.elements.pasted.value], "pasted"), `Paste ${++pastes}`]]);
    event.target.reset();
    event.target.closest("details").open = false;
  }

  function choose(lessons) {
    ticked = lessons;
    run("Marking…", async () => {
      if (ticked !== lessons) return;
      await act("choose", { lessons });
      if (ticked === lessons) ticked = null;
    });
    draw();
  }

  // A drop that misses the box must not take the browser away from the gradebook.
  const zone = isWholePage() ? document : host.root;
  for (const type of ["dragover", "drop"]) {
    const listen = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") take(droppedFiles(event.dataTransfer));
    };
    zone.addEventListener(type, listen, { signal: host.signal });
  }

  function confirmClearing() {
    const clear = () => (close(), run("Clearing…", () => act("start_again")));
    const { close } = sheet(
      "Clear these hand-ins?",
      h(
        "div.wh-stack",
        {},
        h("p", {}, "This removes the hand-ins and their marks from this browser. Your own files stay as they are."),
        button("No, keep them", () => close()),
        button("Yes, clear them", clear, { class: "wh-quiet wh-danger" }),
      ),
    );
  }

  function inbox() {
    const students = state.book.rows.length;
    const started = students > 0 || state.notes.length > 0;
    const done = started && `${count(students, "student")} marked.`;
    const kept = isSaved(host.slot) ? "This browser keeps the hand-ins until you clear them." : "These hand-ins last only until you close this tab.";
    return h(
      "section.wh-stack.wh-marking-drop",
      { key: "inbox" },
      h("h2", {}, students ? "Drop in more hand-ins" : "Drop your class's hand-ins here"),
      !students && h("p", {}, "Files, a whole folder, saved mails, or the zip from your school's platform."),
      h(
        "div.wh-row",
        {},
        h("label.wh-button.wh-file", {}, "Choose files", h("input", { type: "file", multiple: true, onchange })),
        started && button("Clear and start again", confirmClearing, { class: "wh-quiet" }),
      ),
      h(
        "details",
        {},
        h("summary", {}, "Or paste hand-ins"),
        h(
          "form.wh-stack",
          { onsubmit: pasted },
          h(
            "label.wh-field",
            {},
            h("span", {}, "As many as you like, with any text around them"),
            h("textarea.wh-work-code", { name: "pasted", required: true }),
          ),
          h("div.wh-row", {}, h("button.wh-button", { type: "submit" }, "Mark them")),
        ),
      ),
      h("p.wh-work-said", { key: "said", role: "status" }, busy || done),
      started && h("p.wh-small", { key: "kept" }, kept),
      h("p.wh-notice", { key: "trouble", role: "alert" }, trouble),
    );
  }

  function lessonChoice() {
    const chosen = ticked ?? state.book.lessons.map((lesson) => lesson.page);
    const numbers = state.book.lessons.map((lesson) => lessonNumber(lesson.page)).join(", ");
    return h(
      "details.wh-marking-notes",
      { key: "lessons" },
      h("summary", {}, `Lessons being marked: ${numbers || "none"}`),
      h("p", {}, "A question with no answer counts as not right."),
      lessonPicker(state.lessons, chosen, choose),
    );
  }

  function draw() {
    const marked = state.book.rows.length > 0 && [lessonChoice(), view(state.book)];
    patch(host.root, h("div.wh-stack.wh-work", { "aria-busy": busy !== "" }, inbox(), notes(state.notes), marked));
  }

  return (fresh) => {
    state = fresh;
    draw();
  };
}
