// The modules that the build generates for the two WASM files. It fills in their paths.

declare module "{{frontend.js}}" {
  export default function init(options: { module_or_path: string }): Promise<WebAssembly.Exports>;
}

declare module "{{worker.js}}" {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
  export function load(name: string, bytes: Uint8Array): void;
  export function answer(request: string): string | undefined;
}
