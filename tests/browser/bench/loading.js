// The download, and the wait for the first screen on a slow line.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

import { ROOT } from "../support/setup.js";
import { browser, heading, medians, ms, report } from "./harness.js";

const FILES = {
  "/index.html": "text/html",
  "/icon.svg": "image/svg+xml",
  "/boot.js": "text/javascript",
  "/dp-stepper.css": "text/css",
  "/dp-stepper.js": "text/javascript",
  "/unpack.wasm": "application/wasm",
  "/dp-stepper.bin": "application/octet-stream",
};
const REST = "/dp-stepper-rest.bin";
const LINE = {
  offline: false,
  latency: 40,
  downloadThroughput: 5e6 / 8,
  uploadThroughput: 1e6 / 8,
};

const kb = (bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} KB`;

async function firstScreen(port, link) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await page.goto(`http://127.0.0.1:${port}/index.html${link}`, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(
    () => document.querySelector("[data-value]") && performance.now(),
  );
  const time = await drawn.jsonValue();
  await page.close();
  return { time };
}

export async function loading() {
  heading("Loading");
  const packed = new Map(
    Object.keys(FILES).map((name) => [
      name,
      gzipSync(readFileSync(`${ROOT}dist${name}`), { level: 9 }),
    ]),
  );
  const bytes = [...packed.values()].reduce((sum, file) => sum + file.length, 0);
  report("First load, all files, gzipped", kb(bytes), "1,150 KB", bytes <= 1_150_000);
  const { size } = statSync(`${ROOT}dist/dp-stepper.html`);
  report("The single file", kb(size), "2,000 KB", size <= 2_000_000);

  if (existsSync(`${ROOT}dist${REST}`)) {
    packed.set(REST, gzipSync(readFileSync(`${ROOT}dist${REST}`)));
    console.log(`| Loaded after the first screen | ${kb(packed.get(REST).length)} | | |`);
  }

  const server = createServer((request, response) => {
    const name = request.url.split("?")[0];
    if (!packed.has(name)) return response.writeHead(404).end();
    const type = FILES[name] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    response.end(packed.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  for (const [measure, link] of [
    ["First screen at 5 Mbit/s, with 40 ms of latency", ""],
    ["The same for a link to More problems", "#/dp?step=end"],
  ]) {
    const { time } = await medians(3, () => firstScreen(server.address().port, link));
    console.log(`| ${measure} | ${ms(time)} | | |`);
  }
  server.close();
}
