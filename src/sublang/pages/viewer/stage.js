// The canvas: drawing it, and moving it by mouse, touch and keyboard.
import { byId } from "../report/dom.js";
import { bringIntoView, camera, fitAll, panBy, zoomBy } from "./camera.js";
import { model } from "./model.js";
import { paint } from "./paint.js";
import { buildScene, hitAt } from "./scene.js";
import { change, select, state } from "./state.js";

export const stage = { scene: null };
const mapCanvas = byId("map");
const pointers = new Map();
let [isQueued, dragged, hovered] = [false, 0, null];

export function drawNow() {
  const context = mapCanvas.getContext("2d");
  context.setTransform(mapCanvas.width / camera.width, 0, 0, mapCanvas.height / camera.height, 0, 0);
  stage.scene = buildScene(model.byTerm[hovered]);
  paint(context, stage.scene);
}

export function redraw() {
  if (isQueued) return;
  isQueued = true;
  requestAnimationFrame(() => {
    isQueued = false;
    drawNow();
  });
}

function resize() {
  const { clientWidth: width, clientHeight: height } = mapCanvas;
  if (!width || !height) return;
  Object.assign(camera, { width, height });
  Object.assign(mapCanvas, { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
  drawNow();
}

function hover(event) {
  const hit = hitAt(stage.scene, event.offsetX, event.offsetY, 2);
  mapCanvas.style.cursor = hit ? "pointer" : "";
  mapCanvas.title = (hit?.link ?? (hit?.term === undefined ? [] : [hit.term])).map((term) => model.byTerm[term].label).join(" – ");
  if (hovered !== (hit?.term ?? null)) redraw();
  hovered = hit?.term ?? null;
}

function drag(event) {
  const before = pointers.get(event.pointerId);
  const now = { x: event.offsetX, y: event.offsetY };
  const [other] = [...pointers].filter(([id]) => id !== event.pointerId).map(([, point]) => point);
  dragged += Math.hypot(now.x - before.x, now.y - before.y) + (other ? 10 : 0);
  panBy((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
  if (other) {
    const span = (point) => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
    zoomBy(span(now) / span(before), (now.x + other.x) / 2, (now.y + other.y) / 2);
  }
  pointers.set(event.pointerId, now);
  redraw();
}

function stepThroughTerms(by) {
  const now = model.nodes.findIndex((node) => node.id === state.selected?.term);
  const node = model.nodes.at((now < 0 && by < 0 ? -1 : now + by) % model.nodes.length);
  if (node) showTerm(node.id);
}

export function showTerm(term) {
  bringIntoView(model.byTerm[term]);
  change({ selected: { term }, tab: "explore", view: state.view === "table" ? "network" : state.view });
}

const KEYS = {
  ArrowLeft: () => panBy(60, 0),
  ArrowRight: () => panBy(-60, 0),
  ArrowUp: () => panBy(0, 60),
  ArrowDown: () => panBy(0, -60),
  "+": () => zoomBy(1.4),
  "=": () => zoomBy(1.4),
  "-": () => zoomBy(1 / 1.4),
  0: fitAll,
  n: () => stepThroughTerms(1),
  p: () => stepThroughTerms(-1),
  Escape: () => select(null),
};

export function startStage() {
  const on = (name, listener) => mapCanvas.addEventListener(name, listener, { passive: false });
  on("pointerdown", (event) => {
    if (!pointers.size) dragged = 0;
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    if (event.isTrusted) mapCanvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => (pointers.has(event.pointerId) ? drag(event) : hover(event)));
  on("pointercancel", (event) => pointers.delete(event.pointerId));
  on("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && dragged < 6) select(hitAt(stage.scene, event.offsetX, event.offsetY, event.pointerType === "touch" ? 10 : 3));
  });
  on("wheel", (event) => {
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002)), event.offsetX, event.offsetY);
    redraw();
  });
  on("keydown", (event) => {
    const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
    redraw();
  });
  resize();
  new ResizeObserver(resize).observe(mapCanvas);
}
