// What a chart needs on a projector, where its type is large and its height is fixed.

/**
 * @typedef {{ type?: string, categoryarray?: string[], ticktext?: string[], tickvals?: unknown[], title?: { text?: string } }} Axis
 * @typedef {{ xaxis?: Axis, yaxis?: Axis, uniformtext?: object, annotations?: Record<string, unknown>[] }} Layout
 * @typedef {{ type?: string, marker?: { size?: unknown } }} Trace
 */

// The axis and the legend, in lines of text.
const LINES_BESIDE_ROWS = 5;
// In units of the type's size.
const LINE_HEIGHT = 1.3;
const TITLE_LETTER_WIDTH = 0.7;

/** @param {string} text */
const onOneLine = (text) => text.replaceAll("<br>", " ");

/**
 * @param {string} text
 * @param {number} width In letters.
 */
const wrapped = (text, width) => onOneLine(text).replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1<br>");

/** @param {Layout} layout */
export const rowsOf = (layout) => layout.yaxis?.categoryarray ?? [];

/**
 * Left alone, plotly would shrink a number to fit its bar, and drop the labels of crowded rows.
 * @param {Trace[]} data
 * @param {Layout} layout
 * @param {{ scale: number, fontSize: number, width: number, height: number }} room
 */
export function forProjector(data, layout, { scale, fontSize, width, height }) {
  const rows = rowsOf(layout);
  if (layout.yaxis && rows.length) {
    const linesForEach = (height / (fontSize * LINE_HEIGHT) - LINES_BESIDE_ROWS) / rows.length;
    layout.yaxis.tickvals = rows;
    layout.yaxis.ticktext = rows.map((row) => `${row.replaceAll("<br>", row.split("<br>").length > linesForEach ? " " : " <br>")} `);
  }
  const [across, up] = [layout.xaxis?.title, layout.yaxis?.title];
  const letters = (/** @type {number} */ length) => Math.max(8, Math.floor(length / (fontSize * TITLE_LETTER_WIDTH)));
  if (across?.text) across.text = wrapped(across.text, letters(width * 0.75));
  if (up?.text) up.text = wrapped(up.text, letters(height * 0.8));
  for (const { marker } of data) if (typeof marker?.size === "number") marker.size *= scale;
  for (const label of layout.annotations ?? []) {
    // A label's distance from its point is in pixels, unless it names an axis to measure along.
    // The plot is wider than on a page but no taller, so an arrow keeps its rise.
    for (const offset of ["xshift", "yshift", "ax"]) {
      const distance = label[offset];
      if (typeof distance === "number" && (label[`${offset}ref`] ?? "pixel") === "pixel") label[offset] = distance * scale;
    }
  }
  // A number too wide for its part of a stacked bar is left to the axis and the table.
  if (data.some((trace) => trace.type === "bar")) layout.uniformtext = { mode: "hide", minsize: fontSize };
}
