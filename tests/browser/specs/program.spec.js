// Programs: the library, the editor, and programs that go wrong.
import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { paste, STAIRS } from "../support/programs.js";
import { ROOT } from "../support/setup.js";
import { expect, overflow, PHONE, test } from "../support/test.js";

const CLASSICS = JSON.parse(readFileSync(`${ROOT}tests/cases/classics.json`, "utf8"));

const asPython = (value) => ({ true: "True", false: "False" })[value] ?? `${value}`;
const expectAnswer = (app, answer) => expect(app.result).toHaveAttribute("data-answer", answer);

for (const [problem, cases] of Object.entries(groupedByProblem())) {
  test(`${problem} gives its published answers and tables`, async ({ app, page }) => {
    await app.open(`#/dp?problem=${problem}`);
    await app.unfold();
    for (const { inputs, answer, table } of cases) {
      for (const [name, value] of Object.entries(inputs)) {
        await paste(page, app.field(name), JSON.stringify(value));
      }
      await app.press("Last step");
      await expectAnswer(app, asPython(answer));
      if (!table) continue;
      const shown = await page
        .locator("[data-args]")
        .evaluateAll((cells) => cells.map((cell) => [cell.dataset.args, cell.dataset.value]));
      const published = table
        .flatMap((row, i) =>
          Array.isArray(row) ? row.map((value, j) => [`${i},${j}`, value]) : [[`${i}`, row]],
        )
        .filter(([, value]) => value !== null)
        .map(([args, value]) => [args, `${value}`]);
      expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(published));
    }
  });
}

function groupedByProblem() {
  const groups = {};
  for (const entry of CLASSICS) (groups[entry.problem] ??= []).push(entry);
  return groups;
}

test("the library is searched by keyboard, and the choice survives a reload", async ({
  app,
  page,
}) => {
  await app.open("");
  await page.getByRole("tab", { name: "More problems" }).click();
  await page.getByTitle("Choose a problem").click();
  await expect(page.locator(".problem-cards button svg")).toHaveCount(37);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.field("Search").pressSequentially("rucks");
  await expect(page.locator(".problem-cards button")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await app.unfold();
  await app.field("capacity").selectText();
  await page.keyboard.type("10");
  await app.press("Last step");
  await expectAnswer(app, "17");
  await page.reload();
  await expectAnswer(app, "17");
});

test("a traceback ends in the real thing, which follows a tie switch", async ({ app, page }) => {
  await app.open("#/dp?problem=fewest-coins&in.amount=7&step=end");
  const outcome = page.locator("[data-outcome]");
  await expect(outcome).toContainText("7 = 3 + 4");
  await page.getByRole("button", { name: /tie: switch.* move 1$/ }).click();
  await expect(outcome).toContainText("7 = 4 + 3");
});

test("a program typed key by key is indented, runs, and can be undone", async ({ app, page }) => {
  await app.open("#/code");
  const program = app.field("Program");
  await program.click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("@cache\ndef ways(n):\nif n < 2:\nreturn 1\n");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("return ways(n - 1) + ways(n - 2)\n");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("print(ways(6))");
  await expect(program).toHaveValue(STAIRS);
  await expect(page.locator("[data-args]")).toHaveCount(7);

  await page.keyboard.type(")");
  await expect(app.alert).toContainText("line 6");
  await expect(page.locator("[data-args]")).toHaveCount(7);
  await page.keyboard.press("Backspace");
  await expect(app.alert).toHaveCount(0);

  await page.keyboard.press("Tab");
  await expect(program).toHaveValue(STAIRS.replace("print", "    print"));
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(program).toHaveValue(STAIRS);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(program).not.toBeFocused();
  await app.press("Last step");
  await page.reload();
  await expect(program).toHaveValue(STAIRS);
  await expectAnswer(app, "13");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a pasted class gets a field for each argument", async ({ app, page }) => {
  await app.open("#/code");
  const source = `class Solution:
    def cheapest(self, tolls: List[int], jump: int) -> int:
        @cache
        def go(i: int) -> int:
            if i >= len(tolls):
                return 0
            return tolls[i] + min(go(i + k) for k in range(1, jump + 1))
        return go(0)`;
  await paste(page, app.field("Program"), source);
  await paste(page, app.field("tolls"), "[1, 50, 2, 60, 70, 3]");
  await paste(page, app.field("jump"), "3");
  await app.press("Last step");
  await expectAnswer(app, "6");
  await expect(app.field("Program")).toHaveValue(source);
});

test("no earlier answer stays while a program runs, or once it has no table", async ({
  app,
  page,
}) => {
  await app.open("#/code");
  const source = STAIRS.replace("print(ways(6))", 'n = 6\nprint("Go")\nprint(n and ways(n) % 9)');
  await paste(page, app.field("Program"), source);
  await app.press("Last step");
  await expectAnswer(app, "4");

  await paste(page, app.field("n"), "3000000");
  await expect(page.locator("[data-running]")).toHaveCount(1);
  await expect(page.locator("[data-answer]")).toHaveCount(0);

  await paste(page, app.field("n"), "0");
  await expectAnswer(app, "0");
  await expect(page.locator("[data-running], [data-args]")).toHaveCount(0);
  await page.getByText("What it printed").click();
  await expect(page.getByRole("region", { name: "Output" })).toHaveText("Go 0");
});

test("a pasted program can be brought back after Edit and a reload", async ({ app, page }) => {
  await app.open("#/code");
  await paste(page, app.field("Program"), STAIRS);
  await page.getByRole("tab", { name: "More problems" }).click();
  await page.getByTitle("Choose a problem").click();
  await page.getByRole("button", { name: "House robber" }).click();
  await app.edit();
  await expect(app.field("Program")).toHaveValue(/House robber/);
  await page.reload();
  await page.reload();
  await app.press("Bring back my program");
  await expect(app.field("Program")).toHaveValue(STAIRS);
});

test("each kind of bad program is named, and the page stays alive", async ({ app, page }) => {
  await app.open("#/code");
  const refused = [
    ["@cache\ndef f(i):\n    return f((i + 1) % 3)\nprint(f(0))", /line 3.*f\(1\).*f\(2\)/s],
    ["a = [1]\n@cache\ndef f(i):\n    return a[i]\nprint(f(4))", /line 4.*f\(4\)/s],
    [`import os\nos.getcwd()\n${STAIRS}`, /line 2.*os/s],
    ["@cache\ndef f(i):\n    return f(i - 1) + 1\nprint(f(3))", /base case.*f\(3\).*f\(2\)/s],
  ];
  for (const [source, message] of refused) {
    await paste(page, app.field("Program"), source);
    await expect(app.alert).toContainText(message, { timeout: 60_000 });
  }
  await paste(page, app.field("Program"), `${STAIRS}\nwhile True:\n    pass`);
  await paste(page, app.field("Program"), STAIRS);
  await app.press("Last step");
  await expectAnswer(app, "13");
});

test("all four tabs and a program's inputs fit a phone", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/dp?problem=alignment&edit=1");
  await expect(page.getByRole("tab", { name: "Your code" })).toBeInViewport({ ratio: 1 });
  expect((await overflow(page))[0]).toBe(0);
  await paste(page, app.field("Program"), "x");
  await app.press("Indent");
  await expect(app.field("Program")).toHaveValue("    x");
  await app.press("Undo");
  await expect(app.field("Program")).toHaveValue("x");
});

test("a lesson opens from a program's table without a reload", async ({ app, page }) => {
  await app.open("#/dp?problem=knapsack&step=32&by=cell");
  await page.evaluate(() => (location.hash = "#/lesson?id=tour&stop=6"));
  await expect(page.getByText("Try one in your head").first()).toBeVisible();
  await app.expectNums([3, 9, 1, 2]);
});

test("an input that keeps the table's size still renames its cells", async ({ app, page }) => {
  await app.open("#/code");
  const source = "k = 2\n@cache\ndef f(n):\n    return n and f(n - k) + 1\nprint(f(3 * k))";
  await paste(page, app.field("Program"), source);
  await expect(app.cell(0, 3)).toHaveAttribute("data-args", "6");
  await app.field("k").fill("3");
  await expect(app.cell(0, 3)).toHaveAttribute("data-args", "9");
  await expect(app.cell(0, 3)).toHaveAccessibleName(/^f\(9\)/);
});
