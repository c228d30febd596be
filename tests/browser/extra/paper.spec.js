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
  tree: ["#/series?n=20&view=recursion&memo=1&call=30", "20"],
};

for (const [name, [link, shown]] of Object.entries(STEPS)) {
  test(`pdflatex sets the TikZ and the tabular of ${name}`, async ({ app }, info) => {
    await app.open(link);
    await app.press("Share", "Export", "TikZ");
    const picture = await app.field("Source").inputValue();
    await app.press("LaTeX table");
    const body = `\\noindent\n${picture}\\newpage\\noindent\n${await app.field("Source").inputValue()}`;
    writeFileSync(
      info.outputPath("step.tex"),
      `\\documentclass{article}\\usepackage{tikz}\\begin{document}\n${body}\\end{document}\n`,
    );
    const log = execFileSync(
      "pdflatex",
      ["-halt-on-error", "-interaction=nonstopmode", "step.tex"],
      { cwd: info.outputPath(), encoding: "utf8" },
    );
    expect(log.match(/(Overfull|Missing character).*/g)).toBeNull();
    expect(pagesOf(info.outputPath("step.pdf")).map((text) => text.includes(shown))).toEqual([
      true,
      true,
    ]);
  });
}

for (const format of ["A4", "Letter"]) {
  test(`a worksheet takes one ${format} page, and its key another`, async ({ app, page }, info) => {
    const links = {
      game: "#/game?nums=4,7,2,9,5",
      series: "#/series?theme=dark",
      longest: `#/game?nums=${row(12, 1e6)}`,
      widest: "#/series?n=11&p=0.6",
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
