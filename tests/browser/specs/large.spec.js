import { asNumber, chance, lead, row } from "../support/oracles.js";
import { expect, test } from "../support/test.js";

const paintedShare = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((byte, index) => index % 4 === 3 && byte === 255).length / (data.length / 4);
  });

test("10,000 numbers past 2^53: the verdict, the map, any cell and the moves", async ({
  app,
  page,
}) => {
  const nums = row(10_000, 1e6).map((number, index) => (index % 2 ? number - 1e12 : 1e12 - number));
  await app.open("#/game");
  await app.field("Numbers").fill(`10000\n${nums.join("\n")}`);
  await expect(app.result).toHaveAttribute("data-margin", `${lead(nums)}`);
  expect(lead(nums) > 2n ** 53n).toBe(true);
  expect(await paintedShare(page)).toBeCloseTo(0.5, 1);

  await expect(page.locator("[data-move='10000']")).toBeInViewport();
  await page
    .getByRole("region", { name: "Optimal moves" })
    .evaluate((list) => (list.scrollTop = -list.scrollHeight));
  await expect(page.locator("[data-move='1']")).toBeInViewport();
  expect(await page.locator("[data-move]").count()).toBeLessThan(30);

  await app.field("Go to cell").fill("1234, 8765");
  await app.field("Go to cell").press("Enter");
  await expect(app.cell(1234, 8765)).toHaveAttribute(
    "data-value",
    `${lead(nums.slice(1234, 8766))}`,
  );
  await expect(app.cell(1234, 8765)).toBeInViewport();
  await expect(app.panel).toContainText("nums[1234] − dp[1235][8765]");
  expect(await page.locator("[data-cell]").count()).toBeLessThan(600);

  await app.press("Fit all");
  await app.field("Timeline").fill("2929");
  await expect.poll(() => paintedShare(page)).toBeCloseTo(0.25, 1);
});

test("the keyboard, the wheel, a drag and a pinch all lead down to numbered cells", async ({
  app,
  page,
}) => {
  const nums = row(600);
  const [view, cells] = [page.locator(".scroller"), page.locator("[data-cell]")];
  await app.open(`#/game?nums=${nums}&step=end&cell=100,400`);
  await view.focus();
  // All in one task, as when keys repeat faster than the page renders.
  await view.evaluate((view) =>
    [..."++++"].forEach((key) => view.dispatchEvent(new KeyboardEvent("keydown", { key }))),
  );
  await page.keyboard.press("Shift+ArrowRight");
  await expect(app.cell(100, 410)).toHaveAttribute("aria-selected", "true");
  await expect(app.cell(100, 410)).toBeInViewport();

  const before = await view.evaluate((view) => view.scrollLeft);
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 5 });
  await page.mouse.up();
  await expect.poll(() => view.evaluate((view) => view.scrollLeft)).toBe(before + 300);

  await app.press("Fit all");
  await expect(cells).toHaveCount(0);
  await page.mouse.move(600, 250);
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 14; turn++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(cells.first()).toBeAttached();

  await app.press("Fit all");
  const touch = await page.context().newCDPSession(page);
  const fingers = (type, gap) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: gap
        ? [
            { x: 550 - gap, y: 250, id: 1 },
            { x: 550 + gap, y: 250, id: 2 },
          ]
        : [],
    });
  await fingers("touchStart", 20);
  for (const gap of [25, 40, 60, 90, 140]) await fingers("touchMove", gap);
  await fingers("touchEnd");
  await expect(page).toHaveURL(/zoom=[1-9]/);
});

test("n = 1,000 follows the slider, and never rounds an open match to 1", async ({ app }) => {
  await app.open("#/series?n=1000");
  await app.field("Drag p").fill("51");
  await expect
    .poll(async () => Number(await app.result.getAttribute("data-probability")))
    .toBeCloseTo(asNumber(chance(1000, 1000, 51, 100)), 12);
  await app.field("Drag p").fill("70");
  await expect(app.result).toHaveAttribute("data-probability", /^0\.9{70,}[0-8]\d+$/);
  await expect(app.panel).toContainText("1 − ");
});

test("input past a limit is refused with the limit named", async ({ app }) => {
  await app.open("#/game?nums=1,5,2");
  await app.field("Numbers").fill(row(10_001).join(" "));
  await expect(app.alert).toContainText("10,001 numbers; the limit is 10,000");
  await app.field("Numbers").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1 ".repeat(25_000_000));
    field.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await expect(app.alert).toContainText("1 MB");
  await app.expectNums([1, 5, 2]);
});

test("a view that cannot show a large input says what it needs", async ({ app, page }) => {
  await app.open(`#/game?nums=${row(100)}&view=recursion`);
  await expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", `${2n ** 100n - 1n}`);
  for (const [view, most] of [
    ["Recursion", 60],
    ["Challenge", 40],
    ["Practice", 12],
  ]) {
    await app.press(view);
    await expect(page.locator(".picture")).toContainText(`at most ${most} numbers`);
  }
  await app.press("Use a small example");
  await expect(app.panel).toContainText("Which cell can be filled next?");
  await app.press("Bring back the long row");
  await app.expectNums(row(100));
});

test("zooming in to numbered cells exports those cells", async ({ app, page }) => {
  await app.open("#/series?n=100&score=50-50");
  await app.press("Zoom in", "Zoom in");
  await expect(app.cell(50, 50)).toBeInViewport();
  await app.press("Share", "Export");
  await expect(page.getByRole("dialog")).toContainText("41 × 41 cells around P(50, 50)");
});
