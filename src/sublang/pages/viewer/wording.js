// What the items are called, and which years a figure is for.
import { data, isAllYears, yearSpan } from "./state.js";

export const { one: item, many: items } = data.noun;
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
export const anItem = `${/^[aeiou]/.test(item) ? "an" : "a"} ${item}`;
export const countedItems = (count) => `${count.toLocaleString("en")} ${count === 1 ? item : items}`;
export const yearsInForce = () => (isAllYears() ? "" : ` in ${yearSpan()}`);
export const documentsTitle = data.areCited ? "Citing documents" : "Documents";
export const forAllYears = () => (isAllYears() ? "" : " (all years)");
