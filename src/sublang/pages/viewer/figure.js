// The current view, with its keys, as an SVG or PNG file.
import { download } from "../report/dom.js";
import { camera } from "./camera.js";
import { byId } from "./host.js";
import { keyShapes, sizeShapes } from "./keys.js";
import { baseline, FONT } from "./labels.js";
import { nodeOpacity } from "./paint.js";
import { inks } from "./palette.js";
import { pngOf } from "./png.js";
import { buildScene } from "./scene.js";
import { shape } from "./shapes.js";
import { data, isAllYears, yearSpan } from "./state.js";

const { frame: FRAME, paper: PAPER } = data.drawing;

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

function sceneSvg(scene, inches) {
  const years = !isAllYears() && shape("text", { x: 14, y: scene.height + 18, "font-weight": "bold" }, yearSpan());
  const [key, keyEnd] = keyShapes(scene, scene.height + (years ? 38 : 18));
  const [sizes, height] = sizeShapes(scene, keyEnd);
  const { width } = scene;
  const printed = (side) => `${+((25.4 * inches * side) / width).toFixed(3)}mm`;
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
    { width: printed(width), height: printed(height), viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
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
        { id: "frames", fill: scene.paper, "fill-opacity": FRAME.opacity, "stroke-width": FRAME.stroke },
        scene.labels.filter((label) => label.cluster).map(frameShape),
      ),
      shape("use", { "xlink:href": "#labels", ...halo }),
      shape("g", { id: "labels", "text-anchor": "middle", fill: scene.ink }, scene.labels.map(labelShape)),
    ),
    shape("g", { id: "legend", "font-size": KEY.size, fill: inks().ink }, years, key, sizes),
  );
  return [new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }), height / width];
}

// The view is laid out afresh for the paper, so that text has the same size in print at any width.
function figureOf(inches) {
  const onScreen = { ...camera };
  const isWhole = camera.zoom === 1 && !camera.panX && !camera.panY && camera.degrees % 180 === 0;
  const width = Math.round(inches * PAPER.unitsPerInch);
  const height = Math.round(width * (isWhole ? data.drawing.shape : camera.height / camera.width));
  const scale = width / camera.width;
  Object.assign(camera, { width, height, panX: camera.panX * scale, panY: camera.panY * scale });
  const figure = sceneSvg(buildScene(), inches);
  Object.assign(camera, onScreen);
  buildScene(); // Nodes hold their places on the screen, for the pointer.
  return figure;
}

// The size in the Publish panel, or null after saying what is wrong with it.
function chosenSize() {
  const [width, unit, dpi] = ["figure-width", "figure-unit", "figure-dpi"].map((id) => byId(id));
  const inches = width.value / (PAPER.perInch[unit.value] ?? dpi.value);
  const [least, most] = PAPER.inches;
  let fault = "";
  if (!(inches >= least && inches <= most))
    fault = `The width must come to between ${Math.ceil(25.4 * least)} and ${Math.floor(25.4 * most)} mm.`;
  else if (inches * dpi.value > PAPER.mostPixels) fault = `A figure is at most ${PAPER.mostPixels} pixels wide.`;
  width.setCustomValidity(fault);
  return dpi.reportValidity() && width.reportValidity() ? { inches, dpi: +dpi.value } : null;
}

export function saveSvg() {
  const size = chosenSize();
  if (size) download("map.svg", figureOf(size.inches)[0]);
}

export async function savePng() {
  const size = chosenSize();
  if (!size) return;
  const [svg, proportion] = figureOf(size.inches);
  const pixels = Math.round(size.inches * size.dpi);
  download("map.png", await pngOf(svg, pixels, Math.round(pixels * proportion), size.dpi));
}
