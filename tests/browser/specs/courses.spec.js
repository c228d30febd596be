// Homework in each host, with the habits that set it apart.
import { deflateRawSync } from "node:zlib";

import { unzipSync } from "fflate";

import { moodle, pretendPackage } from "../support/moodle.js";
import { lead, row } from "../support/oracles.js";
import { openDsa, runestone, WITH_FRAME_STORAGE } from "../support/splice.js";
import { expect, heard, PHONE, test } from "../support/test.js";

test.use(WITH_FRAME_STORAGE);

const lesson = (text) => `#/lesson?src=1${deflateRawSync(text).toString("base64url")}`;

// The second task's answers are 4, 3 and −2.
const SET = `${lesson(`# Week 3
- Hint cost: 25%
- Attempts: 2
## Your own row
#/game?view=practice&ask=value&seed=1
## Everyone's row
#/game?nums=1,5,2&view=practice&ask=value
## Write it
#/game?view=practice&task=write
`)}&homework=1&embed=1`;

const WRITE = "#/game?view=practice&task=write&embed=1&lock=1";

async function rowIn(page) {
  const nums = await page.frameLocator("iframe").locator("[data-nums]").getAttribute("data-nums");
  return nums.split(",").map(Number);
}

async function answerOne(student, nums) {
  const [i, j] = await student.asked();
  await student.answer(lead(nums.slice(i, j + 1)));
  await expect(student.feedback).toHaveAttribute("data-feedback", "right");
}

async function typeCode(student, text) {
  await student.field("Your recurrence").press("ControlOrMeta+End");
  await student.field("Your recurrence").pressSequentially(text);
}

test("Runestone's students get their own rows, and the grader sees each one's", async ({
  page,
}) => {
  const rows = {};
  for (const name of ["ada", "bob"]) {
    const student = await runestone(page, SET, { student: name });
    await student.press("This is my first visit");
    rows[name] = await rowIn(page);
    await student.press("Task 2");
    await answerOne(student, [1, 5, 2]);
    await expect.poll(async () => (await student.row())?.percent).toBeCloseTo(1 / 9);
  }
  expect(rows.ada).not.toEqual(rows.bob);

  const grader = await runestone(page, SET, { student: "cy", isGrader: true });
  await expect(grader.button("This is my first visit")).toBeVisible();
  for (const name of ["ada", "bob"]) {
    await page.locator("iframe").evaluate((frame, name) => {
      window.student = name;
      frame.src = frame.getAttribute("src");
    }, name);
    await expect(grader.homework).toContainText("Attempt 1");
    await grader.expectNums([1, 5, 2]);
    await grader.press("Task 1");
    await grader.expectNums(rows[name]);
  }
});

test("while Runestone's server fails nothing is replaced, and then the work is joined", async ({
  page,
}) => {
  let student = await runestone(page, SET, { student: "ada" });
  await student.press("This is my first visit");
  await answerOne(student, await rowIn(page));
  await expect.poll(student.row).not.toBeNull();
  const stored = await student.row();

  student = await runestone(page, SET, { student: "ada", isDown: true });
  await expect(student.notice).toContainText("Nothing is being recorded yet");
  await student.press("Task 2");
  await answerOne(student, [1, 5, 2]);
  await expect.poll(async () => (await heard(page, "SPLICE.getState")).length).toBeGreaterThan(2);
  expect(await student.row()).toEqual(stored);

  await page.evaluate(() => (window.isDown = false));
  await student.answer(3);
  await expect(student.notice).toHaveCount(0);
  await expect.poll(async () => (await student.row()).percent).toBeCloseTo((1 / 10 + 2 / 3) / 3);
});

test("in OpenDSA, which keeps nothing, the tab keeps the work", async ({ page }) => {
  const student = await openDsa(page, SET);
  await student.press("Task 2");
  await answerOne(student, [1, 5, 2]);
  await expect.poll(() => page.evaluate(() => window.thrown)).toBe(1);
  await page.reload();
  await student.expectStep(4);
});

for (const [name, link] of [
  ["one task", WRITE],
  ["a set", `${SET}&stop=3`],
]) {
  test(`code typed just before leaving is kept: ${name}`, async ({ page }) => {
    const address = await pretendPackage(page, link);
    // With the clock stopped, the pause after typing never comes.
    await page.clock.install();
    const typeAndFreeze = async (student) => {
      await typeCode(student, "return");
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5_000));
      await student.field("Your recurrence").press("7");
      await page.clock.runFor(200);
    };
    const inMoodle = await moodle(page, address);
    await typeAndFreeze(inMoodle);
    const record = await inMoodle.leave();
    await page.clock.resume();
    const returning = await moodle(page, address, { record });
    await expect(returning.field("Your recurrence")).toHaveValue(/return7$/);

    const inBook = await runestone(page, link, { student: "ada" });
    await inBook.press("This is my first visit");
    await typeAndFreeze(inBook);
    await page.reload();
    await page.clock.resume();
    await expect(inBook.field("Your recurrence")).toHaveValue(/return7$/);
  });
}

test("code that SCORM has no room for comes back, and the student is told where it is", async ({
  page,
}) => {
  const address = await pretendPackage(page, `${SET}&stop=3`);
  const code = `def dp(i, j):\n    return 0\n# ${row(2_000, 99_999).join(" ")}`;
  let student = await moodle(page, address, { student: "ada" });
  await student.field("Your recurrence").fill(code);
  await expect(student.notice).toContainText("This browser keeps the rest");
  const record = await student.leave();
  student = await moodle(page, address, { student: "ada", record });
  await expect(student.field("Your recurrence")).toHaveValue(code);

  await page.evaluate(() => localStorage.clear());
  student = await moodle(page, address, { student: "ada", record });
  await expect(student.notice).toContainText("the browser where you wrote it");
});

test("on a phone a double click on Hand in only asks, and Open edX then has the grade", async ({
  page,
}) => {
  const student = await moodle(page, await pretendPackage(page, SET), { platform: "open-edx" });
  await page.locator("iframe").evaluate((frame, width) => (frame.width = width), PHONE.width);
  await student.press("Task 2");
  await answerOne(student, [1, 5, 2]);
  const place = await student.button("Hand in").boundingBox();
  await student.button("Hand in").dblclick({ delay: 100 });
  await expect(student.homework).toContainText("2 tasks have no answer");
  expect(await student.button("Hand in").boundingBox()).toEqual(place);
  expect(await student.grade()).toEqual([undefined, "incomplete"]);
  await student.press("Hand it in");
  await expect.poll(student.grade).toEqual(["11", "completed"]);
  await student.leave();
});

test("Brightspace has the work after Save and exit, and the grade after Hand in", async ({
  page,
}) => {
  const address = await pretendPackage(page, SET);
  let student = await moodle(page, address, { platform: "brightspace" });
  await student.press("Task 2");
  await answerOne(student, [1, 5, 2]);
  expect(await student.grade()).toEqual([undefined, undefined]);
  await student.press("Save and exit");
  await expect(student.notice).toContainText("Your work is saved");
  await expect(student.field("Your answer")).toHaveCount(0);
  expect(await student.grade()).toEqual(["11", "incomplete"]);

  student = await moodle(page, address, { platform: "brightspace", record: await student.leave() });
  await student.answer(3);
  await student.press("Hand in", "Hand it in");
  await expect.poll(student.grade).toEqual(["22", "completed"]);
  await student.leave();
});

test("Moodle's Preview deals other numbers, and no hint on a recurrence", async ({ page }) => {
  const address = await pretendPackage(page, SET);
  const student = await moodle(page, address, { student: "ada" });
  const marked = await rowIn(page);
  await answerOne(student, marked);
  const record = await student.leave();

  const preview = await moodle(page, address, { student: "ada", record, mode: "browse" });
  expect(await rowIn(page)).not.toEqual(marked);
  await preview.press("Task 3", "Hint", "Hint");
  await expect(preview.homework).toContainText("A preview gives no hints");
  await expect(preview.button("Another hint")).toHaveCount(0);
  expect(await preview.leave()).toEqual(record);
});

test("Share names Moodle's settings, and a long title fits the manifest", async ({ app, page }) => {
  await app.open(lesson(`# ${"Größe & <𝑛> ".repeat(40)}\n## It\n#/game?view=practice\n`));
  await app.press("Share", "Homework");
  await expect(page.getByRole("dialog")).toContainText("Force completed No");
  const manifest = unzipSync(await app.download("Download SCORM zip"))["imsmanifest.xml"];
  const titles = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("title")].map(
        (title) => title.textContent,
      ),
    `${Buffer.from(manifest)}`,
  );
  expect(titles).toHaveLength(2);
  for (const title of titles) {
    expect(title).toMatch(/^Größe & <𝑛> .*…$/u);
    expect(title.length).toBeLessThanOrEqual(200);
  }
});

test("a tab that has fallen behind says so, and cannot lower the grade", async ({ page }) => {
  const old = await moodle(page, await pretendPackage(page, SET), { student: "ada" });
  await expect(old.homework).toContainText("Only first tries score.");
  const tab = await page.context().newPage();
  const fresh = await moodle(tab, await pretendPackage(tab, SET), { student: "ada" });
  await answerOne(fresh, await rowIn(tab));
  await expect(old.notice).toContainText("newer work in another tab");
  const calls = await old.calls();
  await old.answer(999);
  await expect(old.feedback).toHaveAttribute("data-feedback", "wrong");
  expect(await old.calls()).toEqual(calls);
  await expect(fresh.notice).toHaveCount(0);
  expect(await fresh.grade()).toEqual(["3", "incomplete"]);
});
