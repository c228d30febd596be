// What the default screen leaves out, and how the reader gets it back.
import { expect, PHONE, test } from "../support/test.js";

const CONTROLS = "button, a, summary, input, select, textarea";

/** The controls in sight, besides the header, the player and the picture. A switch is one. */
const controls = (page) =>
  page.locator(".toolbar, .panel").evaluateAll((parts, selector) => {
    const all = parts.flatMap((part) => [...part.querySelectorAll(selector)]);
    const inSight = all.filter((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    return new Set(inSight.map((it) => it.closest(".segments") ?? it)).size;
  }, CONTROLS);

test("no first screen has more than eight controls, and none a heat legend", async ({
  app,
  page,
}) => {
  for (const link of ["#/game", "#/series", "#/dp?problem=knapsack", "#/dp?problem=viterbi"]) {
    await app.open(link);
    expect(await controls(page), link).toBeGreaterThan(3);
    expect(await controls(page), link).toBeLessThanOrEqual(8);
    expect((await page.locator(".toolbar").boundingBox()).height, link).toBeLessThan(60);
    await expect(page.locator(".ramp")).toHaveCount(0);
  }
  await app.open("#/series?n=80");
  await expect(page.locator(".ramp")).toBeVisible();
});

test("the inputs that are drawn open on a press, and then stay", async ({ app }) => {
  await app.open("#/dp?problem=house-robber");
  const [field, drawing] = [app.field("nums"), app.button("Type the inputs")];
  await expect(field).toHaveCount(0);
  await app.unfold();
  await expect(field).toBeFocused();
  await field.fill("1, x");
  await expect(app.alert).toBeVisible();
  await field.fill("1, 2");
  await expect(field).toBeFocused();
  await expect(drawing).toHaveCount(0);
});

test("a field stays when what is typed brings the drawing back", async ({ app, page }) => {
  await app.open(`#/dp?problem=house-robber&in.nums=${Array(300).fill(1)}`);
  await expect(page.locator("[data-drawing]")).toHaveCount(0);
  await app.field("nums").fill("1, 2");
  await expect(page.locator("[data-drawing]")).toBeVisible();
  await expect(app.field("nums")).toBeFocused();
});

test("where no drawing can be edited, nothing is folded", async ({ app }) => {
  for (const rest of ["view=recursion", "view=practice", "embed=1"]) {
    await app.open(`#/dp?problem=house-robber&${rest}`);
    await expect(app.field("nums")).toBeVisible();
  }
});

test("a cell's options are one tab stop, and each shows its choice", async ({ app, page }) => {
  await app.open("#/dp?problem=knapsack&step=20&by=cell");
  const [options, drawing] = [page.locator(".branch"), page.locator("[data-drawing]")];
  await expect(page.locator(".branch[tabindex='0']")).toHaveCount(1);
  await options.first().focus();
  const left = await drawing.innerHTML();
  await page.keyboard.press("ArrowDown");
  await expect(options.last()).toBeFocused();
  await expect.poll(() => drawing.innerHTML()).not.toBe(left);
  await options.first().hover();
  await expect.poll(() => drawing.innerHTML()).toBe(left);
  await app.expectStep(20);
});

test("a traceback lists only choices, one for each press", async ({ app, page }) => {
  await app.open("#/dp?problem=matrix-chain&in.dims=3,5,2,6,4&step=10");
  for (const moves of [1, 2, 3]) {
    await app.press("Next step");
    await expect(page.locator("[data-move]")).toHaveCount(moves);
    await expect(page.getByText(`Move ${moves} of 3`)).toBeVisible();
  }
  await expect(app.panel).not.toContainText("A base case");
});

test("the whole library is in sight on a laptop, and the bar is short on a phone", async ({
  app,
  page,
}) => {
  await app.open("#/dp?problem=viterbi");
  await page.getByTitle("Choose a problem").click();
  for (const card of await page.locator(".problem-cards button").all())
    await expect(card).toBeInViewport();
  await page.keyboard.press("Escape");
  await page.setViewportSize(PHONE);
  expect((await page.locator(".toolbar").boundingBox()).height).toBeLessThan(150);
});
