import { make, recall, remember } from "../pages/report/dom.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => document.documentElement.dataset.theme === "dark";
const offer = () => (isDark() ? "Light theme" : "Dark theme");

export function passThemeTo(frame) {
  const { theme } = document.documentElement.dataset;
  frame.contentDocument?.documentElement?.setAttribute("data-theme", theme);
  frame.contentWindow.sublangMap?.change({ theme });
}

function apply(theme = recall("sublang-theme") ?? (system.matches ? "dark" : "light")) {
  document.documentElement.dataset.theme = theme;
  document.querySelectorAll("iframe").forEach(passThemeTo);
  for (const button of document.querySelectorAll(".theme")) button.textContent = offer();
}

export function followTheme() {
  system.addEventListener("change", () => apply());
  apply();
}

export function themeButton() {
  const onclick = () => {
    const theme = isDark() ? "light" : "dark";
    remember("sublang-theme", theme);
    apply(theme);
  };
  return make("button", { class: "plain theme", onclick }, offer());
}
