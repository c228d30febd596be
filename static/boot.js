// Starts the WebAssembly app, or says why it cannot start. All other logic is Rust.
"use strict";

(async () => {
  const addresses = document.currentScript?.dataset ?? {};
  const isSingleFile = document.getElementById("wasm") !== null;

  /**
   * One of the app's two binary files: from the page if it holds them, or else from the folder.
   * @param {"unpacker" | "wasm"} name
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async function load(name) {
    if (!isSingleFile) {
      const response = await fetch(addresses[name] ?? "");
      return new Uint8Array(await response.arrayBuffer());
    }
    const text = atob(document.getElementById(name)?.textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  /** @returns {Promise<Uint8Array>} The app's module, unpacked by src/unpack. */
  async function unpacked() {
    const [unpacker, packed] = await Promise.all([load("unpacker"), load("wasm")]);
    const { instance } = await WebAssembly.instantiate(unpacker);
    const { memory, reserve, unpack, address } = /** @type {Unpacker} */ (instance.exports);
    // Each call may grow the memory, which replaces its buffer.
    const start = reserve(packed.length);
    new Uint8Array(memory.buffer).set(packed, start);
    const length = unpack();
    return new Uint8Array(memory.buffer, address(), length);
  }

  /** @returns {string} */
  function advice() {
    if (typeof WebAssembly !== "object") {
      return "This browser has no WebAssembly, or has it turned off.";
    }
    if (!isSingleFile && (location.protocol === "file:" || origin === "null")) {
      return "WebAssembly cannot be loaded from a folder here. Open dp-stepper.html, the whole app in one file.";
    }
    return "WebAssembly was blocked or did not load. Reload the page. It needs at least Chrome 108, Firefox 121 or Safari 16.4.";
  }

  try {
    await wasm_bindgen({ module_or_path: await unpacked() });
  } catch (error) {
    const message = document.getElementById("boot-message");
    message?.setAttribute("role", "alert");
    message?.replaceChildren(`DP Stepper could not start. ${advice()}`);
    console.error(error);
  }
})();
