import { counted, downloadCsv, fill, make, plainButton, searchable } from "./dom.js";
import { cellText, columnFilter } from "./filters.js";

const LEAST_ROWS_TO_FILTER = 6;
const CONCORDANCE = ["left", "match", "right"];
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// One number of decimals for a whole column, so that the points line up.
export function numberFormat(name, values) {
  const sizes = values.filter((value) => value).map(Math.abs).sort((a, b) => a - b);
  if (sizes.every(Number.isInteger)) return (value) => value.toLocaleString("en", { useGrouping: !/year|from|^burst.(start|end)$|id$/i.test(name) });
  if (/^[pq]([ _]|$)/.test(name)) return (value) => (value < 0.001 && value > 0 ? value.toExponential(0) : value.toFixed(3));
  const decimals = Math.min(5, Math.max(1, 2 - Math.floor(Math.log10(sizes[Math.floor(sizes.length * 0.9)]))));
  return (value) => value.toFixed(decimals).replace(/^-(0\.0*)$/, "$1");
}

function scrollToColumn(heading, scroller) {
  const [inner, outer] = [heading, scroller].map((element) => element.getBoundingClientRect());
  scroller.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}

// A table that can be searched, filtered, sorted and downloaded. `evidence(row)` opens under a row; `choose(row)` acts on it.
// `meanings` explains columns by name, and `total` is the number of rows before any were cut.
// `leftOut` tells of rows that the report itself did not take.
export function dataTable({ name, columns, rows, evidence = null, choose = null, keyColumn = 0, pageSize = 20, meanings = {}, total = rows.length, leftOut = "" }) {
  const formats = columns.map((title, place) => {
    const values = rows.map((row) => row[place]);
    return values.some((value) => typeof value === "number") ? numberFormat(title, values) : null;
  });
  const isConcordance = columns.join("\n").includes(CONCORDANCE.join("\n"));
  const looks = columns.map((title, place) => {
    if (isConcordance && CONCORDANCE.includes(title)) return `line-${title}`;
    const longest = Math.max(0, ...rows.slice(0, 200).map((row) => row[place]?.length ?? 0));
    const kind = formats[place] ? "number" : longest > 90 ? "prose" : longest > 40 ? "phrase" : title === "id" ? "id" : "";
    return kind || null;
  });
  const body = make("tbody");
  const count = make("span", { class: "quiet", "aria-live": "polite" });
  const more = make("button", { onclick: () => show((shown += 5 * pageSize)) }, "Show more");
  const titles = columns.map((title) => title.replaceAll("_", " "));
  const filters = rows.length < LEAST_ROWS_TO_FILTER ? [] : titles.map((title, place) => columnFilter(title, rows.map((row) => row[place]), show));
  const clear = plainButton("Clear filters", clearFilters);
  const cut = total <= rows.length ? leftOut :
    `This table holds only the first ${rows.length.toLocaleString("en")} of ${counted(total, "row")}. Search, filters, sorting and download ` +
    "do not reach the rest. For all of them, save the result as a table, such as .csv or .xlsx.";
  const nothing = make("p", { class: "note", role: "status" }, cut ? `No match in this part of the table. ${cut}` : rows.length ? "No row matches." : "There are none.");
  let order = rows.map((_, row) => row);
  let shown = pageSize;
  let query = "";
  let haystack = null;

  function matching() {
    const tests = filters.map((filter) => filter.test()).filter(Boolean);
    clear.hidden = !tests.length && !query;
    const kept = order.filter((row) => tests.every((test) => test(row)));
    if (!query) return kept;
    haystack ??= rows.map((row) => searchable(row.filter((cell) => typeof cell === "string").join("\n")));
    return kept.filter((row) => haystack[row].includes(query));
  }

  function clearFilters() {
    for (const control of [search, ...filters.flatMap((filter) => filter.controls)]) control.value = "";
    query = "";
    show();
    scroller.focus();
  }

  function toggle(button, row) {
    const line = button.closest("tr");
    const isOpen = button.getAttribute("aria-expanded") === "true";
    button.setAttribute("aria-expanded", !isOpen);
    if (isOpen) line.nextSibling.remove();
    else line.after(make("tr", { class: "evidence" }, make("td", { colspan: columns.length }, make("div", {}, evidence(row)))));
  }

  function cell(row, place) {
    const value = rows[row][place];
    let content = typeof value === "number" ? formats[place](value) : cellText(value);
    if (place === keyColumn && choose) content = plainButton(content, () => choose(row));
    else if (place === keyColumn && evidence?.(row).length) {
      content = plainButton(content || "(blank)", (event) => toggle(event.currentTarget, row));
      content.setAttribute("aria-expanded", false);
    }
    return make("td", { class: looks[place] }, content);
  }

  function show() {
    const found = matching();
    fill(body, found.slice(0, shown).map((row) => make("tr", {}, columns.map((_, place) => cell(row, place)))));
    count.textContent = (found.length > shown ? `${shown.toLocaleString("en")} of ` : "") + counted(found.length, "row");
    nothing.hidden = found.length > 0;
    more.hidden = found.length <= shown;
  }

  function sortBy(place, heading) {
    const now = heading.getAttribute("aria-sort");
    const descending = now ? now === "ascending" : Boolean(formats[place]);
    for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    // A concordance's left context is read from the match outwards.
    const keys = rows.map((row) => (columns[place] === "left" ? cellText(row[place]).trim().split(" ").reverse().join(" ") : row[place]));
    const compare = formats[place] ? (a, b) => a - b : collator.compare;
    order = [...order].sort((a, b) => (keys[a] === null) - (keys[b] === null) || compare(keys[a], keys[b]) * (descending ? -1 : 1));
    show();
  }

  const headings = titles.map((title, place) =>
    make("th", { scope: "col", class: looks[place] }, plainButton(title, (event) => sortBy(place, event.target.closest("th")))),
  );
  const oninput = (event) => {
    query = searchable(event.target.value.trim());
    show();
  };
  const search = make("input", { type: "search", placeholder: "Search", "aria-label": `Search ${name}`, oninput });
  const headRow = (kind, cells) =>
    cells.some(Boolean) && make("tr", { class: kind }, cells.map((content, place) => make("td", { class: looks[place] }, content && make("div", {}, content))));
  const explained = new Map(Object.entries(meanings));
  const head = make("thead", {}, make("tr", {}, headings),
    headRow("meanings", columns.map((title) => explained.get(title))), headRow("filters", filters.map((filter) => filter.controls)));
  const scroller = make("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": `Table of ${name}` }, make("table", { "aria-label": name }, head, body));
  if (isConcordance) requestAnimationFrame(() => scrollToColumn(headings[columns.indexOf("match")], scroller));
  show();
  return [
    cut && make("p", { class: "note" }, cut),
    make("p", { class: "buttons" }, rows.length > pageSize && search, clear),
    rows.length > 0 && scroller,
    nothing,
    make("p", { class: "buttons" }, more, count,
      plainButton("Download CSV", () => downloadCsv(`${name}.csv`, [columns, ...matching().map((row) => rows[row])]))),
  ];
}
