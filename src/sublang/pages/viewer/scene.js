// The map's drawing, applied to the reader's view and edits. The canvas and the saved figures both show this.
import { camera, isInView, project } from "./camera.js";
import { densityImage } from "./density.js";
import { labelSheet, measure } from "./labels.js";
import { model, nearestTo } from "./model.js";
import { placeClusterNames } from "./names.js";
import { colourOf, inks } from "./palette.js";
import { data, isAllYears, state } from "./state.js";

const CLOSE_UP = 6; // From this zoom, cluster names would only be in the way of terms.
const shortLabels = new Map(data.shortLabels);
export const LINKS_OF_A_TERM = 40;
const { labels: LABELS, links: LINKS, radius: RADIUS } = data.drawing;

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
  const toPixels = project();
  const { lit, first, links } = emphasis();
  const isDensity = state.view === "density";
  const room = Math.sqrt((camera.width * camera.height) / data.drawing.fullArea);
  const growth = data.drawing.crowding * Math.min(room, 1.3) * Math.min(camera.zoom ** 0.3, 2);
  const radiusOf = (size) => (RADIUS.least + RADIUS.gain * size) * growth;
  const breadth = camera.width < LABELS.narrow ? "narrow" : "wide";
  const letters = LABELS.letters[breadth];
  for (const node of model.nodes) {
    node.radius = node.isAbsent ? 1.2 : radiusOf(node.size);
    node.colour = colourOf(node);
    node.isFaded = node.isAbsent || (lit !== null && !lit.has(node));
  }
  const visible = model.nodes.filter((node) => isInView(node));
  const place = labelSheet(camera.width, camera.height);
  const labels = [];
  const areFew = (lit?.size ?? visible.length) <= 100;
  const addLabel = (node) => {
    const size = (LABELS.least + LABELS.gain * node.size * Math.min(room, 1)) * state.labelScale;
    const { px, py, radius } = node;
    const steps = [...LABELS[radius < 0.4 * size ? "small" : "large"]];
    const mayGoAside = areFew || node.size > 0.8;
    if (mayGoAside || radius > size) steps.push(...LABELS.beyond);
    if (mayGoAside) steps.push(...LABELS.aside);
    const text = shortLabels.get(node.label) ?? node.label;
    const aside = radius + 5 + (size * measure(text, letters, false).width) / 2;
    const spots = steps.map(([across, radii, fonts]) => [px + across * aside, py + radii * radius + fonts * size]);
    const label = place(text, size, spots, { letters });
    if (label) labels.push({ ...label, node });
  };
  // These get their places before the cluster names do.
  const urgent = (lit ? first : model.nodes.slice(0, LABELS.first)).filter((node) => isInView(node) && !node.isFaded);
  urgent.forEach(addLabel);
  const showsNames = state.showClusterNames && state.view === "network" && !lit && camera.zoom < CLOSE_UP;
  const names = showsNames ? placeClusterNames(place, toPixels, breadth) : [];
  for (const node of visible)
    if (labels.length < LABELS.most && !node.isFaded && !urgent.includes(node)) addLabel(node);

  const isFew = links.length <= LINKS.few;
  const heaviest = links.reduce((most, link) => Math.max(most, link.weight), 0);
  const curves = links
    .filter(({ a, b }) => isFew || isInView(a, 200) || isInView(b, 200))
    .map(({ a, b, weight }) => ({
      a,
      b,
      bendX: (a.px + b.px) / 2 - LINKS.bend * (b.py - a.py),
      bendY: (a.py + b.py) / 2 + LINKS.bend * (b.px - a.px),
      colour: (a.weight < b.weight ? a : b).colour,
      width: isFew ? 1 + LINKS.gain * (weight / heaviest) : 1,
    }));
  return {
    ...(isDensity ? { paper: data.sequence[0], ink: "#ffffff" } : inks()),
    width: camera.width,
    height: camera.height,
    density: isDensity ? densityImage() : null,
    curves: isDensity ? [] : curves,
    curveOpacity: isFew ? LINKS.bold : LINKS.faint,
    radiusOf,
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
