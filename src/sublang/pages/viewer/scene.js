// Everything to be drawn, in pixels. The canvas and the SVG export both draw from this.
import { camera, isInView, project } from "./camera.js";
import { densityImage } from "./density.js";
import { labelSheet, measure } from "./labels.js";
import { model, nearestTo } from "./model.js";
import { placeClusterNames } from "./names.js";
import { colourOf, inks } from "./palette.js";
import { data, isAllYears, state } from "./state.js";

const MOST_LABELS = 300;
const LINKS_OF_A_TERM = 40;
const FEW_LINKS = 150; // So few can be drawn boldly, each as wide as it is heavy.

// The nodes to stress and the links to draw. With nothing chosen, `lit` is null.
function emphasis() {
  const { term, link, cluster } = state.selected ?? {};
  const strong = state.minWeight ? model.links.filter(({ weight }) => weight >= state.minWeight) : model.links;
  if (link) {
    const [a, b] = link.map((end) => model.byTerm[end]);
    return { lit: new Set([a, b]), first: [a, b], links: [{ a, b, weight: 1 }] };
  }
  if (term !== undefined) {
    const node = model.byTerm[term];
    const links = strong.filter(({ a, b }) => a === node || b === node).slice(0, LINKS_OF_A_TERM);
    const lit = new Set([node, ...links.flatMap(({ a, b }) => [a, b])]);
    for (const [other, weight] of isAllYears() ? nearestTo(node) : [])
      if (!lit.has(other) && weight >= state.minWeight) links.push({ a: node, b: other, weight });
    return { lit: new Set([node, ...links.flatMap(({ a, b }) => [a, b])]), first: [node], links };
  }
  const links = strong.slice(0, state.links);
  const wanted = state.found ? (node) => state.found.has(node.id) : cluster ? (node) => node.cluster === cluster : null;
  if (!wanted) return { lit: null, first: [], links };
  return {
    lit: new Set(model.nodes.filter(wanted)),
    first: [],
    links: links.filter(({ a, b }) => wanted(a) && wanted(b)),
  };
}

export function buildScene(hovered = null) {
  project();
  const { lit, first, links } = emphasis();
  const isDensity = state.view === "density";
  const room = Math.sqrt((camera.width * camera.height) / 750000);
  const growth =
    Math.min(Math.max((400 / model.nodes.length) ** 0.25, 0.5), 1.3) *
    Math.min(room, 1.3) *
    Math.min(camera.zoom ** 0.3, 2);
  for (const node of model.nodes) {
    node.radius = node.isAbsent ? 1.2 : (2 + 16 * node.size) * growth;
    node.colour = colourOf(node);
    node.isFaded = node.isAbsent || (lit !== null && !lit.has(node));
  }
  const visible = model.nodes.filter((node) => isInView(node));
  const place = labelSheet(camera.width, camera.height);
  const labels = [];
  const areFew = (lit?.size ?? visible.length) <= 100;
  const addLabel = (node) => {
    const size = (10.5 + 9 * node.size * Math.min(room, 1)) * state.labelScale;
    const { px, py, radius } = node;
    // A label would hide a small circle, and so tries above and below it first.
    const rise = radius < 0.4 * size ? radius + 0.5 * size : 0.7 * size;
    const spots = (radius < 0.4 * size ? [-1, 1, 0] : [0, -1, 1]).map((side) => [px, py + side * rise]);
    const mayGoAside = areFew || node.size > 0.8;
    if (mayGoAside || radius > size) spots.push([px, py - radius - 0.7 * size], [px, py + radius + 0.7 * size]);
    if (mayGoAside) {
      const aside = radius + 5 + (size * measure(node.label, 30, false).width) / 2;
      spots.push([px + aside, py], [px - aside, py]);
    }
    const label = place(node.label, size, spots);
    if (label) labels.push({ ...label, node });
  };
  // These get their places before the cluster names do.
  const urgent = (lit ? first : model.nodes.slice(0, 15)).filter((node) => isInView(node) && !node.isFaded);
  urgent.forEach(addLabel);
  const showsNames = state.showClusterNames && state.view === "network" && !lit && camera.width > 520;
  const names = showsNames ? placeClusterNames(place) : [];
  for (const node of visible)
    if (labels.length < MOST_LABELS && !node.isFaded && !urgent.includes(node)) addLabel(node);

  const isFew = links.length <= FEW_LINKS;
  const heaviest = links.reduce((most, link) => Math.max(most, link.weight), 0);
  const curves = links
    .filter(({ a, b }) => isFew || isInView(a, 200) || isInView(b, 200))
    .map(({ a, b, weight }) => ({
      a,
      b,
      bendX: (a.px + b.px) / 2 - 0.15 * (b.py - a.py),
      bendY: (a.py + b.py) / 2 + 0.15 * (b.px - a.px),
      colour: (a.weight < b.weight ? a : b).colour,
      width: isFew ? 1 + 2.5 * (weight / heaviest) : 1,
    }));
  return {
    ...(isDensity ? { paper: data.sequence[0], ink: "#ffffff" } : inks()),
    width: camera.width,
    height: camera.height,
    density: isDensity ? densityImage() : null,
    curves: isDensity ? [] : curves,
    curveOpacity: isFew ? 0.5 : 0.22,
    nodes: isDensity ? [] : model.nodes.filter((node) => isInView(node, node.radius)),
    ringed: [...first, hovered].filter(Boolean),
    labels: [...labels, ...names],
  };
}

// What is under a point: a label, else a node, else a link.
export function hitAt(scene, x, y, slack) {
  const label = scene.labels.find(
    (box) => Math.abs(box.x - x) * 2 <= box.width && Math.abs(box.y - y) * 2 <= box.height,
  );
  const gap = (node) => Math.hypot(node.px - x, node.py - y);
  const [node] = scene.nodes.filter((one) => gap(one) <= one.radius + slack).sort((a, b) => gap(a) - gap(b));
  if (node && (!label || gap(node) < 1.5)) return { term: node.id };
  if (label) return label.node ? { term: label.node.id } : { cluster: label.cluster };
  let [best, least] = [null, slack + 1];
  for (const { a, b, bendX, bendY } of scene.curves) {
    if (x < Math.min(a.px, b.px, bendX) - 9 || x > Math.max(a.px, b.px, bendX) + 9) continue;
    if (y < Math.min(a.py, b.py, bendY) - 9 || y > Math.max(a.py, b.py, bendY) + 9) continue;
    const step = Math.max(3 / Math.hypot(a.px - b.px, a.py - b.py), 0.001);
    for (let t = 0; t <= 1; t += step) {
      const along = (start, bend, end) => (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t * t * end;
      const distance = Math.hypot(along(a.px, bendX, b.px) - x, along(a.py, bendY, b.py) - y);
      if (distance < least) [best, least] = [{ link: [a.id, b.id] }, distance];
    }
  }
  return best;
}
