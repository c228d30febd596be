// The tab Your code, by the names that docs/hooks.md promises.
import AxeBuilder from "@axe-core/playwright";

import { paste, STAIRS } from "../support/programs.js";
import { expect, overflow, PHONE, test } from "../support/test.js";

// It counts c up, so it packs an item twice: 9, where the best is 7.
const KNAPSACK = `def best(weights, values, capacity):
    dp = [0] * (capacity + 1)
    for i in range(len(weights)):
        for c in range(weights[i], capacity + 1):
            dp[c] = max(dp[c], dp[c - weights[i]] + values[i])
    return dp[capacity]

weights = [2, 3]
values = [3, 4]
capacity = 6
print(best(weights, values, capacity))`;

const JUDGED = `n = int(input())
dp = [1] * (n + 1)
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[n])`;

const PADDING = "# Nothing happens on this line.\n".repeat(300);

async function openWith(app, page, source) {
  await app.open("#/code");
  await paste(page, app.field("Program"), source);
  await expect(page.getByRole("grid")).toBeVisible();
}

async function expectAccessible(page) {
  const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect((await overflow(page))[0]).toBe(0);
}

const expectAnswer = (app, answer) => expect(app.result).toHaveAttribute("data-answer", answer);

test("it opens empty and focused, and an example is one click away", async ({ app, page }) => {
  await app.open("#/code");
  await expect(app.field("Program")).toBeFocused();
  await expect(app.field("Program")).toBeEmpty();
  await expect(page.locator("[data-language=python]")).toHaveCount(1);
  await expectAccessible(page);
  await page.locator(".welcome button").first().click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("the arrow keys pass through the empty tab", async ({ app, page }) => {
  await app.open("");
  await page.getByRole("tab", { selected: true }).press("End");
  await expect(app.field("Program")).toBeVisible();
  await expect(page.getByRole("tab", { name: "Your code" })).toBeFocused();
});

test("a write lights its line, and its terms have their cards' colours", async ({ app, page }) => {
  await openWith(app, page, KNAPSACK);
  await app.press("Next step", "Next step");
  const line = page.locator("[data-line]");
  await expect(line).toHaveAttribute("data-line", "5");
  const cell = page.locator('[data-table="dp"][data-args="4"][data-pass="1"]');
  await expect(cell).toHaveAttribute("data-value", "6");
  await expect(page.locator("[data-read]")).toHaveCount(2);
  for (const role of [".first", ".second"]) {
    const colour = await app.panel.locator(role).evaluate((card) => getComputedStyle(card).color);
    await expect(line.locator(role).first()).toHaveCSS("color", colour);
  }
  await expectAccessible(page);
  await app.press("Last step");
  await expectAnswer(app, "9");
  await app.field("capacity").fill("5");
  await app.press("Last step");
  await expectAnswer(app, "7");
});

test("standard input has a field only while it is read", async ({ app, page }) => {
  await openWith(app, page, STAIRS);
  await expect(app.field("Standard input")).toHaveCount(0);
  await paste(page, app.field("Program"), JUDGED);
  await app.field("Standard input").fill("6\n");
  await app.press("Last step");
  await expectAnswer(app, "13");
});

test("Meant to solve follows the code from wrong to right", async ({ app, page }) => {
  await openWith(app, page, KNAPSACK);
  await app.field("Meant to solve").selectOption("knapsack");
  await expect(app.feedback).toHaveAttribute("data-feedback", "wrong", { timeout: 60_000 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
  await expectAccessible(page);
  const mended = KNAPSACK.replace("weights[i], capacity + 1", "capacity, weights[i] - 1, -1");
  await paste(page, app.field("Program"), mended);
  await expect(app.feedback).toHaveAttribute("data-feedback", "right", { timeout: 60_000 });
});

test("the lit line comes into view, but never at the cost of the caret", async ({ app, page }) => {
  await openWith(app, page, `${PADDING}${KNAPSACK}\n${PADDING}`);
  const [program, line] = [app.field("Program"), page.locator("[data-line]")];
  await app.press("Next step");
  await expect(line).toBeInViewport();
  await program.press("ControlOrMeta+Home");
  await page.keyboard.type("#!");
  await expect(page.locator("[data-running]")).toHaveCount(0);
  await expect(page.locator('[data-number="1"]')).toBeInViewport();
  await page.keyboard.press("PageDown");
  await expect(line).toBeInViewport();
  await expect(program).toHaveJSProperty("selectionStart", 2);
});

test("Edit opens a copy at its recurrence, and the tab keeps it", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 480 });
  await app.open("#/dp?problem=alignment");
  await app.edit();
  await expect(page.locator(".code-line", { hasText: "return max(" })).toBeInViewport();
  await paste(page, app.field("Program"), STAIRS);
  await page.getByRole("tab", { name: "More problems" }).click();
  await expect(app.field("Program")).toHaveCount(0);
  await page.getByRole("tab", { name: "Your code" }).click();
  await expect(app.field("Program")).toHaveValue(STAIRS);
});

test("a phone shows the lit line, the table and the explanation at once", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await openWith(app, page, KNAPSACK);
  await app.press("Next step", "Next step");
  const card = page.locator(".branch").last();
  for (const part of [page.locator("[data-line]"), page.getByRole("grid"), card]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const { y, height } = await card.boundingBox();
  expect(y + height).toBeLessThan((await page.locator(".player").boundingBox()).y);
  await expectAccessible(page);
  await app.press("Unfold the code");
  await expect(app.button("Indent")).toBeVisible();
});

test("on a phone, a verdict folds to its headline and its buttons", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await openWith(app, page, KNAPSACK);
  await page.getByLabel("Meant to solve").selectOption("knapsack");
  await app.press("Go to dp[4]");
  await expect(app.button("Show the smallest input that fails")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("[data-mistake]")).toBeHidden();
  await app.press("Unfold the code");
  await expect(page.locator("[data-mistake]")).toBeVisible();
});

test("Present does not offer an earlier program", async ({ app, page }) => {
  await openWith(app, page, KNAPSACK);
  await paste(page, app.field("Program"), STAIRS);
  await expect(page.locator(".undo")).toBeVisible();
  await app.press("Present");
  await expect(page.locator(".undo")).toHaveCount(0);
});

test("on a phone, Recursion gives the menus' room to the tree", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/code?problem=lcs&view=recursion");
  await app.press("Next step");
  await expect(page.getByLabel("Meant to solve")).toBeHidden();
  await expect(page.locator(".story")).toBeInViewport();
  const tree = await page.locator(".picture").boundingBox();
  expect(tree.height).toBeGreaterThan(tree.y);
  await app.press("Table");
  await expect(page.getByLabel("Meant to solve")).toBeVisible();
});

test("Present shows the code, and leaves every key to the player", async ({ app, page }) => {
  await openWith(app, page, KNAPSACK);
  await app.press("Present");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Inputs" })).toContainText("capacity = 6");
  await page.getByRole("region", { name: "Program" }).press("ArrowRight");
  await expect(page.locator("[data-line]")).toBeInViewport();
  await app.press("Exit");
  await expect(app.field("Program")).toHaveValue(KNAPSACK);
});

test("a program is still listed once its offer is dismissed", async ({ app, page }) => {
  await openWith(app, page, KNAPSACK);
  await paste(page, app.field("Program"), JUDGED);
  await expect(page.locator(".undo")).toContainText("best");
  await app.press("Dismiss");
  await page.reload();
  await page.locator(".examples summary").click();
  await expect(page.locator(".undo")).toHaveCount(0);
  await app.press("best 11 lines");
  await expect(app.field("Program")).toHaveValue(KNAPSACK);
});

test("sound code is not marked, and one fault gets one box", async ({ app, page }) => {
  await app.open("#/code");
  await paste(page, app.field("Program"), "n = 7");
  await expect(page.locator(".notes")).toContainText("no table");
  await expect(page.locator(".marked, [role=alert]")).toHaveCount(0);
  await paste(page, app.field("Program"), KNAPSACK.replace("capacity + 1):", "capacity + 2):"));
  await expect(page.locator("[data-warning] [role=alert]")).toContainText(/line 5.*IndexError/);
  await expect(page.locator(".notes > *")).toHaveCount(1);
});

test("a tall table is whole, with the newest move in view", async ({ app, page }) => {
  const source = `dp = [[1] * 14 for _ in range(14)]
for i in range(1, 14):
    for j in range(1, 14):
        dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]) + 1
print(dp[13][13])`;
  await page.setViewportSize({ width: 1280, height: 720 });
  await openWith(app, page, source);
  await app.press("Last step");
  for (const part of ['[data-args="0,0"]', '[data-args="13,13"]', ".traceback .now"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
  }
});
