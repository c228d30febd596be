// The current thing is in view and in reach: on a phone, at 200% zoom and by clicker.
import { row } from "../support/oracles.js";
import { expect, host, iframe, overflow, PHONE, test } from "../support/test.js";

const WHOLLY = { ratio: 0.95 };
const SIDEWAYS = { width: 640, height: 360 };

/** Waits until a finger on the middle of the cell would touch it, and no band or bar over it. */
function expectUncovered(cell) {
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  };
  return expect.poll(() => cell.evaluate(isOnTop)).toBe(true);
}

async function press(page, key, times) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("the table follows the asked cell, whatever was selected", async ({ app, page }) => {
    await app.open(`#/game?nums=${row(12)}&view=practice&ask=value`);
    await app.cell(0, 0).click();
    for (let question = 0; question < 12; question++) {
      await expectUncovered(page.locator("[data-asked]"));
      await app.press("Hint", "Another hint", "Show the answer");
      await page.evaluate(() => scrollTo(0, 0));
    }
  });

  test("the lattice follows a match played by hand", async ({ app, page }) => {
    await app.open("#/series?n=7&view=simulate&score=0-0");
    await app.cell(0, 0).click();
    for (let wins = 1; wins <= 7; wins++) {
      await app.press("B wins a game");
      await page.evaluate(() => scrollTo(0, 0));
      await expectUncovered(app.cell(0, wins));
    }
  });

  test("One row follows the slot that was written", async ({ app, page }) => {
    await app.open(`#/game?nums=${row(12)}&by=cell&step=12&more=row`);
    for (let step = 13; step < 26; step++) {
      await page.keyboard.press("PageDown");
      await app.expectStep(step);
      await expect(page.locator(".slots .current")).toBeInViewport(WHOLLY);
    }
  });

  test("no number is cut in the moves, or broken in the sum", async ({ app, page }) => {
    for (const nums of ["777815870,912345678,888888888,123456789", "-1000000000000,999999999999"]) {
      await app.open(`#/game?nums=${nums},${nums},${nums}&step=end`);
      const spill = await page.locator(".moves").evaluate((it) => it.scrollWidth - it.clientWidth);
      expect(spill).toBe(0);
    }
    await app.open("#/series?n=8&p=1/4&score=0-0&more=sum");
    const lines = await page.locator(".terms td:nth-child(n+3)").evaluateAll((cells) =>
      cells.map((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
      }),
    );
    expect(new Set(lines)).toEqual(new Set([1]));
    expect(await app.panel.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  test("an embed 640 px high leaves room for the explanation", async ({ page }) => {
    for (const link of ["#/game?nums=0,0,7,6,5,6,1,4&embed=1", "#/series?n=7&embed=1"]) {
      const app = await host(page, iframe(link, 'width="374" height="640"'));
      expect((await app.panel.boundingBox()).height).toBeGreaterThan(150);
    }
  });
});

test("an embed follows the current line of code, and leaves its host still", async ({ page }) => {
  const frame = iframe("#/game?step=9&more=code&lang=cpp&embed=1", 'width="800" height="460"');
  const app = await host(
    page,
    `<div style="height: 600px"></div>${frame}<p style="height: 900px">`,
  );
  await app.expectStep(9);
  await app.button("First step").dispatchEvent("click");
  await app.button("Last step").dispatchEvent("click");
  await app.expectStep(10);
  const line = await app.panel.locator("pre .now").last().boundingBox();
  const panel = await app.panel.boundingBox();
  expect(line.y + line.height).toBeLessThan(panel.y + panel.height);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("at 200% zoom the whole default table, its explanation and Next show", async ({
  app,
  page,
}) => {
  await page.setViewportSize(SIDEWAYS);
  for (const link of ["#/game?step=9", "#/series"]) {
    await app.open(link);
    expect(await overflow(page)).toEqual([0, 0]);
    for (const cell of await page.locator("[data-cell]").all()) await expectUncovered(cell);
    await expect(app.panel.getByRole("heading").first()).toBeInViewport(WHOLLY);
    await expect(app.button("Next step")).toBeInViewport(WHOLLY);
  }
});

for (const link of [
  "#/game?view=challenge",
  "#/game?view=challenge&played=LL",
  "#/series?view=simulate&games=AB&runs=10",
]) {
  test(`no button drops the focus: ${link}`, async ({ app, page }) => {
    const buttons = page.locator(".stage button:visible, header > button:last-child");
    await app.open(link);
    const count = await buttons.count();
    expect(count).toBeGreaterThan(4);
    for (let index = 0; index < count; index++) {
      await app.open(link);
      const name = await buttons.nth(index).textContent();
      await buttons.nth(index).press("Enter");
      await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
      await expect(page.locator(":focus"), name).toHaveCount(1);
    }
  });
}

test("the first of 5,000 moves is one press away, and the scrubber keeps its width", async ({
  app,
  page,
}) => {
  await app.open(`#/game?nums=${row(5000)}&step=end`);
  await expect(page.locator("[data-move='5000']")).toBeInViewport({ timeout: 60_000 });
  const { width } = await app.field("Timeline").boundingBox();
  await app.press("Back to move 1");
  await expect(page.locator("[data-move]")).toHaveCount(1);
  expect((await app.field("Timeline").boundingBox()).width).toBe(width);
  await app.press("First step");
  await app.expectStep(0);
  expect((await app.field("Timeline").boundingBox()).width).toBe(width);
  await app.menu("Options");
  await app.press("First optimal move");
  await expect(app.panel).toContainText("Move 1:");
});

test("Escape or a second click lets go of a cell, but a clicker's Escape does not", async ({
  app,
  page,
}) => {
  const heading = app.panel.getByRole("heading");
  await app.open("#/game?nums=4,7,2,9,5&step=12");
  for (const letGo of [() => page.keyboard.press("Escape"), () => app.cell(0, 1).click()]) {
    await app.cell(0, 1).click();
    await expect(heading).toContainText("dp[0][1]");
    await letGo();
    await expect(heading).toContainText("dp[2][4]");
  }
  await app.open("#/game?nums=4,7,2,9,5&step=12&present=1");
  await app.cell(0, 1).click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await expect(heading).toContainText("dp[0][2]");
});

test("in Present the current move and the verdict stay in view", async ({ app, page }) => {
  await app.open(`#/game?nums=${row(14)}&step=105&present=1`);
  for (let move = 1; move <= 14; move++) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(`[data-move='${move}']`)).toBeInViewport({ ratio: 0.9 });
    await expect(app.result).toBeInViewport(WHOLLY);
  }
});

test("in a frame, a clicker gives hints, reveals, and takes the reveal back", async ({ page }) => {
  const app = await host(page, iframe("#/game?view=practice&ask=value&present=1&embed=1"));
  await app.panel.getByRole("heading").click();
  await page.keyboard.press("PageDown");
  await expect(app.panel.locator(".hint")).toHaveCount(1);
  await press(page, "PageDown", 2);
  await expect(app.cell(0, 1)).toHaveAttribute("data-value");
  await page.keyboard.press("PageUp");
  await expect(app.cell(0, 1)).toHaveAttribute("data-asked");
  await expect(app.cell(0, 1)).not.toHaveAttribute("data-value");
});

test("forced colours mark the current move and line of code", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  for (const link of ["#/game?step=end", "#/game?step=8&more=code"]) {
    await app.open(link);
    await expect(page.locator(".now").first()).toHaveCSS("outline-style", "solid");
  }
});

test("the ? key can be turned off, and stays off", async ({ app, page }) => {
  await app.open("#/game?nums=4,7,2,9,5&step=5");
  await page.keyboard.press("?");
  await app.field("The ? key shows this list").uncheck();
  await page.reload();
  await app.expectStep(5);
  await page.keyboard.press("?");
  await page.keyboard.press("PageDown");
  await app.expectStep(9);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Go to cell takes grouped digits, and its advice is true", async ({ app, page }) => {
  await app.open(`#/game?nums=${row(1300)}&step=end`);
  await app.field("Go to cell").pressSequentially("7");
  await page.keyboard.press("Enter");
  await expect(app.alert).toContainText("a row (0 to 1299) and a column (0 to 1299)");
  await app.field("Go to cell").clear();
  await app.field("Go to cell").pressSequentially("1,034, 1,221");
  await page.keyboard.press("Enter");
  await expectUncovered(app.cell(1034, 1221));
});
