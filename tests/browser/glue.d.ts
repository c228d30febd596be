/** Defined by the glue script that wasm-bindgen writes, which loads before the boot script. */
declare function wasm_bindgen(options: { module_or_path: string | ArrayBuffer }): Promise<unknown>;
