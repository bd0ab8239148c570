{% set markup %}{% include "viewer.html" %}{% endset %}
{% set shared = script("report/dom.js") %}
{{ shared }}
const VIEWER_MARKUP = {{ markup | embedded }};

// The viewer's modules run inside this function, so each call has its own state.
function startViewer(element, mapData, { ownsPage = false, onEdit = null, concordanceOf = null, outlook = null }) {
{{ script("viewer/main.js") | replace(shared, "") }}
return viewer;
}

// Shows a map in an element. With `ownsPage` it also sets the page's theme and uses the browser's history.
// With `onEdit` it stores nothing: each edit goes to that function, and the element's children show under Edits.
// `concordanceOf(term)` is the address of a term's uses.
// The handle has `dispose()`, `preview(edits)` for edits that the data does not hold yet, and `update(data)`,
// which keeps the reader's place.
function mount(element, mapData, options = {}) {
  const handle = startViewer(element, mapData, options);
  handle.update = (data) => {
    const outlook = handle.outlook();
    // While it is empty, the page would shrink and lose its scroll.
    const { minHeight } = element.style;
    element.style.minHeight = `${element.offsetHeight}px`;
    handle.dispose();
    Object.assign(handle, startViewer(element, data, { ...options, outlook }));
    element.style.minHeight = minHeight;
  };
  return handle;
}
