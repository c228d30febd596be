import { moodle, pretendPackage, unpack } from "../support/moodle.js";
import { WITH_FRAME_STORAGE } from "../support/splice.js";
import { driver, expect, heard, host, iframe, stallRendering, test } from "../support/test.js";

test.use(WITH_FRAME_STORAGE);

// Three questions, whose answers are 4, 3 and −2.
const EXERCISE = "#/game?nums=1,5,2&ask=value";
const LESSON = "#/game?nums=1,5,2&view=practice&ask=value&embed=1&lock=1";

/** Launches the package in scorm-again, on the record that the last visit left. */
async function launch(page, address, record) {
  await host(
    page,
    '<script src="/npm/scorm-again/dist/scorm12.js"></script><iframe title="Activity" width="1000" height="640"></iframe>',
  );
  await page.evaluate(
    ([address, record]) => {
      const lms = new window.Scorm12API({ logLevel: 5 });
      if (record) lms.loadFromJSON(record, "");
      Object.assign(window, { lms, calls: [], API: {} });
      for (const name of [
        "LMSInitialize",
        "LMSFinish",
        "LMSGetValue",
        "LMSSetValue",
        "LMSCommit",
      ]) {
        window.API[name] = (...values) => {
          const reply = window.isDown ? "false" : lms[name](...values);
          window.calls.push({ name, values, error: lms.LMSGetLastError() });
          return reply;
        };
      }
      document.querySelector("iframe").src = address;
    },
    [address, record],
  );
  return driver(page.frameLocator("iframe"));
}

async function leave(page) {
  await page.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
  await expect.poll(() => page.evaluate(() => window.calls.at(-1).name)).toBe("LMSFinish");
  return page.evaluate(() => ({ calls: window.calls, cmi: window.lms.renderCommitCMI(false).cmi }));
}

test("the SCORM package runs through answer, exit and resume", async ({ app, page }) => {
  const address = await unpack(app, page, EXERCISE);
  let student = await launch(page, address);
  await student.expectStep(3);
  expect(
    await page.evaluate(() => [window.lms.cmi.core.lesson_status, window.lms.cmi.core.score.raw]),
  ).toEqual(["incomplete", ""]);
  await student.answer(6);
  await student.answer(4);
  await student.answer(3);
  await student.expectStep(5);
  const { calls, cmi } = await leave(page);
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  expect(calls.filter(({ name }) => name === "LMSCommit").length).toBeGreaterThanOrEqual(4);
  expect(cmi.core).toMatchObject({
    lesson_status: "incomplete",
    exit: "suspend",
    score: { raw: "33" },
  });
  expect(cmi.suspend_data.length).toBeLessThanOrEqual(4_096);

  student = await launch(page, address, {
    cmi: { suspend_data: cmi.suspend_data, core: { lesson_status: "incomplete", entry: "resume" } },
  });
  await student.expectStep(5);
  await student.answer(-2);
  await expect(student.panel).toContainText("2 of 3 right");
  expect((await leave(page)).cmi.core).toMatchObject({
    lesson_status: "completed",
    score: { raw: "67" },
  });
});

test("a failing LMS loses nothing on screen, and catches up", async ({ app, page }) => {
  const student = await launch(page, await unpack(app, page, EXERCISE));
  await student.expectStep(3);
  await page.evaluate(() => (window.isDown = true));
  await student.answer(4);
  await expect(student.alert).toContainText("did not take your score");
  await page.evaluate(() => (window.isDown = false));
  await student.answer(3);
  await expect(student.alert).toHaveCount(0);
  expect((await leave(page)).cmi.core.score.raw).toBe("67");
});

test("the attempt is finished even if the student leaves during a long render", async ({
  app,
  page,
}) => {
  const student = await launch(page, await unpack(app, page, EXERCISE));
  await student.answer(4);
  await student.expectStep(4);
  await stallRendering(page.frameLocator("iframe"));
  expect((await leave(page)).cmi.core.score.raw).toBe("33");
});

async function type(student, ...values) {
  for (const value of values) {
    const field = student.field("Your answer");
    await field.selectText();
    await field.pressSequentially(`${value}`);
    await field.press("Enter");
  }
}

const FULL_MARKS = {
  "cmi.core.lesson_status": "completed",
  "cmi.core.score.raw": "100",
  "cmi.suspend_data": "1:#/game?nums=1,5,2&view=practice&progress=1....&ask=value",
};

test("a review, a preview and an attempt for no credit write nothing, and say so", async ({
  app,
  page,
}) => {
  const address = await unpack(app, page, EXERCISE);
  for (const mode of [undefined, "browse", "other"]) {
    const student = await moodle(page, address, { record: FULL_MARKS, mode });
    await expect(student.notice).toContainText("not recorded");
    await student.press("Start again");
    await type(student, 9);
    await expect(student.feedback).toHaveAttribute("data-feedback", "wrong");
    expect(await student.leave()).toEqual(FULL_MARKS);
  }
});

test("for credit, Start again warns before a grade is replaced", async ({ page }) => {
  const address = await pretendPackage(page, LESSON);
  const student = await moodle(page, address, { record: FULL_MARKS, mode: "normal" });
  await student.press("Start again");
  await expect(student.notice).toContainText("100%. Your next answer will replace it");
  await student.press("Bring back my answers");
  await expect(student.panel).toContainText("3 of 3 right");
  await expect(student.notice).toHaveCount(0);
  expect(await student.grade()).toEqual(["100", "completed"]);
  await student.press("Start again");
  await type(student, 4);
  await expect.poll(student.grade).toEqual(["33", "incomplete"]);
});

test("a refused last answer is sent again, with a warning until it is held", async ({ page }) => {
  const student = await moodle(page, await pretendPackage(page, LESSON));
  await type(student, 4, 3);
  await student.expectStep(5);
  await page.evaluate(() => (window.lms.failing = [0, Infinity]));
  await type(student, -2);
  await expect(student.alert).toContainText("did not take your score");
  await page.evaluate(() => (window.lms.failing = [0, 0]));
  await expect(student.alert).toHaveCount(0, { timeout: 20_000 });
  expect(await student.grade()).toEqual(["100", "completed"]);
});

test("answers that Moodle takes while offline are sent again", async ({ page, context }) => {
  const student = await moodle(page, await pretendPackage(page, LESSON));
  await context.setOffline(true);
  await type(student, 4, 3, -2);
  await expect(student.alert).toContainText("offline");
  await context.setOffline(false);
  await expect(student.alert).toHaveCount(0, { timeout: 20_000 });
  expect(await student.grade()).toEqual(["100", "completed"]);
});

// The last question is missed at first, so the score is unchanged as the attempt completes.
for (const isBeacon of [false, true]) {
  test(`when each call in turn is ${isBeacon ? "lost" : "refused"}, the score is right or the student is told`, async ({
    page,
  }) => {
    test.slow();
    const address = await pretendPackage(page, "#/game?nums=1,5,2&view=practice&ask=value");
    const attempt = async (failing) => {
      const student = await moodle(page, address, { failing, isBeacon });
      for (const value of [4, 3, 9, -2]) await student.answer(value);
      await expect(student.panel).toContainText("2 of 3 right");
      const wasTold = (await student.alert.count()) > 0;
      const record = await student.leave();
      return { wasTold, record, calls: await student.calls() };
    };
    const { calls } = await attempt([0, 0]);
    for (const [number, { name }] of calls.entries()) {
      if (isBeacon && !["LMSCommit", "LMSFinish"].includes(name)) continue;
      const { wasTold, record } = await attempt([number, number + 1]);
      // Only an attempt that cannot start may go unrecorded.
      const isAtStart = ["LMSInitialize", "LMSGetValue"].includes(name);
      if (isAtStart && wasTold && !record["cmi.core.lesson_status"]) continue;
      expect(Math.round(record["cmi.core.score.raw"]), `${name} ${number}`).toBe(67);
      // No page can know that its last request was lost. Opening it again mends the status.
      const mended = isBeacon ? await (await moodle(page, address, { record })).leave() : record;
      expect(mended["cmi.core.lesson_status"], `${name} ${number}`).toBe("completed");
    }
  });
}

test("a reload of the activity alone resumes recording, or says to reopen it", async ({ page }) => {
  const address = await pretendPackage(page, LESSON);
  for (const canRestart of [true, false]) {
    const student = await moodle(page, address, { canRestart });
    await type(student, 4);
    await student.expectStep(4);
    await page.locator("iframe").evaluate(
      (frame) =>
        new Promise((resolve) => {
          frame.onload = () => resolve(null);
          frame.contentWindow.location.reload();
        }),
    );
    if (canRestart) {
      await type(student, 3);
      await expect.poll(student.grade).toEqual(["67", "incomplete"]);
    } else {
      await expect(student.alert).toContainText("Reopen the activity");
    }
  }
});

test("a hint taken just before leaving is kept, and Back says to reopen", async ({ page }) => {
  const address = await pretendPackage(page, LESSON);
  const student = await moodle(page, address);
  await student.press("Hint");
  await expect(student.button("Another hint")).toBeVisible();
  // Playwright turns the page cache off, so these are the events that it would send.
  await page.frames()[1].evaluate(() => {
    for (const name of ["pagehide", "pageshow"]) {
      dispatchEvent(new window.PageTransitionEvent(name, { persisted: true }));
    }
  });
  await expect(student.alert).toContainText("Reopen the activity");
  const returning = await moodle(page, address, { record: await student.leave() });
  await expect(returning.button("Another hint")).toBeVisible();
});

test("a package shows the LMS's record, never progress left in its address", async ({ page }) => {
  const address = await pretendPackage(page, LESSON);
  const student = await moodle(page, `${address}${LESSON}&progress=1...`);
  await student.expectStep(3);
});

async function reply(page, fields) {
  await expect.poll(() => heard(page, "SPLICE.getState")).toHaveLength(1);
  const [{ message_id }] = await heard(page, "SPLICE.getState");
  await page.evaluate((message) => frames[0].postMessage(message, "*"), {
    subject: "SPLICE.getState.response",
    message_id,
    ...fields,
  });
}

test("a SPLICE host gets each score, and restores the state as an object or a string", async ({
  page,
}) => {
  const student = await host(page, iframe(LESSON));
  await reply(page, { state: null });
  await student.answer(4);
  await student.answer(3);
  await expect
    .poll(() => heard(page, "SPLICE.reportScoreAndState"))
    .toMatchObject([{ score: 1 / 3 }, { score: 2 / 3, state: { version: 1 } }]);
  const { state } = (await heard(page, "SPLICE.reportScoreAndState"))[1];

  for (const form of [state, JSON.stringify(state)]) {
    const later = await page.context().newPage();
    const returning = await host(later, iframe(LESSON));
    await reply(later, { state: form, message_id: "someone else's" });
    await returning.press("Hint");
    await returning.expectStep(3);
    await reply(later, { state: form });
    await returning.expectStep(5);
    expect(await heard(later, "SPLICE.reportScoreAndState")).toEqual([]);
    await returning.answer(-2);
    await expect
      .poll(() => heard(later, "SPLICE.reportScoreAndState"))
      .toMatchObject([{ score: 1 }]);
  }
});

test("a late, bad or silent SPLICE host loses the student nothing", async ({ page }) => {
  const student = await host(page, iframe(LESSON));
  await student.answer(4);
  for (const state of [{ version: 1, link: LESSON }, "{", { version: 9, link: LESSON }])
    await reply(page, { state });
  await expect(student.alert).toContainText("saved progress");
  await student.expectStep(4);
});

test("a late SPLICE host ends up with the further progress, and its score", async ({ page }) => {
  const student = await host(page, iframe(LESSON));
  await student.answer(4);
  await reply(page, { state: { version: 1, link: `${LESSON}&progress=1....` } });
  await student.expectStep(6);
  await expect
    .poll(() => heard(page, "SPLICE.reportScoreAndState"))
    .toMatchObject([{ score: 1 / 3 }, { score: 1 }]);
});

async function scores(page) {
  return (await heard(page, "SPLICE.reportScoreAndState")).map(({ score }) => score);
}

test("an embed keeps its progress when its host is loaded again", async ({ page }) => {
  const student = await host(page, iframe(LESSON));
  await type(student, 4);
  await student.expectStep(4);
  await page.reload();
  await student.expectStep(4);
  await host(page, `${iframe(LESSON)}<p>The course page, loaded again.`);
  await student.expectStep(4);
  await type(student, 3);
  await expect.poll(() => scores(page)).toEqual([2 / 3]);
});

test("the next student in the same tab never sees the last one's work", async ({ page }) => {
  const student = await host(page, iframe(LESSON));
  await reply(page, { state: null });
  await type(student, 4, 3);
  await student.expectStep(5);
  await page.reload();
  await student.expectStep(3);
  await type(student, 4);
  await reply(page, { state: null });
  await student.expectStep(4);
  await expect.poll(() => scores(page)).toEqual([1 / 3]);
});

test("a late reply outranks storage, and an answer built on it scores nothing", async ({
  page,
}) => {
  const student = await host(page, iframe(LESSON));
  await type(student, 4, 3);
  await student.expectStep(5);
  await page.reload();
  await type(student, -2);
  await reply(page, { state: null });
  await student.expectStep(3);
  await expect(student.alert).toContainText("do not count");
  expect((await scores(page)).at(-1) ?? 0).toBe(0);
});

test("a grader who sets the same link again sees each student's own attempt", async ({ page }) => {
  const grader = await host(page, iframe(LESSON));
  for (const [progress, step] of [
    ["1...", 5],
    ["1..", 4],
    [null, 3],
    ["1....", 6],
  ]) {
    await reply(page, {
      state: progress && { version: 1, link: `${LESSON}&progress=${progress}` },
    });
    await grader.expectStep(step);
    expect(await scores(page)).toEqual([]);
    await page.locator("iframe").evaluate((frame) => {
      window.heard.length = 0;
      frame.src = frame.getAttribute("src");
    });
  }
});
