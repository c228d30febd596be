// The built files in every place that a course may put them.
import { copyFile, readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { APP, HOST, ROOT, SINGLE_FILE } from "../support/setup.js";
import { driver, expect, heard, host, iframe, overflow, test } from "../support/test.js";

async function stepToTheAnswer(app) {
  await app.field("Numbers").fill("1 5 233 7");
  await app.press("Next step", "Last step");
  await expect(app.result).toHaveAttribute("data-margin", "222");
  await expect(app.cell(0, 3)).toHaveCSS("background-color", /rgb\(\d+, 1\d\d, 2\d\d\)/);
}

test("a copy of the single file runs alone and offline", async ({ app, page }, info) => {
  await copyFile(`${ROOT}dist/dp-stepper.html`, info.outputPath("lecture 3.html"));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("lecture 3.html")).href);
  await stepToTheAnswer(app);
  expect(requests.filter((address) => !address.startsWith("data:"))).toHaveLength(1);
  const notices = await page.locator("#licences").textContent();
  for (const words of [
    "== yew 0.23",
    "UNICODE LICENSE",
    "Copyright (c) 2022 Charles Marsh",
    "Copyright (c) Project Nayuki",
  ])
    expect(notices).toContain(words);
});

test("the single file survives a wrong charset, new line ends and a policy", async ({
  app,
  page,
}) => {
  const file = await readFile(`${ROOT}dist/dp-stepper.html`, "utf8");
  const wrapped = file.replace(/(?<=data-bytes="\d+">)[^<]+/g, (text) =>
    text.replace(/.{999}/g, "$&\n"),
  );
  await page.route("**/uploaded.html", (route) =>
    route.fulfill({
      body: wrapped.replaceAll("\n", "\r\n"),
      headers: {
        "content-type": "text/html; charset=windows-1252",
        "content-security-policy":
          "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:",
      },
    }),
  );
  await page.goto("/uploaded.html");
  await stepToTheAnswer(app);
});

test("a lesson saved from the single file holds nothing unpacked", async ({ app, page }) => {
  await page.goto(SINGLE_FILE);
  await app.press("Share");
  const saved = await app.download("Save this lesson");
  const file = await readFile(`${ROOT}dist/dp-stepper.html`);
  expect(Math.abs(saved.length - file.length)).toBeLessThan(1000);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without scripts, the single file looks as the folder does", async ({ page }) => {
    await page.goto("/");
    const folder = await page.screenshot();
    await page.goto(SINGLE_FILE);
    await expect(page.locator("#boot")).toContainText("It needs JavaScript");
    expect((await page.screenshot()).equals(folder)).toBe(true);
  });
});

test("the folder opened from file:// points to the single file", async ({ app, page }) => {
  await page.goto(pathToFileURL(`${ROOT}dist/index.html`).href);
  await expect(app.alert).toContainText("Open dp-stepper.html");
});

for (const path of ["course/week-3/", "strict/"]) {
  test(`the folder runs under /${path}`, async ({ app, page }) => {
    await page.goto(`/${path}`);
    await stepToTheAnswer(app);
    await app.press("Share");
    expect(`${await app.download("Save this lesson")}`).toContain("nums=1,5,233,7");
    await app.press("Export", "PNG");
    expect(`${(await app.download("Download PNG")).subarray(1, 4)}`).toBe("PNG");
    await app.press("Worksheet");
    expect(await (await page.request.get(`/${path}licences.txt`)).text()).toContain(
      "== num-bigint",
    );
  });
}

test("a cross-origin frame", async ({ page }) =>
  stepToTheAnswer(await host(page, iframe("#/game?embed=1"))));

test("a sandboxed frame", async ({ page }) => {
  const app = await host(
    page,
    iframe("dp-stepper.html", 'width="1100" height="680" sandbox="allow-scripts"'),
  );
  await stepToTheAnswer(app);
  await app.press("Share", "Export", "CSV");
  await expect(app.field("Source")).toHaveValue(/,222/);
});

test("a frame given the whole file as its srcdoc", async ({ page }) => {
  const app = await host(page, '<iframe title="Lesson" width="1100" height="680"></iframe>');
  const file = await (await page.request.get("/dp-stepper.html")).text();
  await page.locator("iframe").evaluate((frame, file) => (frame.srcdoc = file), file);
  await stepToTheAnswer(app);
});

for (const [width, height] of [
  [900, 600],
  [500, 500],
  [320, 560],
]) {
  test(`an embed fits a fixed ${width} × ${height} frame`, async ({ page }) => {
    for (const link of [
      "#/game?nums=4,7,2,9,5&step=11",
      "#/series?step=20",
      "#/game?view=practice&ask=value",
    ]) {
      const app = await host(
        page,
        iframe(`${link}&embed=1`, `width="${width}" height="${height}" scrolling="no"`),
      );
      const frame = page.frameLocator("iframe");
      for (const part of [
        frame.locator(".player"),
        frame.locator(".cell.current"),
        app.panel.getByRole("heading").first(),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      if (width > 320) {
        const hidden = await frame
          .getByRole("grid")
          .evaluate((grid) => [
            grid.scrollWidth - grid.clientWidth,
            grid.scrollHeight - grid.clientHeight,
          ]);
        expect(hidden).toEqual([0, 0]);
      }
      expect(await overflow(frame)).toEqual([0, 0]);
    }
  });
}

for (const width of [320, 900]) {
  test(`a ${width} px embed asks for a height that shows everything, and then rests`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1280, height: 1400 });
    const follow =
      "<script>addEventListener('message', ({ data }) => data.height && (document.querySelector('iframe').height = data.height))</script>";
    const app = await host(
      page,
      follow + iframe("#/series?embed=1", `width="${width}" height="150"`),
    );
    await expect
      .poll(() => app.panel.evaluate((panel) => panel.scrollHeight - panel.clientHeight))
      .toBe(0);
    const asked = await heard(page, "lti.frameResize");
    await page.locator("iframe").evaluate((frame) => (frame.height = 1300));
    await app.press("Previous step", "Next step");
    await app.expectStep(24);
    expect(asked.length).toBeLessThan(3);
    expect(
      Math.max(...(await heard(page, "lti.frameResize")).map(({ height }) => height)),
    ).toBeLessThan(asked.at(-1).height + 100);
  });
}

test("embeds take no focus, history or wheel, and are independent", async ({ page }) => {
  const app = await host(page, `${iframe("#/game?embed=1").repeat(2)}<p style="height: 2000px">`);
  const other = driver(page.frameLocator("iframe").last());
  await other.expectStep(4);
  const state = () => page.evaluate(() => [history.length, document.activeElement.tagName]);
  const [entries, focused] = await state();
  expect(focused).toBe("BODY");
  await app.press("Next step", "Next step");
  await expect.poll(() => page.frames()[1].url()).toContain("step=9");
  await other.expectStep(4);
  expect((await state())[0]).toBe(entries);
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 400);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the host can load, step and listen, and nothing else gets through", async ({ page }) => {
  const app = await host(page, iframe("#/game?embed=1"));
  const send = (...messages) =>
    page.evaluate(
      (messages) => messages.forEach((message) => frames[0].postMessage(message, "*")),
      messages,
    );
  await expect
    .poll(() => heard(page, "dp-stepper.ready"))
    .toMatchObject([{ tab: "game", step: 4 }]);
  await page
    .frames()[1]
    .evaluate(() => postMessage({ subject: "dp-stepper.step", to: "last" }, "*"));
  await send(
    null,
    7,
    "next",
    [],
    { subject: "dp-stepper.step", to: -1 },
    { subject: "dp-stepper.load", link: 3 },
    { subject: "other" },
  );
  await send({ subject: "dp-stepper.getState" });
  await expect.poll(() => heard(page, "dp-stepper.changed")).toMatchObject([{ step: 4 }]);
  await send(
    { subject: "dp-stepper.load", link: "#/game?nums=1,5,2" },
    { subject: "dp-stepper.step", to: "next" },
  );
  await app.expectStep(5);
  await expect
    .poll(async () => (await heard(page, "dp-stepper.changed")).at(-1).link)
    .toBe("#/game?nums=1,5,2&step=5&embed=1");
  await send({ subject: "dp-stepper.load", link: "#/game?nums=x" });
  await expect
    .poll(() => heard(page, "dp-stepper.error"))
    .toMatchObject([{ message: expect.stringContaining("“nums”") }]);
});

test("the example course page drives its two embeds", async ({ page }) => {
  await page.goto("/strict/example/");
  const [game, series] = [0, 1].map((index) => driver(page.frameLocator("iframe").nth(index)));
  await expect(series.result).toHaveAttribute("data-probability", "11/16");
  await game.expectStep(4);
  await page.getByRole("button", { name: "the last cell" }).click();
  await expect(game.result).toHaveAttribute("data-margin", "7");
});

test("the example's embed opens on Table, and keeps practice through a reload", async ({
  page,
}) => {
  await page.goto("/example/");
  const series = driver(page.frameLocator("iframe").last());
  await series.press("Practice");
  await series.cell(2, 2).click();
  await expect(series.feedback).toHaveAttribute("data-feedback", "right");
  await series.press("Table");
  await page.reload();
  await series.press("Practice");
  await expect(series.panel).toContainText("Which two cells");
});

for (const place of ["a page", "an embed"]) {
  test(`${place} keeps one tab's answers through a reload on the other`, async ({ page }) => {
    const link = "#/game?nums=1,5,2&ask=value";
    const isPage = place === "a page";
    await (isPage
      ? driver(page).open(link)
      : host(page, iframe(`${link}&embed=1&tabs=1`).replace(APP, HOST)));
    const scope = isPage ? page : page.frameLocator("iframe");
    const app = driver(scope);
    await app.press("Practice");
    for (const value of [4, 3]) await app.answer(value);
    await app.press("Table");
    await scope.getByRole("tab", { name: "First to n wins" }).click();
    await expect(app.field("Wins needed")).toBeVisible();
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      await expect(app.field("Wins needed")).toBeVisible();
    }
    await scope.getByRole("tab", { name: "Predict the Winner" }).click();
    await app.press("Practice");
    await app.expectStep(5);
  });
}

test("whoever opens a link next in the same tab starts clean", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2&view=practice&ask=value");
  await app.answer(4);
  await page.getByRole("tab", { name: "First to n wins" }).click();
  await app.open("#/series");
  await page.getByRole("tab", { name: "Predict the Winner" }).click();
  await app.expectNums([3, 9, 1, 2]);
});

for (const [kind, before] of [
  ["another page", "/host"],
  ["another link", "/#/series"],
]) {
  test(`Back to ${kind} and Forward keep steps that the address lacks`, async ({ app, page }) => {
    await page.goto(before);
    await page.goto("/#/game?nums=4,7,2,9,5&by=cell");
    await app.expectStep(5);
    // The address then rests for ever after its first write.
    await page.evaluate(() => {
      const later = window.setTimeout;
      window.setTimeout = (run, delay) => (delay === 400 ? 0 : later(run, delay));
    });
    for (let press = 0; press < 3; press++) await page.keyboard.press("PageDown");
    await app.expectStep(8);
    await page.goBack();
    await expect(app.field("Numbers")).toHaveCount(0);
    await page.goForward();
    await app.expectStep(8);
  });
}

// The frame that the deck unloads shares its origin: Playwright fails if a frame changes process during a key press.
const DECKS = [
  ["PageUp", "PageDown", "data-preload data-src", APP],
  ["ArrowLeft", "ArrowRight", "data-src", "/"],
  ["ArrowLeft", "ArrowRight", "src", APP],
];

for (const [back, next, loading, address] of DECKS) {
  test(`in a reveal.js deck, stepping past either end with ${next} hands the keys back from a frame with ${loading}`, async ({
    page,
  }) => {
    const app = await host(
      page,
      `<link rel="stylesheet" href="/npm/reveal.js/dist/reveal.css">
      <div class="reveal" style="height: 700px"><div class="slides">
        <section>Before</section>
        <section><iframe ${loading}="${address}#/game?nums=1,5&step=0&embed=1" width="900" height="600"></iframe></section>
        <section>After</section><section>Last</section>
      </div></div>
      <script src="/npm/reveal.js/dist/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`,
    );
    const expectSlide = (index) =>
      expect
        .poll(() => page.evaluate(() => window.Reveal.isReady() && window.Reveal.getIndices().h))
        .toBe(index);
    const expectKeysAt = async (index) => {
      await expectSlide(index);
      await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
    };
    await expectSlide(0);
    await page.keyboard.press(next);
    await app.panel.click();
    await page.keyboard.press(back);
    await expectKeysAt(0);
    await page.keyboard.press(next);
    await app.panel.click();
    for (let press = 0; press < 4; press++) await page.keyboard.press(next);
    await expect(app.result).toBeVisible();
    await expectSlide(1);
    await page.keyboard.press(next);
    await expectKeysAt(2);
    await page.keyboard.press(next);
    await expectSlide(3);
  });
}

test("in any other host, an arrow past the end leaves the keys with the app", async ({ page }) => {
  const app = await host(page, iframe("#/game?nums=1,5&step=0&embed=1"));
  await app.panel.click();
  await page.keyboard.press("ArrowLeft");
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toContain('{"method":"prev","args":[]}');
  await page.keyboard.press("ArrowRight");
  await app.expectStep(2);
});

test("a reload that has lost its history state still finds the answers", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2&view=practice&ask=value");
  const opened = page.url();
  await app.answer(4);
  await app.expectStep(4);
  await page.evaluate((opened) => {
    history.replaceState(null, "", opened);
    history.replaceState = () => {};
  }, opened);
  await page.reload();
  await app.expectStep(4);
});
