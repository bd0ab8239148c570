import { byId, downloadCsv, fill, make, pageData, recall, remember } from "./dom.js";

const { key, columns, rows, codes } = pageData();
const storeName = `sublang-codes-${key}`;
const cell = (name) => rows[at][columns.indexOf(name)];
let given = recall(storeName) ?? rows.map((row) => row[columns.indexOf("code")] ?? "");
let at = Math.max(given.indexOf(""), 0);

function show(place = at) {
  at = Math.min(Math.max(place, 0), rows.length - 1);
  const done = given.filter(Boolean).length;
  Object.assign(byId("progress"), { max: rows.length, value: done });
  byId("count").textContent = `Occurrence ${at + 1} of ${rows.length}. Coded: ${done}.`;
  // The band is not shown: knowing it could sway the coder.
  byId("term").textContent = `${cell("term")}, in ${cell("field")}`;
  byId("definition").textContent = cell("definition") || "The glossary gives no definition.";
  fill(byId("sentence"), cell("left"), make("mark", {}, cell("match")), cell("right"));
  for (const button of byId("codes").children) button.setAttribute("aria-pressed", button.value === given[at]);
  const suggestion = cell("model_labelled_code");
  byId("suggestion").textContent = suggestion ? `Model-labelled suggestion: ${suggestion}. It does not count as your code.` : "";
}

function give(code) {
  // Another tab may have coded other rows meanwhile.
  if (byId("unsaved").hidden) given = recall(storeName) ?? given;
  given[at] = code;
  byId("unsaved").hidden = remember(storeName, given);
  show(code ? at + 1 : at);
}

const actions = { ArrowLeft: () => show(at - 1), ArrowRight: () => show(at + 1), 0: () => give("") };
fill(
  byId("codes"),
  Object.entries(codes).map(([code, meaning], place) => {
    actions[place + 1] = () => give(code);
    const label = [make("kbd", {}, place + 1), make("strong", {}, code), ` ${meaning}`];
    return make("button", { value: code, onclick: actions[place + 1] }, label);
  }),
);
byId("previous").onclick = actions.ArrowLeft;
byId("next").onclick = actions.ArrowRight;
byId("uncoded").onclick = () => show([given.indexOf("", at + 1), given.indexOf(""), at].find((place) => place >= 0));
byId("download").onclick = () =>
  downloadCsv("coded-senses.csv", [columns, ...rows.map((row, place) => row.with(columns.indexOf("code"), given[place]))]);
document.addEventListener("keydown", (event) => {
  const isHeldCode = event.repeat && !event.key.startsWith("Arrow");
  if (!(event.ctrlKey || event.metaKey || event.altKey || isHeldCode)) actions[event.key]?.();
});
show();
