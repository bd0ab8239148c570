// The current view, with its colour key, as an SVG or PNG file.
import { download } from "../report/dom.js";
import { baseline, FONT, measure } from "./labels.js";
import { clusterTitle } from "./model.js";
import { nodeOpacity } from "./paint.js";
import { inks, scaleKey } from "./palette.js";
import { data, isAllYears, yearSpan } from "./state.js";

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    const space = name.startsWith("xlink:") ? "http://www.w3.org/1999/xlink" : null;
    element.setAttributeNS(space, name, typeof value === "number" ? +value.toFixed(2) : value);
  }
  for (const child of children.flat(Infinity))
    if (child) element.append(typeof child === "string" ? child.replace(/[\x00-\x1f\ufffe\uffff]/g, " ") : child);
  return element;
}

export function keyEntries() {
  const entries = data.clusters.map(({ cluster, colour }) => ({ cluster, colour, name: clusterTitle(cluster) }));
  const grey = entries.filter(({ colour }) => colour === data.grey);
  return grey.length > 1
    ? [...entries.slice(0, -grey.length), { colour: grey[0].colour, name: `${grey.length} smaller clusters` }]
    : entries;
}

function keyShapes(scene, top) {
  const scale = scaleKey();
  let [x, y] = [14, top];
  if (scale) {
    const stops = data.sequence.map((colour, at) =>
      shape("stop", { offset: at / (data.sequence.length - 1), "stop-color": colour }),
    );
    const tick = (text, at) =>
      shape("text", { x: 30 + (260 * at) / (scale.ticks.length - 1), y: y + 34, "text-anchor": "middle" }, text);
    const ramp = shape("rect", { x: 30, y: y + 7, width: 260, height: 11, fill: "url(#scale)" });
    return [
      [
        shape("linearGradient", { id: "scale" }, stops),
        shape("text", { x: 30, y }, scale.title),
        ramp,
        scale.ticks.map(tick),
      ],
      y + 46,
    ];
  }
  const shapes = keyEntries().flatMap(({ colour, name }) => {
    let letters = 200;
    while (letters > 1 && 12 * measure(name, letters, false).width > scene.width - 44) letters >>= 1;
    const { lines, width } = measure(name, letters, false);
    if (x > 14 && x + 12 * width + 30 > scene.width) [x, y] = [14, y + 18];
    const entry = [
      shape("circle", { cx: x + 5, cy: y - 4, r: 5, fill: colour }),
      lines.map((line, at) => shape("text", { x: x + 15, y: y + 16 * at }, line)),
    ];
    [x, y] = [lines.length > 1 ? scene.width : x + 12 * width + 34, y + 16 * (lines.length - 1)];
    return entry;
  });
  return [shapes, y + 14];
}

function labelShape(label) {
  const lines = label.lines.flatMap((words, line) => [
    line > 0 && " ",
    shape("tspan", { x: label.x, y: baseline(label, line) }, words),
  ]);
  return shape("text", { "font-size": label.size, "font-weight": label.bold ? "bold" : "normal" }, lines);
}

function frameShape({ x, y, width, height, colour }) {
  return shape("rect", {
    x: x - width / 2 + 1,
    y: y - height / 2 + 1,
    width: width - 2,
    height: height - 2,
    rx: 6,
    stroke: colour,
  });
}

function sceneSvg(scene) {
  const years = !isAllYears() && shape("text", { x: 14, y: scene.height + 18, "font-weight": "bold" }, yearSpan());
  const [key, height] = keyShapes(scene, scene.height + (years ? 38 : 18));
  const { width } = scene;
  const path = ({ a, b, bendX, bendY }) =>
    `M${[a.px, a.py].map((at) => at.toFixed(1))}Q${[bendX, bendY, b.px, b.py].map((at) => at.toFixed(1))}`;
  // The halo is a copy under the labels, since not every drawing program can put a stroke behind its text.
  const halo = {
    stroke: scene.paper,
    "stroke-opacity": scene.density ? 1 : 0.8,
    "stroke-width": 2.5,
    "stroke-linejoin": "round",
  };
  const svg = shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
    shape("rect", { width, height, fill: inks().paper }),
    // A nested picture clips the links and circles that run off the view.
    shape(
      "svg",
      { width, height: scene.height },
      scene.density &&
        shape("image", {
          width,
          height: scene.height,
          preserveAspectRatio: "none",
          "xlink:href": scene.density.toDataURL(),
        }),
      shape(
        "g",
        { id: "links", fill: "none", "stroke-opacity": scene.curveOpacity },
        scene.curves.map((curve) =>
          shape("path", { d: path(curve), stroke: curve.colour, "stroke-width": curve.width }),
        ),
      ),
      shape(
        "g",
        { id: "terms", stroke: scene.outline ?? "none", "stroke-width": 0.6 },
        scene.nodes.map((node) =>
          shape("circle", {
            cx: node.px,
            cy: node.py,
            r: node.radius,
            fill: node.colour,
            "fill-opacity": nodeOpacity(node),
            "stroke-opacity": nodeOpacity(node),
          }),
        ),
      ),
      shape(
        "g",
        { id: "frames", fill: scene.paper, "stroke-width": 2 },
        scene.labels.filter((label) => label.cluster).map(frameShape),
      ),
      shape("use", { "xlink:href": "#labels", ...halo }),
      shape("g", { id: "labels", "text-anchor": "middle", fill: scene.ink }, scene.labels.map(labelShape)),
    ),
    shape("g", { id: "legend", "font-size": 12, fill: inks().ink }, years, key),
  );
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

export const saveSvg = (scene) => download("map.svg", sceneSvg(scene));

export async function savePng(scene) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(sceneSvg(scene)) });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 3 * picture.width,
    height: 3 * picture.height,
  });
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(picture.src);
  canvas.toBlob((png) => download("map.png", png));
}
