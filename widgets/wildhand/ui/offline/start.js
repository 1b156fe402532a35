// Every page of the site runs this, outside frames and packages. The rest loads on the course map, or once a copy was asked for.
import { holdThisBuild, isAsked } from "./shelf.js";

// A game or a lesson gets the connection and the processor first.
const HEAD_START_MS = 3000;

const isCourseMap = JSON.parse(document.getElementById("wh-page")?.textContent ?? "{}").name === "index";
const panel = isCourseMap ? import("./panel.js") : null;

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own bar would cover part of the page.
  event.preventDefault();
  panel?.then(({ offerInstalling }) => offerInstalling(event));
});

/** @returns {Promise<"insecure" | "browser" | null>} */
async function findObstacle() {
  if (!isSecureContext) return "insecure";
  try {
    await Promise.all([isAsked(), navigator.serviceWorker.getRegistration(), navigator.locks.query()]);
    return null;
  } catch {
    return "browser";
  }
}

const obstacle = await findObstacle();
panel?.then(({ showPanel }) => showPanel(obstacle));
if (!obstacle) {
  holdThisBuild();
  if (await isAsked()) {
    const { resume } = await import("./keeper.js");
    setTimeout(resume, isCourseMap ? 0 : HEAD_START_MS);
  }
}
