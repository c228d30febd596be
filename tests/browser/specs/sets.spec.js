import { deflateRawSync } from "node:zlib";

import { moodle, pretendPackage, unpack } from "../support/moodle.js";
import { lead } from "../support/oracles.js";
import { APP } from "../support/setup.js";
import { WITH_FRAME_STORAGE } from "../support/splice.js";
import { expect, heard, host, iframe, test } from "../support/test.js";

test.use(WITH_FRAME_STORAGE);

// The first task is each student's own, with ten questions. The second's answers are 4, 3 and −2.
const SET = `# Week 3

- Hint cost: 25%
- Attempts: 2

## Your own row

[Open this screen](#/game?view=practice&ask=value&seed=1)

- Weight: 3

## Everyone's row

[Open this screen](#/game?nums=1,5,2&view=practice&ask=value)
`;

const LESSON = `#/lesson?src=1${deflateRawSync(SET).toString("base64url")}`;
const HOMEWORK = `${LESSON}&homework=1&embed=1`;

async function rowIn(scope) {
  return (await scope.locator("[data-nums]").getAttribute("data-nums")).split(",").map(Number);
}

/** Answers `count` questions on `row`, each after one wrong try if it `slips`. */
async function fill(student, row, count, { slips = false } = {}) {
  for (let done = 0; done < count; done++) {
    const [i, j] = await student.asked();
    const heading = await student.panel.locator("h2").textContent();
    if (slips) await student.answer(999);
    await student.answer(lead(row.slice(i, j + 1)));
    await expect(student.panel.locator("h2")).not.toHaveText(heading);
  }
}

test("two students get their own instances, leave, resume and end with weighted grades", async ({
  app,
  page,
}) => {
  test.slow();
  const address = await unpack(app, page, LESSON);
  await app.menu("See a student's tasks");
  await app.field("Student ID").pressSequentially("bob");
  await app.field("Attempt").selectText();
  await app.field("Attempt").pressSequentially("2");
  await app.open(
    (await page.getByRole("link", { name: "Your own row" }).getAttribute("href")).replace(APP, ""),
  );
  const reproduced = await rowIn(page);
  const frame = page.frameLocator("iframe");

  let ada = await moodle(page, address, { student: "ada" });
  const adasRow = await rowIn(frame);
  await ada.press("Hint", "Another hint");
  await fill(ada, adasRow, 4);
  await expect(ada.homework).toContainText("Grade 26%");
  const adasRecord = await ada.leave();

  let bob = await moodle(page, address, { student: "bob" });
  const bobsRow = await rowIn(frame);
  expect(bobsRow).not.toEqual(adasRow);
  await expect(bob.homework).toContainText("Grade 0%");
  await fill(bob, bobsRow, 2);
  await bob.press("Start again", "Start attempt 2");
  await bob.expectNums(reproduced);
  expect(reproduced).not.toEqual(bobsRow);
  await fill(bob, reproduced, 1, { slips: true });
  await expect(bob.homework).toContainText("Your best counts: attempt 1, at 20%");
  expect(await bob.grade()).toEqual(["15", "incomplete"]);
  const bobsRecord = await bob.leave();

  // 3 × 9.5/10 and 1 × 3/3, out of 4.
  ada = await moodle(page, address, { student: "ada", record: adasRecord });
  await ada.expectNums(adasRow);
  await fill(ada, adasRow, 6);
  await ada.press("Next step");
  await ada.expectNums([1, 5, 2]);
  await fill(ada, [1, 5, 2], 3);
  await ada.press("Hand in", "Hand it in");
  await expect(ada.homework).toContainText("Handed in");
  expect(await ada.grade()).toEqual(["96", "completed"]);
  await ada.leave();

  // 3 × 9/10 and 1 × 2/3, out of 4.
  bob = await moodle(page, address, { student: "bob", record: bobsRecord });
  await bob.press("Start again");
  await expect(bob.homework).toContainText("no attempts left");
  await fill(bob, reproduced, 9);
  await bob.press("Task 2");
  await bob.expectNums([1, 5, 2]);
  await bob.answer(6);
  await fill(bob, [1, 5, 2], 3);
  expect(await bob.grade()).toEqual(["84", "incomplete"]);
  await bob.press("Start attempt 2");
  await fill(bob, [1, 5, 2], 3, { slips: true });
  expect(await bob.grade()).toEqual(["84", "completed"]);
  expect(await bob.leave()).toMatchObject({
    "cmi.interactions.1.id": "task2-attempt1-added-instead-of-subtracted",
    "cmi.interactions.1.student_response": "Added instead of subtracted",
    "cmi.interactions.1.result": "wrong",
  });
});

test("a written recurrence in a set is resumed, marked, and not rewritten in review", async ({
  page,
}) => {
  const text = "# Write\n- Hint cost: 10%\n- Attempts: 1\n## It\n#/game?view=practice&task=write\n";
  const source = deflateRawSync(text).toString("base64url");
  const address = await pretendPackage(page, `#/lesson?src=1${source}&homework=1`);
  const editor = page.frameLocator("iframe").locator("textarea");
  let student = await moodle(page, address, { student: "ada" });
  await editor.press("Control+End");
  await editor.pressSequentially("return nums[i] if i == j else max(");
  await student.press("Hint");
  await expect(student.button("Another hint")).toBeVisible();

  student = await moodle(page, address, { student: "ada", record: await student.leave() });
  await expect(editor).toHaveValue(/else max\(/);
  const [, name] = /def (\w+)/.exec(await editor.inputValue());
  await editor.press("Control+End");
  await editor.pressSequentially(`nums[i] - ${name}(i + 1, j), nums[j] - ${name}(i, j - 1))`);
  await student.press("Check");
  await expect.poll(student.grade, { timeout: 60_000 }).toEqual(["90", "completed"]);

  const record = await student.leave();
  student = await moodle(page, address, { student: "ada", record });
  await expect(student.notice).toContainText("This is a review");
  expect(await student.leave()).toEqual(record);
});

async function reply(page, fields) {
  await expect.poll(() => heard(page, "SPLICE.getState")).toHaveLength(1);
  const [{ message_id }] = await heard(page, "SPLICE.getState");
  const message = { subject: "SPLICE.getState.response", message_id, ...fields };
  await page.evaluate((message) => frames[0].postMessage(message, "*"), message);
}

test("a SPLICE host names the student, gets one grade, and outranks the browser", async ({
  page,
}) => {
  const frame = page.frameLocator("iframe");
  const band = frame.getByRole("region", { name: "Homework" });
  const reports = () => heard(page, "SPLICE.reportScoreAndState");
  const student = await host(page, iframe(HOMEWORK));
  const unnamedRow = await rowIn(frame);
  await student.press("Task 2");
  await student.expectNums([1, 5, 2]);
  await fill(student, [1, 5, 2], 3);
  await reply(page, { state: null, user_id: 1815 });
  await student.press("Task 1");
  await expect(band).toContainText("Worth 75%");
  const row = await rowIn(frame);
  expect(row).not.toEqual(unnamedRow);
  await fill(student, row, 2);
  await expect.poll(async () => (await reports()).at(-1).score).toBe(0.4);
  const { state } = (await reports()).at(-1);

  await page.reload();
  await reply(page, { state: null, user_id: "someone else" });
  await expect(band).toContainText("Grade 0%");
  expect(await rowIn(frame)).not.toEqual(row);

  await page.reload();
  await reply(page, { state: JSON.stringify(state), user_id: 1815 });
  await expect(band).toContainText("Grade 40%");
  expect(await reports()).toEqual([]);
  await fill(student, row, 8);
  await expect.poll(async () => (await reports()).at(-1).score).toBe(1);
});

test("a teacher sets the rules in the editor, and they reach the Markdown", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=1,5,2&view=practice");
  await app.press("Share", "Add this screen to the lesson");
  await app.field("Hint cost").selectOption("25%");
  await app.field("Attempts").selectOption("3");
  await app.field("Weight").selectOption("2");
  await app.field("Each student gets their own inputs").check();
  await app.press("Markdown");
  const text = await page.locator("dialog textarea").inputValue();
  expect(text).toContain("- Hint cost: 25%\n- Attempts: 3");
  expect(text).toContain("(#/game?view=practice&seed=1)\n\n- Weight: 2");
});
