// Compiles and runs each listing as the page shows it, against the page's own answers.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";

import { asNumber, row } from "../support/oracles.js";
import { expect, test } from "../support/test.js";

const LANGUAGES = {
  python: { file: "main.py", run: ["python3", "main.py"] },
  java: { file: "Main.java", compile: ["javac", "Main.java"], run: ["java", "Main"] },
  cpp: {
    file: "main.cpp",
    compile: [
      "g++",
      "-Wall",
      "-Werror",
      "-fsanitize=undefined",
      "-fno-sanitize-recover",
      "main.cpp",
    ],
    run: ["./a.out"],
  },
};

const ROWS = [
  [7],
  [0],
  [2, 5, 7],
  [1, 5, 2],
  [-3, 4, -8, -1, 6, -5],
  row(300, 1e6).map((number, index) => (index % 2 ? number - 1e12 : 1e12 - number)),
];
const MATCHES = [
  [1, 0.5, 0, 0],
  [4, 0.5, 3, 1],
  [4, 0.6, 4, 2],
  [50, 0.6, 0, 0],
  [120, 0.45, 30, 7],
];

const LISTINGS = Object.keys(LANGUAGES).flatMap((language) =>
  ["plain", "memo", "table"].map((stage) => [language, stage]),
);

for (const [language, stage] of LISTINGS) {
  const { file, compile, run } = LANGUAGES[language];
  // Plain recursion would never finish the large inputs.
  const isFeasible = (size) => stage !== "plain" || size < 10;

  async function build(app, page, tab) {
    await app.open(`#/${tab}?more=code&lang=${language}&stage=${stage}`);
    const cwd = test.info().outputPath();
    mkdirSync(cwd, { recursive: true });
    writeFileSync(`${cwd}/${file}`, await page.locator("#listing").textContent());
    if (compile) execFileSync(compile[0], compile.slice(1), { cwd });
    return (text) =>
      execFileSync(run[0], run.slice(1), {
        cwd,
        input: `${text}\n`,
        stdio: "pipe",
        encoding: "utf8",
      }).trim();
  }

  test(`the game in ${language}, ${stage}`, async ({ app, page }) => {
    const program = await build(app, page, "game");
    for (const nums of ROWS.filter((nums) => isFeasible(nums.length))) {
      await app.open(`#/game?nums=${nums}&step=end`);
      const spellings = [
        nums.join(" "),
        await app.field("Numbers").inputValue(),
        JSON.stringify(nums),
        JSON.stringify(nums, null, 2),
        `nums = [${nums.join(", ")}]`,
        `int a[] = {${nums}};`,
        nums.join("; ").replaceAll("-", "−"),
        `${nums.length}\r\n${nums.join(" ")}\r`,
        `${nums.length}\n${nums.join("\n")}`,
      ];
      for (const text of spellings)
        await expect(app.result).toHaveAttribute("data-margin", program(text));
    }
    for (const text of ["1, x, 2", "1.5 2", "[]", ""])
      expect(() => program(text)).toThrow("Give whole numbers.");
  });

  test(`the series in ${language}, ${stage}`, async ({ app, page }) => {
    const program = await build(app, page, "series");
    for (const [n, p, a, b] of MATCHES.filter(([n]) => isFeasible(n))) {
      await app.open(`#/series?n=${n}&p=${p}&score=${a}-${b}`);
      const chance = asNumber(await app.result.getAttribute("data-probability"));
      const shown = await app.field("Chance A wins a game").inputValue();
      const spellings = [
        `${n} ${p} ${a} ${b}`,
        `${n} ${shown} ${a}-${b}`,
        `${n} ${Math.round(p * 100)}% ${a}:${b}`,
        `first to ${n}, ${Math.round(p * 100)} %, (${a}, ${b})`,
        `Best of ${2 * n - 1}\n${String(p).replace(".", ",")}\n${a}–${b}`,
      ];
      for (const text of spellings) expect(asNumber(program(text))).toBeCloseTo(chance, 12);
    }
    for (const text of ["4 0.6", "4 60 3-1", "4 0.6 5-1", "4 0.6 -1 2", ""])
      expect(() => program(text)).toThrow(/Give n, p and the score|There is no such match/);
  });
}
