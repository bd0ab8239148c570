// The things that the reader has looked at, and the way back through them.
import { isWholePage, whileShown } from "./host.js";
import { change, state } from "./state.js";

// In a frame, the history is shared with whatever else is on the outer page.
const usesHistory = isWholePage && window.top === window;
const trail = [null];
let trailPlace = 0;

export const canGoBack = () => trailPlace > 0;

export function noteVisit() {
  if (JSON.stringify(state.selected) === JSON.stringify(trail[trailPlace])) return;
  trail.splice(++trailPlace, Infinity, state.selected);
  if (usesHistory) history.pushState({ place: trailPlace, selected: state.selected }, "");
}

function revisit({ place, selected }) {
  [trailPlace, trail[place]] = [place, selected];
  change({ selected, found: null, tab: "explore", isRevisit: true });
}

export const goBack = () =>
  usesHistory ? history.back() : revisit({ place: trailPlace - 1, selected: trail[trailPlace - 1] });

export function startTrail() {
  if (!usesHistory) return;
  history.replaceState(null, "");
  addEventListener("popstate", (event) => revisit(event.state ?? { place: 0, selected: null }), whileShown);
}
