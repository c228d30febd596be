// `./dev bench`: measures the release build in Chromium and prints the table in docs/performance.md.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { row } from "../support/oracles.js";
import { launchOptions, ROOT, SINGLE_FILE } from "../support/setup.js";
import { installProbes } from "./probes.js";

const RUNS = 7;
const FRAME_MS = 1000 / 60;
const browser = await chromium.launch(launchOptions);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
const mb = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
const times = (ratio) => `${ratio.toFixed(2)}×`;

function report(measure, result, target, holds) {
  console.log(`| ${measure} | ${result} | ${target} | ${holds ? "yes" : "**no**"} |`);
}

async function inPage(link, work) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await context.newPage();
  await page.addInitScript(installProbes);
  await page.goto(SINGLE_FILE + link);
  await page.locator("[data-step]").waitFor();
  const result = await work(page);
  await context.close();
  return result;
}

/** A real paste into a fresh page, and then the plain loop on the same numbers. */
async function paste(nums, separator) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push(
      await inPage("", async (page) => {
        await page.evaluate((text) => navigator.clipboard.writeText(text), nums.join(separator));
        await page.getByLabel("Numbers").selectText();
        await page.evaluate(() => window.probes.watchPaste());
        await page.keyboard.press("ControlOrMeta+V");
        const pasted = await page.evaluate(() => window.probes.pasted);
        return {
          ...pasted,
          baseline: await page.evaluate((nums) => window.probes.plainLoop(nums), nums),
        };
      }),
    );
  }
  return Object.fromEntries(
    Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]),
  );
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| Measure | Result | Target | Holds |\n|---|---|---|---|");

const [small, large, column] = [
  await paste(row(1_000), ", "),
  await paste(row(10_000), ", "),
  await paste(row(10_000, 1e9), "\n"),
];
for (const [name, { total, baseline, longest }] of [
  ["10,000 numbers", large],
  ["a column of 10,000 numbers up to 10⁹", column],
]) {
  report(
    `Paste of ${name} to painted answer`,
    `${ms(total)}, ${times(total / baseline)} the plain loop's ${ms(baseline)}`,
    "2×; aim 1×",
    total <= 2 * baseline,
  );
  report("Longest main-thread task meanwhile", ms(longest), "100 ms", longest <= 100);
}
report(
  "Time from 1,000 to 10,000 numbers",
  `${ms(small.total)} to ${ms(large.total)}, ${times(large.total / small.total)}`,
  "100×",
  large.total <= 100 * small.total,
);
report(
  "Memory from 1,000 to 10,000 numbers",
  `${mb(small.memory)} to ${mb(large.memory)}, ${times(large.memory / small.memory)}`,
  "32×",
  large.memory <= 32 * small.memory,
);

const [first, last] = await inPage("", (page) =>
  page.evaluate((nums) => window.probes.memoryOverEdits(nums, 200), row(10_000)),
);
report(
  "WebAssembly memory at 10,000 numbers, then after 200 edits",
  `${mb(first)}, then ${mb(last)}`,
  "64 MB, no growth",
  last <= 64 * 2 ** 20 && last === first,
);

const drag = await inPage("#/series?n=1000", (page) =>
  page.evaluate(() => window.probes.dragChance()),
);
report(
  "One move of the p slider at n = 1,000",
  ms(median(drag)),
  "live",
  median(drag) <= 3 * FRAME_MS,
);

const [, bytes, limit] = execFileSync("bash", [".ci/budget.sh", "dist"], {
  cwd: ROOT,
  encoding: "utf8",
}).match(/(\d+) bytes \(limit (\d+)/);
report(
  "First load, all files, gzipped",
  `${(bytes / 1000).toFixed(0)} KB`,
  `${limit / 1000} KB`,
  Number(bytes) <= Number(limit),
);

const sizes = [
  ...[7, 20, 50, 500, 5_000].map((n) => [
    `${n.toLocaleString("en")} numbers`,
    `#/game?nums=${row(n)}`,
  ]),
  ...[4, 30, 1_000].map((n) => [`n = ${n.toLocaleString("en")}`, `#/series?n=${n}&p=3/5`]),
];
// Sizes take turns, so that a busy moment on the machine falls on all of them alike.
const samples = sizes.map(() => ({ next: [], back: [], scrub: [] }));
for (let round = 0; round < 3; round++) {
  for (const [index, [, link]] of sizes.entries()) {
    const costs = await inPage(link, (page) => page.evaluate(() => window.probes.stepCosts()));
    for (const kind in costs) samples[index][kind].push(...costs[kind]);
  }
}
console.log(
  "\n| Size | Step | Step back | Scrub | Slowest 1 in 20 | Most against 20 numbers | Holds |\n|---|---|---|---|---|---|---|",
);
const medians = samples.map((costs) => Object.values(costs).map(median));
for (const [index, [name]] of sizes.entries()) {
  const all = Object.values(samples[index])
    .flat()
    .toSorted((a, b) => a - b);
  const slow = all[Math.floor(all.length * 0.95)];
  const ratio = Math.max(...medians[index].map((cost, kind) => cost / medians[1][kind]));
  console.log(
    `| ${name} | ${medians[index].map(ms).join(" | ")} | ${ms(slow)} | ${times(ratio)} | ${slow <= FRAME_MS && ratio <= 2 ? "yes" : "**no**"} |`,
  );
}
await browser.close();
