/** Defined by the glue script that wasm-bindgen writes, which runs before the app starts. */
declare function wasm_bindgen(options: {
  module_or_path: (imports: WebAssembly.Imports) => Promise<unknown>;
}): Promise<unknown>;

/** Only Chromium has it. */
interface Document {
  featurePolicy?: { allowsFeature(name: string): boolean };
}

/** What src/unpack exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  unpack(): number;
  address(): number;
};
