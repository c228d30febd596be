import { chance, lead, row } from "../support/oracles.js";
import { expect, test } from "../support/test.js";

const attributes = (locator, name) =>
  locator.evaluateAll(
    (elements, name) => elements.map((element) => element.getAttribute(name)),
    name,
  );

test("the game fills by diagonal, then plays its moves", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2");
  await expect(app.panel).toContainText("Two players take turns");
  await app.press("Next step");
  expect(await attributes(page.locator("[data-cell]"), "data-value")).toEqual([
    "1",
    "4",
    null,
    "5",
    "3",
    "2",
  ]);
  await expect(app.result).toHaveCount(0);
  await app.press("Next step");
  await expect(app.result).toContainText("Player 1 loses 3 to 5");
  await expect(app.panel).toContainText("nums[2] − dp[0][1] = 2 − 4");
  await expect(app.panel.getByText("tie", { exact: true })).toHaveCount(2);
  await app.press("Next step", "Next step", "Next step");
  const moves = page.locator("[data-move]");
  expect([await attributes(moves, "data-index"), await attributes(moves, "data-player")]).toEqual([
    ["2", "1", "0"],
    ["1", "2", "1"],
  ]);
  await expect(app.panel).toContainText("one of 2 optimal lines");
  await page.getByRole("button", { name: /other line at move 1/ }).click();
  expect(await attributes(moves, "data-index")).toEqual(["0", "1", "2"]);
  await app.press("First step");
  await expect(page.locator("[data-value]")).toHaveCount(0);
});

test("a selected cell shows its slice, both options and why we subtract", async ({ app }) => {
  await app.open("#/game?nums=0,0,7,6,5,6,1&step=end");
  await app.cell(0, 3).click();
  for (const words of [
    "dp[0][3] = 1",
    "0, 0, 7, 6",
    "Take the left 0 best",
    "= 0 − (−1)",
    "= 6 − 7",
    "Why minus?",
  ]) {
    await expect(app.panel).toContainText(words);
  }
});

test("play, pause, speed and the scrubber", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/game?nums=4,7,2,9,5&by=cell");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.menu("Options");
  await app.field("Speed").selectOption("Fast");
  await app.press("Play");
  await page.clock.runFor(260);
  await app.expectStep(6);
  await app.press("Pause");
  await page.clock.runFor(5_000);
  await app.expectStep(6);
  await app.field("Timeline").fill("12");
  await page.clock.runFor(10);
  await app.expectStep(12);
});

test("every cell at the largest readable sizes is right and legible", async ({ app, page }) => {
  const nums = row(40, 999);
  const cells = () =>
    page.locator("[data-cell]").evaluateAll((cells) =>
      cells.map((cell) => ({
        ...cell.dataset,
        size: parseFloat(getComputedStyle(cell).fontSize),
        isClipped: cell.scrollWidth > cell.clientWidth,
      })),
    );
  for (const [link, count, oracle] of [
    [`#/game?nums=${nums}&step=end`, 820, (i, j) => `${lead(nums.slice(i, j + 1))}`],
    ["#/series?n=30&p=3/5", 960, (i, j) => chance(30 - i, 30 - j, 3, 5)],
  ]) {
    await app.open(link);
    await expect(page.locator("[data-value]")).toHaveCount(count);
    const wrong = (await cells()).filter(
      (it) =>
        it.value !== oracle(...it.cell.split(",").map(Number)) || it.size < 12 || it.isClipped,
    );
    expect(wrong).toEqual([]);
  }
});

test("after a jump, the cells out of view catch up", async ({ app, page }) => {
  await app.open("#/series?n=30");
  await app.press("First step");
  await expect(page.locator("[data-value], [data-cell]:not(:empty)")).toHaveCount(0);
  await app.press("Last step");
  await expect(page.locator("[data-value]:not(:empty)")).toHaveCount(960);
});

test("the lattice follows its score, p, format and axes", async ({ app, page }) => {
  await app.open("#/series");
  await expect(app.result).toHaveAttribute("data-probability", "7/8");
  await expect(app.result).toContainText("56 to A, 8 to B");
  await expect(app.result).toContainText("B 3–4");
  await app.cell(1, 2).click();
  await expect(app.field("Score")).toHaveValue("1-2");
  await app.field("Drag p").fill("60");
  await expect(app.result).toHaveAttribute("data-probability", "297/625");
  await app.menu("Options");
  await app.field("Show as").selectOption("Percentages");
  await expect(app.cell(1, 2)).toHaveText("≈47.5%");
  await app.field("Axes").selectOption("Games needed");
  await expect(app.panel).toContainText("P(3, 2) = 47.52%");
  await expect(app.cell(1, 2)).toHaveAttribute("data-value", "297/625");
  await expect(page.getByText("best of 7")).toBeVisible();
  await app.press("First step", "Next step");
  await app.expectStep(8);
  await expect(app.result).toHaveCount(0);
});

test("a long fraction gives way on its node and stays exact in the explanation", async ({
  app,
}) => {
  await app.open("#/series?n=20&p=3/5");
  await expect(app.cell(0, 0)).toHaveText("≈0.898");
  await expect(app.panel).toContainText(`Exactly ${chance(20, 20, 3, 5)}`);
});

test("one row, the code and the sum keep in step with the table", async ({ app, page }) => {
  await app.open("#/game?nums=4,7,2,9,5&step=10&by=cell");
  await page.getByRole("button", { name: /Go deeper/ }).click();
  await expect(page.locator("[data-slot] span")).toHaveText(["−1", "5", "7", "4", "5"]);
  await app.press("Next step");
  await expect(page.locator("[data-slot] span")).toHaveText(["−1", "4", "7", "4", "5"]);
  await app.press("Code", "Java");
  await expect(app.panel).toContainText("d = 2, i = 1, j = 3, left = 0, right = 4");
  await expect(page.locator("#listing .now").last()).toContainText("Math.max(left, right)");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.press("Copy code");
  await expect(app.panel).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("public class Main");

  await app.open("#/series?more=sum");
  await expect(page.locator(".terms td:last-child")).toHaveText(["1/2", "3/4", "7/8"]);
  await expect(app.panel).toContainText("no max at all");
});

for (const [width, height] of [
  [730, 600],
  [900, 600],
  [1024, 700],
  [1280, 720],
]) {
  test(`the table keeps its size and place from step to step at ${width} × ${height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of ["#/game?step=0", "#/series?step=0", "#/series?step=0&embed=1"]) {
      await app.open(link);
      const before = await page.getByRole("grid").boundingBox();
      for (let step = 0; step < 8; step++) {
        await app.press("Next step");
        expect(await page.getByRole("grid").boundingBox()).toEqual(before);
      }
    }
  });
}

test("a resize moves the cells to where a fresh page has them, and remakes none", async ({
  app,
  page,
}) => {
  await app.open("#/series");
  const cell = await app.cell(3, 1).elementHandle();
  const before = await cell.boundingBox();
  await page.setViewportSize({ width: 900, height: 560 });
  await expect.poll(() => cell.boundingBox()).not.toEqual(before);
  const fresh = await page.context().newPage();
  await fresh.setViewportSize({ width: 900, height: 560 });
  await fresh.goto(page.url());
  await expect
    .poll(() => cell.boundingBox())
    .toEqual(await fresh.locator('[data-cell="3,1"]').boundingBox());
});

test("One row looks back at a cell without moving the fill", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2&step=end");
  await app.cell(0, 1).click();
  await page.getByRole("button", { name: /Go deeper/ }).click();
  await expect(page.locator("[data-slot] span")).toHaveText(["4", "5", "2"]);
  await app.expectStep(6);
  await app.cell(0, 1).click();
  await expect(page.locator("[data-slot] span")).toHaveText(["−2", "3", "2"]);
  await expect(page.locator("[data-move]")).toHaveCount(3);
});

test("Sum neither gives an answer away nor cites an empty lattice", async ({ app, page }) => {
  await app.open("#/series");
  await page.getByRole("button", { name: /Go deeper/ }).click();
  await app.press("Sum");
  await app.field("Wins needed").selectText();
  await page.keyboard.type("30");
  await expect(app.panel).toContainText("as the lattice has at P(3, 1)");
  await expect(app.cell(3, 1)).toHaveAttribute("data-value", /\d/);

  await app.open("#/series?step=0&more=sum");
  await expect(app.panel).toContainText("7/8");
  await expect(app.panel).not.toContainText("as the lattice has");
  await app.open("#/series?step=8&more=sum&pause=1");
  await expect(page.locator(".terms td:last-child")).toHaveText(["?", "?", "?"]);
  await expect(app.panel).not.toContainText("7/8");
});

test("the code does not call an empty table full", async ({ app }) => {
  await app.open("#/game?step=0&more=code");
  await expect(app.panel).toContainText("Nothing has run yet.");
});
