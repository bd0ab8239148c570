// Cluster names, at the first free one of the spots that the drawing gives for each.
import { isInView } from "./camera.js";
import { clusterTitle, model } from "./model.js";
import { data, state } from "./state.js";

export function placeClusterNames(place, toPixels, breadth) {
  const { size, letters } = data.drawing.names[breadth];
  const shown = new Set(model.nodes.map((node) => node.cluster));
  return data.drawing.named.flatMap(({ cluster, colour, spots }) => {
    const inView = spots.map(toPixels).filter(([px, py]) => isInView({ px, py }, 30));
    const placed = (text) => place(text, size * state.labelScale, inView, { bold: true, letters });
    // Where a name has no room, its number leads to the key.
    const label = shown.has(cluster) && (placed(clusterTitle(cluster)) ?? placed(String(cluster)));
    return label ? [{ ...label, cluster, colour }] : [];
  });
}
