import { codedSheet, Coder, codesPrefix, savedCoders } from "./coders.js";
import { byId, downloadCsv, fill, make, pageData } from "./dom.js";
import { keeper } from "./kept.js";
import { followTheme } from "./theme.js";

const { key, codes, ...ownSheet } = pageData();
let { columns, rows } = ownSheet;
const codeColumn = () => columns.indexOf("code");
const cell = (name) => rows[at][columns.indexOf(name)];
const countCoded = (given) => given.filter(Boolean).length;
let coder = null;
let at = 0;
let isDownloaded = false;
const isAtRisk = () => coder && !coder.isStored && !isDownloaded;

function start(store = null) {
  if (isAtRisk() && !confirm("Your codes are neither kept nor downloaded. Leave them?")) return;
  ({ columns, rows } = (store && codedSheet(store).read()) || ownSheet);
  coder = new Coder(key, rows.map((row) => row[codeColumn()] ?? ""), store);
  history.replaceState({ store: coder.store }, "");
  byId("coder").value = coder.name;
  show(coder.codes.indexOf(""));
}

function showOthers() {
  const others = savedCoders(key).filter((other) => other.store !== coder.store && countCoded(other.codes));
  byId("others").hidden = !others.length;
  byId("others").open = !countCoded(coder.codes);
  const offer = ({ store, name, time, codes: given }) => {
    const when = time ? `, ${new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}` : "";
    const which = store.startsWith(codesPrefix(key)) ? "" : " on an earlier sheet";
    return make("button", { onclick: () => start(store) }, `Continue as ${name || "unnamed coder"}: ${countCoded(given)} of ${given.length} coded${which}${when}`);
  };
  fill(byId("saved"), others.map(offer));
}

function show(place = at) {
  at = Math.min(Math.max(place, 0), rows.length - 1);
  const done = countCoded(coder.codes);
  Object.assign(byId("progress"), { max: rows.length, value: done });
  byId("count").textContent = `Occurrence ${at + 1} of ${rows.length}. Coded: ${done}.`;
  byId("unsaved").hidden = coder.isStored;
  byId("new-coder").disabled = !done;
  // The band is not shown: knowing it could sway the coder.
  byId("term").textContent = `${cell("term")}, in ${cell("field")}`;
  byId("definition").textContent = cell("definition") || "The glossary gives no definition.";
  fill(byId("sentence"), cell("left"), make("mark", {}, cell("match")), cell("right"));
  for (const button of byId("codes").children) button.setAttribute("aria-pressed", button.value === coder.codes[at]);
  const suggestion = cell("model_labelled_code");
  byId("suggestion").textContent = suggestion ? `Model-labelled suggestion: ${suggestion}. It does not count as your code.` : "";
  showOthers();
}

function give(code) {
  const sheet = codedSheet(coder.store);
  if (keeper && !sheet.read()) sheet.amend(() => ownSheet);
  coder.give(at, code);
  isDownloaded = false;
  show(code ? at + 1 : at);
}

function downloadSheet() {
  coder.refresh();
  const name = ["coded-senses", ...(coder.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-");
  downloadCsv(`${name}.csv`, [columns, ...rows.map((row, place) => row.with(codeColumn(), coder.codes[place]))]);
  isDownloaded = true;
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
byId("clear").onclick = actions[0];
byId("uncoded").onclick = () => show([coder.codes.indexOf("", at + 1), coder.codes.indexOf(""), at].find((place) => place >= 0));
byId("download").onclick = downloadSheet;
byId("new-coder").onclick = () => start();
byId("coder").oninput = (event) => coder.rename(event.target.value.trim());
document.addEventListener("keydown", (event) => {
  const isHeldCode = event.repeat && !event.key.startsWith("Arrow");
  if (event.target === byId("coder")) event.key === "Enter" && event.target.blur();
  else if (!(event.ctrlKey || event.metaKey || event.altKey || isHeldCode)) actions[event.key]?.();
});
addEventListener("storage", () => {
  coder.refresh();
  show();
});
addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
followTheme();
// A reload goes on with the same coder. Whoever opens the page afresh may be another, and must not see their codes.
start(performance.getEntriesByType("navigation")[0]?.type === "navigate" ? null : history.state?.store);
