// Cutting a page into slides. A slide is one block, or a text with the widget or results that follow it.

// A table, a model or a question with cards needs the whole screen. These leave room for a text.
const NARROW = "[data-question], [data-scale], .wh-gallery, figure[data-chart], .wh-finish";

const isText = (block) => block.matches(".wh-prose, .wh-code");
// What a lab's code printed, or the table that it made.
const isResult = (block) => block.matches(".wh-code:not(:has(code)), .wh-output:has(.dataframe)");
const isNarrow = (block) =>
  block.querySelector(`.wh-widget > :is(${NARROW})`) && !block.querySelector(".wh-question > .wh-gallery");

export const headingOf = (step) => step.querySelector("h1, h2, h3")?.textContent.replace("¶", "") ?? step.dataset.step;

/** The chart that a question cannot be answered without: the nearest one before it, or else any. */
function chartFor(block, main) {
  const id = block.querySelector("[data-needs-chart]")?.dataset.needsChart;
  const charts = [...main.querySelectorAll("[data-chart]")].filter((chart) => chart.dataset.chart === id);
  const isEarlier = (chart) => chart.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_FOLLOWING;
  return (charts.findLast(isEarlier) ?? charts[0])?.closest(".wh-output");
}

function slidesOf(step, main) {
  const slides = [];
  for (const block of step.children) {
    const [last, beside] = [slides.at(-1)?.blocks, chartFor(block, main)];
    const followsText = last?.length === 1 && isText(last[0]) && isNarrow(block) && !beside;
    if (followsText || (last?.[0].matches(".wh-code") && isResult(block))) last.push(block);
    else slides.push({ step, blocks: [block], beside });
  }
  return slides;
}

/** Each is { step, blocks, beside }. A page with no steps, such as a game, is one slide. */
export function slidesIn(main) {
  const steps = [...main.querySelectorAll(".wh-step")];
  const whole = main.querySelector(".wh-intro");
  return steps.length ? steps.flatMap((step) => slidesOf(step, main)) : [{ step: whole, blocks: [whole] }];
}
