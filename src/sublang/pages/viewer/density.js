// A kernel density of the terms, each weighted by its size, as an image to stretch over the view.
import { camera } from "./camera.js";
import { model } from "./model.js";
import { data } from "./state.js";

const PIXELS = 5; // to a cell
const densityShades = data.drawing.shades.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));

export function densityImage() {
  const spread = (Math.min(camera.width, camera.height) / 34 / PIXELS) * Math.min(camera.zoom ** 0.5, 2.5);
  const reach = Math.ceil(3 * spread);
  const [columns, rows] = [camera.width, camera.height].map((size) => Math.ceil(size / PIXELS));
  const stride = columns + 2 * reach;
  let cells = new Float32Array(stride * (rows + 2 * reach));
  for (const node of model.nodes) {
    const [column, row] = [node.px, node.py].map((at) => Math.floor(at / PIXELS) + reach);
    if (column >= 0 && column < stride && row >= 0 && row < rows + 2 * reach) cells[row * stride + column] += node.size;
  }
  const kernel = Array.from({ length: 2 * reach + 1 }, (_, at) => Math.exp(-0.5 * ((at - reach) / spread) ** 2));
  for (const step of [1, stride]) {
    const blurred = new Float32Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) {
      const mass = cells[cell];
      if (!mass) continue;
      const from = step === 1 ? Math.max(-reach, -(cell % stride)) : Math.max(-reach, -Math.floor(cell / stride));
      const to =
        step === 1
          ? Math.min(reach, stride - 1 - (cell % stride))
          : Math.min(reach, Math.floor((cells.length - 1 - cell) / stride));
      for (let by = from; by <= to; by++) blurred[cell + by * step] += mass * kernel[by + reach];
    }
    cells = blurred;
  }
  const peak = cells.reduce((most, value) => Math.max(most, value), 1e-9);
  const image = new ImageData(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const level = (cells[(row + reach) * stride + column + reach] / peak) ** 0.6;
      const at = 4 * (row * columns + column);
      image.data.set(densityShades[Math.round(255 * level)], at);
      image.data[at + 3] = 255;
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
