// Every string reaches the page as a text node, never as markup.
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== false) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export const byId = (id) => document.getElementById(id);
export const pageData = () => JSON.parse(byId("data").textContent);
export const plainButton = (label, onclick) => make("button", { class: "plain", onclick }, label);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// For searching: no case, accents or hyphens.
export const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[-‐–\s]+/g, " ").toLowerCase();

export function quotation(left, match, right, source) {
  return make("blockquote", {}, left, match && make("mark", {}, match), right, source && make("cite", { class: "quiet" }, source));
}

export function download(name, content, type) {
  const address = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

export function downloadCsv(name, rows) {
  const cell = (value) => {
    if (typeof value !== "string") return value ?? "";
    const isFormula = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/.test(value) && !/^-\d*\.?\d+$/.test(value);
    return `"${isFormula ? "'" : ""}${value.replaceAll('"', '""')}"`;
  };
  download(name, "\ufeff" + rows.map((row) => row.map(cell).join(",") + "\r\n").join(""), "text/csv");
}

// Chromium sometimes gives a local file that asks too early an empty store, which keeps nothing. Reading the cookies
// waits until the browser knows the page.
try {
  void document.cookie;
} catch {
  // Storage is forbidden too.
}

// Storage can be full or forbidden. The page then works on without it.
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}
