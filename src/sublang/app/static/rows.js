// A table that stays on the server, which searches and sorts it and gives a page at a time.
import { counted, fill, make } from "../pages/report/dom.js";
import { cellText } from "../pages/report/filters.js";
import { numberFormat } from "../pages/report/table.js";
import { button, openDialog, problemLine } from "./status.js";
import { figure, titled } from "./wording.js";

const PAGE_SIZE = 25;
const TYPING_MS = 200;
const textOf = (value) => (Array.isArray(value) ? value.map(textOf).join("; ") : value && typeof value === "object" ? JSON.stringify(value) : cellText(value));

function openRow(title, columns, row) {
  const facts = columns.map(({ name }, place) => [name, textOf(row[place])]).filter(([, text]) => text && text !== title);
  openDialog(title, make("dl", { class: "record", tabindex: 0 }, facts.map(([name, text]) => [make("dt", {}, titled(name)), make("dd", {}, text)]))).classList.add("wide");
}

// The wanted columns that have values. Plain texts have none of them, and show how they start instead.
function placesToShow({ columns, rows }, wanted) {
  const filled = (names) => names.map((name) => columns.findIndex((column) => column.name === name)).filter((place) => rows.some((row) => textOf(row[place])));
  if (!wanted) return [...columns.keys()];
  return filled(wanted).length > 2 ? filled(wanted) : filled([filled(["title"]).length ? "title" : "id", "year", "text"]);
}

export function rowBrowser(session, job, table, { noun = "row", wanted = null } = {}) {
  const query = { table, offset: 0, limit: PAGE_SIZE, search: "", sort: "" };
  const [head, body, problem] = [make("thead"), make("tbody"), problemLine()];
  const count = make("span", { class: "quiet", "aria-live": "polite" }, "Loading");
  const turn = (label, pages) => button(label, () => load({ offset: query.offset + pages * PAGE_SIZE }));
  const [previous, next] = [turn("Previous", -1), turn("Next", 1)];
  const search = make("input", { type: "search", placeholder: `Search the ${noun}s`, "aria-label": `Search the ${noun}s` });
  const scroller = make("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": titled(table) }, make("table", { class: "rows" }, head, body));
  let [places, latest, typing] = [];
  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => load({ search: search.value.trim(), offset: 0 }), TYPING_MS);
  };

  function heading({ name, is_number: isNumber }) {
    const onclick = () => {
      const descends = query.sort === name || (isNumber && query.sort !== `-${name}`);
      for (const other of head.querySelectorAll("th")) other.removeAttribute("aria-sort");
      cell.setAttribute("aria-sort", descends ? "descending" : "ascending");
      load({ sort: descends ? `-${name}` : name, offset: 0 });
    };
    const cell = make("th", { scope: "col", class: isNumber && "number" }, button(titled(name), onclick, "plain"));
    return cell;
  }

  function show({ columns, rows, offset, total, size }) {
    if (!places) fill(head, make("tr", {}, (places = placesToShow({ columns, rows }, wanted)).map((place) => heading(columns[place]))));
    const formats = columns.map(({ name, is_number: isNumber }, place) => isNumber && numberFormat(name, rows.map((row) => row[place])));
    fill(body, rows.map((row) => {
      const texts = places.map((place) => (typeof row[place] === "number" && formats[place] ? formats[place](row[place]) : textOf(row[place])));
      const title = texts[0] || "(blank)";
      const cells = texts.map((text, at) => make("td", { class: formats[places[at]] ? "number" : text.length > 40 && "long" }, make("div", {}, at ? text : button(title, () => {}, "plain"))));
      return make("tr", { onclick: () => getSelection().isCollapsed && openRow(title, columns, row) }, cells);
    }));
    const none = size ? `No ${noun} holds all of these words. Try fewer.` : "There are none.";
    count.textContent = total ? `${figure(offset + 1)}–${figure(offset + rows.length)} of ${counted(total, noun)}` : none;
    [scroller.hidden, search.hidden] = [!total, !size];
    [previous.disabled, next.disabled] = [!offset, offset + rows.length >= total];
    previous.hidden = next.hidden = total <= PAGE_SIZE;
  }

  async function load(changes) {
    const asked = (latest = session.rows(job, { ...Object.assign(query, changes) }));
    try {
      const page = await asked;
      if (asked !== latest) return;
      problem.say();
      show(page);
    } catch (error) {
      problem.say(error.message);
    }
  }

  previous.hidden = next.hidden = true;
  load({});
  return make("div", {}, make("div", { class: "spread row-tools" }, search, make("div", { class: "buttons" }, count, previous, next)), problem, scroller);
}
