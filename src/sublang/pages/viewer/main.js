import { byId, dispose, firstOutlook, root, sendEdit } from "./host.js";
import { bringIntoView, camera } from "./camera.js";
import { showControls, showKey, showTable, startControls } from "./controls.js";
import { showEdits } from "./edits.js";
import { showExplore } from "./explore.js";
import { model, rebuildModel } from "./model.js";
import { currentOutlook, restoreControls, stateOf } from "./outlook.js";
import { preview } from "./sending.js";
import { drawNow, redraw, stage, startStage } from "./stage.js";
import { change, onChange, state } from "./state.js";
import { followOtherTabs, keptEdits } from "./store.js";
import { noteVisit, startTrail } from "./trail.js";
import { showTrends, startTrends } from "./trends.js";

function refresh(changes) {
  const touched = (...names) => names.some((name) => name in changes);
  const isNewModel = touched("edits", "years", "sizeBy");
  if (isNewModel) rebuildModel();
  // What was chosen may have been hidden since, here or in another tab.
  const chosen = (state.selected?.link ?? [state.selected?.term ?? []].flat()).map((term) => model.byTerm[term]);
  if (!chosen.every(Boolean) || (chosen[1] && chosen[0] === chosen[1])) state.selected = null;
  if (changes.isRevisit && state.selected && chosen.length) bringIntoView(chosen[0]);
  if (touched("selected") && !changes.isRevisit && !changes.found) noteVisit();
  showControls();
  if (isNewModel || touched("selected", "clusterNames")) showExplore();
  if (touched("selected")) byId("explore").scrollTop = 0;
  if (state.tab === "trends" && touched("edits", "years", "tab")) showTrends();
  if (touched("edits", "clusterNames")) showEdits();
  if (touched("view", "overlay", "clusterNames", "years", "edits")) showKey();
  if (state.view === "table" && (isNewModel || touched("view", "clusterNames"))) showTable();
  redraw();
}

if (!sendEdit) {
  Object.assign(state, keptEdits());
  followOtherTabs();
}
if (firstOutlook) {
  rebuildModel();
  Object.assign(state, stateOf(firstOutlook));
  Object.assign(camera, firstOutlook.camera);
}
startTrail();
startTrends();
startControls();
onChange(refresh);
refresh(state);
startStage();
if (firstOutlook) restoreControls(firstOutlook);

export const viewer = { camera, change, dispose, drawNow, model, outlook: currentOutlook, preview, root, stage, state };
