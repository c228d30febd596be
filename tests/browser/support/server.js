// Serves dist/ at the root, under /course/week-3/ and, with a strict CSP, under /strict/.
// /host?html=… is a blank course page with that body, and /npm/ holds the tests' packages.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

import { PORT, ROOT } from "./setup.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const STRICT =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; require-trusted-types-for 'script'";

createServer(async (request, response) => {
  const url = new URL(request.url, "http://server");
  if (url.pathname === "/host") {
    const page = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><title>Course</title><body>${url.searchParams.get("html") ?? ""}`;
    return response.writeHead(200, { "content-type": "text/html" }).end(page);
  }
  const [, prefix, rest] = url.pathname.match(/^(\/course\/week-3|\/strict|\/npm)?(.*)$/);
  const file = join(
    ROOT,
    prefix === "/npm" ? "tests/browser/node_modules" : "dist",
    normalize(rest).replace(/\/$/, "/index.html"),
  );
  // Under the sub-path the server knows no type for wasm, as Moodle does not.
  const type =
    prefix === "/course/week-3" && file.endsWith(".wasm")
      ? "application/octet-stream"
      : TYPES[extname(file)];
  const headers = {
    "content-type": type ?? "text/plain",
    ...(prefix === "/strict" && { "content-security-policy": STRICT }),
  };
  const content = await readFile(file).catch(() => null);
  response.writeHead(content ? 200 : 404, headers).end(content);
}).listen(PORT, "127.0.0.1");
