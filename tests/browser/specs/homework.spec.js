import { unzipSync } from "fflate";

import { APP, HOST } from "../support/setup.js";
import { driver, expect, heard, host, iframe, stallRendering, test } from "../support/test.js";

const LESSON = "#/game?nums=1,5,2&view=practice&ask=value&embed=1&lock=1";

/** Serves the unpacked zip under /package/ on the LMS's origin. */
async function unpack(app, page) {
  await app.open("#/game?nums=1,5,2&ask=value");
  await app.press("Share", "Homework");
  const files = unzipSync(await app.download("Download SCORM zip"));
  const start = await page.evaluate(
    (xml) => {
      const resource = new DOMParser().parseFromString(xml, "text/xml").querySelector("resource");
      return resource.getAttribute("adlcp:scormtype") === "sco" && resource.getAttribute("href");
    },
    `${Buffer.from(files["imsmanifest.xml"])}`,
  );
  await page.route(`${HOST}package/${start}`, (route) =>
    route.fulfill({ contentType: "text/html", body: Buffer.from(files[start]) }),
  );
  return `/package/${start}`;
}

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
  const address = await unpack(app, page);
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
  const student = await launch(page, await unpack(app, page));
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
  const student = await launch(page, await unpack(app, page));
  await student.answer(4);
  await student.expectStep(4);
  await stallRendering(page.frameLocator("iframe"));
  expect((await leave(page)).cmi.core.score.raw).toBe("33");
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

test("an embed keeps its progress when its host is loaded again", async ({ page }) => {
  const frame = iframe(LESSON).replace(APP, HOST);
  const student = await host(page, frame);
  await student.answer(4);
  await student.expectStep(4);
  await host(page, `${frame}<p>The course page, loaded again.`);
  await student.expectStep(4);
});
