// What one step costs, at every size.
import { row } from "../support/oracles.js";
import { FRAME_MS, inPage, median, ms, times } from "./harness.js";
import { loopLinks } from "./loops.js";
import { largeLinks } from "./programs.js";

const SIZES = [
  ...[7, 20, 50, 500, 5_000].map((n) => [
    `${n.toLocaleString("en")} numbers`,
    `#/game?nums=${row(n)}`,
  ]),
  ...[4, 30, 1_000].map((n) => [`n = ${n.toLocaleString("en")}`, `#/series?n=${n}&p=3/5`]),
  ["Edit distance, as it opens", "#/dp?problem=edit-distance"],
  ...largeLinks(),
  ...loopLinks(),
];

export async function stepping() {
  // Sizes take turns, so that a busy moment on the machine falls on all of them alike.
  const samples = SIZES.map(() => ({ next: [], back: [], scrub: [] }));
  for (let round = 0; round < 2; round++) {
    for (const [index, [, link]] of SIZES.entries()) {
      const costs = await inPage(link, async (page) => {
        await page.locator(".scrubber input").waitFor();
        return page.evaluate(() => window.probes.stepCosts());
      });
      for (const kind in costs) samples[index][kind].push(...costs[kind]);
    }
  }
  console.log(
    "\n## Stepping\n\n| Size | Step | Step back | Scrub | Slowest 1 in 20 | Most against 20 numbers | Holds |",
  );
  console.log("|---|---|---|---|---|---|---|");
  const typical = samples.map((costs) => Object.values(costs).map(median));
  for (const [index, [name]] of SIZES.entries()) {
    const all = Object.values(samples[index])
      .flat()
      .toSorted((a, b) => a - b);
    const slow = all[Math.floor(all.length * 0.95)];
    const ratio = Math.max(...typical[index].map((cost, kind) => cost / typical[1][kind]));
    const holds = slow <= FRAME_MS && ratio <= 2 ? "yes" : "**no**";
    const cells = [name, ...typical[index].map(ms), ms(slow), times(ratio), holds];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
