import { recall, remember } from "./dom.js";

// The app shows a page in a frame, and gives the frame a keeper with `keys()`, `read(key, initial)`,
// `amend(key, initial, step)` and `isStored(key)`. Work is then kept in the project, and not in the browser.
export const keeper = window.frameElement?.keeper ?? null;

export function keptKeys() {
  try {
    return keeper?.keys() ?? Object.keys(localStorage);
  } catch {
    return []; // Storage is forbidden, so there is no saved work.
  }
}

// A value that outlasts the page. Each change is applied to what is stored now, so that two tabs keep each other's work.
export class Kept {
  #stored;
  #unstored = [];

  constructor(key, initial) {
    this.key = key;
    this.#stored = initial;
  }

  get isStored() {
    return keeper?.isStored(this.key) ?? this.#unstored.length === 0;
  }

  read() {
    if (keeper) return keeper.read(this.key, this.#stored);
    this.#stored = recall(this.key) ?? this.#stored;
    return this.#unstored.reduce((value, step) => step(value), this.#stored);
  }

  // `step` takes the value and gives a new one. A step that storage refuses is tried again with the next.
  amend(step) {
    if (keeper) return keeper.amend(this.key, this.#stored, step);
    this.#unstored.push(step);
    const value = this.read();
    if (remember(this.key, value)) [this.#stored, this.#unstored] = [value, []];
    return value;
  }
}
