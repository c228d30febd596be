// A stand-in for Moodle's SCORM 1.2 player, which can also act as Open edX's or Brightspace's, and
// the steps that put a package in it.
import { unzipSync } from "fflate";

import { HOST } from "./setup.js";
import { driver, expect, host } from "./test.js";

/**
 * Runs in the course page. `lms.record` is what the server holds. Calls are numbered from 0, and
 * those in `lms.failing` fail: they are refused or, with `lms.isBeacon`, a commit says "true" though
 * its request is lost. Commits made offline are lost in the same way.
 *
 * The `platform` "open-edx" has a score of 0 from the start, and grades only a completed attempt.
 * "brightspace" keeps nothing before LMSFinish. Only Moodle reopens a completed attempt for review.
 */
function install({
  platform = "moodle",
  record = {},
  student = "",
  mode,
  failing = [0, 0],
  isBeacon = false,
  canRestart = true,
}) {
  const STATUS = "cmi.core.lesson_status";
  const lms = { platform, record, failing, isBeacon, calls: [], faults: [] };
  const isReview = platform === "moodle" && record[STATUS] === "completed";
  const lessonMode = mode ?? (isReview ? "review" : "normal");
  let current, sent;
  let error = "0";
  let isRunning = false;

  function send(isFailing) {
    if (platform === "brightspace" && isRunning) return !isFailing;
    const isNew = ([name, value]) => sent[name] !== value || platform !== "moodle";
    const changed = Object.entries(current).filter(isNew);
    sent = { ...current };
    if (!isFailing && navigator.onLine) Object.assign(record, Object.fromEntries(changed));
    if (record[STATUS] === "completed" && !record["cmi.core.score.raw"]) {
      lms.faults.push("completed without a score");
    }
    return !isFailing || lms.isBeacon;
  }

  const interactionCount = () =>
    Object.keys(current).filter((name) => /^cmi\.interactions\.\d+\.id$/.test(name)).length;

  const methods = {
    LMSInitialize(isFailing) {
      if (isRunning || (current && !canRestart) || (isFailing && !lms.isBeacon)) return false;
      current = {
        [STATUS]: "not attempted",
        ...(platform === "open-edx" && { "cmi.core.score.raw": "0" }),
        ...record,
        "cmi.core.student_id": student,
        "cmi.core.lesson_mode": lessonMode,
        "cmi.core.credit": lessonMode === "normal" ? "credit" : "no-credit",
      };
      sent = { ...current };
      isRunning = true;
      return true;
    },
    LMSGetValue(isFailing, name) {
      if (isFailing && !lms.isBeacon) return false;
      if (name === "cmi.interactions._count") return `${interactionCount()}`;
      if (name.startsWith("cmi.interactions.")) lms.faults.push(`${name} is write-only`);
      return current[name] ?? "";
    },
    LMSSetValue(isFailing, name, value) {
      if (value.length > 4_096) lms.faults.push(`${name} is too long`);
      const [, index, field] = /^cmi\.interactions\.(\d+)\.(.*)/.exec(name) ?? [];
      if (Number(index) > interactionCount()) lms.faults.push(`${name} leaves a gap`);
      if (field === "id" && !/^[\w-]{1,255}$/.test(value)) lms.faults.push(`${value} is no id`);
      if (isFailing && !lms.isBeacon) return false;
      // Scores are compared as numbers, so 67.0 is no change from 67.
      current[name] = name.includes(".score.") ? `${Number(value)}` : value;
      return true;
    },
    LMSCommit: send,
    LMSFinish(isFailing) {
      if (current[STATUS] === "not attempted" && lessonMode === "normal") {
        current[STATUS] = "completed";
      }
      isRunning = false;
      return send(isFailing);
    },
  };

  const API = { LMSGetLastError: () => error };
  for (const [name, method] of Object.entries(methods)) {
    API[name] = (...values) => {
      const number = lms.calls.push({ name, values }) - 1;
      const isInTurn = isRunning || name === "LMSInitialize";
      if (!isInTurn) lms.faults.push(`${name} outside the attempt`);
      const isFailing = number >= lms.failing[0] && number < lms.failing[1];
      const reply = isInTurn && method(isFailing, ...values);
      error = reply === false ? "101" : "0";
      return name === "LMSGetValue" ? reply || "" : `${reply}`;
    };
  }
  Object.assign(window, { lms, API });
}

/** Downloads the package for `link`, serves it on the course's origin, and gives its address. */
export async function unpack(app, page, link) {
  await app.open(link);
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

/** Serves the folder build as a package for `link`. It starts much sooner than a real one. */
export async function pretendPackage(page, link) {
  const filled = (await (await page.request.get("/")).text())
    .replace('lesson" content=""', `lesson" content="${link.replaceAll("&", "&amp;")}"`)
    .replace('platform" content=""', 'platform" content="scorm-1.2"');
  await page.route(`${HOST}activity.html`, (route) =>
    route.fulfill({ contentType: "text/html", body: filled }),
  );
  return "/activity.html";
}

/** Opens the activity at `address` in a new player. `options` are those of `install`. */
export async function moodle(page, address, options = {}) {
  await page.goto("about:blank");
  await host(page, '<iframe title="Activity" width="1000" height="640"></iframe>');
  await page.evaluate(install, options);
  await page.locator("iframe").evaluate((frame, address) => (frame.src = address), address);
  await page.frameLocator("iframe").locator("[data-step]").waitFor();
  return {
    ...driver(page.frameLocator("iframe")),
    homework: page.frameLocator("iframe").getByRole("region", { name: "Homework" }),
    notice: page.frameLocator("iframe").locator("[data-record]"),
    calls: () => page.evaluate(() => window.lms.calls),
    /** The score and the status that the teacher sees. */
    grade: () =>
      page.evaluate(() => {
        const { platform, record } = window.lms;
        const status = record["cmi.core.lesson_status"];
        const isGraded = platform !== "open-edx" || status === "completed";
        return [isGraded ? record["cmi.core.score.raw"] : undefined, status];
      }),
    /** Closes the activity, and gives the server's record. */
    leave: async () => {
      await page.locator("iframe").evaluate(
        (frame) =>
          new Promise((resolve) => {
            frame.onload = () => resolve(null);
            frame.src = "about:blank";
          }),
      );
      const { record, faults } = await page.evaluate(() => window.lms);
      expect(faults).toEqual([]);
      return record;
    },
  };
}
