import { byId } from "../report/dom.js";
import { camera } from "./camera.js";
import { showControls, showKey, showTable, startControls } from "./controls.js";
import { showEdits } from "./edits.js";
import { showExplore } from "./explore.js";
import { model, rebuildModel } from "./model.js";
import { drawNow, redraw, stage, startStage } from "./stage.js";
import { onChange, state } from "./state.js";
import { showTrends, startTrends } from "./trends.js";

function refresh(changes) {
  const touched = (...names) => names.some((name) => name in changes);
  const isNewModel = touched("edits", "years", "sizeBy");
  if (isNewModel) rebuildModel();
  showControls();
  if (isNewModel || touched("selected", "clusterNames")) showExplore();
  if (touched("selected")) byId("explore").scrollTop = 0;
  if (isNewModel) showTrends();
  if (touched("edits", "clusterNames")) showEdits();
  if (touched("view", "overlay", "clusterNames", "years", "edits")) showKey();
  if (state.view === "table" && (isNewModel || touched("view", "clusterNames"))) showTable();
  redraw();
}

startTrends();
startControls();
onChange(refresh);
refresh(state);
startStage();

// For tests and benchmarks.
window.sublangMap = { camera, drawNow, model, stage, state };
