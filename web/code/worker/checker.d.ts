// What wasm-bindgen writes for the checker.
export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
