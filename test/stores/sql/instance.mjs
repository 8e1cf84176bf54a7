// A process with a store of its own. It runs the calls that its parent sends: `open`, then the adapter's.
const { default: openStore } = await import(`../../../dist/packages/store-${process.argv[2]}/index.js`);

let store;
process.on("message", async ({ method, argument }) => {
  try {
    if (method === "open") store = await openStore(argument);
    process.send({ result: method === "open" ? undefined : await store[method](argument) });
  } catch ({ code, message }) {
    process.send({ failure: { code, message } });
  }
});
process.send("ready");
