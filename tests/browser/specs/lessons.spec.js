import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";

import AxeBuilder from "@axe-core/playwright";

import { ROOT, SINGLE_FILE } from "../support/setup.js";
import { expect, host, iframe, overflow, PHONE, test } from "../support/test.js";

const TEXT = readFileSync(`${ROOT}tests/fixtures/lesson-1.md`, "utf8");
const linkTo = (text) => `#/lesson?src=1${deflateRawSync(text).toString("base64url")}`;
const LESSON = linkTo(TEXT);
const ADD = "Add this screen to the lesson";

const talk = (scope) => scope.locator("[data-stop]");
const expectStop = (scope, stop) => expect(talk(scope)).toHaveAttribute("data-stop", `${stop}`);
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

async function type(page, name, text) {
  await box(page, name).press("ControlOrMeta+a");
  await box(page, name).pressSequentially(text);
}

test("a teacher builds a lesson, saves it, and clicks through the saved file", async ({
  app,
  page,
}, info) => {
  test.slow();
  await page.goto(`${SINGLE_FILE}#/series?n=3&score=1-0`);
  await app.press("Share", ADD);
  await expect(box(page, "Heading")).toBeFocused();
  await page.keyboard.type("A fair split");
  await type(page, "Title", "My <b>class");
  await page.getByLabel("Ask a question first").press("Space");
  await type(page, "Question", "How much is A's?");
  await type(page, "Answer", "**44** of 64.");
  await page.keyboard.press("Escape");

  await page.goto(`${SINGLE_FILE}#/game?nums=4,7,2,9,5`);
  await app.press("Lessons", "Make your own", ADD);
  await expect(box(page, "Heading")).toBeFocused();
  await page.keyboard.type("Fill it");
  await type(page, "Your words", "Short ones *first*.\n## <img src=//x.test/a>");
  await app.field("Then play").selectOption("2 steps");
  await app.button("Move stop 2 up").press("Enter");
  await expect(app.button("Move stop 1 up")).toBeFocused();
  await app.press("Delete stop 2", "Undo");

  await page.reload();
  await app.press("Lessons", "Make your own");
  expect(`${await app.download("Download Markdown")}`).toContain("## Fill it\n\nShort ones");
  await app.press("Share it");
  await page.getByLabel("Open as slides").check();
  await writeFile(info.outputPath("saved.html"), await app.download("Save this lesson"));

  await page.goto(pathToFileURL(info.outputPath("saved.html")).href);
  await expect(talk(page)).toHaveAttribute("data-stops", "2");
  await expect(talk(page)).toContainText("Short ones first. ## <img src=//x.test/a>");
  for (const step of [9, 12]) {
    await page.keyboard.press("PageDown");
    await app.expectStep(step);
  }
  await page.keyboard.press("PageDown");
  await expect(talk(page)).toContainText("How much is A's?");
  await expect(talk(page)).not.toContainText("44");
  await page.keyboard.press("PageDown");
  await expect(talk(page)).toContainText("44 of 64.");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await expectStop(page, 1);
  await app.expectStep(12);
  await app.press("Exit");
  await expect(page.getByRole("banner")).toContainText("My <b>class");
});

test("a bad file names its line, is kept for mending, and can be undone", async ({ app, page }) => {
  await app.open("");
  await app.press("Lessons", "Make your own", ADD);
  const buffer = Buffer.from("# Mine\n\n## One\n\n#/game\n\n- Steps: two\n");
  await app.field("Load a file").setInputFiles({ name: "a.md", mimeType: "text/plain", buffer });
  await expect(app.alert).toContainText("line 7");
  await app.press("Undo");
  await expect(page.getByRole("dialog")).toContainText("Predict the Winner: Table");

  await app.field("Load a file").setInputFiles({ name: "a.md", mimeType: "text/plain", buffer });
  await expect(app.alert).toBeVisible();
  await page.reload();
  await app.press("Lessons", "Make your own", "Show line 7");
  await page.keyboard.type("- Steps: 2\n");
  await expect(app.alert).toBeHidden();
  await app.press("Try it");
  await expect(talk(page)).toContainText("One");
});

test("a student on a phone answers, wanders, reloads, leaves and resumes", async ({
  app,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await app.open(`${LESSON}&stop=2`);
  await app.press("The second player");
  await expect(talk(page)).toContainText("Only if the first takes the 3.");
  await app.press("The first player");
  await expect(talk(page)).toContainText("By 7.");
  await app.expectStep(10);
  await app.press("Next step");
  await app.field("Your answer").pressSequentially("4\n");
  await expect(app.feedback).toHaveAttribute("data-feedback", "right");

  await app.press("Explore");
  await type(page, "Numbers", "8 6 7 5");
  await app.expectNums([8, 6, 7, 5]);
  await app.press("Back to the lesson");
  await app.expectNums([1, 5, 2]);
  await app.press("Next step");
  await expectStop(page, 4);
  await expect(talk(page).getByRole("heading")).toBeInViewport();

  await page.reload();
  await expectStop(page, 4);
  await app.press("Previous step");
  await expect(page.getByRole("navigation")).toContainText("Answered 1 of 3");
  await app.press("Leave the lesson");
  await expect(talk(page)).toHaveCount(0);
  await app.expectNums([1, 5, 2]);
  await page.goBack();
  await expectStop(page, 3);
  await app.open(LESSON);
  await expectStop(page, 3);
  await expect(page.getByRole("navigation")).toContainText("Answered 1 of 3");
});

test("Lessons opens the tour, and Back returns to both tabs as they were", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=8,6,7");
  await page.getByRole("tab").nth(1).click();
  await app.press("Lessons");
  await page.getByRole("listitem").getByRole("button").first().click();
  await expectStop(page, 1);
  await expect(page).toHaveURL(/#\/lesson\?id=tour&stop=1$/);
  await page.goBack();
  await page.getByRole("tab").first().click();
  await app.expectNums([8, 6, 7]);
});

test("a bad id or stop gets a message", async ({ app, page }) => {
  await app.open("#/lesson?id=tuor");
  await expect(app.alert).toHaveText(/^There is no lesson “tuor”/);
  await app.open(`${LESSON}&stop=9`);
  await expect(app.alert).toContainText("from 1 to 5");
  await expectStop(page, 1);
});

test("an embed keeps its place through its host's reload, and hands the clicker back", async ({
  page,
}) => {
  const app = await host(page, iframe(`${LESSON}&stop=4&embed=1`));
  const frame = page.frameLocator("iframe");
  const deckMoves = () =>
    page.evaluate(() => window.heard.filter((message) => /"method"/.test(message)));
  await app.press("Next step");
  await app.expectStep(5);
  await page.reload();
  await app.expectStep(5);
  await talk(frame).click();
  for (let press = 0; press < 4; press++) await page.keyboard.press("PageDown");
  await expect(talk(frame)).toContainText("44.");
  expect(await deckMoves()).toEqual([]);
  await page.keyboard.press("PageDown");
  await expect.poll(deckMoves).toEqual([expect.stringContaining('"next"')]);
});

test("the handout has a picture for each stop, and the answers last", async ({ app, page }) => {
  await app.open(LESSON);
  await app.press("Share", "Handout");
  await app.button("Print").waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".handout section svg")).toHaveCount(5);
  const emptyCell = page.locator(".handout .fill-paper").first();
  await expect(emptyCell).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(page.locator(".handout footer")).toContainText("By 7.");
  await expect(page.locator("#app")).toBeHidden();
});

const SHIPPED = readdirSync(`${ROOT}src/app/lessons/unit`).filter((name) => name.endsWith(".md"));

for (const id of SHIPPED.map((name) => name.replace(".md", ""))) {
  test(`the clicker walks ${id} to its end, with all its words in sight`, async ({ app, page }) => {
    test.slow();
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open(`#/lesson?id=${id}&present=1`);
    const stops = Number(await talk(page).getAttribute("data-stops"));
    const seen = new Set();
    for (let isOver = false; !isOver; await page.keyboard.press("PageDown")) {
      await expect(page.getByLabel("Solving")).toHaveCount(0);
      const now = await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const words = document.querySelector("[data-stop]");
        return {
          stop: words.getAttribute("data-stop"),
          hidden: words.scrollHeight - words.clientHeight,
          alert: document.querySelector("[role=alert]")?.textContent ?? "",
          isOver: document.querySelector("[aria-label='Next step'].spent") !== null,
        };
      });
      expect(now).toMatchObject({ stop: now.stop, hidden: 0, alert: "" });
      seen.add(now.stop);
      isOver = now.isOver;
    }
    expect(seen.size).toBe(stops);
  });
}

// A link, and the buttons to press once it is open.
const SCREENS = {
  words: [LESSON],
  checkpoint: [`${LESSON}&stop=2`, "The second player"],
  slide: [`${LESSON}&stop=2&present=1`, "The first player"],
  exploring: [`${LESSON}&stop=3`, "Explore"],
  list: ["", "Lessons"],
  editor: ["", "Lessons", "Make your own", ADD],
  markdown: ["", "Lessons", "Make your own", "Markdown"],
  sharing: [LESSON, "Share"],
};

for (const [name, [link, ...buttons]] of Object.entries(SCREENS)) {
  test(`a lesson's ${name}: no axe violation, no stray scrolling`, async ({ app, page }) => {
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
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect((await overflow(page))[0]).toBe(0);
    }
  });
}

test("a loaded file puts the draft aside, and a lesson being tried keeps up with its edits", async ({
  app,
  page,
}) => {
  await app.open("");
  await app.press("Lessons", "Make your own", ADD);
  await type(page, "Title", "Week 1");
  const buffer = Buffer.from(TEXT);
  await app.field("Load a file").setInputFiles({ name: "a.md", mimeType: "text/plain", buffer });
  await expect(app.button("Week 1")).toBeVisible();
  await page.reload();
  await app.press("Lessons", "Make your own", "Week 1", "Try it");
  await expect(talk(page)).toHaveAttribute("data-stops", "1");

  await app.press("Lessons", "Make your own", ADD);
  await page.keyboard.press("Escape");
  await app.press("Share");
  const address = await app.field("Link to this lesson").inputValue();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(talk(page)).toHaveAttribute("data-stops", "2");
  await app.press("Lessons", "Make your own");
  await expect(page.locator(".put-aside")).toContainText("5 stops");
});

test("homework has no way to a task's answer", async ({ app, page }) => {
  const ways = /^(Explore|Edit|Go deeper|Share|Present|Lessons|Leave|Table$|Recursion$|Practice$)/;
  const recurrences = /1 \+ C\(|\+ K\(|max\s*\(/;
  for (const link of [
    "knapsack&stop=1",
    "knapsack&stop=2",
    "knapsack&stop=10",
    "problem-set&stop=4",
  ]) {
    await app.open(`#/lesson?id=${link}&homework=1`);
    await expect(page.getByLabel("Solving")).toHaveCount(0);
    await expect(page.getByRole("button", { name: ways })).toHaveCount(0);
    await expect(page.getByRole("main")).not.toContainText(recurrences);
  }
  await expect(page.locator("[data-plan]")).toContainText(/K\(.*\) reads K\(/);

  await app.open("#/lesson?id=two-strings&homework=1&stop=7");
  await expect(app.field("gap")).toBeVisible();
  await expect(page.getByRole("button", { name: ways })).toHaveCount(0);
  await app.open("#/lesson?id=intervals&homework=1&stop=5");
  await expect(page.getByRole("main")).not.toContainText("O(n³)");
  await app.press("Go to Task 1");
  await expectStop(page, 8);
});
