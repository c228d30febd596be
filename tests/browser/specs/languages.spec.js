// Java and C++ in Your code.
import { paste } from "../support/programs.js";
import { expect, overflow, PHONE, test } from "../support/test.js";

const JAVA = `class Solution {
    public boolean canReach(int[] jumps, int end) {
        boolean[] dp = new boolean[end + 1];
        dp[0] = true;
        for (int x = 1; x <= end; x++)
            for (int jump : jumps)
                if (jump <= x) dp[x] = dp[x] || dp[x - jump];
        return dp[end];
    }
}`;

// It is both Java and C++.
const EITHER = "int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }";

const expectLanguage = (page, word) =>
  expect(page.locator("[data-language]")).toHaveAttribute("data-language", word);

test("a Java class is detected, and takes and gives Java's values", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/code");
  await paste(page, app.field("Program"), JAVA);
  await expectLanguage(page, "java");
  await expect(app.field("Language")).toHaveValue("Java");
  await paste(page, app.field("jumps"), "new int[]{2, 5}");
  await paste(page, app.field("end"), "7");
  await app.press("Last step");
  await expect(app.result).toHaveAttribute("data-answer", "true");
  await expect(page.locator('[data-args="3"]').last()).toHaveAttribute("data-value", "false");
  await expect(page.locator("body")).not.toContainText(/True|False|None/);
  expect((await overflow(page))[0]).toBe(0);
});

test("the menu overrides detection, and outlasts a new visit", async ({ app, page }) => {
  await app.open("#/code");
  await paste(page, app.field("Program"), EITHER);
  await expectLanguage(page, "cpp");
  await app.field("Language").selectOption("Java");
  await expect(page).toHaveURL(/lang=java/);
  await app.open("#/code");
  await expectLanguage(page, "java");
  await expect(page.getByRole("grid")).toBeVisible();
});

test("braces indent as they are typed", async ({ app }) => {
  await app.open("#/code");
  await app.field("Program").pressSequentially("int main() {\nreturn 0;\n}");
  await expect(app.field("Program")).toHaveValue("int main() {\n    return 0;\n}");
});

test("the game's C++ opens with the game's row", async ({ app, page }) => {
  await app.open("#/game?nums=3,9,1,2&more=code&lang=cpp");
  await app.press("Edit this recurrence");
  await expectLanguage(page, "cpp");
  await expect(app.field("Standard input")).toHaveValue("3 9 1 2");
  await app.press("Last step");
  await expect(app.result).toHaveAttribute("data-answer", "7");
});
