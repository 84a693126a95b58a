// Pyodide refuses a classic worker, which it knows by a working importScripts, because it wants
// import(). Bundled, it imports nothing; and only a classic worker starts from a blob on file://.

self.importScripts = () => {
  throw new TypeError("This worker loads no scripts");
};
