// `./dev bench [PART…]`: measures the release build in Chromium, and prints the tables of
// docs/performance.md.
import { cpus } from "node:os";

import { browser } from "./harness.js";
import { large } from "./large.js";
import { loading } from "./loading.js";
import { languages, loops } from "./loops.js";
import { programs } from "./programs.js";
import { stepping } from "./stepping.js";
import { writing } from "./write.js";

const PARTS = { loading, large, programs, loops, languages, writing, stepping };
const asked = process.argv.slice(2);

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length === 0 || asked.includes(name)) await measure();
}
await browser.close();
