// What the pictures show, and how they move.
import { expect, PHONE, test } from "../support/test.js";

/** Notes each animation and transition that starts in the picture, and gives a way to ask. */
async function watchMotion(page) {
  await page.evaluate(() => {
    window.moved = [];
    const note = ({ target, animationName, propertyName }) => {
      if (!target.closest(".picture")) return;
      window.moved.push(target.dataset.label ?? animationName ?? propertyName);
    };
    addEventListener("animationstart", note);
    addEventListener("transitionrun", note);
  });
  return () =>
    page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return window.moved.toSorted();
    });
}

async function isWithin(inner, outer) {
  const [small, large] = [await inner.boundingBox(), await outer.boundingBox()];
  const fits = (start, length) =>
    small[start] >= large[start] && small[start] + small[length] <= large[start] + large[length];
  return fits("x", "width") && fits("y", "height");
}

test.use({ reducedMotion: "no-preference" });

test("the first table says what each cell stands for, and where the answer goes", async ({
  app,
  page,
}) => {
  await app.open("#/game");
  await expect(app.cell(1, 3)).toHaveAttribute("data-caption", "9 1 2");
  await expect(page.locator(".picture")).toContainText("from i = 0");
  await expect(page.locator(".picture")).toContainText("to j = 3");
  const mark = page.locator(".picture").getByText("the answer");
  expect(await isWithin(mark, app.cell(0, 3))).toBe(true);
  await app.press("Last step");
  await expect(mark).toHaveCount(0);
});

test("the values that a cell reads travel into it, unheard", async ({ app, page }) => {
  await app.open("#/game?step=7");
  const moved = await watchMotion(page);
  await app.press("Next step");
  await expect(app.cell(1, 3)).toHaveAttribute("data-value", "8");
  await expect.poll(moved).toEqual(["1", "8"]);
  await expect(page.locator("[data-value]")).toHaveCount(9);
  await expect(page.locator(".flights")).toHaveText("");
  await app.press("Previous step");
  await expect(page.locator(".flights > *")).toHaveCount(0);
});

test("nothing travels on a drag of the timeline, or under reduced motion", async ({
  app,
  page,
}) => {
  await app.open("#/game?step=0&by=cell");
  const moved = await watchMotion(page);
  const { x, y, width, height } = await app.field("Timeline").boundingBox();
  await page.mouse.move(x + 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 20 });
  await page.mouse.up();
  await expect(app.cell(0, 1)).toHaveAttribute("data-value", "6");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.press("Next step");
  expect(await moved()).toEqual([]);
});

test("recursion names its subproblems, and a memoised subtree folds", async ({ app, page }) => {
  await app.open("#/game?view=recursion");
  await expect(page.locator(".tree").getByText("9 1", { exact: true })).toHaveCount(2);
  const moved = await watchMotion(page);
  await app.field("Memoise").check();
  await expect.poll(moved).toEqual(["fold"]);
});

for (const start of ["#/game?", "#/series?", "#/dp?problem=edit-distance&"]) {
  test(`one click makes the waste plain on ${start}`, async ({ app, page }) => {
    await app.open(`${start}view=recursion`);
    await app.press("Try a larger example");
    await expect(app.panel).toContainText(/10 million calls a second.* about \d+ (hours|days)/);
    await expect(app.button("Try a larger example")).toHaveCount(0);
    const calls = await page.locator("[data-calls]").getAttribute("data-calls");
    await expect(page).toHaveURL(/nums=|n=21|in\.a=/);
    await page.reload();
    await expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", calls);
  });
}

test("a taken coin goes to its player, on a phone", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/game?view=challenge&nums=3,9,1,2");
  const arena = page.getByRole("group", { name: "The row" });
  const coin = (number) => arena.locator(".coin").getByText(number, { exact: true });
  const [mine, theirs] = [arena.locator(".seat").first(), arena.locator(".seat").last()];
  await expect(arena).toContainText("Your turn");
  const moved = await watchMotion(page);
  await app.press("2, the right end");
  await expect.poll(() => isWithin(coin("2"), mine)).toBe(true);
  await expect.poll(() => isWithin(coin("3"), theirs)).toBe(true);
  expect(await moved()).toEqual(["transform", "transform"]);
  await app.press("9, the left end");
  await expect(mine).toContainText("winner");
  await expect(arena).toContainText("You win 11 to 4");
  await app.press("Undo");
  await expect.poll(() => isWithin(coin("9"), arena.locator(".mat"))).toBe(true);
});
