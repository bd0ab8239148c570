// The viewer's place on the page. A shadow root keeps its ids and styles apart from those of the page and other maps.
/* global element, ownsPage, onEdit, concordanceOf, outlook, VIEWER_MARKUP -- from templates/viewer.js */
export const isWholePage = ownsPage;
export const sendEdit = onEdit;
export const usesAddress = concordanceOf;
export const firstOutlook = outlook;
export const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
root.innerHTML = VIEWER_MARKUP;
export const byId = (id) => root.getElementById(id);

const life = new AbortController();
export const whileShown = { signal: life.signal };

export function dispose() {
  life.abort();
  root.replaceChildren();
}
