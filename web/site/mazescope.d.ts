// What wasm-bindgen writes beside these files.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
