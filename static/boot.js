// Starts the WebAssembly app, or says why it cannot start. All other logic is Rust.
// In the folder, the app comes in two parts. See "The build" in docs/architecture.md.
"use strict";

(async () => {
  const addresses = document.currentScript?.dataset ?? {};
  const isSingleFile = document.getElementById("wasm") !== null;
  const REST_IS_MISSING = "Part of DP Stepper did not load. Check your connection";
  const RETRY_MS = 2000;

  /** @type {Uint8Array<ArrayBuffer>} The module of src/unpack. */
  let unpacker;
  /** @type {WebAssembly.Exports} What the first part shares with the rest. */
  let primary;
  let isWhole = addresses.rest === undefined;
  document.documentElement.toggleAttribute("data-partial", !isWhole);

  /** Tells the app, in a task of its own, since it may be in the middle of a call. */
  function becomeWhole() {
    isWhole = true;
    document.documentElement.removeAttribute("data-partial");
    setTimeout(() => dispatchEvent(new Event("dp-whole")));
  }

  /** @param {string} text One character to a byte. */
  function bytesOf(text) {
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  /**
   * Undoes xtask/src/base91.rs.
   * @param {string} text
   * @param {number} length In bytes.
   */
  function fromBase91(text, length) {
    const digits = new Uint8Array(128);
    for (let code = "!".charCodeAt(0), digit = 0; digit < 91; code++) {
      if (!'"&<'.includes(String.fromCharCode(code))) digits[code] = digit++;
    }
    const bytes = new Uint8Array(length);
    for (let index = 0, at = 0, bits = 0, count = 0; index < length; index++) {
      if (count < 8) {
        bits |= (digits[text.charCodeAt(at++)] + 91 * digits[text.charCodeAt(at++)]) << count;
        count += 13;
      }
      bytes[index] = bits;
      bits >>= 8;
      count -= 8;
    }
    return bytes;
  }

  /** @param {string} id Of an element of the single file that holds one of the app's files. */
  function fromPage(id) {
    const { text, type, dataset } = /** @type {HTMLScriptElement} */ (document.getElementById(id));
    // An editor may have broken or indented the line.
    const file = new Response(fromBase91(text.replace(/\s/g, ""), Number(dataset.bytes)));
    if (type !== "application/gzip") return file;
    return new Response(file.body?.pipeThrough(new DecompressionStream("gzip")));
  }

  /**
   * Adds the single file's style sheet or glue. A saved lesson keeps only the packed one.
   * @param {"style" | "script"} tag
   */
  async function addPacked(tag) {
    const element = document.createElement(tag);
    element.textContent = await fromPage(`packed-${tag}`).text();
    document.head.append(element);
  }

  /**
   * One of the app's binary files: from the page if it holds them, or else from the folder.
   * @param {"unpacker" | "wasm" | "rest"} name
   */
  async function load(name) {
    const response = isSingleFile ? fromPage(name) : await fetch(addresses[name] ?? "");
    return new Uint8Array(await response.arrayBuffer());
  }

  /**
   * @param {Uint8Array} packed
   * @param {WebAssembly.Instance} instance A new one of `unpacker`, so that its memory is let go.
   */
  function unpacked(packed, instance) {
    const { memory, reserve, unpack, address } = /** @type {Unpacker} */ (instance.exports);
    // Each call may grow the memory, which replaces its buffer.
    const start = reserve(packed.length);
    new Uint8Array(memory.buffer).set(packed, start);
    const length = unpack();
    return new Uint8Array(memory.buffer, address(), length);
  }

  /**
   * @param {Uint8Array} packed
   * @param {WebAssembly.Imports} imports
   */
  async function instantiate(packed, imports) {
    const { instance } = await WebAssembly.instantiate(unpacker);
    return WebAssembly.instantiate(unpacked(packed, instance), imports);
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  function instantiateAtOnce(bytes) {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes), { primary });
  }

  /** Whether the first screen is likely to do without the rest. A wrong guess only costs time. */
  function isOnFirstTabs() {
    return (
      /^$|^#\/(game|series)\b/.test(location.hash) && !/task=(write|check)/.test(location.hash)
    );
  }

  /** Chrome refuses `loadRestAtOnce` before version 115, and under a host's policy. */
  function mayBlock() {
    try {
      instantiateAtOnce(unpacker);
      return document.featurePolicy?.allowsFeature("sync-xhr") ?? true;
    } catch {
      return false;
    }
  }

  /** The rest holds no state, so it does no harm if `loadRestAtOnce` links it as well. */
  async function loadRest(download = load("rest")) {
    try {
      const packed = await download;
      if (isWhole) return;
      await instantiate(packed, { primary });
      becomeWhole();
    } catch (error) {
      console.error(error);
    }
  }

  /** After a failure, it tries again only while the app says that it is waiting. */
  async function loadRestInBackground() {
    if (!isWhole) await loadRest();
    while (!isWhole) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (document.querySelector("[data-loading]")) await loadRest();
    }
  }

  /** Blocks the page, because the app is in the middle of a call. */
  function loadRestAtOnce() {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", addresses.rest ?? "", false);
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      instantiateAtOnce(unpacked(bytesOf(request.responseText), instantiateAtOnce(unpacker)));
      becomeWhole();
    } catch (error) {
      console.error(error);
    }
  }

  /**
   * Stands in for a function of the rest. Linking puts the real one in its slot of the last table.
   * @param {number} slot
   * @param {unknown[]} values
   */
  function callRest(slot, values) {
    while (!isWhole) {
      loadRestAtOnce();
      if (isWhole || confirm(`${REST_IS_MISSING}. OK tries again. Cancel stops the app.`)) continue;
      stop(`${REST_IS_MISSING}, and reload the page.`);
      throw new Error(REST_IS_MISSING);
    }
    const tables = Object.values(primary).filter((it) => it instanceof WebAssembly.Table);
    return tables[tables.length - 1].get(slot)(...values);
  }

  /** @param {WebAssembly.Imports} glue */
  async function instantiateApp(glue) {
    const download = Promise.all([load("unpacker"), load("wasm")]);
    const rest = isWhole || isOnFirstTabs() ? undefined : load("rest");
    // Its failure is reported when it is awaited.
    rest?.catch(() => {});
    const [unpackerBytes, packed] = await download;
    unpacker = unpackerBytes;

    // Whatever the glue does not supply is a placeholder, which is named after its slot.
    /** @type {ProxyHandler<WebAssembly.ModuleImports>} */
    const bySlot = {
      get:
        (_, slot) =>
        (/** @type {unknown[]} */ ...values) =>
          callRest(Number(slot), values),
    };
    const imports = new Proxy(glue, {
      get: (_, name) => glue[String(name)] ?? new Proxy({}, bySlot),
    });
    const first = await instantiate(packed, imports);
    primary = first.instance.exports;
    if (!isWhole && (rest || !mayBlock())) {
      await loadRest(rest);
      if (!isWhole) throw new Error(REST_IS_MISSING);
    }
    return first;
  }

  /** @returns {string} */
  function advice() {
    if (typeof WebAssembly !== "object") {
      return "This browser has no WebAssembly, or has it turned off.";
    }
    if (!isSingleFile && (location.protocol === "file:" || origin === "null")) {
      return "WebAssembly cannot be loaded from a folder here. Open dp-stepper.html, the whole app in one file.";
    }
    if (primary && !isWhole) return `${REST_IS_MISSING}, and reload the page.`;
    return "WebAssembly was blocked or did not load. Reload the page. It needs at least Chrome 108, Firefox 121 or Safari 16.4.";
  }

  /** @param {string} text Shown in place of the app. */
  function stop(text) {
    document.getElementById("app")?.remove();
    const message = document.getElementById("boot-message");
    message?.setAttribute("role", "alert");
    message?.replaceChildren(text);
  }

  try {
    if (isSingleFile) await Promise.all([addPacked("style"), addPacked("script")]);
    await wasm_bindgen({ module_or_path: instantiateApp });
  } catch (error) {
    stop(`DP Stepper could not start. ${advice()}`);
    return console.error(error);
  }
  await loadRestInBackground();
})();
