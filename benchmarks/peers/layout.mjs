// node layout.mjs PEERS NETWORK.tsv.gz   Prints the seconds that one start of the CWTS layout takes, and its V.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";

const [folder, file] = process.argv.slice(2);
const path = createRequire(`${folder}/`).resolve("networkanalysis-ts");
const { GradientDescentVOSLayoutAlgorithm, Network } = await import(path);

const rows = gunzipSync(readFileSync(file)).toString().trim().split("\n").map((line) => line.split("\t").map(Number));
const [from, to, counts] = [0, 1, 2].map((column) => rows.map((row) => row[column]));
const nNodes = to.reduce((most, node) => Math.max(most, node)) + 1;
const network = new Network({
  nNodes, edges: [from, to], edgeWeights: counts, setNodeWeightsToTotalEdgeWeights: true, sortedEdges: false,
}).createNormalizedNetworkUsingAssociationStrength();

const algorithm = new GradientDescentVOSLayoutAlgorithm();
algorithm.setAttraction(2);
algorithm.setRepulsion(1);
const start = performance.now();
const layout = algorithm.findLayout(network);
const seconds = (performance.now() - start) / 1000;

const [x, y] = layout.getCoordinates();
const totals = new Float64Array(nNodes);
for (const [i, j, count] of rows) [totals[i], totals[j]] = [totals[i] + count, totals[j] + count];
let [pull, weight, distance] = [0, 0, 0];
for (const [i, j, count] of rows) {
  const strength = count / (totals[i] * totals[j]);
  pull += strength * ((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2);
  weight += strength;
}
for (let i = 0; i < nNodes; i++) for (let j = 0; j < i; j++) distance += Math.hypot(x[i] - x[j], y[i] - y[j]);
console.log(seconds, pull / weight / (distance / ((nNodes * (nNodes - 1)) / 2)) ** 2);
