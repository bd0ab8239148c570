// From map coordinates to pixels: rotate and flip, then zoom and pan.
import { model } from "./model.js";

export const camera = { width: 1, height: 1, degrees: 0, flipX: 1, flipY: 1, zoom: 1, panX: 0, panY: 0 };
const MAX_ZOOM = 200;

// Gives each node its pixel position, `px` and `py`. At zoom 1 the whole map fits.
// Returns the same projection for any other point.
export function project() {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((camera.degrees * Math.PI) / 180));
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const node of model.nodes) {
    node.px = (node.x * cos + node.y * sin) * camera.flipX;
    node.py = (node.x * sin - node.y * cos) * camera.flipY;
    left = Math.min(left, node.px);
    right = Math.max(right, node.px);
    top = Math.min(top, node.py);
    bottom = Math.max(bottom, node.py);
  }
  const margin = Math.min(48, camera.width / 16, camera.height / 8);
  const fit = Math.min(
    (camera.width - 2 * margin) / (right - left || 1e-3),
    (camera.height - 2 * margin) / (bottom - top || 1e-3),
  );
  const pixelX = (x) => (x - (left + right) / 2) * fit * camera.zoom + camera.width / 2 + camera.panX;
  const pixelY = (y) => (y - (top + bottom) / 2) * fit * camera.zoom + camera.height / 2 + camera.panY;
  for (const node of model.nodes) {
    node.px = pixelX(node.px);
    node.py = pixelY(node.py);
  }
  return ([x, y]) => [pixelX((x * cos + y * sin) * camera.flipX), pixelY((x * sin - y * cos) * camera.flipY)];
}

export function panBy(x, y) {
  camera.panX += x;
  camera.panY += y;
}

export function zoomBy(factor, x = camera.width / 2, y = camera.height / 2) {
  const step = Math.min(Math.max(camera.zoom * factor, 0.5), MAX_ZOOM) / camera.zoom;
  camera.zoom *= step;
  panBy((camera.panX + camera.width / 2 - x) * (step - 1), (camera.panY + camera.height / 2 - y) * (step - 1));
}

export const fitAll = () => Object.assign(camera, { zoom: 1, panX: 0, panY: 0 });

export const isInView = ({ px, py }, margin = 0) =>
  px >= -margin && py >= -margin && px <= camera.width + margin && py <= camera.height + margin;

export function bringIntoView(node) {
  project();
  if (!isInView(node, -15)) panBy(camera.width / 2 - node.px, camera.height / 2 - node.py);
}
