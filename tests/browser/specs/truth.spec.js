// What is shown is true and whole.
import { row } from "../support/oracles.js";
import { expect, PHONE, test } from "../support/test.js";

test("rounded labels carry their sign, and fit their nodes on a phone", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  for (const show of ["", "&show=percent"]) {
    await app.open(`#/series?n=4&p=0.6${show}`);
    await expect(app.cell(0, 0)).toHaveText(show ? "≈71.0%" : "≈0.710");
    const spilling = await page.locator("[data-cell].round").evaluateAll((cells) =>
      cells.filter((cell) => {
        const text = document.createRange();
        text.selectNodeContents(cell);
        return text.getBoundingClientRect().width > cell.getBoundingClientRect().width;
      }),
    );
    expect(spilling).toEqual([]);
  }
});

test("the endings' bars keep their proportion beside long labels", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/series?n=101&p=0.6&score=100-99");
  const widths = await page
    .locator(".ending .fill")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  // A wins at once, A wins after a loss, and B wins twice.
  expect(widths[1] / widths[0]).toBeCloseTo(0.24 / 0.6, 2);
  expect(widths[2] / widths[0]).toBeCloseTo(0.16 / 0.6, 2);
});

test("a tree too large to draw still has its counts and Memoise", async ({ app }) => {
  await app.open(`#/game?nums=${row(70)}&view=recursion`);
  const saved = (2n ** 70n - 1n - 4831n).toLocaleString("en");
  await expect(app.panel).toContainText(`saves ${saved} of these calls, and leaves 4,831`);
  await app.field("Memoise").check();
  await expect(app.panel).toContainText("4,831 when memoised");
});

test("the page prints in dark ink in the dark theme", async ({ app, page }) => {
  await app.open("#/series?theme=dark");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout").getByText("21/32")).toHaveCSS("fill", "rgb(0, 0, 0)");
  await expect(app.result).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("worksheets are made only for printing, and leave nothing behind", async ({ app, page }) => {
  await app.open("#/game");
  await app.press("Share", "Worksheet", "Seeded variants");
  await app.field("How many").clear();
  await app.field("How many").pressSequentially("200");
  await expect(page.getByText("200 sheets, for A4 or Letter")).toBeVisible();
  await expect(page.locator(".sheets .page")).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".printed .page")).toHaveCount(200);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator(".printed")).toHaveCount(0);
});

test("visits to Worksheet leak no nodes", async ({ app, page, browserName }) => {
  test.skip(browserName !== "chromium", "Only Chromium counts its nodes.");
  const tools = await page.context().newCDPSession(page);
  const nodesAfter = async (visits) => {
    for (let visit = 0; visit < visits; visit++) await app.press("Worksheet", "Link");
    await tools.send("HeapProfiler.collectGarbage");
    return (await tools.send("Memory.getDOMCounters")).nodes;
  };
  await app.open("#/game");
  await app.press("Share");
  const before = await nodesAfter(2);
  expect((await nodesAfter(5)) - before).toBeLessThan(100);
});

test("a click on the heat map picks a cell that is drawn", async ({ app, page }) => {
  await app.open(`#/game?nums=${row(1000)}&step=end`);
  const map = await page.locator(".cells canvas").boundingBox();
  for (let shift = 0; shift < 6; shift++) {
    const before = page.url();
    await page.mouse.click(map.x + map.width * 0.7 + shift * 7, map.y + map.height * 0.2);
    await expect(page).not.toHaveURL(before);
    await expect(page).toHaveURL(/cell=/);
    const [i, j] = page
      .url()
      .match(/cell=(\d+),(\d+)/)
      .slice(1)
      .map(Number);
    expect((j - i + 1) % 2).toBe(0);
  }
});
