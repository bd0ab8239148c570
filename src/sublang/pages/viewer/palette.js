import { overlayValue } from "./model.js";
import { clusterOf, data, state } from "./state.js";

const shade = (share) => data.drawing.shades[Math.round(255 * Math.min(Math.max(share, 0), 1))];

export function colourOf(node) {
  if (state.view !== "overlay") return clusterOf.get(node.cluster).colour;
  const overlay = data.overlays[state.overlay];
  const value = overlayValue(node, overlay);
  if (value === null) return data.grey;
  return shade((value - overlay.low) / (overlay.high - overlay.low));
}

export const inks = () => data.drawing.inks[state.theme];

// The colour key of the current view: a scale, or the clusters.
export function scaleKey() {
  if (state.view === "density") return { title: `Density of ${data.noun.many}`, ticks: ["low", "high"] };
  return state.view === "overlay" ? data.overlays[state.overlay] : null;
}
