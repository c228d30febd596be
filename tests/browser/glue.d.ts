/** Defined by the glue script that wasm-bindgen writes, which loads before the boot script. */
declare function wasm_bindgen(options: { module_or_path: Uint8Array }): Promise<unknown>;

/** What src/unpack exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  unpack(): number;
  address(): number;
};
