import { counted, downloadCsv, fill, make, plainButton, searchable } from "./dom.js";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// One number of decimals for a whole column, so that the points line up.
function numberFormat(name, values) {
  const sizes = values.filter((value) => value).map(Math.abs).sort((a, b) => a - b);
  if (sizes.every(Number.isInteger)) return (value) => value.toLocaleString("en", { useGrouping: !/year|from|id$/i.test(name) });
  if (/^[pq]([ _]|$)/.test(name)) return (value) => (value < 0.001 && value > 0 ? value.toExponential(0) : value.toFixed(3));
  const decimals = Math.min(5, Math.max(1, 2 - Math.floor(Math.log10(sizes[Math.floor(sizes.length * 0.9)]))));
  return (value) => value.toFixed(decimals).replace(/^-(0\.0*)$/, "$1");
}

// A table that can be searched, sorted and downloaded. `evidence(row)` opens under a row; `choose(row)` acts on it.
export function dataTable({ name, columns, rows, evidence = null, choose = null, keyColumn = 0, pageSize = 20 }) {
  const formats = columns.map((title, place) => {
    const values = rows.map((row) => row[place]);
    return values.some((value) => typeof value === "number") ? numberFormat(title, values) : null;
  });
  const looks = columns.map((title, place) => {
    const longest = Math.max(0, ...rows.slice(0, 200).map((row) => row[place]?.length ?? 0));
    const kind = formats[place] ? "number" : longest > 90 ? "prose" : longest > 40 ? "phrase" : title === "id" ? "id" : "";
    return title === "left" ? `${kind} right` : kind || null;
  });
  const body = make("tbody");
  const count = make("span", { class: "quiet", "aria-live": "polite" });
  const more = make("button", { onclick: () => show((shown += 5 * pageSize)) }, "Show more");
  let order = rows.map((_, row) => row);
  let shown = pageSize;
  let query = "";
  let haystack = null;

  function matching() {
    if (!query) return order;
    haystack ??= rows.map((row) => searchable(row.filter((cell) => typeof cell === "string").join("\n")));
    return order.filter((row) => haystack[row].includes(query));
  }

  function toggle(button, row) {
    const line = button.closest("tr");
    const isOpen = button.getAttribute("aria-expanded") === "true";
    button.setAttribute("aria-expanded", !isOpen);
    if (isOpen) line.nextSibling.remove();
    else line.after(make("tr", { class: "evidence" }, make("td", { colspan: columns.length }, evidence(row))));
  }

  function cell(row, place) {
    const value = rows[row][place];
    let content = typeof value === "number" ? formats[place](value) : value === true ? "yes" : value === false ? "no" : value;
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
    more.hidden = found.length <= shown;
  }

  function sortBy(place, heading) {
    const now = heading.getAttribute("aria-sort");
    const descending = now ? now === "ascending" : Boolean(formats[place]);
    for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    // A concordance's left context is read from the match outwards.
    const keys = rows.map((row) => (columns[place] === "left" ? row[place].trim().split(" ").reverse().join(" ") : row[place]));
    const compare = formats[place] ? (a, b) => a - b : collator.compare;
    order = [...order].sort((a, b) => (keys[a] === null) - (keys[b] === null) || compare(keys[a], keys[b]) * (descending ? -1 : 1));
    show();
  }

  const headings = columns.map((title, place) =>
    make("th", { scope: "col", class: looks[place] }, plainButton(title.replaceAll("_", " "), (event) => sortBy(place, event.target.closest("th")))),
  );
  const oninput = (event) => {
    query = searchable(event.target.value.trim());
    show();
  };
  show();
  return [
    rows.length > pageSize && make("p", {}, make("input", { type: "search", placeholder: "Search", "aria-label": `Search ${name}`, oninput })),
    make("div", { class: "scroller", tabindex: 0 }, make("table", { "aria-label": name }, make("thead", {}, make("tr", {}, headings)), body)),
    make("p", { class: "buttons" }, more, count,
      plainButton("Download CSV", () => downloadCsv(`${name}.csv`, [columns, ...matching().map((row) => rows[row])]))),
  ];
}
