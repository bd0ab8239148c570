import { Kept, keeper, keptKeys } from "./kept.js";

// Each coder's codes are a list under a name of their own. The first pages kept one list, under the bare prefix.
export const codesPrefix = (sheetKey) => `sublang-codes-${sheetKey}`;
const aboutCoder = (store) => new Kept(store.replace("codes", "coder"), null);

// In a project, new documents give a new sheet. The rows that were coded are kept too, so that the work can go on.
export const codedSheet = (store) => new Kept(`sublang-sheet-${store.split("-")[2]}`, null);

export function savedCoders(sheetKey) {
  const stores = keptKeys().filter((store) => store.startsWith(codesPrefix(keeper ? "" : sheetKey)));
  return stores.sort().map((store) => ({ store, codes: new Kept(store, null).read(), ...aboutCoder(store).read() })).filter(({ codes }) => Array.isArray(codes));
}

// One person's codes.
export class Coder {
  #kept;
  #about;
  name = "";

  constructor(sheetKey, startingCodes, store = null) {
    this.store = store ?? `${codesPrefix(sheetKey)}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
    this.#kept = new Kept(this.store, startingCodes);
    this.#about = aboutCoder(this.store);
    this.refresh();
  }

  get isStored() {
    return this.#kept.isStored;
  }

  refresh() {
    this.codes = this.#kept.read();
    this.name = this.#about.read()?.name ?? this.name;
  }

  give(row, code) {
    this.#kept.amend((codes) => codes.with(row, code));
    this.refresh();
    this.rename(this.name);
  }

  rename(name) {
    const about = { name: (this.name = name), time: Date.now() };
    this.#about.amend(() => about);
  }
}
