import { byId } from "./dom.js";
import { keeper } from "./kept.js";

// The page follows the reader's system, and the button overrides that. In the app, it follows the app.
export function followTheme() {
  if (keeper) return void Object.assign(document.documentElement.dataset, { hosted: "", theme: parent.document.documentElement.dataset.theme });
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (isDark) => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    byId("theme").textContent = isDark ? "Light theme" : "Dark theme";
  };
  system.addEventListener("change", () => apply(system.matches));
  byId("theme").onclick = () => apply(document.documentElement.dataset.theme !== "dark");
  apply(system.matches);
}
