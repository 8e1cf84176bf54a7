import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { create, sessionKey, times } from "../../../packages/conformance/src/case.js";

/** Starts a process that makes one call of the built adapter at a time, and ends with the test. */
export async function startInstance(adapter: string) {
  const child = fork(new URL("instance.mjs", import.meta.url), [adapter], {
    execArgv: [],
    serialization: "advanced",
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });

  async function answer() {
    const [{ result, failure }] = await Promise.race([
      once(child, "message"),
      exited.then(() => [{ failure: { message: "the process ended" } }]),
    ]);
    if (failure) throw Object.assign(new Error(failure.message), failure);
    return result;
  }

  await answer();
  return {
    pid: child.pid,
    call(method: string, argument?: unknown) {
      child.send({ method, argument });
      return answer();
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** Eight processes open each new store at the same moment, and each then sees what all have written. */
export async function expectToStartTogether(adapter: string, configs: object[]) {
  const instances = await Promise.all(times(8, () => startInstance(adapter)));
  const callAll = (method: string, argument: (n: number) => unknown) =>
    Promise.all(instances.map(({ call }, n) => call(method, argument(n))));
  for (const config of configs) {
    const writes = times(8, (n) => create(sessionKey(n)));
    await callAll("open", () => config);
    await callAll("commit", (n) => [writes[n]]);
    const seen = await callAll("load", () => writes.map(({ key }) => key));
    expect(seen).toEqual(times(8, () => writes.map(({ record }) => record)));
    await callAll("close", () => undefined);
  }
}
