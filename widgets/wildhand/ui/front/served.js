// The light front end of a served page. With no subprotocol, a kernel's websocket speaks plain JSON.
import { Models } from "./models.js";
import { announce } from "./status.js";

const RETRY_MS = 1500;
// A Wi-Fi hiccup is over before this many tries have failed.
const TRIES_BEFORE_TELLING = 3;
// A kernel that dies does not close its socket, and a page cannot pulse until it has its widgets.
const LONGEST_START_MS = 90_000;

const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const kernelAddress = new URL(`${baseUrl}api/kernels/${kernelId}`, location.href).href;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// The server keeps what a session misses, and sends it when that session comes back.
const session = newId();
const control = newId();
const models = new Models((id, content) => send("comm_msg", { comm_id: id, data: { method: "custom", content } }));

/** @type {WebSocket} */
let socket;
/** @type {string[]} */
const unsent = [];
let failures = 0;
let isDrawn = false;
let hasLeft = false;

/** @param {string} msg_type @param {object} content @param {object} [metadata] */
function send(msg_type, content, metadata = {}) {
  const header = { msg_id: newId(), msg_type, session, username: "", version: "5.3", date: new Date().toISOString() };
  unsent.push(JSON.stringify({ channel: "shell", header, parent_header: {}, metadata, content }));
  flush();
}

function flush() {
  if (socket.readyState === WebSocket.OPEN) unsent.splice(0).forEach((message) => socket.send(message));
}

/** @param {Record<string, { state: import("./models.js").Traits }>} states */
function takeStates(states) {
  models.update(Object.fromEntries(Object.entries(states).map(([id, { state }]) => [id, state])));
  clearTimeout(startLimit);
  announce("ready");
  if (!isDrawn) models.drawPage();
  isDrawn = true;
}

/** @param {MessageEvent<string | Blob>} event */
function hear({ data }) {
  // Only messages with buffers are binary, and our widgets send none.
  if (typeof data !== "string") return;
  const { header, content } = JSON.parse(data);
  // A restarted kernel has no widgets.
  if (["dead", "restarting"].includes(content.execution_state)) announce("lost");
  else if (content.data?.method === "update_states") takeStates(content.data.states);
  else if (["comm_open", "comm_msg"].includes(header.msg_type)) models.hear(content.comm_id, content.data);
}

function connect() {
  socket = new WebSocket(`${kernelAddress.replace("http", "ws")}/channels?session_id=${session}`);
  socket.onmessage = hear;
  socket.onclose = () => hasLeft || reconnect();
  socket.onopen = () => {
    failures = 0;
    send("comm_open", { comm_id: control, target_name: "jupyter.widget.control", data: {} }, { version: "1.0.0" });
    send("comm_msg", { comm_id: control, data: { method: "request_states" } });
  };
}

async function reconnect() {
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  const reply = await fetch(kernelAddress, { cache: "no-store", headers }).catch(() => null);
  const isGone = reply?.status === 404 || reply?.status === 403;
  if (isGone || ++failures >= TRIES_BEFORE_TELLING) announce("lost");
  if (isGone || hasLeft) return;
  setTimeout(reply?.ok ? connect : reconnect, reply?.ok && failures === 1 ? 0 : RETRY_MS);
}

addEventListener("pagehide", () => {
  hasLeft = true;
  socket.close();
});

announce("starting");
const startLimit = setTimeout(announce, LONGEST_START_MS, "lost");
connect();
