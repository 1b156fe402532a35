// What a chart needs on a projector, where its type is large and its height is fixed.

/**
 * @typedef {{ type?: string, categoryarray?: string[], ticktext?: string[], tickvals?: unknown[], title?: { text?: string } }} Axis
 * @typedef {{ xaxis?: Axis, yaxis?: Axis, uniformtext?: object }} Layout
 * @typedef {{ type?: string }} Trace
 */

// The axis and the legend, in lines of text.
const LINES_BESIDE_ROWS = 5;
const LINE_HEIGHT = 1.3;

/** @param {string} text */
const onOneLine = (text) => text.replaceAll("<br>", " ");

/** @param {Layout} layout */
export const rowsOf = (layout) => layout.yaxis?.categoryarray ?? [];

/**
 * Left alone, plotly would shrink a number to fit its bar, and drop the labels of crowded rows.
 * @param {Trace[]} data
 * @param {Layout} layout
 * @param {{ fontSize: number, height: number }} room
 */
export function forProjector(data, layout, { fontSize, height }) {
  const rows = rowsOf(layout);
  if (layout.yaxis && rows.length) {
    const linesForEach = (height / (fontSize * LINE_HEIGHT) - LINES_BESIDE_ROWS) / rows.length;
    layout.yaxis.tickvals = rows;
    layout.yaxis.ticktext = rows.map((row) => `${row.split("<br>").length > linesForEach ? onOneLine(row) : row} `);
  }
  const title = layout.xaxis?.title;
  if (title?.text && title.text.length < 36) title.text = onOneLine(title.text);
  // A number too wide for its part of a stacked bar is left to the axis and the table.
  if (data.some((trace) => trace.type === "bar")) layout.uniformtext = { mode: "hide", minsize: fontSize };
}
