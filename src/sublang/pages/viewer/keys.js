// The keys under a figure: its colours, and the sizes of its circles.
import { measure } from "./labels.js";
import { clusterTitle, model } from "./model.js";
import { scaleKey } from "./palette.js";
import { shape } from "./shapes.js";
import { data, state } from "./state.js";

const KEY = data.drawing.key;

export function keyEntries() {
  const { named, unnamed } = data.drawing;
  const entries = named.map(({ cluster, colour }) => ({ cluster, colour, name: clusterTitle(cluster) }));
  return unnamed ? [...entries, { colour: data.grey, name: unnamed }] : entries;
}

// Circles of a few round sizes, at the scale of the map's own.
export function sizeShapes(scene, top) {
  const full = model.nodes.find((node) => node.size > 0 && node.size < 1.3);
  if (!full || scene.density) return [[], top];
  const large = full.weight / full.size ** 2;
  const areWhole = model.nodes.every((node) => Number.isInteger(node.weight));
  const rounded = KEY.sizeShares.map((share) => +(share * large * (1 + 1e-9)).toPrecision(1));
  const samples = [...new Set(rounded)].filter((value) => value >= 1 || !areWhole);
  const radii = samples.map((value) => scene.radiusOf(Math.sqrt(value / large)));
  const title = state.sizeBy === "documents" ? data.sizeTitle : "Link strength";
  const reach = Math.max(...radii, 8);
  const lengthOf = (text) => KEY.size * measure(text, 200, false).width;
  let [x, y] = [KEY.margin + lengthOf(title) + 12, top + reach];
  const shapes = [shape("text", { x: KEY.margin, y: y + 4 }, title)];
  radii.forEach((r, at) => {
    const text = samples[at].toLocaleString("en", { maximumSignificantDigits: 1 });
    const length = 2 * r + lengthOf(text) + 16;
    if (x + length > scene.width) [x, y] = [KEY.margin, y + 2 * reach + 4];
    shapes.push(shape("circle", { cx: x + r, cy: y, r, fill: "none", stroke: "#8b95a3" }));
    shapes.push(shape("text", { x: x + 2 * r + 4, y: y + 4 }, text));
    x += length;
  });
  return [shapes, Math.round(y + reach + 8)];
}

export function keyShapes(scene, top) {
  const scale = scaleKey();
  let [x, y] = [KEY.margin, top];
  if (scale) {
    const length = Math.min(KEY.ramp, scene.width - 60);
    const stops = data.sequence.map((colour, at) =>
      shape("stop", { offset: at / (data.sequence.length - 1), "stop-color": colour }),
    );
    const tick = (text, at) =>
      shape("text", { x: 30 + (length * at) / (scale.ticks.length - 1), y: y + 34, "text-anchor": "middle" }, text);
    const ramp = shape("rect", { x: 30, y: y + 7, width: length, height: 11, fill: "url(#scale)" });
    return [
      [
        shape("linearGradient", { id: "scale" }, stops),
        shape("text", { x, y }, scale.title),
        ramp,
        scale.ticks.map(tick),
      ],
      y + 46,
    ];
  }
  const shapes = keyEntries().flatMap(({ colour, name }) => {
    let letters = 200;
    while (letters > 1 && KEY.size * measure(name, letters, false).width > scene.width - 44) letters >>= 1;
    const { lines, width } = measure(name, letters, false);
    if (x > KEY.margin && x + KEY.size * width + 30 > scene.width) [x, y] = [KEY.margin, y + KEY.row];
    const entry = [
      shape("circle", { cx: x + 5, cy: y - 4, r: 5, fill: colour }),
      lines.map((line, at) => shape("text", { x: x + 15, y: y + 16 * at }, line)),
    ];
    [x, y] = [lines.length > 1 ? scene.width : x + KEY.size * width + 34, y + 16 * (lines.length - 1)];
    return entry;
  });
  return [shapes, y + 14];
}
