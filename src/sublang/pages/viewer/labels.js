// Places labels so that none overlaps another or crosses the edge. One that has no room is left out.
export const FONT = 'Arial, "Liberation Sans", Helvetica, sans-serif';
export const LINE = 1.15;
const CELL = 64;
const ruler = document.createElement("canvas").getContext("2d");
ruler.textRendering = "geometricPrecision";
const measured = new Map();

// Lines of about equal length, and their width at a font size of 1.
export function measure(text, letters, bold) {
  const key = `${letters}${bold}${text}`;
  if (!measured.has(key)) {
    const limit = text.length / Math.ceil(text.length / letters) + 6;
    const lines = [];
    for (const word of text.match(/\S{1,30}\s*/gu) ?? [""]) {
      if (lines.length && (lines.at(-1) + word).trim().length <= limit) lines.push(lines.pop() + word);
      else lines.push(word);
    }
    ruler.font = `${bold ? "bold " : ""}100px ${FONT}`;
    const trimmed = lines.map((line) => line.trim());
    measured.set(key, { lines: trimmed, width: Math.max(...trimmed.map((line) => ruler.measureText(line).width)) / 100 });
  }
  return measured.get(key);
}

export function labelSheet(sheetWidth, sheetHeight) {
  const cells = new Map();
  const cellsUnder = ({ x, y, width, height }) => {
    const keys = [];
    for (let column = Math.floor((x - width / 2) / CELL); column * CELL < x + width / 2; column++)
      for (let row = Math.floor((y - height / 2) / CELL); row * CELL < y + height / 2; row++) keys.push(column * 1000 + row);
    return keys;
  };
  const overlap = (a, b) => Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

  return function place(text, size, spots, { bold = false, letters = sheetWidth < 520 ? 18 : 30 } = {}) {
    const { lines, width: unitWidth } = measure(text, letters, bold);
    const margin = bold ? 7 : 2.5;
    const [width, height] = [unitWidth * size * 1.02 + 2 * margin, size * LINE * lines.length + margin];
    if (width > sheetWidth || height > sheetHeight) return null;
    for (const [spotX, spotY] of spots) {
      const x = Math.min(Math.max(spotX, width / 2), sheetWidth - width / 2);
      const y = Math.min(Math.max(spotY, height / 2), sheetHeight - height / 2);
      const label = { text, lines, size, bold, x, y, width, height };
      const keys = cellsUnder(label);
      if (keys.some((key) => cells.get(key)?.some((other) => overlap(label, other)))) continue;
      for (const key of keys) cells.set(key, [...(cells.get(key) ?? []), label]);
      return label;
    }
    return null;
  };
}

export const baseline = (label, line) => label.y + label.size * (0.35 + LINE * (line - (label.lines.length - 1) / 2));
