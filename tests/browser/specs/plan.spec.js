// The recurrence card, the first screens, and how Present uses its room.
import { expect, PHONE, test } from "../support/test.js";

const card = (page) => page.locator("[data-plan]");
const colourOf = (part) => part.evaluate((it) => getComputedStyle(it).color);

test("each first screen states the problem, and the player starts the fill", async ({
  app,
  page,
}) => {
  const idea = ["Dynamic programming", "subproblem"];
  for (const [link, said, button, step] of [
    ["#/game", ["Can the first player win?", "The larger total wins", ...idea], "Next step", 7],
    ["#/dp?problem=edit-distance", ["Turn one word into another"], "Next step", 16],
    ["#/series", ["how likely is A to win the match?", "Press Play", ...idea], "Play", 8],
  ]) {
    await app.open(link);
    for (const words of said) await expect(app.panel).toContainText(words);
    await expect(card(page)).toBeInViewport({ ratio: 0.99 });
    await app.press(button);
    await app.expectStep(step);
  }
  await app.open("#/game");
  await page.getByRole("link", { name: "New to this? Take the tour" }).click();
  await expect(page.locator("[data-stop]")).toHaveAttribute("data-stop", "1");
});

test("the card stays put to the last move, in the colours of the terms", async ({ app, page }) => {
  await app.open("#/game?step=7&by=cell");
  await expect(card(page)).toContainText(
    "dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])",
  );
  expect(await colourOf(card(page).locator(".term i").last())).toBe(
    await colourOf(page.locator(".branch").last()),
  );
  const box = await card(page).boundingBox();
  for (let step = 0; step < 7; step++) {
    await app.press("Next step");
    expect(await card(page).boundingBox()).toEqual(box);
  }
  await app.press("Recursion");
  await expect(card(page)).toContainText("dp[i+1][j]");
});

test("the card keeps back what an exercise asks for", async ({ app, page }) => {
  await app.open("#/game?view=practice&ask=value");
  await expect(card(page)).toContainText("best lead");
  await expect(card(page)).not.toContainText("max");
  await app.press("Hint", "Another hint");
  await expect(card(page)).toContainText("max");
  await app.open("#/game?view=practice&task=write");
  await expect(card(page)).toHaveCount(0);
  await app.open("#/game?view=practice&task=order");
  await expect(card(page)).toContainText("dp[i+1][j]");
  await expect(card(page)).not.toContainText(/Order|Time/);
});

test("a clicker reveals the card line by line, and a reload keeps its place", async ({
  app,
  page,
}) => {
  await app.open("#/game?present=1");
  await app.menu("Options");
  await app.field("Recurrence line by line").check();
  const terms = card(page).locator(".term");
  await page.keyboard.press("PageDown");
  await expect(terms.first()).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/lines=2/);
  await page.reload();
  await expect(terms.first()).toBeVisible();
  await expect(terms.last()).toBeHidden();
  await app.expectStep(4);
});

test("on a phone the card is one line, which unfolds as far as its LaTeX", async ({
  app,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await app.open("#/game?step=7");
  expect((await card(page).boundingBox()).height).toBeLessThan(40);
  await app.press("More");
  await expect(card(page).getByText("O(n) with one row")).toBeVisible();
  await expect(app.field("LaTeX")).toHaveValue(/\\begin\{cases\}/);
});

test("of many terms a page is listed, and the one pointed at is coloured", async ({
  app,
  page,
}) => {
  await app.open("#/dp?problem=matrix-chain&in.dims=6,2,7,3,5,2,4,8,3&step=end&cell=0,7");
  const terms = page.locator(".branch");
  await expect(terms).toHaveCount(5);
  await terms.nth(2).hover();
  await expect(terms.nth(2)).toHaveClass(/second/);
  await terms.nth(3).focus();
  await expect(terms.nth(3)).toHaveClass(/second/);
  await app.press("Later");
  await expect(app.panel).toContainText("Terms 6 to 7 of 7");
});

test("Present shows the whole panel without scrolling, in large type", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const link of ["#/game?step=9", "#/series?step=12", "#/dp?problem=knapsack&step=20"]) {
    await app.open(`${link}&present=1`);
    await expect(page.locator(".branch").last()).toBeInViewport({ ratio: 0.99 });
    expect(await app.panel.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    const equation = card(page).locator(".equation");
    const size = await equation.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    expect(size, link).toBeGreaterThan(20);
  }
});
