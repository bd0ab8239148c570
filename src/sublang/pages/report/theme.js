import { byId } from "./dom.js";

// The page follows the reader's system, and the button overrides that.
export function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (isDark) => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    byId("theme").textContent = isDark ? "Light theme" : "Dark theme";
  };
  system.addEventListener("change", () => apply(system.matches));
  byId("theme").onclick = () => apply(document.documentElement.dataset.theme !== "dark");
  apply(system.matches);
}
