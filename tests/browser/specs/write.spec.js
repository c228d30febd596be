import AxeBuilder from "@axe-core/playwright";

import { moodle, unpack } from "../support/moodle.js";
import { expect, overflow, PHONE, test } from "../support/test.js";

const TASK = "#/game?view=practice&task=write";

/** Types lines under the signature. The editor indents after a colon, and "<" goes back a step. */
async function write(app, ...lines) {
  const editor = app.field("Your recurrence");
  await editor.focus();
  await editor.press("ControlOrMeta+End");
  for (const [index, line] of lines.entries()) {
    if (index > 0) await editor.press("Enter");
    if (line.startsWith("<")) await editor.press("Backspace");
    await editor.pressSequentially(line.replace(/^</, ""));
  }
}

async function retypeLastLine(app, line) {
  const editor = app.field("Your recurrence");
  await editor.press("ControlOrMeta+End");
  await editor.press("Shift+Home");
  await editor.pressSequentially(`    ${line}`);
}

const BASE = ["if i == j:", "return nums[i]"];
const step = (sign) => `return max(nums[i] ${sign} dp(i+1, j), nums[j] ${sign} dp(i, j-1))`;

test("a student goes from a wrong sign to a pass, with a reload on the way", async ({
  app,
  page,
}) => {
  await app.open("");
  await app.press("Practice", "Write the recurrence");
  await expect(app.field("Your recurrence")).toHaveValue("def dp(i, j):\n    ");
  await write(app, ...BASE, `<${step("+")}`);
  await app.press("Check");
  await expect(app.feedback).toHaveAttribute("data-counterexample", '{"nums":[1,2]}');
  await expect(app.feedback).toHaveAttribute("data-feedback", "wrong");
  await expect(app.feedback).toContainText("Who gets that 2?");
  await expect(page.locator(".code-line.marked")).toContainText("return max");

  await app.press("Step through your table", "Next step", "Next step");
  await expect(app.feedback).toContainText("Your dp(0, 1) is");
  await app.press("Table");
  await expect(page).toHaveURL(/^(?!.*view=).*code=/);
  await page.reload();
  await app.press("Practice");
  await expect(app.feedback).toHaveAttribute("data-feedback", "wrong");

  await retypeLastLine(app, step("-"));
  await expect(app.feedback).toHaveCount(0);
  await app.field("Your recurrence").press("Control+Enter");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right", { timeout: 30_000 });
  await expect(app.feedback).toContainText("passed 2,000 inputs");

  await app.press("Start again", "Bring back my recurrence");
  await expect(app.field("Your recurrence")).toHaveValue(/nums\[i\] - dp/);
});

test("on a phone, hints climb and the page never holds the reference", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/dp?problem=lcs&view=practice&task=write&edit=1");
  await write(app, "return 0");
  await app.press("Check");
  await expect(app.feedback).toHaveAttribute("data-counterexample", '{"a":"a","b":"a"}');
  await expect(app.feedback).toBeInViewport();
  await app.press("Hint");
  await expect(app.panel).toContainText("has 2 choices");
  await app.press("Another hint", "Another hint");
  await expect(app.panel).toContainText("L(___, ___)");
  expect(await page.locator("#app").textContent()).not.toMatch(/i ?[-−] ?1/);
  await expect(app.field("Program")).toHaveCount(0);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator(".app")).toHaveAttribute("data-theme", colorScheme);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
  expect((await overflow(page))[0]).toBe(0);
});

test("a loop that never ends gets a verdict, and the harder setting compares answers", async ({
  app,
  page,
}) => {
  await app.open("#/dp?problem=fibonacci&view=practice&task=write");
  await app.field("Choose the subproblem too").check();
  await expect(page.locator("#app")).not.toContainText("F(");
  await write(app, "while n >= 0: pass");
  await app.press("Check");
  await expect(app.alert).toContainText("line 2", { timeout: 30_000 });
  await app.press("Start again");
  await write(app, "a, b = 0, 1", "for _ in range(n):", "a, b = b, a + b", "<return a");
  await app.press("Check");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right", { timeout: 30_000 });
});

test("what the app cannot run is not marked, and a link's level outlasts earlier work", async ({
  app,
  page,
}) => {
  await app.open(TASK);
  await write(app, "return [0] * 10**9");
  await app.press("Check");
  await expect(app.alert).toContainText("line 2");
  await expect(app.alert).toBeInViewport();
  await expect(app.feedback).toHaveCount(0);
  await expect(page).toHaveURL(/^(?!.*wrote=).*checked=1/);

  await page.evaluate((link) => (location.hash = link), `${TASK}&hard=1`);
  await expect(app.field("Your recurrence")).toHaveValue("def solve(nums):\n    ");
  await app.press("Bring back my recurrence");
  await expect(app.field("Your recurrence")).toHaveValue(/10\*\*9/);
  await expect(app.field("Choose the subproblem too")).toBeChecked();
});

test("as homework, unchecked code is resumed and a pass is graded", async ({ app, page }) => {
  const address = await unpack(app, page, TASK);
  let student = await moodle(page, address);
  await expect(student.button("Fill the table")).toHaveCount(0);
  await write(student, ...BASE);
  await expect
    .poll(() => page.evaluate(() => window.lms.record["cmi.suspend_data"]))
    .toContain("code=");
  const record = await student.leave();

  student = await moodle(page, address, { record });
  await expect(student.field("Your recurrence")).toHaveValue(/return nums\[i\]$/);
  await write(student, "", `<${step("-")}`);
  await student.press("Check");
  await expect.poll(student.grade, { timeout: 30_000 }).toEqual(["100", "completed"]);
});

test("a student pastes Java, tries C++, and finds both again after a reload", async ({
  app,
  page,
}) => {
  const [editor, menu] = [app.field("Your recurrence"), app.field("Language")];
  const java = `int dp(int i, int j) { if (i > j) return 0; ${step("+").replace("max", "Math.max")}; }`;
  await app.open(TASK);
  await editor.fill(java);
  await expect(page.locator("[data-language]")).toHaveAttribute("data-language", "java");
  await app.press("Check");
  await expect(app.feedback).toContainText("Who gets that 2?");

  await menu.selectOption("C++");
  await expect(editor).toHaveValue("int dp(int i, int j) {\n    \n}");
  await expect(page.locator(".givens")).toContainText("vector<int> nums");
  await editor.fill(`int dp(int i, int j) { if (i > j) return 0; ${step("-")}; }`);
  await app.press("Check");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right", { timeout: 30_000 });

  await expect(page).toHaveURL(/checked=1/);
  await page.reload();
  await menu.selectOption("Java");
  await expect(editor).toHaveValue(java);
});

test("a teacher fixes the language, and a locked task offers no other", async ({ app, page }) => {
  await app.open(TASK);
  await app.field("Language").selectOption("Java");
  await page.getByText("Options").click();
  await page.getByLabel("Allow only Java").check();
  await expect(page).toHaveURL(/lang=java/);
  await app.open(`${TASK}&lang=java&lock=1`);
  await expect(app.field("Language").locator("option")).toHaveText(["Java"]);
  await expect(page.getByLabel("Allow only Java")).toHaveCount(0);
});
