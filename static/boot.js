// Starts the WebAssembly app, or says why it cannot start. All other logic is Rust.
"use strict";

(async () => {
  const address = document.currentScript?.dataset.wasm ?? "";
  const inlined = document.getElementById("wasm")?.textContent;

  /**
   * @param {string} base64 The gzipped module.
   * @returns {Promise<ArrayBuffer>}
   */
  function unpacked(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  }

  /** @returns {string} */
  function advice() {
    if (typeof WebAssembly !== "object")
      return "This browser has no WebAssembly, or has it turned off.";
    if (inlined && typeof DecompressionStream !== "function") {
      return "It needs at least Chrome 108, Firefox 121 or Safari 16.4.";
    }
    if (!inlined && (location.protocol === "file:" || origin === "null")) {
      return "WebAssembly cannot be loaded from a folder here. Open dp-stepper.html, the whole app in one file.";
    }
    return "WebAssembly was blocked or did not load. Reload the page, or try a current browser.";
  }

  try {
    await wasm_bindgen({ module_or_path: inlined ? await unpacked(inlined) : address });
  } catch (error) {
    const message = document.getElementById("boot-message");
    message?.setAttribute("role", "alert");
    message?.replaceChildren(`DP Stepper could not start. ${advice()}`);
    console.error(error);
  }
})();
