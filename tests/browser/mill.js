// A site with enough hits for several pages: two versions of a header, and guides.
import { Project } from "./harness.js";

const functions = (count) => Array.from({ length: count }, (_, at) => `/** Sets sail ${at}. */\nint millSail${at}(int angle);\n`).join("");
const COMMON = `
/** Grinds the grain. */
int millCreateFlour(int sacks);
/** The cloth of a sail. */
struct millSailCloth { int width; };
/** The most that a sail can turn. */
#define MILL_SAIL_LIMIT(speed) speed
`;

/** `files` join or replace its own. */
export const mill = (files = {}) => new Project({
  "site.toml": `title = "Mill"
[[source]]
name = "mill"
title = "Mill API"
version = "1.0"
path = "old"
[[source]]
name = "mill"
title = "Mill API"
version = "2.0"
path = "new"
[[source]]
name = "guide"
title = "Guides"
path = "guide"
`,
  "old/mill.h": COMMON + functions(5),
  "new/mill.h": COMMON + functions(45),
  "guide/wind.md": "# Wind\n\nA sail needs wind. Then call `millCreateFlour()`.",
  "guide/long.md": `# A long day\n\n${"The stones turn.\n\n".repeat(150)}## Dusk\n\n${"The miller rests.\n\n".repeat(150)}`,
  ...files,
});
