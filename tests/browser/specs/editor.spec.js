// What is pasted into the editor.
import { paste, STAIRS } from "../support/programs.js";
import { expect, test } from "../support/test.js";

test("a paste of megabytes is refused, and the program stays", async ({ app, page }) => {
  await app.open("#/code");
  await paste(page, app.field("Program"), STAIRS);
  await paste(page, app.field("Program"), "x = 1\n".repeat(350_000));
  await expect(app.alert).toContainText(/2,051 KB.*64 KB/);
  await expect(app.field("Program")).toHaveValue(STAIRS);

  const long = `${STAIRS}\n# ${"a ".repeat(40_000)}`;
  await paste(page, app.field("Program"), long);
  await expect(app.alert).toContainText("The program is longer than 64 KB");
  await expect(app.field("Program")).toHaveValue(long);
});

test("code from a chat runs, with CPython's logarithms and powers", async ({ app, page }) => {
  await app.open("#/code");
  const code = `${STAIRS}\nprint(ceil(log(9, 3)), 10**-5)`.replaceAll(" ", "\u00a0");
  await paste(page, app.field("Program"), `Here is the code:\n~~~python\n${code}\n~~~`);
  await app.press("Last step");
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-answer", "2 1e-05");
});
