// One press answers one question, what is on screen is enough to answer it, and a diagnosis is true.
import { row } from "../support/oracles.js";
import { answerAll, EXERCISES, gameOn } from "../support/student.js";
import { expect, test } from "../support/test.js";

const keyboardOf = (page) => ({
  press: (key) => page.keyboard.press(key),
  run: (look) => page.evaluate(look),
});

const expectAnswered = (page, count) =>
  expect(page.locator(".position")).toContainText(new RegExp(`\\b${count} of`));

async function hold(page, key) {
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

for (const exercise of EXERCISES) {
  test(`right answers sent with Enter score full marks: ${exercise.link}`, async ({
    app,
    page,
  }) => {
    await app.open(exercise.link);
    await page.getByRole("grid").focus();
    expect(await answerAll(keyboardOf(page), exercise, expect)).toContain(
      `${exercise.questions} of ${exercise.questions} right`,
    );
  });
}

test("a held key does not repeat into the next question", async ({ app, page }) => {
  await app.open("#/game?nums=3,9,1,2&view=practice&ask=value,move&progress=1...");
  await app.field("Your answer").pressSequentially("1");
  await hold(page, "Enter");
  await expect(app.button("Take left")).toBeFocused();
  await expectAnswered(page, 3);

  await app.open("#/game?nums=4,9&view=practice");
  await page.getByRole("grid").focus();
  await hold(page, "Space");
  await expect(app.panel).toContainText("Pick both in the table");

  await app.open("#/game?nums=3,9,1,2&view=practice&ask=value&present=1");
  await hold(page, "PageDown");
  await expect(app.button("Another hint")).toBeVisible();
  await expectAnswered(page, 0);
});

test("keys that outrun the page go to the next answer", async ({ app, page }) => {
  await app.open("#/game?nums=1,15,2&view=practice&ask=value");
  await app.field("Your answer").pressSequentially("14");
  // A clock that races makes Yew put off its work for a timer, as on a slow device.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
  });
  await page.keyboard.type("\n13");
  await page.clock.resume();
  await expect(app.panel).toContainText("What is dp[1][2]?");
  await page.keyboard.press("Enter");
  await expect(app.feedback).toContainText("Correct: dp[1][2] is 13");
});

test("a double click in Practice counts once", async ({ app, page }) => {
  await app.open("#/game?nums=9,5,2&view=practice");
  await app.cell(0, 1).dblclick();
  await expect(app.panel).toContainText("Pick both in the table");
  await app.cell(0, 0).dblclick();
  await expect(app.panel).toContainText("You picked dp[0][0]");
  await app.cell(1, 1).dblclick();
  await expect(app.field("Your answer")).toBeFocused();
  await page.keyboard.type("4");
  await app.button("Check").dblclick();
  await expect(app.feedback).toContainText("dp[0][1] is 4");

  await app.open("#/game?nums=9,5,2&view=practice&ask=move");
  await app.button("Take left").dblclick();
  await expectAnswered(page, 1);
  await app.button("Hint").dblclick();
  await app.button("Another hint").dblclick();
  await app.button("Show the answer").dblclick();
  await expect(app.button("Hint")).toBeVisible();
  await expectAnswered(page, 2);
});

test("a double click plays one turn, and two presses of a key play two", async ({ app, page }) => {
  const turns = page.locator("[data-loss]");
  await app.open(`#/game?nums=${row(8)}&view=challenge&against=classmate`);
  await app.button("Take left").dblclick();
  await expect(turns).toHaveCount(1);
  await page.getByRole("button", { name: /the right end/ }).dblclick();
  await expect(turns).toHaveCount(2);
  await app.button("Take left").press("Enter");
  await page.keyboard.press("Enter");
  await expect(turns).toHaveCount(4);
  await hold(page, "Enter");
  await expect(turns).toHaveCount(5);
  await app.button("Next step").dblclick();
  await expect(turns).toHaveCount(7);
});

test("quick taps on two cells count twice, though the browser calls them double", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=4,9&view=practice&ask=reads");
  for (const index of [0, 1]) {
    await app.cell(index, index).hover();
    await page.mouse.down({ clickCount: index + 1 });
    await page.mouse.up({ clickCount: index + 1 });
  }
  await expect(app.panel).toContainText("1 of 1 right");
});

test("arithmetic on the cells as shown is right, and a percentage needs no sign", async ({
  app,
}) => {
  await app.open("#/series?n=3&p=3/10&view=practice&ask=value&show=decimal&progress=1.........");
  await expect(app.cell(1, 0)).toContainText("0.348");
  await expect(app.cell(0, 1)).toContainText("0.084");
  await app.answer("0.1632");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right");

  await app.open("#/series?n=3&p=3/10&view=practice&ask=value&show=percent");
  await app.answer(30);
  await expect(app.feedback).toHaveAttribute("data-feedback", "right");
});

test("an end's number alone is diagnosed as a forgotten subtraction", async ({ app }) => {
  await app.open("#/game?nums=9,1,2&view=practice&ask=value");
  for (const answer of [8, 1, 9]) await app.answer(answer);
  await expect(app.feedback).toContainText("subtract their lead");
  await app.answer(8);
  await expect(app.panel).toContainText("Forgot to subtract: 1 question");
});

test("a challenge says what its prices assume, and who wins a tie", async ({ app }) => {
  await app.open("#/game?nums=6,2,7,12,8,5&view=challenge&against=greedy");
  await app.press("Take right");
  await expect(app.panel).toContainText("the left end was better against a perfect reply");
  await app.press("Last step");
  await expect(app.panel).toContainText("this greedy opponent, the best play wins 23 to 17");

  await app.open("#/game?nums=5,5&view=challenge&side=2");
  await app.press("Take left");
  await expect(app.panel.getByRole("heading")).toHaveText("You lose on a tie, 5 to 5");
});

test("Practice opens with the rules in sight", async ({ app }) => {
  for (const [tab, rule] of [
    ["game", "either end of the row"],
    ["series", "takes the match"],
  ]) {
    await app.open(`#/${tab}?view=practice`);
    await expect(app.panel.getByText(rule)).toBeInViewport();
  }
});

test("a screen reader is given each question, its controls and its reply", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=1,5,2&view=practice");
  await page.evaluate(() => {
    const region = document.querySelector("#status[aria-live=polite]");
    window.announced = [];
    const observer = new MutationObserver(() => window.announced.push(region.textContent));
    observer.observe(region, { childList: true, characterData: true, subtree: true });
  });
  const trees = new Map();
  const keyboard = keyboardOf(page);
  const press = async (key) => {
    const heading = await app.panel.getByRole("heading").textContent();
    if (!trees.has(heading)) trees.set(heading, await app.panel.ariaSnapshot());
    await keyboard.press(key);
  };
  await page.getByRole("grid").focus();
  await answerAll({ ...keyboard, press }, gameOn([1, 5, 2]), expect);

  for (const [heading, controls] of [
    ["Which cell can be filled next?", ["paragraph: Pick an empty cell in the table."]],
    ["Which two cells does dp[0][1] read?", ["paragraph: Pick both in the table."]],
    ["What is dp[0][1]?", ['textbox "Your answer"', 'button "Check"']],
    ["Which end is best for dp[0][2]?", ['button "Take left"', 'button "Take right"']],
  ]) {
    for (const node of [`heading "${heading}" [level=2]`, ...controls, 'button "Hint"']) {
      expect(trees.get(heading)).toContain(`- ${node}`);
    }
  }
  await expect(app.panel).toMatchAriaSnapshot(`
    - 'heading "Done: 10 of 10 right at the first try" [level=2]'
    - paragraph: No mistakes, with 0 hints.
    - button "Start again"
  `);
  await expect(page.getByRole("grid")).toMatchAriaSnapshot(`
    - grid "Table of best leads":
      - row:
        - gridcell /1/
        - gridcell /4/
        - gridcell /−2/
  `);
  // A question that takes two picks is said again after the first.
  expect(await page.evaluate(() => window.announced)).toEqual([
    "Correct: dp[0][1] has both its sources filled. Which two cells does dp[0][1] read?",
    "Which two cells does dp[0][1] read?",
    "Correct: dp[0][1] reads dp[1][1] and dp[0][0]. What is dp[0][1]?",
    "Correct: dp[0][1] is 4: taking the left 1 gives −4 and taking the right 5 gives 4, so right is best. Which cell can be filled next?",
    "Correct: dp[1][2] has both its sources filled. Which two cells does dp[1][2] read?",
    "Which two cells does dp[1][2] read?",
    "Correct: dp[1][2] reads dp[2][2] and dp[1][1]. What is dp[1][2]?",
    "Correct: dp[1][2] is 3: taking the left 5 gives 3 and taking the right 2 gives −3, so left is best. Which cell can be filled next?",
    "Correct: dp[0][2] has both its sources filled. Which two cells does dp[0][2] read?",
    "Which two cells does dp[0][2] read?",
    "Correct: dp[0][2] reads dp[1][2] and dp[0][1]. Which end is best for dp[0][2]?",
    "Correct: for dp[0][2], both ends are equally good. What is dp[0][2]?",
    "Correct: dp[0][2] is −2: taking the left 1 gives −2 and taking the right 2 gives −2, so they tie. Done: 10 of 10 right at the first try",
  ]);
});
