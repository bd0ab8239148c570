import { overlayValue } from "./model.js";
import { clusterOf, data, state } from "./state.js";

const STOPS = data.sequence.map((colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
const SHADES = 100;

export function shade(position) {
  const scaled = Math.min(Math.max(position, 0), 1) * (STOPS.length - 1);
  const step = Math.min(Math.floor(scaled), STOPS.length - 2);
  return STOPS[step].map((low, channel) => Math.round(low + (STOPS[step + 1][channel] - low) * (scaled - step)));
}

const shades = Array.from({ length: SHADES + 1 }, (_, step) => `rgb(${shade(step / SHADES)})`);

export function colourOf(node) {
  if (state.view !== "overlay") return clusterOf.get(node.cluster).colour;
  const overlay = data.overlays[state.overlay];
  const value = overlayValue(node, overlay);
  if (value === null) return data.grey;
  return shades[Math.round(Math.min(Math.max((value - overlay.low) / (overlay.high - overlay.low), 0), 1) * SHADES)];
}

export const inks = () =>
  state.theme === "dark"
    ? { paper: "#14171c", ink: "#eceff3", outline: "#8b95a3" }
    : { paper: "#ffffff", ink: "#1b1f24", outline: "#ffffff" };

// The colour key of the current view: a scale, or the clusters.
export function scaleKey() {
  if (state.view === "density") return { title: "Density of terms", ticks: ["low", "high"] };
  return state.view === "overlay" ? data.overlays[state.overlay] : null;
}
