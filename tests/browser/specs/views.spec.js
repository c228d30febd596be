// Each view, completed as a student would.
import { chance, lead, row } from "../support/oracles.js";
import { expect, test } from "../support/test.js";

test("recursion: repeats collapse to cache hits as the table fills", async ({ app, page }) => {
  await app.open("#/game?nums=3,9,1,2");
  await app.press("Recursion");
  await expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", "15");
  await app.field("Timeline").fill("9");
  await expect(app.panel).toContainText(
    "dp[1][2] was solved before, but is solved again with 3 calls",
  );
  await app.field("Memoise").check();
  await expect(app.panel).toContainText("dp[1][2] is in the table already");
  await app.press("First step", "Next step", "Next step", "Next step");
  await expect(page.locator("[data-value]")).toHaveText(["2"]);
  await app.press("Last step");
  await expect(page.locator("[data-value]")).toHaveCount(10);
});

test("recursion: a large tree is counted, and opens on demand", async ({ app, page }) => {
  await app.open("#/series?n=20&view=recursion");
  await expect(page.locator("[data-calls]")).toHaveAttribute("data-calls", "275693057639");
  const closed = page.locator(".tree [aria-expanded=false]");
  await expect(closed).toHaveCount(8);
  await closed.first().press("Enter");
  await expect(closed).toHaveCount(9);
});

test("challenge: a mistake is priced, linked to its cell, and undone", async ({ app, page }) => {
  await app.open("#/game?view=challenge");
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await app.press("Take left");
  await expect(page.locator("[data-loss='12']")).toContainText(
    "That gave away 12; the right end was better",
  );
  await app.press("See dp[0][3]");
  await expect(app.cell(0, 3)).toHaveAttribute("aria-selected", "true");
  await app.press("Undo", "Hint");
  await expect(app.panel).toContainText("the other player ends 8 ahead");
  await app.press("Take right", "Take left");
  await expect(app.panel).toContainText("You win 11 to 4");
  await expect(page.locator("[data-loss='0']")).toHaveCount(2);
  await app.press("Undo");
  await expect(page.locator(".turns")).toHaveJSProperty("start", 2);
});

test("challenge: either side, each opponent, ties, and a row where greedy loses", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=3,9,1,2&view=challenge");
  await app.field("Against").selectOption("Greedy");
  await app.field("You move").selectOption("Second");
  await app.press("Take left", "Take left");
  await expect(app.panel).toContainText("You win 10 to 5");
  await app.field("Numbers").fill("1 5 2");
  await app.field("Against").selectOption("Classmate");
  await app.press("Take left");
  await expect(app.panel).toContainText("Either end was as good");
  await expect(app.panel).toContainText("Player 2 to move");
  await app.press("Find a row where greedy loses");
  await page.getByText("Compare greedy").click();
  await expect(app.panel).toContainText(/larger end loses .* Best play wins/);
});

test("simulate: a match by hand, then by seeded chance, then 100,000 of them", async ({
  app,
  page,
}) => {
  await app.open("#/series?n=4&p=3/5&view=simulate&seed=7");
  await app.press("A wins a game", "B wins a game", "B wins a game");
  await expect(app.panel).toContainText(`At 1–2, A’s chance is ${chance(3, 2, 3, 5)}`);
  await app.press("Last step");
  const ending = await app.panel.getByRole("heading", { name: /wins the match/ }).textContent();
  await app.press("Previous step", "Next step");
  await expect(app.panel).toContainText(ending);
  await app.press("100,000");
  const won = await page.locator("[data-runs='100000']").getAttribute("data-won");
  expect(Math.abs(won - 71_021)).toBeLessThan(574);
  await page.reload();
  await expect(page.locator("[data-runs='100000']")).toHaveAttribute("data-won", won);
});

test("practice: all four kinds of question, with mistakes, a tie, hints and a reload", async ({
  app,
  page,
}) => {
  const expectReply = async (verdict, words) => {
    await expect(app.feedback).toHaveAttribute("data-feedback", verdict);
    await expect(app.feedback).toContainText(words);
  };
  const pick = async (...cells) => {
    for (const cell of cells) await app.cell(...cell).click();
  };
  await app.open("#/game?nums=1,5,2&view=practice");
  await pick([0, 2]);
  await expectReply("wrong", "still empty");
  await pick([1, 2], [0, 0], [1, 1]);
  await expectReply("wrong", "wrong cell");
  await pick([2, 2], [1, 1]);
  await expect(app.field("Your answer")).toBeFocused();
  await app.answer(7);
  await expectReply("wrong", "added instead of subtracted");
  await app.press("Hint", "Another hint");
  await expect(app.panel).toContainText("= 5 − 2");
  await app.answer(3);
  await expectReply("right", "dp[1][2] is 3");
  await page.reload();
  await pick([0, 1], [0, 0], [1, 1]);
  await app.answer(4);
  await pick([0, 2], [0, 1], [1, 2]);
  await app.press("Take left");
  await expectReply("right", "equally good");
  await app.answer("−2");
  await expect(app.panel).toContainText("7 of 10 right at the first try");
  await expect(app.panel).toContainText("Added instead of subtracted: 1 question");
});

test("practice: by keyboard alone", async ({ app, page }) => {
  await app.open("#/game?nums=4,9&view=practice");
  await page.getByRole("grid").focus();
  for (const key of ["Enter", "ArrowLeft", "Enter", "ArrowRight", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await expect(app.field("Your answer")).toBeFocused();
  await page.keyboard.type("5\n");
  await expect(app.panel).toContainText("3 of 3 right");
});

test("practice: the series takes fractions and rounded decimals, and names a swap", async ({
  app,
}) => {
  await app.open("#/series?n=2&p=2/3&view=practice&ask=value");
  await app.answer("1/3");
  await expect(app.feedback).toContainText("swapped p and 1 − p");
  for (const answer of ["4/6", "0.44", "88.9%", "20/27"]) {
    await app.answer(answer);
    await expect(app.feedback).toHaveAttribute("data-feedback", "right");
  }
  await expect(app.panel).toContainText("3 of 4 right");
});

test("practice: no hidden value is anywhere in the page", async ({ app, page }) => {
  const nums = row(5, 9_000_000);
  await app.open(`#/game?nums=${nums}&view=practice&ask=value`);
  await app.press("Hint", "Another hint");
  const html = await page.locator("#app").innerHTML();
  const hidden = [
    [0, 1],
    [3, 4],
    [1, 3],
    [0, 4],
  ].map(([i, j]) => `${lead(nums.slice(i, j + 1))}`.replace("-", ""));
  expect(hidden.filter((value) => html.includes(value))).toEqual([]);
  const colours = await page
    .locator("[data-cell]:not([data-value])")
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor));
  expect(new Set(colours).size).toBe(1);
});
