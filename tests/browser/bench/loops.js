// Programs that fill a table with loops, pasted into Your code, beside CPython running the same text.
import { deflateRawSync } from "node:zlib";

import { row } from "../support/oracles.js";
import { heading, inPage, mb, medians, ms, paste, report, times } from "./harness.js";
import { inCPython, word } from "./programs.js";

// Each is a function, in which CPython is quickest. A scale of 0.1 gives a tenth of the writes.
const PROGRAMS = {
  "edit distance by loops at 1,000 × 1,000": (scale) => `def distance(a, b):
    dp = [[i + j for j in range(len(b) + 1)] for i in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            if a[i - 1] == b[j - 1]:
                dp[i][j] = dp[i - 1][j - 1]
            else:
                dp[i][j] = 1 + min(dp[i - 1][j], dp[i][j - 1], dp[i - 1][j - 1])
    return dp[-1][-1]

print(distance("${word(1_000 * scale, "acgt")}", "${word(1_007, "tacg").slice(7)}"))
`,
  "knapsack in one row at 100 × 10,000": (scale) => `def best(weights, values, capacity):
    dp = [0] * (capacity + 1)
    for i in range(len(weights)):
        for c in range(capacity, weights[i] - 1, -1):
            dp[c] = max(dp[c], dp[c - weights[i]] + values[i])
    return dp[capacity]

print(best([${row(100 * scale, 400)}], [${row(100 * scale, 900)}], 10000))
`,
};

// One program in each language, line for line.
const STRINGS = `"${word(1_000, "acgt")}", "${word(1_007, "tacg").slice(7)}"`;
const TYPED_LOOPS = `  for (int i = 0; i <= n; i++) dp[i][0] = i;
  for (int j = 0; j <= m; j++) dp[0][j] = j;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (a[i - 1] == b[j - 1]) dp[i][j] = dp[i - 1][j - 1];
      else dp[i][j] = 1 + min(dp[i - 1][j - 1], min(dp[i - 1][j], dp[i][j - 1]));
  return dp[n][m];`;
const ALIKE = {
  Python: `def edits(a, b):
    n, m = len(a), len(b)
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for i in range(n + 1): dp[i][0] = i
    for j in range(m + 1): dp[0][j] = j
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            if a[i - 1] == b[j - 1]: dp[i][j] = dp[i - 1][j - 1]
            else: dp[i][j] = 1 + min(dp[i - 1][j - 1], min(dp[i - 1][j], dp[i][j - 1]))
    return dp[n][m]
print(edits(${STRINGS}))`,
  Java: `public class Main {
static int edits(String a, String b) {
  int n = a.length(), m = b.length();
  int[][] dp = new int[n + 1][m + 1];
${TYPED_LOOPS.replaceAll("min(", "Math.min(").replace(/\b([ab])\[(.*?)\]/g, "$1.charAt($2)")}
}
public static void main(String[] args) { System.out.println(edits(${STRINGS})); }
}`,
  "C++": `#include <bits/stdc++.h>
using namespace std;
int edits(string a, string b) {
  int n = a.size(), m = b.size();
  vector<vector<int>> dp(n + 1, vector<int>(m + 1));
${TYPED_LOOPS}
}
int main() { cout << edits(${STRINGS}) << endl; }`,
};

const SMALL_PROGRAM = `dp = [1] * 8
for i in range(2, 8):
    dp[i] = max(dp[i - 1], dp[i - 2] + i)
print(dp[7])
`;

const RUNAWAYS = ["dp = [0]\nwhile True:\n    dp[0] += 1", "n = 0\nwhile True:\n    n += 1"];

/** With `isFirst`, nothing has run on the page yet, so the browser compiles the app as it goes. */
function measure(source, isFirst) {
  return medians(5, async () => {
    const cpython = inCPython(source);
    return inPage("#/code", async (page) => {
      if (!isFirst) {
        await page.getByLabel("Program", { exact: true }).fill(SMALL_PROGRAM);
        await page.locator("[data-args]").first().waitFor();
      }
      const pasted = await paste(page, "Program", source);
      const answer = await page.locator("[data-answer]").getAttribute("data-answer");
      if (answer !== cpython.answer) throw new Error(`${answer}, not ${cpython.answer}`);
      return { ...pasted, cpython: cpython.time };
    });
  });
}

function refuse(source) {
  return inPage("#/code", async (page) => {
    const start = performance.now();
    await page.getByLabel("Program", { exact: true }).fill(source);
    await page.getByText("a loop that never ends").waitFor();
    return [performance.now() - start, await page.evaluate(() => window.probes.memory())];
  });
}

function reportPaste(measure, { total, cpython, longest }) {
  const speed = cpython / total;
  const result = `${ms(total)}, ${times(speed)} as fast as CPython's ${ms(cpython)}`;
  report(measure, result, "1×; aim 2×", speed >= 1);
  report("Longest main-thread task meanwhile", ms(longest), "100 ms", longest <= 100);
}

export async function loops() {
  heading("Loops");
  for (const [name, atScale] of Object.entries(PROGRAMS)) {
    const [tenth, full] = [await measure(atScale(0.1), true), await measure(atScale(1), true)];
    reportPaste(`Paste to painted answer: ${name}`, full);
    reportPaste("The same over a small program", await measure(atScale(1), false));
    report("Memory", mb(full.memory), "150 MB", full.memory < 150 * 2 ** 20);
    const [time, memory] = [full.total / tenth.total, full.memory / tenth.memory];
    const growth = `Time ${times(time)}; memory ${times(memory)}`;
    report("From a tenth of the writes", growth, "10×", time <= 10 && memory <= 10);
  }
  for (const source of RUNAWAYS) {
    const [time, memory] = await refuse(source);
    const measure = `Refusing \`${source.split("\n").at(-1).trim()}\` without end`;
    const holds = time <= 3_000 && memory <= 256 * 2 ** 20;
    report(measure, `${ms(time)}, ${mb(memory)}`, "3 s, 256 MB", holds);
  }
}

/** Each round takes the languages in turn, so that a slow spell of the machine slows all three. */
export async function languages() {
  heading("Java and C++ beside our Python");
  const { answer } = inCPython(ALIKE.Python);
  const found = await medians(7, async () => {
    const round = {};
    for (const [name, source] of Object.entries(ALIKE)) {
      round[name] = await inPage("#/code", async (page) => {
        const { total } = await paste(page, "Program", source);
        const given = await page.locator("[data-answer]").getAttribute("data-answer");
        if (given !== answer) throw new Error(`${name} gives ${given}, not ${answer}`);
        return total;
      });
    }
    return round;
  });
  for (const name of ["Java", "C++"]) {
    const speed = found.Python / found[name];
    const result = `${ms(found[name])}, ${times(speed)} as fast as Python's ${ms(found.Python)}`;
    report(`Edit distance by loops at 1,000 × 1,000 in ${name}`, result, "1×", speed >= 1);
  }
}

/** Links to the same programs at full size, for the table of steps. */
export function loopLinks() {
  return Object.entries(PROGRAMS).map(([name, atScale]) => [
    name[0].toUpperCase() + name.slice(1),
    `#/code?src=1${deflateRawSync(atScale(1)).toString("base64url")}`,
  ]);
}
