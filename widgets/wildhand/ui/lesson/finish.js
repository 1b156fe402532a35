// A lesson's last screen: how it went, what is left, and the way on.
import { button, count, h, icon, pageLink, patch, picture } from "../shared/dom.js";
import * as store from "../shared/store.js";
import { isAtPage, packagedPages } from "../shared/pages.js";

const stepLink = (step) => h("li", {}, h("a", { href: `#${step.id}` }, `${step.title} (${step.count} to do)`));
const link = (page, leads, ...label) => pageLink(page, { class: `wh-button ${leads ? "" : "wh-quiet"}` }, label);

export default (host) => (state) => {
  const finished = state.done === state.total;
  const { lessons, put_away } = store.read("homework") ?? {};
  const set = Array.isArray(lessons) && !put_away ? lessons : [];
  const isHomework = set.some(isAtPage);
  const moreHomework = isHomework && set.length > 1;
  const cheer = state.done * 2 > state.total ? "Nearly there!" : "There is more to find";
  patch(
    host.root,
    h(
      "div.wh-panel.wh-finish",
      { "data-finished": String(finished), class: finished ? "wh-party" : "" },
      picture(state.picture),
      h("h3", {}, finished ? "Lesson complete!" : cheer),
      h(
        "p",
        {},
        `You have done ${state.done} of ${count(state.total, "task")}.`,
        state.answered > 0 &&
          ` You got ${state.answered - state.missed} of ${count(state.answered, "question")} right at the first try.`,
      ),
      !finished && h("ul.wh-contents", {}, state.to_do.map(stepLink)),
      packagedPages && store.studentName() && h("p.wh-small", { "data-student": "" }, `This is the work of ${store.studentName()}.`),
      h(
        "div.wh-row",
        {},
        moreHomework && link("index", finished, "Back to my homework", icon("next")),
        !isHomework && state.next && link(state.next.page, finished, `Next: ${state.next.title}`, icon("next")),
        !store.presenting && link("my_work", finished && isHomework && !moreHomework, "Hand in"),
        state.missed > 0 && link("review", false, "Review the tricky ones"),
        !moreHomework && link("index", false, "Course map"),
        packagedPages && button([icon("save"), "Save a copy"], store.saveToFile, { class: "wh-quiet" }),
      ),
    ),
  );
};
