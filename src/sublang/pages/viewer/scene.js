// Everything to be drawn, in pixels. The canvas and the SVG export both draw from this.
import { camera, isInView, project } from "./camera.js";
import { densityImage } from "./density.js";
import { labelSheet } from "./labels.js";
import { model } from "./model.js";
import { colourOf, inks } from "./palette.js";
import { clusterName, data, state } from "./state.js";

const MOST_LABELS = 300;
const LINKS_OF_A_TERM = 40;

// The nodes to stress and the links to draw. With nothing chosen, `lit` is null.
function emphasis() {
  const { term, link, cluster } = state.selected ?? {};
  const strong = model.links.filter(({ weight }) => weight >= state.minWeight);
  if (link) {
    const [a, b] = link.map((end) => model.byTerm[end]);
    return { lit: new Set([a, b]), first: [a, b], links: [{ a, b, weight: 1 }] };
  }
  if (term !== undefined) {
    const node = model.byTerm[term];
    const links = strong.filter(({ a, b }) => a === node || b === node).slice(0, LINKS_OF_A_TERM);
    const lit = new Set([node, ...links.flatMap(({ a, b }) => [a, b])]);
    for (let i = 0; i < node.nearest.length; i += 2) {
      const [other, weight] = [model.byTerm[node.nearest[i]], node.nearest[i + 1]];
      if (other && !other.isAbsent && !lit.has(other) && weight >= state.minWeight) links.push({ a: node, b: other, weight });
    }
    return { lit: new Set([node, ...links.flatMap(({ a, b }) => [a, b])]), first: [node], links };
  }
  const links = strong.slice(0, state.links);
  const wanted = state.found ? (node) => state.found.has(node.id) : cluster ? (node) => node.cluster === cluster : null;
  if (!wanted) return { lit: null, first: [], links };
  return { lit: new Set(model.nodes.filter(wanted)), first: [], links: links.filter(({ a, b }) => wanted(a) && wanted(b)) };
}

// A cluster's name goes just outside its bulk, on the side away from the middle of the map.
function clusterLabels(place, visible) {
  const middle = (nodes, axis) => nodes.map((node) => node[axis]).sort((a, b) => a - b)[nodes.length >> 1];
  const [centreX, centreY] = [middle(model.nodes, "px"), middle(model.nodes, "py")];
  return data.clusters.slice(0, 10).flatMap(({ cluster, colour }) => {
    const nodes = visible.filter((node) => node.cluster === cluster);
    if (nodes.length < 3) return [];
    const [x, y] = [middle(nodes, "px"), middle(nodes, "py")];
    const radius = nodes.map((node) => Math.hypot(node.px - x, node.py - y)).sort((a, b) => a - b)[nodes.length >> 1];
    const outwards = Math.atan2(y - centreY, x - centreX);
    const spots = [];
    for (const reach of [radius + 25, 1.5 * radius + 45, 2 * radius + 70])
      for (let turn = 0; turn < 12; turn++) {
        const angle = outwards + (turn * Math.PI) / 6;
        const spot = [Math.min(Math.max(x + reach * Math.cos(angle), 80), camera.width - 80), y + reach * Math.sin(angle)];
        let cost = reach / 60 + (1 - Math.cos(angle - outwards)) + 9 * (spot[1] < 15 || spot[1] > camera.height - 15);
        for (const node of visible.slice(0, 800))
          if (Math.abs(node.px - spot[0]) < 105 && Math.abs(node.py - spot[1]) < 30) cost += (0.3 + 3 * node.size) * (node.cluster === cluster ? 1 : 2);
        spots.push([...spot, cost]);
      }
    const label = place(clusterName(cluster), 12.5 * state.labelScale, spots.sort((a, b) => a[2] - b[2]), { bold: true, letters: 24 });
    return label ? [{ ...label, cluster, colour }] : [];
  });
}

export function buildScene(hovered = null) {
  project();
  const { lit, first, links } = emphasis();
  const isDensity = state.view === "density";
  const room = Math.sqrt((camera.width * camera.height) / 750000);
  const growth = Math.min(Math.max((400 / model.nodes.length) ** 0.25, 0.5), 1.3) * Math.min(room, 1.3) * Math.min(camera.zoom ** 0.3, 2);
  for (const node of model.nodes) {
    node.radius = node.isAbsent ? 1.2 : (2 + 16 * node.size) * growth;
    node.colour = colourOf(node);
    node.isFaded = node.isAbsent || (lit !== null && !lit.has(node));
  }
  const visible = model.nodes.filter((node) => isInView(node));
  const place = labelSheet(camera.width, camera.height);
  const labels = [];
  const addLabel = (node) => {
    const size = (10.5 + 9 * node.size * Math.min(room, 1)) * state.labelScale;
    const label = place(node.label, size, [0, -0.7, 0.7, ...(node.radius > size ? [-1.3, 1.3] : [])].map((by) => [node.px, node.py + by * size]));
    if (label) labels.push({ ...label, node });
  };
  const urgent = first.filter((node) => isInView(node));
  urgent.forEach(addLabel);
  const showsNames = state.showClusterNames && state.view === "network" && !lit && camera.width > 520;
  const names = showsNames ? clusterLabels(place, visible) : [];
  for (const node of visible) if (labels.length < MOST_LABELS && !node.isFaded && !urgent.includes(node)) addLabel(node);

  const heaviest = links.reduce((most, link) => Math.max(most, link.weight), 0);
  const curves = links.filter(({ a, b }) => isInView(a, 200) || isInView(b, 200)).map(({ a, b, weight }) => ({
    a,
    b,
    bendX: (a.px + b.px) / 2 - 0.15 * (b.py - a.py),
    bendY: (a.py + b.py) / 2 + 0.15 * (b.px - a.px),
    colour: (a.weight < b.weight ? a : b).colour,
    width: first.length ? 1 + Math.round(3 * Math.sqrt(weight / heaviest)) : 1,
  }));
  return {
    ...(isDensity ? { paper: data.sequence[0], ink: "#ffffff" } : inks()),
    width: camera.width,
    height: camera.height,
    density: isDensity ? densityImage() : null,
    curves: isDensity ? [] : curves,
    curveOpacity: first.length ? 0.55 : 0.22,
    nodes: isDensity ? [] : model.nodes.filter((node) => isInView(node, node.radius)),
    ringed: [...first, hovered].filter(Boolean),
    labels: [...labels, ...names],
  };
}

// What is under a point: a label, else a node, else a link.
export function hitAt(scene, x, y, slack) {
  const label = scene.labels.find((box) => Math.abs(box.x - x) * 2 <= box.width && Math.abs(box.y - y) * 2 <= box.height);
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
