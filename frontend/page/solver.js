// A Web Worker's script: loads its code and the files that requests need, and passes requests on.
import init, { answer, load } from "{{worker.js}}";

const ready = init({ module_or_path: "{{worker.wasm}}" });
/** @type {Set<string>} */
const loaded = new Set();

/** @param {MessageEvent<[request: string, files: [name: string, url: string][]]>} event */
self.onmessage = async ({ data: [request, files] }) => {
  try {
    const missing = files.filter(([name]) => !loaded.has(name));
    await Promise.all([ready, ...missing.map(([name, url]) => fetchFile(name, url))]);
    self.postMessage(answer(request));
  } catch {
    self.postMessage(null);
  }
};

/**
 * @param {string} name
 * @param {string} url
 */
async function fetchFile(name, url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  await ready;
  load(name, bytes);
  loaded.add(name);
}
