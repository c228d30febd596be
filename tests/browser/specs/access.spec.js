import AxeBuilder from "@axe-core/playwright";

import { row } from "../support/oracles.js";
import { expect, overflow, PHONE, test } from "../support/test.js";

// A link, and the buttons to press once it is open.
const SCREENS = {
  "first screen": [""],
  moves: ["#/game?nums=0,0,7,6,5,6,1&step=end"],
  "one row": ["#/game?nums=4,7,2,9,5&step=11&more=row"],
  code: ["#/game?step=8&more=code&lang=cpp"],
  "heat map": [`#/game?nums=${row(200)}&step=end`],
  "huge numbers": ["#/game?nums=-1000000000000,999999999999,7,1000000000000&step=end&cell=0,3"],
  lattice: ["#/series"],
  sum: ["#/series?n=14&p=0.123456789&more=sum"],
  "bad link": ["#/series?n=x"],
  recursion: ["#/game?nums=4,7,2,9,5&view=recursion&memo=1&call=14"],
  challenge: ["#/game?view=challenge&played=L", "Hint"],
  simulation: ["#/series?view=simulate&score=0-0&games=AB&runs=10"],
  practice: ["#/series?view=practice&seed=1&ask=value", "Hint"],
  presenting: ["#/series?present=1"],
  embed: ["#/game?embed=1&tabs=1&lock=1"],
  share: ["", "Share"],
  export: ["", "Share", "Export"],
  worksheet: ["", "Share", "Worksheet"],
};

for (const [name, [link, ...buttons]] of Object.entries(SCREENS)) {
  test(`${name}: no axe violation, and no stray scrolling`, async ({ app, page }) => {
    await app.open(link);
    await app.press(...buttons);
    expect(await overflow(page)).toEqual([0, 0]);
    for (const [colorScheme, size] of [
      ["light", { width: 1280, height: 720 }],
      ["dark", { width: 320, height: 640 }],
    ]) {
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme });
      await expect(page.locator(".app")).toHaveAttribute("data-theme", colorScheme);
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect((await overflow(page))[0]).toBe(0);
      const spill = await page
        .locator(".panel, dialog")
        .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
      expect(Math.max(...spill)).toBe(0);
    }
  });
}

test("the table is one tab stop with arrow keys, and each step is spoken", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=1,5,2&step=6");
  const spoken = page.locator("#status");
  await app.button("Practice").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("grid")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(spoken).toHaveText(
    "dp[1][2] is 3: taking the left 5 gives 3 and taking the right 2 gives −3, so left is best.",
  );
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("grid")).toHaveAttribute(
    "aria-activedescendant",
    await app.cell(1, 1).getAttribute("id"),
  );
  await page.keyboard.press("Tab");
  await expect(app.panel).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(spoken).toContainText("Move 1: Player 1 takes the right 2");
  await page.getByRole("tab", { selected: true }).press("ArrowRight");
  await expect(page.getByRole("tab", { name: "First to n wins", selected: true })).toBeFocused();
});

test("on a phone the picture, the explanation and Next are in view together", async ({
  app,
  page,
}) => {
  await page.setViewportSize(PHONE);
  for (const link of ["#/game?nums=0,0,7,6,5,6,1", "#/series?step=8"]) {
    await app.open(link);
    await app.press("Next step");
    for (const part of [
      page.getByRole("grid"),
      page.locator(".branch").last(),
      app.button("Next step"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const [branch, player] = [
      await page.locator(".branch").last().boundingBox(),
      await page.locator(".player").boundingBox(),
    ];
    expect(branch.y + branch.height).toBeLessThan(player.y);
  }
});
