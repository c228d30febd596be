// Programs of the library, beside CPython running the same text on the same inputs.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { row } from "../support/oracles.js";
import { ROOT } from "../support/setup.js";
import { heading, inPage, mb, median, medians, ms, paste, report, times } from "./harness.js";

export const word = (length, letters) =>
  row(length, 97)
    .map((n) => letters[n % 4])
    .join("");

// The last input is the one that is pasted. A scale of 0.1 gives a tenth of the work.
const PROGRAMS = {
  "edit distance at 1,000 × 1,000": (scale) => [
    "edit-distance",
    { a: word(1_000, "acgt"), b: word(1_000 * scale + 7, "tacg").slice(7) },
  ],
  "knapsack at 100 × 10,000": (scale) => [
    "knapsack",
    { weights: row(100, 400), values: row(100, 900), capacity: 10_000 * scale },
  ],
  "a chain of 200 matrices": (scale) => [
    "matrix-chain",
    { dims: row(Math.round(200 * Math.cbrt(scale)) + 1, 90) },
  ],
};

function withInputs(id, inputs) {
  let source = readFileSync(`${ROOT}src/app/problems/program/library/${id}.py`, "utf8");
  for (const [name, value] of Object.entries(inputs)) {
    source = source.replace(
      new RegExp(`^${name} = .*$`, "m"),
      `${name} = ${JSON.stringify(value)}`,
    );
  }
  return source;
}

/** The time of the program alone, without starting Python, and what it prints. */
export function inCPython(source) {
  const clock = (source) =>
    `import time\nt0 = time.perf_counter()\n${source}\nprint(time.perf_counter() - t0)`;
  const printed = execFileSync("python3", { input: clock(source), encoding: "utf8" });
  const [answer, seconds] = printed.trim().split("\n");
  return { answer, time: seconds * 1000 };
}

function measure(id, inputs) {
  const linked = Object.entries(inputs);
  const [name, value] = linked.pop();
  const link = `#/dp?problem=${id}${linked.map(([key, it]) => `&in.${key}=${it}`).join("")}&step=1`;
  return medians(3, async () => {
    const cpython = inCPython(withInputs(id, inputs));
    return inPage(link, async (page) => {
      await page.locator("[data-cell], canvas").first().waitFor();
      const pasted = await paste(page, name, `${value}`);
      const answer = await page.locator("[data-answer]").getAttribute("data-answer");
      if (answer !== cpython.answer) throw new Error(`${id}: ${answer}, not ${cpython.answer}`);
      return { ...pasted, cpython: cpython.time };
    });
  });
}

export async function programs() {
  heading(
    `Programs, beside ${execFileSync("python3", ["--version"], { encoding: "utf8" }).trim()}`,
  );
  for (const [name, atScale] of Object.entries(PROGRAMS)) {
    const [tenth, full] = [await measure(...atScale(0.1)), await measure(...atScale(1))];
    const speed = full.cpython / full.total;
    const result = `${ms(full.total)}, ${times(speed)} as fast as CPython's ${ms(full.cpython)}`;
    report(`Input to painted answer: ${name}`, result, "2×; aim 5×", speed >= 2);
    report("Longest main-thread task meanwhile", ms(full.longest), "100 ms", full.longest <= 100);
    const [time, memory] = [full.total / tenth.total, full.memory / tenth.memory];
    const growth = `Time ${times(time)}; memory ${times(memory)}, to ${mb(full.memory)}`;
    report("From a tenth of the work", growth, "10×", time <= 10 && memory <= 10);
  }
  const edit = median(
    await inPage("#/dp?problem=edit-distance&edit=1&step=end", (page) =>
      page.evaluate(() => window.probes.editCosts()),
    ),
  );
  report("An edit to a small program, redrawn", ms(edit), "50 ms", edit <= 50);
}

/** Links to the same programs at full size, for the table of steps. */
export function largeLinks() {
  return Object.entries(PROGRAMS).map(([name, atScale]) => {
    const [id, inputs] = atScale(1);
    const keys = Object.entries(inputs).map(([key, value]) => `&in.${key}=${value}`);
    return [name[0].toUpperCase() + name.slice(1), `#/dp?problem=${id}${keys.join("")}`];
  });
}
