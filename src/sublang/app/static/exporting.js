// Saves one figure or table of the result in view.
import { download, make } from "../pages/report/dom.js";
import { optionForm } from "./form.js";
import { copyable, openDialog } from "./status.js";
import { titled } from "./wording.js";

const FIGURES = { ".png": "PNG picture", ".svg": "SVG drawing", ".pdf": "PDF" };
const TABLES = { ".xlsx": "Excel", ".csv": "CSV", ".tsv": "Tab-separated text", ".jsonl": "JSON lines", ".parquet": "Parquet" };
const OTHERS = {
  ".html": "Interactive page", ".tbx": "TBX termbase", ".ttl": "SKOS as Turtle", ".rdf": "SKOS as RDF/XML", ".sublang": "Trained model",
  ".json": "VOSviewer", ".txt": "VOSviewer map", "network.txt": "VOSviewer network", ".graphml": "GraphML",
};
const WIDTH = { name: "width", label: "Width", kind: "text", help: "Such as 85mm, 3.5in or 2000px.", default: null };

function choices({ formats, tables, charts }) {
  const among = (kinds) => Object.keys(kinds).filter((format) => formats.includes(format));
  const others = formats.filter((format) => !(format in FIGURES || format in TABLES));
  return [
    ...(charts.length ? charts : [null]).map((table) => ({ label: table ? `Figure: ${titled(table)}` : "Figure", table, formats: among(FIGURES) })),
    ...tables.map((table) => ({ label: `Table: ${titled(table)}`, table, formats: among(TABLES) })),
    { label: "The whole result", table: null, formats: others.toSorted((a, b) => (b === ".html") - (a === ".html")) },
  ].filter((choice) => choice.formats.length);
}

export function openExport(session, job, title) {
  const offered = choices(job.result);
  const what = { name: "what", label: "What", kind: "choice", choices: offered.map(({ label }) => label), default: offered[0].label };
  const format = { name: "format", label: "Format", kind: "choice", choices: [], default: "" };
  const told = make("p", { class: "quiet", role: "status" });
  const chosen = () => offered[whatMenu.selectedIndex];

  async function onSubmit({ width }) {
    told.textContent = "Making the file…";
    try {
      const { name, content } = await session.file(job, { format: formatMenu.value, table: chosen().table, width: formatMenu.value in FIGURES ? width : null });
      download(name, content);
      told.textContent = `${name} is in your downloads.`;
    } catch (error) {
      told.textContent = "";
      throw error;
    }
  }

  const form = optionForm(session, [what, format, WIDTH], {}, { label: "Download", onSubmit });
  const [whatMenu, formatMenu] = form.element.querySelectorAll("select");
  whatMenu.onchange = () => {
    const names = { ...FIGURES, ...TABLES, ...OTHERS };
    formatMenu.replaceChildren(...chosen().formats.map((ending) => make("option", { value: ending }, names[ending] ? `${names[ending]} (${ending})` : ending)));
    form.element.querySelector('[data-field="width"]').hidden = !(formatMenu.value in FIGURES);
  };
  whatMenu.onchange();
  const { methods, command } = job.result;
  openDialog(`Export: ${title}`, form.element, told,
    methods && copyable("Methods text", methods), command && copyable("The command that repeats it", command, "command"),
    command && make("p", { class: "quiet" }, "Run it in the project’s folder."),
    make("p", {}, make("a", { href: session.link("project") }, "Export everything for a paper"))).classList.add("wide");
  whatMenu.focus();
}
