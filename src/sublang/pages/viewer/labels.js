// Places labels so that none overlaps another or crosses the edge. One that has no room is left out.
import { data } from "./state.js";

export const { font: FONT, line: LINE } = data.drawing;
const CELL = 64;
const ruler = document.createElement("canvas").getContext("2d");
ruler.textRendering = "geometricPrecision";
const measured = new Map();

function cutAtSpaces(text, letters) {
  const limit = text.length / Math.ceil(text.length / letters) + 6;
  const lines = [];
  for (const word of text.match(new RegExp(`\\S{1,${Math.min(letters + 10, 30)}}\\s*`, "gu")) ?? [""]) {
    if (lines.length && (lines.at(-1) + word).trim().length <= limit) lines.push(lines.pop() + word);
    else lines.push(word);
  }
  return lines;
}

// Full-width characters take the room of nearly two letters, and a line may end after any of them.
function cutEvenly(text, letters) {
  const length = Math.ceil(text.length / Math.ceil(text.length / letters));
  return text.match(new RegExp(`.{1,${length}}[A-Za-z0-9ーァィゥェォッャュョ、。]{0,6}`, "gu"));
}

// Lines of about equal length, and their width at a font size of 1.
export function measure(text, letters, bold) {
  const style = bold ? -letters : letters;
  const known = measured.get(style) ?? measured.set(style, new Map()).get(style);
  if (!known.has(text)) {
    const isWide = text.match(/[ぁ-ー一-鿿]/g)?.length > text.length / 2;
    const lines = isWide ? cutEvenly(text, Math.max(Math.floor((letters * 3) / 5), 1)) : cutAtSpaces(text, letters);
    ruler.font = `${bold ? "bold " : ""}100px ${FONT}`;
    const trimmed = lines.map((line) => line.trim());
    known.set(text, { lines: trimmed, width: Math.max(...trimmed.map((line) => ruler.measureText(line).width)) / 100 });
  }
  return known.get(text);
}

export function labelSheet(sheetWidth, sheetHeight) {
  const columns = Math.floor(sheetWidth / CELL) + 1;
  const cells = Array.from({ length: columns * (Math.floor(sheetHeight / CELL) + 1) }, () => []);
  const cellOf = (at) => Math.floor(Math.max(at, 0) / CELL);

  function isFree(x, y, width, height) {
    for (let row = cellOf(y - height / 2); row * CELL < y + height / 2 - 1e-6; row++)
      for (let column = cellOf(x - width / 2); column * CELL < x + width / 2 - 1e-6; column++)
        for (const other of cells[row * columns + column])
          if (Math.abs(x - other.x) * 2 < width + other.width && Math.abs(y - other.y) * 2 < height + other.height)
            return false;
    return true;
  }

  function take(label) {
    const { x, y, width, height } = label;
    for (let row = cellOf(y - height / 2); row * CELL < y + height / 2 - 1e-6; row++)
      for (let column = cellOf(x - width / 2); column * CELL < x + width / 2 - 1e-6; column++)
        cells[row * columns + column].push(label);
    return label;
  }

  return function place(text, wantedSize, spots, { bold = false, letters }) {
    const { lines, width: unitWidth } = measure(text, letters, bold);
    const margin = bold ? 7 : 2.5;
    const fitting = Math.min(
      (sheetWidth - 2 * margin - 1) / (1.02 * unitWidth),
      (sheetHeight - margin - 1) / (LINE * lines.length),
    );
    // A few sizes let the browser reuse its glyphs.
    const size = Math.floor(2 * Math.min(wantedSize, fitting)) / 2;
    if (size < 6) return null;
    const width = unitWidth * size * 1.02 + 2 * margin;
    const height = size * LINE * lines.length + margin;
    for (const spot of spots) {
      const x = Math.min(Math.max(spot[0], width / 2), sheetWidth - width / 2);
      const y = Math.min(Math.max(spot[1], height / 2), sheetHeight - height / 2);
      if (isFree(x, y, width, height)) return take({ text, lines, size, bold, x, y, width, height });
    }
    return null;
  };
}

export const baseline = (label, line) => label.y + label.size * (0.35 + LINE * (line - (label.lines.length - 1) / 2));
