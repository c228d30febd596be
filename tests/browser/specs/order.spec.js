// Choose the order and Check my table, as a student does them.
import AxeBuilder from "@axe-core/playwright";

import { expect, overflow, PHONE, test } from "../support/test.js";

const ORDER = "view=practice&task=order";
const CHECK = "view=practice&task=check";

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect((await overflow(page))[0]).toBe(0);
}

async function reloadWith(page, key) {
  await expect(page).toHaveURL(new RegExp(key));
  await page.reload();
}

/** Copies the text from another field, and pastes it with the keys. */
async function paste(page, app, text) {
  await page.evaluate((value) => {
    const field = Object.assign(document.createElement("textarea"), { id: "copied", value });
    document.body.append(field);
    field.select();
  }, text);
  await page.keyboard.press("ControlOrMeta+c");
  await page.locator("#copied").evaluate((field) => field.remove());
  await app.field("Your table").selectText();
  await page.keyboard.press("ControlOrMeta+v");
}

/** The game's table, as a program with these loops would print it. */
function leads(nums, isUpwards = false) {
  const dp = nums.map((number, i) => nums.map((_, j) => (i === j ? number : 0)));
  const rows = [...nums.keys()];
  for (const i of isUpwards ? rows : rows.reverse())
    for (let j = i + 1; j < nums.length; j++)
      dp[i][j] = Math.max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1]);
  return dp;
}

test("a student mends an order by keyboard, and counts its cost", async ({ page, app }) => {
  await app.open("#/game?nums=3,9,1,2&view=practice");
  await app.press("Choose the order");
  await app.field("Loops").press("ArrowDown");
  await expect(page.locator("[data-order]")).toContainText("for i in range(4):");
  await app.button("Run").press("Enter");
  await expect(app.feedback).toContainText("dp[0][2] reads dp[1][2], which is still empty");
  await expect(app.feedback).toHaveAttribute("data-feedback", "wrong");
  await expect(app.cell(0, 1)).toHaveAttribute("data-value", "6");
  await expectAccessible(page);

  await reloadWith(page, "ran=1");
  await expect(app.feedback).toContainText("still empty");
  await app.button("3 to 0").first().press("Space");
  await expect(app.feedback).toHaveCount(0);
  await app.button("Run").press("Enter");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right");
  await expect(app.cell(0, 3)).toHaveAttribute("data-value", "7");

  await app.button("O(n²)").dblclick();
  await expect(app.feedback).toContainText("O(n²) cells: 10 here");
  await app.button("O(n)").press("Enter");
  await expect(app.feedback).toHaveAttribute("data-feedback", "wrong");
  await expectAccessible(page);
  await app.button("O(1)").press("Enter");
  await app.button("O(n²)").press("Enter");
  await reloadWith(page, "passed=4");
  await expect(app.panel).toContainText("2 of 4 right at the first try");
});

test("three loops are chosen on a phone", async ({ page, app }) => {
  await page.setViewportSize(PHONE);
  await app.open(`#/dp?problem=floyd-warshall&${ORDER}`);
  await app.field("Loops").selectOption("k, then i, then j");
  await app.press("Run");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right", { timeout: 20_000 });
  await expectAccessible(page);
});

test("a lecturer clicks through a wrong order", async ({ page, app }) => {
  await app.open("#/game?nums=3,9,1,2");
  await app.menu("Options");
  await app.field("Fill order").selectOption("i counting up, then j counting up");
  await expect(page).toHaveURL(/order=i,j/);
  await app.open(`${new URL(page.url()).hash}&present=1`);
  for (let click = 0; click < 4; click++) await page.keyboard.press("PageDown");
  await expect(app.feedback).toContainText("dp[0][2] reads dp[1][2]");
  await page.keyboard.press("PageUp");
  await expect(app.feedback).toHaveCount(0);
  await app.press("Back to the usual order");
  await expect(page).not.toHaveURL(/order=/);
});

test("a pasted table is marked, explained and mended", async ({ page, app }) => {
  const nums = [4, 7, 2, 9, 5];
  await app.open(`#/game?nums=${nums}&${CHECK}`);
  await paste(page, app, JSON.stringify(leads(nums, true)));
  await app.press("Check");
  await reloadWith(page, "marked=1");
  await expect(app.feedback).toHaveAttribute("data-first-wrong", "0,2");
  await expect(app.feedback).toContainText("Read before it was filled");
  await expect(app.cell(0, 2)).toHaveAttribute("data-value", "4");
  await app.menu("How do I print my table?");
  await expect(app.panel).toContainText("deepToString");
  await expectAccessible(page);

  await paste(page, app, leads(nums).join("\n"));
  await page.keyboard.press("Control+Enter");
  await expect(app.feedback).toHaveText("All 15 cells are right.");
});

test("a marked table takes clicks at once, and none while it is being mended", async ({ app }) => {
  await app.open(`#/game?nums=1,5,2&${CHECK}`);
  await app.field("Your table").fill("1 4 9\n0 5 3\n0 0 2");
  await app.press("Check");
  await app.cell(1, 2).click();
  await expect(app.cell(1, 2)).toHaveAttribute("data-cursor");
  await app.field("Your table").fill("1 4 -2\n0 5 3\n0 0 2");
  await app.cell(0, 1).click();
  await expect(app.cell(0, 1)).not.toHaveAttribute("data-cursor");
});

test("a table typed on a phone is refused by its place, and kept", async ({ page, app }) => {
  await page.setViewportSize(PHONE);
  await app.open(`#/dp?problem=edit-distance&in.a=a&in.b=bc&${CHECK}`);
  await app.field("Your table").pressSequentially("0 1 2\n1 1 2x");
  await app.press("Check");
  await expect(app.alert).toContainText("“2x” on line 2");
  await expectAccessible(page);
  await app.field("Your table").press("Backspace");
  await app.press("Check");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right");
});

test("a paste that is too long for the link survives a reload", async ({ page, app }) => {
  test.slow();
  const nums = Array.from({ length: 120 }, (_, index) => (index * index * 37) % 1009);
  const table = leads(nums);
  table[40][90] += 1;
  await app.open(`#/game?nums=${nums}&${CHECK}`);
  await paste(page, app, table.join("\n"));
  await app.press("Check");
  await expect(app.panel).toContainText("too long for the link");
  await reloadWith(page, "marked=1");
  await expect(app.feedback).toHaveAttribute("data-first-wrong", "40,90", { timeout: 20_000 });
  await expect(app.field("Your table")).toHaveValue(table.join("\n"));
});

test("a table with two readings gets no verdict until one is picked", async ({ page, app }) => {
  await app.open(`#/series?n=2&p=3/5&${CHECK}`);
  await app.field("Your table").fill("0.352 0.16 0\n0.64 0.4 0\n1 1 0");
  await app.press("Check");
  const notice = page.locator("[data-notice]");
  await expect(notice).toContainText(/Swapped p and 1 − p.*B’s chances/);
  await expect(app.feedback).toHaveCount(0);
  await expectAccessible(page);
  await app.press("Read it the first way");
  await reloadWith(page, "reading=");
  await expect(app.feedback).toHaveAttribute("data-first-wrong", "1,1");
  await notice.getByRole("button").click();
  await expect(app.feedback).toHaveAttribute("data-feedback", "right");
});

test("a paste of far too many lines is refused by its size", async ({ page, app }) => {
  await app.open(`#/dp?problem=fibonacci&${CHECK}`);
  await app.field("Your table").fill("1\n".repeat(100_000));
  await expect(page).toHaveURL(/kept=/);
  await app.press("Check");
  await expect(app.alert).toContainText("100,000 lines");
  await app.field("Your table").fill("1".repeat(2_000_000));
  await expect(app.alert.first()).toContainText("more than 1 MB");
});

test("the menu of loops shows the first choice, and luck earns nothing", async ({ app }) => {
  await app.open(`#/game?nums=1,2&${ORDER}`);
  await app.field("Loops").selectOption("i outside, j inside");
  await app.press("Run");
  await expect(app.field("Loops").locator("option:checked")).toHaveText("i outside, j inside");
  await expect(app.feedback).toContainText("luck");
  await expect(app.feedback).toHaveAttribute("data-feedback", "wrong");
});

test("a locked task states its inputs", async ({ page, app }) => {
  for (const task of ["fill", "order", "check"]) {
    await app.open(`#/dp?problem=fewest-coins&view=practice&task=${task}&lock=1&embed=1`);
    await expect(page.getByRole("list", { name: "Inputs" })).toContainText("coins = 1, 3, 4");
  }
});

test.describe("on a short phone", () => {
  test.use({ viewport: { width: 390, height: 664 } });

  /** Whether the reply's last line is on the screen, with nothing over it. */
  const isInSight = (reply) => {
    const { left, bottom } = reply.getBoundingClientRect();
    return reply.contains(document.elementFromPoint(left + 20, bottom - 10));
  };

  test("each task's reply comes into sight", async ({ page, app }) => {
    const reply = page.locator("[data-feedback]");
    for (const link of ["#/game?nums=3,9,1,2", "#/dp?problem=knapsack"]) {
      await app.open(`${link}&${ORDER}`);
      await page.getByLabel("Loops", { exact: true }).selectOption({ index: 1 });
      await page.getByRole("button", { name: "Run", exact: true }).click();
      await expect.poll(() => reply.evaluate(isInSight)).toBe(true);
    }
    await app.open("#/dp?problem=matrix-chain&view=practice");
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator('[data-cell="0,4"]').click();
    await expect.poll(() => reply.evaluate(isInSight)).toBe(true);

    await app.open(`#/game?nums=3,9,1,2&${CHECK}`);
    await app.field("Your table").fill("3 6 -5 7\n9 8 8\n1 1\n2");
    await page.getByRole("button", { name: "Check", exact: true }).click();
    await expect.poll(() => reply.evaluate(isInSight)).toBe(true);
  });
});
