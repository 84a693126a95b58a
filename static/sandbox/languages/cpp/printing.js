// Sends what a program writes to the sandbox's frame, where it outlasts a Stop.

/** @import { File, WASI } from "@bjorn3/browser_wasi_shim" */

const FREE_MESSAGES = 10_000; // after these, at most one is sent in each millisecond

/** @param {WASI} wasi @param {File} stdout @param {File} stderr */
export function postAsPrinted({ wasiImport }, stdout, stderr) {
  const [newOutput, newErrors] = [stdout, stderr].map(reader);
  const [{ fd_write }, started] = [wasiImport, performance.now()];
  let sent = 0;
  wasiImport.fd_write = (...args) => {
    const error = fd_write(...args);
    if (sent < FREE_MESSAGES + performance.now() - started) {
      postMessage({ printed: { output: newOutput(), stderr: newErrors() }, isAll: sent++ === 0 });
    }
    return error;
  };
}

/** Each call gives the text that the file has gained. @param {File} file */
function reader(file) {
  const decoder = new TextDecoder();
  let read = 0;
  return () => {
    const gained = file.data.subarray(read);
    read = file.data.length;
    return decoder.decode(gained, { stream: true });
  };
}
