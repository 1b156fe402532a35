// What is wrong with the slide on the screen, once it has come to rest. No small print is let off.
async (least) => {
  const UNSEEN = ".wh-unseen, .hoverlayer, textarea, option, script";
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const main = document.getElementById("wh-main");
  const frame = () => new Promise(requestAnimationFrame);
  const seen = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const all = (selector) => [...main.querySelectorAll(selector)].filter(seen);
  const stale = (plot) => Math.abs((plot.querySelector("svg")?.clientWidth ?? 0) - plot.clientWidth) > 1;
  const busy = () => "settling" in main.dataset || all(".wh-chart-box:not([data-drawn])").length || all(".wh-plot").some(stale);
  for (let calm = 0, frames = 0; calm < 2; calm = busy() ? 0 : calm + 1) {
    if (frames++ > 2000) return { faults: ["never came to rest"], smallest: 0 };
    await frame();
  }

  const faults = new Set();
  const name = (node) => `${node.closest("[class]").getAttribute("class").split(" ")[0]} "${node.textContent.trim().slice(0, 24)}"`;
  const [down, across] = [main.scrollHeight - main.clientHeight, main.scrollWidth - main.clientWidth];
  if (down > 0 || across > 0) faults.add(`runs off: ${down} px down, ${across} px across`);

  let smallest = Infinity;
  const range = document.createRange();
  for (const block of all("[data-side]")) {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const holder = text.parentElement;
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      if (!text.data.trim() || !box.width || !seen(holder) || holder.closest(UNSEEN)) continue;
      const matrix = holder.getScreenCTM?.();
      let size = parseFloat(getComputedStyle(holder).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      for (let outer = holder; outer !== main; outer = outer.parentElement) {
        const style = getComputedStyle(outer);
        size *= parseFloat(style.scale) || 1;
        if (style.overflowX === "visible" && !outer.matches("button, .wh-panel")) continue;
        if (holder.closest(".wh-web-mark, .wh-clearing-sign") || (outer.matches("button") && holder.closest("[data-chain]"))) continue;
        const edge = outer.getBoundingClientRect();
        if (box.left < edge.left - 2 || box.right > edge.right + 2 || box.top < edge.top - 5 || box.bottom > edge.bottom + 5) faults.add(`cut: ${name(holder)}`);
      }
      smallest = Math.min(smallest, size);
      if (size < least - 0.01) faults.add(`${size.toFixed(1)} px: ${name(holder)}`);
      if (range.getClientRects().length < 2 || holder.closest("pre")) continue;
      for (const word of text.data.matchAll(/\p{L}{4,}/gu)) {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        if (range.getClientRects().length > 1) faults.add(`broken word: ${word[0]} in ${name(holder)}`);
      }
    }
  }

  for (const control of all(CONTROLS)) {
    const { x, y, width, height } = control.getClientRects()[0];
    for (const [right, low] of [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8]]) {
      const top = document.elementFromPoint(x + width * right, y + height * low);
      // A card's magnifier is meant to lie on its corner.
      if (main.contains(top) && !control.contains(top) && !top.closest(".wh-peek")) faults.add(`${name(top)} covers ${name(control)}`);
    }
  }

  for (const labels of [".ytick text", ".xtick text", ".annotation-text", ".wh-web-name", ".wh-web-level"]) {
    const boxOf = (label) => (range.selectNodeContents(label), range.getBoundingClientRect());
    const boxes = all(labels).map((label) => [label, boxOf(label)]);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5;
    boxes.forEach(([label, box], index) => {
      const slanted = /rotate\((?!0)/.test(label.getAttribute("transform"));
      if (!slanted && boxes.slice(0, index).some(([, other]) => meet(box, other))) faults.add(`labels collide: ${name(label)}`);
    });
  }
  return { faults: [...faults], smallest };
}
