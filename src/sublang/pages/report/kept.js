import { recall, remember } from "./dom.js";

// A value kept in the browser. Each change is applied to what is stored now, so that two tabs keep each other's work.
export class Kept {
  #stored;
  #unstored = [];

  constructor(key, initial) {
    this.key = key;
    this.#stored = initial;
  }

  get isStored() {
    return this.#unstored.length === 0;
  }

  read() {
    this.#stored = recall(this.key) ?? this.#stored;
    return this.#unstored.reduce((value, step) => step(value), this.#stored);
  }

  // `step` takes the value and gives a new one. A step that storage refuses is tried again with the next.
  amend(step) {
    this.#unstored.push(step);
    const value = this.read();
    if (remember(this.key, value)) [this.#stored, this.#unstored] = [value, []];
    return value;
  }
}
