// The viewer's place on the page. A shadow root keeps its ids and styles apart from those of the page and other maps.
/* global element, ownsPage, VIEWER_MARKUP -- from `mount`, in templates/map.html */
export const isWholePage = ownsPage;
export const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
root.innerHTML = VIEWER_MARKUP;
export const byId = (id) => root.getElementById(id);
