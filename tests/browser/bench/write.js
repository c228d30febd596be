// How long Write the recurrence takes from a press of Check to its verdict.
import { readFileSync } from "node:fs";

import { ROOT } from "../support/setup.js";
import { heading, inPage, report } from "./harness.js";

const ENDLESS = "def dp(i, j):\n    while True:\n        pass";
const GREEDY = `def dp(i, j):
    if i == j:
        return nums[i]
    return nums[i] - dp(i + 1, j) if nums[i] > nums[j] else nums[j] - dp(i, j - 1)`;

/** The right functions that the unit tests use, at least one for each problem. */
function rightFunctions() {
  const text = readFileSync(`${ROOT}src/app/tasks/write/tests/right.py`, "utf8");
  return text
    .split("## ")
    .slice(1)
    .map((part) => [part.match(/[\w-]+/)[0], part.slice(part.indexOf("\n") + 1)]);
}

async function timeCheck(page, code, expected) {
  await page.getByLabel("Your recurrence").fill(code);
  const check = page.getByRole("button", { name: "Check", exact: true });
  const { verdict, ...times } = await check.evaluate(async (button) => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    button.click();
    while (!document.querySelector("[data-feedback]")) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const verdict = document.querySelector("[data-feedback]")?.getAttribute("data-feedback");
    return { verdict, total: performance.now() - start, longest };
  });
  if (verdict !== expected) throw new Error(`This should be ${expected}:\n${code}`);
  return times;
}

export async function writing() {
  heading("Write the recurrence");
  const groups = {
    right: rightFunctions(),
    wrong: [
      ["game", GREEDY],
      ["game", ENDLESS],
    ],
  };
  let longest = 0;
  for (const [expected, cases] of Object.entries(groups)) {
    const runs = [];
    for (const [id, code] of cases) {
      const link = `#/dp?problem=${id}&view=practice&task=write`;
      runs.push({ id, ...(await inPage(link, (page) => timeCheck(page, code, expected))) });
    }
    runs.sort((a, b) => a.total - b.total);
    longest = Math.max(longest, ...runs.map((run) => run.longest));
    const [middle, slowest] = [runs[runs.length >> 1], runs[runs.length - 1]];
    report(
      `Verdict on ${runs.length} ${expected} recurrences`,
      `median ${middle.total.toFixed(0)} ms, slowest ${slowest.total.toFixed(0)} ms (${slowest.id})`,
      "1 s",
      slowest.total <= 1000,
    );
  }
  report(
    "Longest wait for the page meanwhile",
    `${longest.toFixed(0)} ms`,
    "100 ms",
    longest <= 100,
  );
}
