// What every part of the benchmark shares: the browser, and the way that figures are written.
import { chromium } from "@playwright/test";

import { launchOptions, SINGLE_FILE } from "../support/setup.js";
import { installProbes } from "./probes.js";

export const FRAME_MS = 1000 / 60;
export const browser = await chromium.launch(launchOptions);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
export const mb = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
export const times = (ratio) => `${ratio.toFixed(2)}×`;

export function heading(title) {
  console.log(`\n## ${title}\n\n| Measure | Result | Target | Holds |\n|---|---|---|---|`);
}

export function report(measure, result, target, holds) {
  console.log(`| ${measure} | ${result} | ${target} | ${holds ? "yes" : "**no**"} |`);
}

export async function inPage(link, work) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await context.newPage();
  await page.addInitScript(installProbes);
  await page.goto(SINGLE_FILE + link);
  await page.locator("[data-step], textarea").first().waitFor();
  const result = await work(page);
  await context.close();
  return result;
}

/** Runs `measure` several times, and gives the median of each figure that it returns. */
export async function medians(runs, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure());
  const names = Object.keys(results[0]);
  return Object.fromEntries(names.map((name) => [name, median(results.map((it) => it[name]))]));
}

/** A real Ctrl+V over a field's text, timed until the answer and its heat map are painted. */
export async function paste(page, label, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const field = page.getByLabel(label, { exact: true });
  if ((await field.count()) === 0)
    await page.getByRole("button", { name: "Type the inputs" }).click();
  await field.selectText();
  await page.evaluate(() => window.probes.watchPaste());
  await page.keyboard.press("ControlOrMeta+V");
  return page.evaluate(() => window.probes.pasted);
}
