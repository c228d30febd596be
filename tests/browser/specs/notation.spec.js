// A library problem's card and working, in a textbook's notation.
import { expect, PHONE, test } from "../support/test.js";

const card = (page) => page.locator("[data-plan]");

test("the card has every case and name, and the step says why", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("#/dp?problem=knapsack&step=32&by=cell");
  for (const words of ["K(i, w) = 0 if i = 0", "if wi > w", "wi is the weight of item i"]) {
    await expect(card(page)).toContainText(words);
  }
  await expect(card(page).locator(".opening")).toBeVisible();
  await expect(card(page).locator(".glossary sub").first()).toBeVisible();
  await expect(app.panel.getByText("Why row 2?")).toBeInViewport({ ratio: 0.99 });
});

test("a question about a cell comes without its why", async ({ app }) => {
  await app.open("#/dp?problem=knapsack&step=31&by=cell&asking=1");
  await expect(app.panel).toContainText("Take item 3");
  await expect(app.panel).not.toContainText("Why row");
});

test("on a phone no recurrence is cut short", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  for (const id of ["knapsack", "matrix-chain", "floyd-warshall", "game-greedy"]) {
    await app.open(`#/dp?problem=${id}&step=end`);
    const equation = card(page).locator(".equation");
    expect(await equation.evaluate((it) => it.scrollWidth - it.clientWidth), id).toBe(0);
  }
});
