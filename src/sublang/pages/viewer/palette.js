import { clusterOf, data, state } from "./state.js";

const STOPS = data.sequence.map((colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
const SHADES = 48; // few enough to draw all nodes of one shade at once

export function shade(position) {
  const scaled = Math.min(Math.max(position, 0), 1) * (STOPS.length - 1);
  const step = Math.min(Math.floor(scaled), STOPS.length - 2);
  return STOPS[step].map((low, channel) => Math.round(low + (STOPS[step + 1][channel] - low) * (scaled - step)));
}

const shades = Array.from({ length: SHADES + 1 }, (_, step) => `rgb(${shade(step / SHADES)})`);

export function colourOf(node) {
  if (state.view !== "overlay") return clusterOf.get(node.cluster).colour;
  const { values, range: [low, high] } = data.overlays[state.overlay];
  if (values[node.id] === null) return "#9a9a9a";
  return shades[Math.round(Math.min(Math.max((values[node.id] - low) / (high - low), 0), 1) * SHADES)];
}

export const inks = () => (state.theme === "dark" ? { paper: "#14171c", ink: "#eceff3", outline: "#8b95a3" } : { paper: "#ffffff", ink: "#1b1f24", outline: "#ffffff" });

// The colour key of the current view: a scale, or the clusters.
export function scaleKey() {
  if (state.view === "density") return { title: "Density of terms", ticks: ["low", "high"] };
  if (state.view !== "overlay") return null;
  const { title, range: [low, high] } = data.overlays[state.overlay];
  const digits = Math.min(Math.max(1 - Math.floor(Math.log10(high - low)), 0), 6);
  return { title, ticks: [0, 0.25, 0.5, 0.75, 1].map((at) => (low + at * (high - low)).toFixed(digits)) };
}
