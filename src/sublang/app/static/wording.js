// The library names an option by its `keyword`, but a reader here knows it by its label in the form.
export function plain(message, fields = []) {
  return message.replace(/`(\w+)`/g, (_, name) => `“${fields.find((field) => field.name === name)?.label ?? titled(name)}”`);
}

export const capitalised = (text) => text.replace(/^./, (first) => first.toUpperCase());
export const titled = (name) => capitalised(name.replace(/[_-]/g, " ").replace(/\b(id|doi|issn|isbn|url)\b/g, (short) => short.toUpperCase()));
export const baseName = (path) => path.split("/").at(-1);
export const figure = (count) => count.toLocaleString("en");

export function fileSize(bytes) {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  const size = bytes / 1000 ** power;
  return `${size.toFixed(power && size < 10 ? 1 : 0)} ${["bytes", "kB", "MB", "GB"][power]}`;
}

export function when(moment) {
  const date = new Date(moment);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `today, ${date.toLocaleTimeString("en-GB", { timeStyle: "short" })}` : date.toLocaleDateString("en-GB", { dateStyle: "medium" });
}
