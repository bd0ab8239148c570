// Cluster names on the map.
import { camera, isInView } from "./camera.js";
import { clusterTitle, model } from "./model.js";
import { data, state } from "./state.js";

const MOST_NAMES = 10;
const MOST_COVERED = 6; // A name that would hide more of the map than this is left to the key.
let spotsKept = {};

const median = (values) => Float64Array.from(values).sort()[values.length >> 1];

// Just outside the cluster's bulk, on the side away from the middle of the map, with the best first.
function spotsAround(cluster, points) {
  const own = points.filter((point) => point.cluster === cluster);
  if (own.length < 4) return [];
  const middle = (some) => [median(some.map(({ x }) => x)), median(some.map(({ y }) => y))];
  const [[x, y], [centreX, centreY]] = [middle(own), middle(points)];
  const radius = median(own.map((point) => Math.hypot(point.x - x, point.y - y)));
  const outwards = Math.atan2(y - centreY, x - centreX);
  const [reachX, reachY] = [100 * state.labelScale, 30 * state.labelScale];
  const spots = [];
  for (const reach of [radius + 25, 1.5 * radius + 45, 2 * radius + 70, 2 * radius + 130]) {
    for (let turn = 0; turn < 2 * Math.PI - 0.1; turn += Math.PI / 8) {
      const spotX = Math.min(Math.max(x + reach * Math.cos(outwards + turn), reachX), camera.width - reachX);
      const spotY = Math.min(Math.max(y + reach * Math.sin(outwards + turn), reachY), camera.height - reachY);
      let covered = 0;
      for (const point of points)
        if (Math.abs(point.x - spotX) < reachX && Math.abs(point.y - spotY) < reachY) covered += 0.3 + 4 * point.size;
      if (covered <= MOST_COVERED) spots.push([spotX, spotY, covered + reach / 60 + 2 * (1 - Math.cos(turn))]);
    }
  }
  return spots.sort((a, b) => a[2] - b[2]);
}

// Spots are chosen with the whole map in view, so that names keep their places while it is panned.
export function placeClusterNames(place) {
  const { width, height, zoom, panX, panY } = camera;
  const key = [width, height, camera.degrees, camera.flipX, camera.flipY, state.labelScale].join();
  if (spotsKept.key !== key || spotsKept.nodes !== model.nodes) {
    const points = model.nodes.map(({ px, py, size, cluster }) => ({
      x: (px - width / 2 - panX) / zoom + width / 2,
      y: (py - height / 2 - panY) / zoom + height / 2,
      size,
      cluster,
    }));
    const spots = data.clusters.slice(0, MOST_NAMES).map(({ cluster }) => spotsAround(cluster, points));
    spotsKept = { key, nodes: model.nodes, spots };
  }
  return spotsKept.spots.flatMap((spots, at) => {
    const { cluster, colour } = data.clusters[at];
    const now = spots.map(([x, y]) => [
      (x - width / 2) * zoom + width / 2 + panX,
      (y - height / 2) * zoom + height / 2 + panY,
    ]);
    if (!now.length || !isInView({ px: now[0][0], py: now[0][1] })) return [];
    const label = place(clusterTitle(cluster), 12.5 * state.labelScale, now, { bold: true, letters: 24 });
    return label ? [{ ...label, cluster, colour }] : [];
  });
}
