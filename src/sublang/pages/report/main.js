import { pageData } from "./dom.js";
import { showSection } from "./sections.js";
import { followTheme } from "./theme.js";

followTheme();
pageData().forEach((section, place) => showSection(section, place));
