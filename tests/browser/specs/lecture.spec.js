// A lecture given from separate links, from the single file, offline.
// Set SHOTS to a folder to keep a picture of each part.
import { readFileSync } from "node:fs";

import { scan } from "../support/qr.js";
import { APP, ROOT, SINGLE_FILE } from "../support/setup.js";
import { driver, expect, host, overflow, PHONE, test } from "../support/test.js";

const LINKS = {
  play: "#/game?nums=3,9,1,2&view=challenge&present=1",
  recurrence: "#/game?nums=3,9,1,2&step=9&present=1",
  tree: "#/game?nums=3,9,1,2&view=recursion&present=1",
  twenty: "#/game?nums=8,3,5,9,1,7,4,6,2,8,9,3,1,5,7,2,6,9,4,3&view=recursion&present=1",
  fill: "#/game?nums=4,7,2,9,5&by=cell&pause=1&present=1",
  predict: "#/game?nums=4,7,2,9,5&view=practice&ask=value",
  moves: "#/game?nums=4,7,2,9,5&step=15&present=1",
  row: "#/game?nums=4,7,2,9,5&step=9&by=cell&more=row&present=1",
  stake: "#/series?n=3&score=1-0&present=1",
  seven: "#/series?n=4&score=0-0",
  homework: "#/game?view=practice&seed=2026",
};
const linkTo = (part) => LINKS[part];

test("the lecturer, with a clicker, and a student on a phone", async ({ app, page, context }) => {
  let shots = 0;
  const see = async (screen, ...texts) => {
    for (const text of texts)
      await expect(
        screen.getByText(text).and(screen.locator(":not(#status)")).first(),
      ).toBeInViewport({ ratio: 0.99 });
    if (screen === page) expect(await overflow(page)).toEqual([0, 0]);
    if (process.env.SHOTS)
      await screen.screenshot({
        path: `${process.env.SHOTS}/${`${++shots}`.padStart(2, "0")}.png`,
      });
  };
  const open = async (part) => {
    await page.goto("about:blank");
    await page.goto(SINGLE_FILE + linkTo(part));
    await page.locator("[data-step]").waitFor();
  };
  const click = async (times = 1) => {
    for (let press = 0; press < times; press++) await page.keyboard.press("PageDown");
  };
  const diagonal = (d) =>
    Promise.all(
      [0, 1, 2, 3].slice(0, 5 - d).map((i) => app.cell(i, i + d).getAttribute("data-value")),
    );
  await context.setOffline(true);

  await test.step("0–8: the class plays", async () => {
    await open("play");
    await expect(page.locator("[data-value]")).toHaveCount(0);
    await app.press("Take left", "Take right");
    await see(page, "You lose 5 to 10", "That gave away 12");
    await app.press("First step", "Take right");
    await click();
    await see(page, "You win 11 to 4", /larger end loses 5 to 10. Best play wins 11 to 4/);
  });

  await test.step("8–17: the recurrence and plain recursion", async () => {
    await open("recurrence");
    await see(page, "Why minus?", /dp\[i\]\[j\]\s=\smax/);
    await open("tree");
    await click(9);
    await see(page, /solved before, but is solved again/);
    await open("twenty");
    await see(page, /^1,048,575$/, /^210$/);
  });

  await test.step("17–26: the fill", async () => {
    await open("fill");
    await click();
    await see(page, "dp[0][1] = ?");
    await click(7);
    await app.expectStep(9);
    await app.menu("Options");
    await app.press("Diagonal");
    await app.field("Ask before each reveal").uncheck();
    await page.keyboard.press("Escape");
    await click(2);
    await see(page, "dp[1][4] = 9");
    await click();
    await app.expectStep(15);
    expect(await Promise.all([1, 2, 3, 4].map(diagonal))).toEqual([
      ["3", "5", "7", "4"],
      ["-1", "4", "-2"],
      ["10", "9"],
      ["-5"],
    ]);
  });

  await test.step("26–30: pairs predict on their phones", async () => {
    await open("predict");
    await app.press("Share");
    await app.field("Published at").fill(APP);
    await see(page, "Fill the screen");
    await app.press("Fill the screen");
    const scanned = await scan(page);
    await context.setOffline(false);
    const phone = await context.newPage();
    await phone.setViewportSize(PHONE);
    await phone.goto(scanned);
    const student = driver(phone);
    await student.answer(11);
    await see(phone, /added instead of subtracted/, "What is dp[0][1]?");
    await student.answer(3);
    await student.answer(5);
    await see(phone, /Correct: dp\[1\]\[2\] is 5/);
    await context.setOffline(true);
    await page.bringToFront();
  });

  await test.step("30–37: the moves, a student's array, and one row", async () => {
    await open("moves");
    await click(5);
    await see(page, "Player 1 loses 11 to 16", "tie: switch");
    await app.press("Exit");
    await app.field("Numbers").fill("int coins[] = { 8, 15, 3, 7 };");
    await see(page, "Player 1 wins 22 to 11");
    await open("row");
    await click(2);
    await see(page, "One row is enough", "row[4]");
  });

  await test.step("37–47: the interrupted match", async () => {
    await open("stake");
    await see(page, "P(1, 0) = 11/16", /44 to A, 20 to B/);
    await open("seven");
    await app.field("Drag p").fill("60");
    await see(page, /= 0.710208/);
    await app.field("Wins needed").fill("50");
    await see(page, /P\(0, 0\) ≈ 0.9781/);
  });

  await test.step("47–50: homework", async () => {
    await open("homework");
    await app.press("Share", "Worksheet");
    await see(page, "Print");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".printed").getByText(/^Key: /)).toBeVisible();
    await page.emulateMedia({ media: "screen" });
    await app.press("Homework");
    await see(page, "Copy embed code");
    const snippet = await app.field("Embed code").inputValue();
    await context.setOffline(false);
    await expect((await host(page, snippet)).panel).toContainText("Which cell can be filled next?");
  });
});

test("every link in the docs opens without a complaint", async ({ app }) => {
  const pages = ["lecture", "links", "guide", "embedding", "homework"].map((name) =>
    readFileSync(`${ROOT}docs/${name}.md`, "utf8"),
  );
  const links = new Set(pages.join().match(/#\/(game|series|dp|lesson)\?[\w=&;,./-]+/g));
  expect(links.size).toBeGreaterThan(5);
  for (const link of links) {
    await app.open(link);
    await expect(app.alert, link).toHaveCount(0);
  }
});
