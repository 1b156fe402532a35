// A class's gradebook, drawn from gradebook_state() in ui/teacher/gradebook_view.py.
import { button, count, h, icon, pageLink } from "../shared/dom.js";
import { lessonNumber } from "../shared/pages.js";
import { download } from "../shared/files.js";

const RESULTS = {
  F: ["✓", "Right first time"],
  L: ["↻", "Right on a later try"],
  W: ["✕", "Still wrong"],
  B: ["–", "Not answered"],
  U: ["?", "Unreadable"],
};
const ORDERS = {
  Name: () => 0,
  "Lowest first try": (a, b) => a.first_try - b.first_try,
  "Lowest final": (a, b) => a.final - b.final,
  "Highest first try": (a, b) => b.first_try - a.first_try,
};
const FIRST_ROWS = 40;
const FIRST_MISTAKES = 4;

const number = (page) => lessonNumber(page);
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const field = (label, control) => h("label.wh-field", {}, h("span", {}, label), control);
const stat = (value, label) => h("p.wh-panel", {}, h("b", {}, value), label);
const sign = (letter, more) => h("i.wh-book-sign", { "data-result": letter, ...more }, RESULTS[letter][0]);

function stepLink({ page, step }, text) {
  const link = pageLink(page, { target: "_blank" }, text);
  link.setAttribute("href", `${link.getAttribute("href")}#${step}`);
  return link;
}

function misconceptions(book) {
  const line = (one) =>
    h(
      "li",
      {},
      h("span.wh-tag", {}, count(one.students, "student")),
      h("b", {}, one.mistake),
      stepLink(one, `Lesson ${number(one.page)}: ${one.step_title}`),
    );
  const list = (some) => h("ul.wh-book-mistakes", {}, some.map(line));
  const rest = book.misconceptions.slice(FIRST_MISTAKES);
  return h(
    "section.wh-panel.wh-stack",
    { key: "mistakes" },
    h("h2", {}, "What to go over"),
    book.misconceptions.length
      ? list(book.misconceptions.slice(0, FIRST_MISTAKES))
      : h("p", {}, "No wrong answer points to a known misconception."),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), list(rest)),
  );
}

function chart(book, rows, page) {
  const questions = book.questions.map((one, index) => ({ ...one, index })).filter((one) => one.page === page);
  const score = (value) => h("td.wh-book-score", {}, value, h("small", {}, `/${book.questions.length}`));
  const cell = (letter) => h("td", {}, sign(letter, { role: "img", "aria-label": RESULTS[letter][1] }));
  const line = (row) =>
    h(
      "tr",
      { key: row.name, "data-student": row.name },
      h("th.wh-book-name", { scope: "row" }, row.name),
      score(row.first_try),
      score(row.final),
      questions.map(({ index }) => cell(row.results[index])),
    );
  const key = Object.keys(RESULTS).filter((one) => one !== "U" || rows.some((row) => row.results.includes("U")));
  const prompt = (one) =>
    h("li", {}, `${one.prompt} `, h("span.wh-tag", {}, `${one.first_try}% first time`), " ", stepLink(one, "Teach it"));
  return [
    h("ul.wh-book-key", {}, key.map((one) => h("li", {}, sign(one, { "aria-hidden": true }), RESULTS[one][1]))),
    h(
      "table.wh-book-chart",
      { "data-chart": "students-by-questions", style: `--questions:${questions.length}` },
      h("caption.wh-unseen", {}, `Scores in all marked lessons, and each question of lesson ${number(page)}`),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th.wh-book-name", { scope: "col" }, "Student"),
          ["First try", "Final"].map((text) => h("th.wh-book-score", { scope: "col" }, text)),
          questions.map((one) => h("th", { scope: "col", title: one.prompt }, `Q${one.number}`)),
        ),
      ),
      h("tbody", {}, rows.map(line)),
      h(
        "tfoot",
        {},
        h(
          "tr",
          {},
          h("th.wh-book-name", { scope: "row" }, "Class: % right"),
          [book.first_try, book.final].map((value) => h("td.wh-book-score", {}, value)),
          questions.map((one) => h("td", {}, one.first_try)),
        ),
      ),
    ),
    h("p.wh-small", {}, "The figure under each question is the share of the class that got it right first time."),
    h(
      "details",
      { key: "questions" },
      h("summary", {}, "What each question asks"),
      h("p.wh-small", {}, "These are examples. Species and numbers differ from student to student."),
      h("ol.wh-book-prompts", {}, questions.map(prompt)),
    ),
  ];
}

function claims(book, rows, page) {
  const line = (name, written) =>
    h(
      "li",
      { key: name },
      h("b", {}, name),
      written
        ? [h("p", {}, written[0]), h("p", {}, h("i", {}, "Evidence: "), written[1])]
        : h("p.wh-muted", {}, "Nothing written."),
    );
  return book.claims.map(
    (claim, index) =>
      claim.page === page && [
        h("p", {}, claim.prompt),
        h("ul.wh-book-claims", {}, rows.map((row) => line(row.name, row.claims[index]))),
      ],
  );
}

/**
 * Call once. It returns `view(book)`, which gives elements to patch in.
 * `redraw()` draws the page again. `getCsv({ semicolons })` resolves to the text of gradebook_csv().
 */
export function gradebookView(redraw, getCsv) {
  const shown = { page: null, order: "Name", search: "", all: false };
  const set = (name) => (event) => {
    shown[name] = event.target.value;
    redraw();
  };
  const select = (name, chosen, options) =>
    h(
      "select",
      { value: chosen, onchange: set(name) },
      options.map(([value, text]) => h("option", { key: value, value }, text)),
    );

  async function saveCsv() {
    // Where 1.5 is written 1,5, Excel splits columns at semicolons.
    const text = await getCsv({ semicolons: (1.5).toLocaleString().includes(",") });
    if (text) download("wildhand-gradebook.csv", text, "text/csv;charset=utf-8");
  }

  function showAll() {
    shown.all = true;
    redraw();
  }

  return (book) => {
    if (!book.rows.length || !book.lessons.length) return h("p.wh-panel", {}, "There are no answers to mark yet.");
    const { page } = book.lessons.find((lesson) => lesson.page === shown.page) ?? book.lessons[0];
    const found = book.rows.filter((row) => folded(row.name).includes(folded(shown.search.trim())));
    const rows = found.sort(ORDERS[shown.order]).slice(0, shown.all ? undefined : FIRST_ROWS);
    const more = () =>
      rows.length < found.length && button(`Show all ${found.length} students`, showAll, { class: "wh-quiet" });
    const lessons = book.lessons.map((lesson) => [lesson.page, `${number(lesson.page)}. ${lesson.title}`]);
    return h(
      "div.wh-stack.wh-book",
      { key: "gradebook", "data-gradebook": book.rows.length },
      h(
        "div.wh-book-stats",
        {},
        stat(book.rows.length, book.rows.length === 1 ? "student" : "students"),
        stat(`${book.first_try}%`, "at the first try"),
        stat(`${book.final}%`, "in the end"),
        button([icon("save"), "Download CSV"], saveCsv),
      ),
      misconceptions(book),
      h(
        "section.wh-panel.wh-stack",
        { key: "chart" },
        h("h2", {}, "Students by questions"),
        h(
          "div.wh-book-controls",
          {},
          lessons.length > 1 && field("Show the questions of", select("page", page, lessons)),
          field("Sort by", select("order", shown.order, Object.keys(ORDERS).map((name) => [name, name]))),
          field("Find a student", h("input", { type: "search", value: shown.search, oninput: set("search") })),
        ),
        lessons.length > 1 && h("p.wh-small", {}, `The two scores cover all ${lessons.length} lessons.`),
        chart(book, rows, page),
        !found.length && h("p", {}, "No student has that name."),
        more(),
      ),
      h(
        "section.wh-panel.wh-stack",
        { key: "claims" },
        h("h2", {}, "Written claims"),
        lessons.length > 1 && field("Show the claims of", select("page", page, lessons)),
        claims(book, rows, page),
        more(),
      ),
    );
  };
}
