// Runs lcr.pocket under Pyodide, off the page's thread. python.js is the other end.

/** @typedef {import("./python.js").Downloads} Downloads */

/** @type {(request: string, file?: ArrayBuffer) => string} */
let reply;

/** @param {"unreached" | "unsupported"} failed */
const fail = (failed) => postMessage({ failed });

addEventListener("message", ({ data: { downloads, id, request, file } }) => {
  if (downloads) return start(downloads).catch(failWith);
  try {
    postMessage({ id, reply: reply(request, file) });
  } catch (error) {
    console.error(error);
    postMessage({ id });
  }
});

/** @param {unknown} error */
function failWith(error) {
  console.warn(error);
  const isTooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  fail(isTooNew ? "unsupported" : "unreached");
}

/** @param {Downloads} downloads */
async function start({ runtime, lcr, bytes }) {
  const download = watchDownloads(bytes);
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) download(runtime + name);
  const [{ loadPyodide }, { default: createPyodideModule }, code] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
    download(lcr).then((response) => response.arrayBuffer()),
  ]);
  const python = await loadPyodide({ indexURL: runtime, createPyodideModule });
  python.FS.writeFile("/lcr.zip", new Uint8Array(code));
  reply = python.runPython(`
import sys
sys.path.insert(0, "/lcr.zip")
from lcr.pocket.device import Device
device = Device()
lambda request, file=None: device.reply(request, file.to_bytes() if file else b"")`);
  postMessage({ ready: true });
}

/**
 * Pyodide tells nobody of its progress, and waits for ever after a failure. So what it fetches and
 * compiles passes through here. Gives a `fetch` that can be called ahead of it.
 * @param {number} bytes
 */
function watchDownloads(bytes) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  /** @type {Record<string, Promise<Response>>} */
  const begun = {};
  let received = 0;

  /** @param {Response} response */
  async function count({ ok, body, url }) {
    if (!ok || !body) throw new Error(`${url} could not be fetched`);
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      postMessage({ share: Math.min(1, received / bytes) });
    }
  }

  /** @param {RequestInfo | URL} address */
  function download(address) {
    const url = `${address}`;
    if (!begun[url]) {
      begun[url] = fetch(url);
      begun[url].then((response) => count(response.clone())).catch(failWith);
    }
    return begun[url];
  }

  self.fetch = download;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      // Streaming needs the right content type, which not every file host sends.
      return await (response.headers.get("Content-Type") === "application/wasm"
        ? instantiateStreaming(response, imports)
        : WebAssembly.instantiate(await response.arrayBuffer(), imports));
    } catch (error) {
      failWith(error);
      throw error;
    }
  };
  return download;
}
