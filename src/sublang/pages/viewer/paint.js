import { baseline, FONT } from "./labels.js";
import { data } from "./state.js";

export const nodeOpacity = (node) => (node.isFaded ? 0.13 : 0.8);

function traceCircle(context, node, extra) {
  context.beginPath();
  context.arc(node.px, node.py, node.radius + extra, 0, 2 * Math.PI);
}

// All but the labels.
export function paintMarks(context, scene) {
  context.globalAlpha = 1;
  context.fillStyle = scene.paper;
  context.fillRect(0, 0, scene.width, scene.height);
  if (scene.density) context.drawImage(scene.density, 0, 0, scene.width, scene.height);

  context.globalAlpha = scene.curveOpacity;
  for (const { a, b, bendX, bendY, colour, width } of scene.curves) {
    context.strokeStyle = colour;
    // Up to one device pixel wide, a line is drawn many times faster.
    context.lineWidth = width > 1 ? width : 1 / context.getTransform().a;
    context.beginPath();
    context.moveTo(a.px, a.py);
    context.quadraticCurveTo(bendX, bendY, b.px, b.py);
    context.stroke();
  }

  context.strokeStyle = scene.outline;
  context.lineWidth = 0.8;
  for (const node of scene.nodes) {
    context.globalAlpha = nodeOpacity(node);
    context.fillStyle = node.colour;
    traceCircle(context, node, 0);
    context.fill();
    if (node.radius > 4) context.stroke();
  }
}

export function paintLabels(context, scene) {
  context.globalAlpha = 1;
  context.strokeStyle = scene.ink;
  context.lineWidth = 1.5;
  for (const node of scene.ringed) {
    traceCircle(context, node, 2);
    context.stroke();
  }

  context.textAlign = "center";
  context.textRendering = "geometricPrecision";
  context.lineJoin = "round";
  for (const label of scene.labels) {
    if (label.cluster) {
      context.fillStyle = scene.paper;
      context.strokeStyle = label.colour;
      context.lineWidth = data.drawing.frame.stroke;
      context.beginPath();
      context.roundRect(
        label.x - label.width / 2 + 1,
        label.y - label.height / 2 + 1,
        label.width - 2,
        label.height - 2,
        6,
      );
      context.globalAlpha = data.drawing.frame.opacity;
      context.fill();
      context.globalAlpha = 1;
      context.stroke();
    }
    context.font = `${label.bold ? "bold " : ""}${label.size}px ${FONT}`;
    context.fillStyle = scene.ink;
    context.strokeStyle = scene.density ? scene.paper : `${scene.paper}cc`;
    context.lineWidth = 2.5;
    label.lines.forEach((words, line) => {
      context.strokeText(words, label.x, baseline(label, line));
      context.fillText(words, label.x, baseline(label, line));
    });
  }
}
