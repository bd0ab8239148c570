import { recall, remember } from "./dom.js";
import { Kept } from "./kept.js";

// Each coder's codes are a list under a name of their own. The first pages kept one list, under the bare prefix.
export const codesPrefix = (sheetKey) => `sublang-codes-${sheetKey}`;
const aboutName = (store) => store.replace("codes", "coder");

export function savedCoders(sheetKey) {
  let stores = [];
  try {
    stores = Object.keys(localStorage).filter((store) => store.startsWith(codesPrefix(sheetKey)));
  } catch {
    // Storage is forbidden, so there is no saved work.
  }
  return stores.sort().map((store) => ({ store, codes: recall(store), ...recall(aboutName(store)) })).filter(({ codes }) => Array.isArray(codes));
}

// One person's codes.
export class Coder {
  #kept;
  #newName = null;
  name = "";

  constructor(sheetKey, startingCodes, store = null) {
    this.store = store ?? `${codesPrefix(sheetKey)}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
    this.#kept = new Kept(this.store, startingCodes);
    this.refresh();
  }

  get isStored() {
    return this.#kept.isStored;
  }

  refresh() {
    this.codes = this.#kept.read();
    this.name = this.#newName ?? recall(aboutName(this.store))?.name ?? this.name;
  }

  give(row, code) {
    this.#kept.amend((codes) => codes.with(row, code));
    this.refresh();
    this.#storeName();
  }

  rename(name) {
    this.name = this.#newName = name;
    this.#storeName();
  }

  #storeName() {
    if (remember(aboutName(this.store), { name: this.name, time: Date.now() })) this.#newName = null;
  }
}
