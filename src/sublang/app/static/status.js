// Busy, empty and failed states, and the small parts that every view has.
import { fill, make } from "../pages/report/dom.js";
import { capitalised, figure } from "./wording.js";

export const button = (label, onclick, look = null) => make("button", { type: "button", class: look, onclick }, label);
export const linkButton = (label, href, look = "") => make("a", { class: `button ${look}`, href }, label);
const buttonRow = (buttons) => buttons.some(Boolean) && make("p", { class: "buttons" }, buttons);

// `update` takes a job, or anything with its `step`, `done` and `total`.
export function busy(label, onCancel = null) {
  const bar = make("progress", { "aria-label": label });
  const detail = make("p", { class: "quiet" }, "One moment");
  const element = make("div", { class: "state busy" }, make("h2", { role: "status" }, label), bar, detail, buttonRow([onCancel && button("Cancel", onCancel)]));
  element.update = ({ state, step, done, total, counts = total && `${figure(done)} of ${figure(total)}` }) => {
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    detail.textContent = state === "waiting" ? "Waiting for other work to finish" : [capitalised(step || "one moment"), counts].filter(Boolean).join(": ");
  };
  return element;
}

export const notice = (title, text, ...buttons) => make("div", { class: "state" }, make("h2", {}, title), make("p", {}, text), buttonRow(buttons));

export function failure(message, ...buttons) {
  return make("div", { class: "state failed", role: "alert" }, make("h2", {}, "That did not work"), make("p", {}, message), buttonRow(buttons));
}

// A place for an error, beside what caused it.
export function problemLine() {
  const element = make("p", { class: "problem", role: "alert", hidden: true });
  element.say = (message = "") => {
    fill(element, message);
    element.hidden = !message;
  };
  return element;
}

export function openDialog(title, ...content) {
  const close = make("button", { class: "close", "aria-label": "Close", onclick: () => dialog.close() }, "×");
  const dialog = make("dialog", { "aria-label": title, onclose: () => dialog.remove() }, make("header", {}, make("h2", {}, title), close), content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirmThen(title, text, verb, act) {
  const problem = problemLine();
  const go = () => act().then(() => dialog.close(), (error) => problem.say(error.message));
  const keep = make("button", { autofocus: "", onclick: () => dialog.close() }, "Keep it");
  const dialog = openDialog(title, make("p", {}, text), problem, buttonRow([button(verb, go, "danger"), keep]));
}

export function copyable(title, text, look = null) {
  const shown = make("p", { class: `copyable ${look ?? ""}`, tabindex: 0 }, text);
  const copy = make("button", { "aria-label": `Copy: ${title}`, "aria-live": "polite" }, "Copy");
  copy.onclick = async () => {
    getSelection().selectAllChildren(shown);
    copy.textContent = await navigator.clipboard.writeText(text).then(() => "Copied", () => "Selected: copy it with the keyboard");
  };
  return make("section", {}, make("div", { class: "spread" }, make("h3", {}, title), copy), shown);
}
