// A field that takes files: new ones, which are copied into the project, or ones that it has already.
import { fill, make } from "../pages/report/dom.js";
import { upload } from "./api.js";
import { chooser } from "./dropping.js";
import { baseName } from "./wording.js";

const pathOf = (item) => item.path ?? item;

// The files of this kind that any form of the project has used.
function earlierFiles({ catalogue, project }, kind) {
  const used = catalogue.analyses.flatMap(({ name, fields }) => fields.filter((field) => field.kind.startsWith("file") && field.file === kind).flatMap((field) => project.analyses[name]?.[field.name] ?? []));
  return used.map(pathOf).filter((path) => typeof path === "string");
}

export function fileControl(session, field, value, problem) {
  const isMany = field.kind === "files";
  const known = new Set(earlierFiles(session, field.file));
  let chosen = [value ?? []].flat();
  const [list, earlier, sending] = [make("ul", { class: "chosen" }), make("select", { "aria-label": `${field.label}: an earlier file` }), make("progress", { hidden: true })];
  const buttons = make("div", { class: "buttons" }, chooser(isMany ? "Choose files" : "Choose a file", take, { multiple: isMany }), earlier);
  const element = make("div", { role: "group", ondrop }, list, buttons, sending);

  function change(items) {
    chosen = items;
    show();
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const add = (path) => change(isMany ? [...chosen.filter((item) => pathOf(item) !== path), path] : [path]);

  function line(item, place) {
    const [path, name] = [pathOf(item), baseName(pathOf(item))];
    const oninput = ({ target }) => (chosen[place] = target.value.trim() ? { name: target.value.trim(), path } : path);
    const group = field.named && make("input", { type: "text", value: item.name ?? "", placeholder: "Name (optional)", "aria-label": `A name for ${name}`, oninput });
    const onclick = () => {
      change(chosen.toSpliced(place, 1));
      buttons.firstChild.focus();
    };
    return make("li", {}, make("span", {}, name), group, make("button", { type: "button", class: "close", "aria-label": `Do not use ${name}`, onclick }, "×"));
  }

  function show() {
    for (const item of chosen) known.add(pathOf(item));
    const offered = [...known].filter((path) => !chosen.map(pathOf).includes(path));
    fill(list, chosen.map(line));
    fill(earlier, make("option", { value: "" }, "or an earlier one"), offered.map((path) => make("option", { value: path }, baseName(path))));
    earlier.hidden = !offered.length;
  }

  async function take(files) {
    const submit = element.closest("form").querySelector(".primary") ?? {};
    [sending.hidden, submit.disabled] = [false, true];
    problem.say();
    try {
      for (const { file } of isMany ? files : files.slice(0, 1)) {
        const { path, ...project } = await upload(session.path("/files"), { name: file.name }, file, (sent) => (sending.value = sent / (file.size || 1)));
        session.accept(project);
        add(path);
      }
    } catch (error) {
      problem.say(error.message);
    }
    [sending.hidden, submit.disabled] = [true, false];
  }

  function ondrop(event) {
    event.preventDefault();
    take([...event.dataTransfer.files].map((file) => ({ file })));
  }

  earlier.onchange = () => earlier.value && add(earlier.value);
  show();
  return { element, read: () => (isMany ? [...chosen] : (chosen[0] ?? null)) };
}
