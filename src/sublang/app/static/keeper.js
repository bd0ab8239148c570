// Keeps the work that is done inside a result's page, such as a review of terms, in the project. See pages/report/kept.js.
import { call } from "./api.js";

const RETRY_MS = 3000;

export class Keeper extends EventTarget {
  #session;
  #unsent = new Map(); // for each key, its first value and the steps that the server has yet to take
  #failing = new Set();

  constructor(session) {
    super();
    this.#session = session;
    let known = JSON.stringify(this.#revisions());
    session.addEventListener("change", () => {
      const before = JSON.parse(known);
      known = JSON.stringify(this.#revisions());
      // The page knows of its own steps already.
      for (const [key, revision] of Object.entries(this.#revisions())) if (revision !== before[key] && !this.#unsent.has(key)) this.#tell(key);
    });
    addEventListener("beforeunload", (event) => this.#unsent.size && event.preventDefault());
  }

  keys() {
    return [...new Set([...Object.keys(this.#session.project.kept), ...this.#unsent.keys()])];
  }

  isStored(key) {
    return !this.#failing.has(key);
  }

  read(key, initial) {
    const unsent = this.#unsent.get(key) ?? { initial, steps: [] };
    return unsent.steps.reduce((value, step) => step(value), this.#session.project.kept[key]?.value ?? unsent.initial);
  }

  amend(key, initial, step) {
    if (this.#unsent.has(key)) this.#unsent.get(key).steps.push(step);
    else {
      this.#unsent.set(key, { initial, steps: [step] });
      this.#send(key);
    }
    return this.read(key, initial);
  }

  #revisions() {
    return Object.fromEntries(Object.entries(this.#session.project.kept).map(([key, { revision }]) => [key, revision]));
  }

  #tell(key) {
    this.dispatchEvent(new CustomEvent("news", { detail: key }));
  }

  // If another tab came first, the same steps are taken again from its value, so both keep their work.
  async #send(key) {
    const { initial, steps } = this.#unsent.get(key);
    let expected = this.#revisions()[key] ?? 0;
    let hasNews = false;
    while (steps.length) {
      const [sent, revision] = [steps.length, this.#revisions()[key] ?? 0];
      hasNews ||= revision !== expected;
      try {
        const project = await call("PUT", this.#session.path(`/kept/${encodeURIComponent(key)}`), { body: { revision, value: this.read(key, initial) } });
        steps.splice(0, sent);
        expected = project.kept[key].revision;
        this.#session.accept(project);
        hasNews = this.#failing.delete(key) || hasNews;
      } catch (error) {
        if (error.answer?.project) this.#session.accept(error.answer.project);
        if ((this.#revisions()[key] ?? 0) !== revision) continue;
        this.#failing.add(key);
        this.#tell(key);
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    this.#unsent.delete(key);
    if (hasNews || this.#revisions()[key] !== expected) this.#tell(key);
  }
}
