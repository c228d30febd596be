// What ends up on paper. The PDFs stay in target/browser-tests, to be looked at.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { row } from "../support/oracles.js";
import { expect, test } from "../support/test.js";

const pagesOf = (pdf) =>
  execFileSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);

// A link, and a number that both its picture and its table must show.
const STEPS = {
  fill: ["#/game?nums=4,7,2,9,5&step=13&by=cell", "10"],
  moves: ["#/game?nums=0,0,7,6,5,6,1&step=end", "7"],
  lattice: ["#/series", "21/32"],
  percentages: ["#/series?n=60&p=0.6&score=50-45&show=percent&axes=needed", "%"],
  window: [`#/game?nums=${row(300)}&step=end&cell=100,200`, "200"],
  row: ["#/game?step=8&more=row", "row[i]"],
  "a long row": [`#/game?nums=${row(40)}&step=500&more=row`, "row[i]"],
  rounds: ["#/dp?problem=floyd-warshall&step=end", "4"],
  "two headings": ["#/dp?problem=knapsack&in.capacity=30&step=end", "22"],
  tree: ["#/series?n=20&view=recursion&memo=1&call=30", "20"],
};

for (const [name, [link, shown]] of Object.entries(STEPS)) {
  test(`pdflatex sets the TikZ and the tabular of ${name}`, async ({ app }, info) => {
    await app.open(link);
    await app.press("Share", "Export", "TikZ");
    const picture = await app.field("Source").inputValue();
    await app.press("LaTeX table");
    const tabular = await app.field("Source").inputValue();
    const bodies = {
      article: `\\noindent\n${picture}\\newpage\\noindent\n${tabular}`,
      beamer: `\\begin{frame}{A step}\n${picture}\\end{frame}\n`,
    };
    for (const [kind, body] of Object.entries(bodies)) {
      writeFileSync(
        info.outputPath(`${kind}.tex`),
        `\\documentclass{${kind}}\\usepackage{tikz}\\begin{document}\n${body}\\end{document}\n`,
      );
      const log = execFileSync(
        "pdflatex",
        ["-halt-on-error", "-interaction=nonstopmode", `${kind}.tex`],
        { cwd: info.outputPath(), encoding: "utf8" },
      );
      expect(log.match(/(Overfull|Missing character).*/g)).toBeNull();
      const pages = pagesOf(info.outputPath(`${kind}.pdf`));
      expect(pages.map((text) => text.includes(shown))).toEqual(
        kind === "article" ? [true, true] : [true],
      );
    }
  });
}

test("the printed page has every cell and the explanation", async ({ app, page }, info) => {
  await app.open("#/game?nums=101,7,2,9,5,33,4,8,1,6,12,907&step=end&theme=dark");
  const values = await page
    .locator("[data-cell][data-value]")
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-value")));
  await page.pdf({ format: "A4", path: info.outputPath("page.pdf") });
  const [text, ...more] = pagesOf(info.outputPath("page.pdf"));
  const words = text.replaceAll("−", "-").split(/\s+/);
  expect(values).toHaveLength(78);
  expect(values.filter((value) => !words.includes(value))).toEqual([]);
  expect(text).toContain("Player 1 wins");
  expect(text).not.toContain("Share");
  expect([text, ...more].join("")).toMatch(/12\s+P2\s+last 1/);
});

test("printing Write the recurrence gives the task and the code", async ({ app, page }, info) => {
  await app.open("#/dp?problem=knapsack&view=practice&task=write");
  await app.field("Your recurrence").fill("def best(i, w):\n    return 12345");
  await page.pdf({ format: "A4", path: info.outputPath("page.pdf") });
  const [text] = pagesOf(info.outputPath("page.pdf"));
  expect(text).toContain("weights: What each item weighs");
  expect(text).toContain("return 12345");
});

for (const format of ["A4", "Letter"]) {
  test(`a worksheet takes one ${format} page, and its key another`, async ({ app, page }, info) => {
    const links = {
      game: "#/game?nums=4,7,2,9,5",
      series: "#/series?theme=dark",
      longest: `#/game?nums=${row(12, 1e6)}`,
      widest: "#/series?n=11&p=0.6",
      rounds: "#/dp?problem=floyd-warshall",
      words: "#/dp?problem=alignment&in.a=GATTACAGATT&in.b=GTTGACCATGA",
    };
    for (const [name, link] of Object.entries(links)) {
      await app.open(link);
      await app.press("Share", "Worksheet");
      await page.pdf({ format, path: info.outputPath(`${name}.pdf`) });
      const pages = pagesOf(info.outputPath(`${name}.pdf`));
      expect(
        pages.map((text) => [
          text.includes("Name:"),
          text.includes("Key:"),
          text.includes("Share"),
        ]),
      ).toEqual([
        [true, false, false],
        [false, true, false],
      ]);
    }
  });
}
