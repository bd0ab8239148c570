// The canvas: drawing it, and moving it by mouse, touch and keyboard.
import { byId, whileShown } from "./host.js";
import { bringIntoView, camera, fitAll, panBy, zoomBy } from "./camera.js";
import { model } from "./model.js";
import { paintLabels, paintMarks } from "./paint.js";
import { buildScene, hitAt } from "./scene.js";
import { showSizeKey } from "./size_key.js";
import { change, select, state } from "./state.js";

const MANY_MARKS = 2000;
const SETTLING_MS = 120;

export const stage = { scene: null, isSettled: true };
const mapCanvas = byId("map");
const pointers = new Map();
// The links and circles as they were last drawn, and the camera that saw them.
const still = { canvas: document.createElement("canvas"), camera: null };
let [isQueued, isStale, dragged, hovered, hoveredLink, settling] = [false, true, 0, null, null, 0];

function contextOf(canvas) {
  const context = canvas.getContext("2d");
  context.setTransform(canvas.width / camera.width, 0, 0, canvas.height / camera.height, 0, 0);
  return context;
}

// Thousands of circles are too slow to draw in every frame. While the map moves, their picture moves with it,
// and they are drawn again when it rests. Labels are always placed afresh.
export function drawNow({ isMoving = false } = {}) {
  if (whileShown.signal.aborted) return;
  const scene = (stage.scene = buildScene(model.byTerm[hovered]));
  const hasMoved = () => ["zoom", "panX", "panY"].some((name) => camera[name] !== still.camera[name]);
  const isHeavy = scene.nodes.length + scene.curves.length > MANY_MARKS;
  if (isStale || (hasMoved() && !(isMoving && isHeavy))) {
    paintMarks(contextOf(still.canvas), scene);
    showSizeKey(scene);
    [still.camera, isStale] = [{ ...camera }, false];
  }
  const context = contextOf(mapCanvas);
  const scale = camera.zoom / still.camera.zoom;
  const left = camera.width / 2 + camera.panX - scale * (camera.width / 2 + still.camera.panX);
  const top = camera.height / 2 + camera.panY - scale * (camera.height / 2 + still.camera.panY);
  context.fillStyle = scene.paper;
  context.fillRect(0, 0, camera.width, camera.height);
  context.imageSmoothingEnabled = scale !== 1;
  context.drawImage(still.canvas, left, top, scale * camera.width, scale * camera.height);
  traceHoveredLink(context, scene);
  paintLabels(context, scene);
  stage.isSettled = !hasMoved();
  clearTimeout(settling);
  if (!stage.isSettled) settling = setTimeout(drawNow, SETTLING_MS);
}

// For when only the pan, the zoom or the pointer has changed.
function drawSoon() {
  if (isQueued) return;
  isQueued = true;
  requestAnimationFrame(() => {
    isQueued = false;
    drawNow({ isMoving: true });
  });
}

export function redraw() {
  isStale = true;
  drawSoon();
}

function resize() {
  const { clientWidth: width, clientHeight: height } = mapCanvas;
  if (!width || !height) return;
  Object.assign(camera, { width, height });
  for (const canvas of [mapCanvas, still.canvas])
    Object.assign(canvas, {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    });
  isStale = true;
  drawNow();
}

// What is lit comes first: a link that crosses a faded circle is still the link.
function pointedAt({ offsetX: x, offsetY: y, pointerType }) {
  const [{ scene }, slack] = [stage, pointerType === "touch" ? 10 : 3];
  const lit = { ...scene, nodes: scene.nodes.filter((node) => !node.isFaded) };
  return hitAt(lit, x, y, slack) ?? hitAt(scene, x, y, slack);
}

function traceHoveredLink(context, { curves, ink }) {
  const curve = hoveredLink && curves.find(({ a, b }) => `${a.id},${b.id}` === hoveredLink);
  if (!curve) return;
  Object.assign(context, { globalAlpha: 1, strokeStyle: ink, lineWidth: 2 });
  context.beginPath();
  context.moveTo(curve.a.px, curve.a.py);
  context.quadraticCurveTo(curve.bendX, curve.bendY, curve.b.px, curve.b.py);
  context.stroke();
}

function hover(event) {
  const hit = pointedAt(event);
  mapCanvas.style.cursor = hit ? "pointer" : "";
  mapCanvas.title = (hit?.link ?? (hit?.term === undefined ? [] : [hit.term]))
    .map((term) => model.byTerm[term]?.label)
    .join(" – ");
  const [term, link] = [hit?.term ?? null, hit?.link?.join() ?? null];
  if (hovered !== term || hoveredLink !== link) drawSoon();
  [hovered, hoveredLink] = [term, link];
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
  drawSoon();
}

function stepThroughTerms(by) {
  const nodes = model.nodes.filter((node) => !node.isAbsent);
  const now = nodes.findIndex((node) => node.id === state.selected?.term);
  const node = nodes.at((now < 0 && by < 0 ? -1 : now + by) % nodes.length);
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
  Escape: () => change({ selected: null, found: null }),
};

export function startStage() {
  const on = (name, listener) => mapCanvas.addEventListener(name, listener, { passive: false });
  on("pointerdown", (event) => {
    if (event.button) return;
    if (!pointers.size) dragged = 0;
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    if (event.isTrusted) mapCanvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => (pointers.has(event.pointerId) ? drag(event) : hover(event)));
  on("pointerleave", () => {
    hovered = hoveredLink = null;
    drawSoon();
  });
  on("pointercancel", (event) => pointers.delete(event.pointerId));
  on("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && dragged < 6)
      select(pointedAt(event));
  });
  on("wheel", (event) => {
    event.preventDefault();
    zoomBy(
      Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002)),
      event.offsetX,
      event.offsetY,
    );
    drawSoon();
  });
  on("keydown", (event) => {
    const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
    drawSoon();
  });
  resize();
  const observer = new ResizeObserver(resize);
  observer.observe(mapCanvas);
  whileShown.signal.addEventListener("abort", () => observer.disconnect());
}
