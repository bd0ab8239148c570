export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    const space = name.startsWith("xlink:") ? "http://www.w3.org/1999/xlink" : null;
    element.setAttributeNS(space, name, typeof value === "number" ? +value.toFixed(2) : value);
  }
  for (const child of children.flat(Infinity))
    if (child) element.append(typeof child === "string" ? child.replace(/[\x00-\x1f\ufffe\uffff]/g, " ") : child);
  return element;
}
