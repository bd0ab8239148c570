// The key to the circles' sizes, in a corner of the map. It follows the zoom, as they do.
import { byId } from "./host.js";
import { sizeShapes } from "./keys.js";
import { shape } from "./shapes.js";
import { data } from "./state.js";

export function showSizeKey(scene) {
  const [shapes, height] = sizeShapes(scene, 2);
  byId("size-key")?.remove();
  const looks = { width: scene.width, height, "font-size": data.drawing.key.size };
  if (shapes.length) byId("stage").append(shape("svg", { id: "size-key", "aria-hidden": "true", ...looks }, shapes));
}
