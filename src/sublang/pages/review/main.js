import { plainButton } from "../report/dom.js";
import { showSection } from "../report/sections.js";
import { followTheme } from "../report/theme.js";
import { openTerm, startReview } from "./review.js";
import { sections, terms } from "./termbase.js";
import { showTree } from "./tree.js";

followTheme();
showSection(sections[0], 0, (row) => [plainButton("Open the whole entry", () => openTerm(row))]);
showSection(sections[1], 1);
if (terms.length) {
  startReview();
  showTree(openTerm);
}
