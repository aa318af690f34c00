// Runs the compiler away from the page, which therefore stays alive and can stop it.
importScripts("wasm_exec.js");

const go = new Go();
const ready = fetch("minillc.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.instantiate(bytes, go.importObject))
  .then(({ instance }) => void go.run(instance));

onmessage = async ({ data }) => {
  try {
    await ready;
    postMessage(JSON.parse(serve(JSON.stringify(data))));
  } catch (error) {
    postMessage({ isBroken: true, Problems: [{ Message: `the compiler has stopped: ${error.message}` }] });
  }
};
