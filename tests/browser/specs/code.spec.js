// Go deeper: the code in three stages, and the ways on to More problems.
import { expect, test } from "../support/test.js";

const now = (page) => page.locator("#listing .now");

test("each stage marks what it adds, and a link keeps the stage", async ({ app, page }) => {
  await app.open("#/game?step=8&more=code");
  await expect(now(page).last()).toContainText("dp[i][j] = max(left, right)");
  await app.press("Memoised");
  await page.reload();
  await expect(page.locator("#listing .new")).toHaveText([
    "memo = {}",
    "if (i, j) in memo:",
    "return memo[i, j]",
    "memo[i, j] = result",
  ]);
  await app.press("Plain recursion");
  await expect(page.locator("#listing")).not.toContainText("memo");
});

test("the code follows the calls, and the Memoise switch", async ({ app, page }) => {
  await app.open("#/game?nums=3,9,1,2&view=recursion&call=4");
  await page.getByRole("button", { name: "Go deeper: code" }).click();
  await expect(app.button("Plain recursion")).toHaveAttribute("aria-pressed", "true");
  await expect(now(page).last()).toContainText("result = nums[i]");
  await app.field("Memoise").check();
  await expect(app.button("Memoised")).toHaveAttribute("aria-pressed", "true");
  await app.open("#/game?nums=3,9,1,2&view=recursion&memo=1&call=7&more=code");
  await expect(now(page).last()).toContainText("return memo[i, j]");
});

test("an edited recurrence has code with the same numbers", async ({ app, page }) => {
  await app.open("#/game?nums=4,7,2");
  await page.getByRole("button", { name: /Go deeper.*edit this recurrence/ }).click();
  await app.press("Edit this recurrence");
  await expect(app.field("Program")).toHaveValue(/def dp\(i, j\)/);
  await page.getByRole("button", { name: "Go deeper: code" }).click();
  await expect(page.locator("#listing")).toContainText("nums = [4, 7, 2]");
  await expect(now(page)).toHaveText(["dp[i][j] = nums[i]"]);
  await app.press("Next step");
  await expect(now(page).nth(1)).toContainText("nums[i] - dp[i + 1][j]");
});

test("variants open, except from a locked embed", async ({ app, page }) => {
  await app.open("#/series?more=row");
  await app.press("Win by two");
  await expect(page).toHaveURL(/#\/dp\?.*series-by-two/);
  await app.open("#/series?more=row&embed=1&tabs=1&lock=1");
  await expect(app.panel).toContainText("One row is enough");
  await expect(app.button("Edit this recurrence")).toHaveCount(0);
});

test("Present shows the whole listing", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const code of ["game?lang=cpp", "series?lang=java&stage=memo", "dp?problem=edit-distance"]) {
    await app.open(`#/${code}&step=9&more=code&present=1`);
    const lines = page.locator("#listing .line:not(.routine)");
    await expect(lines.first()).toBeInViewport({ ratio: 0.95 });
    await expect(lines.last()).toBeInViewport({ ratio: 0.95 });
  }
});
