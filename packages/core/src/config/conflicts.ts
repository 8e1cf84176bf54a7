import { SMALLEST_BUDGET } from "../context/fit.js";
import { overlayPolicy } from "../reset/policy.js";
import { linksWithId, overlaps } from "./identities.js";
import type { Config } from "./schema.js";

/** One fault in a config. */
export interface ConfigFault {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The faults of a config whose fields are each valid, but not together. */
export function* findConflicts(config: Config): Generator<ConfigFault> {
  yield* agentConflicts(config);
  yield* linkConflicts(config.session);
  yield* resetConflicts(config.session);

  const { maxDiskBytes, highWaterBytes } = config.session.maintenance;
  if (highWaterBytes > maxDiskBytes) {
    yield { path: ["session", "maintenance", "highWaterBytes"], message: "must not be above maxDiskBytes" };
  }
  const { window, reserve, keepRecent } = config.context;
  if (window - reserve < SMALLEST_BUDGET) {
    yield {
      path: ["context", "reserve"],
      message: `must leave at least ${SMALLEST_BUDGET} tokens of context.window`,
    };
  } else if (keepRecent >= window - reserve) {
    yield {
      path: ["context", "keepRecent"],
      message: "must be less than context.window minus context.reserve",
    };
  }
}

function* agentConflicts({ agents: { list }, bindings }: Config): Generator<ConfigFault> {
  for (const [index, agent] of list.entries()) {
    const path = ["agents", "list", index];
    const earlier = list.slice(0, index);
    if (earlier.some(({ id }) => id === agent.id)) yield { path, message: `"${agent.id}" is listed twice` };
    if (agent.default && earlier.some((other) => other.default)) {
      yield { path, message: "only one agent can be the default" };
    }
  }
  for (const [index, { agentId }] of bindings.entries()) {
    if (list.length > 0 && agentId !== "main" && !list.some(({ id }) => id === agentId)) {
      yield { path: ["bindings", index, "agentId"], message: `"${agentId}" is not in agents.list` };
    }
  }
}

function* linkConflicts({ identityLinks }: Config["session"]): Generator<ConfigFault> {
  for (const [person, identities] of Object.entries(identityLinks)) {
    for (const [index, entry] of identities.entries()) {
      const first = linksWithId(identityLinks, entry.id).find((link) => overlaps(link, entry));
      if (first && first.person !== person) {
        yield {
          path: ["session", "identityLinks", person, index],
          message: `${entry.channel}:${entry.id} is also linked to "${first.person}"; an id has one name`,
        };
      }
    }
  }
}

function* resetConflicts({ reset, resetByType, resetByChannel }: Config["session"]): Generator<ConfigFault> {
  const policies = [
    { path: ["reset"], policy: reset },
    ...Object.entries(resetByType).map(([type, own]) => ({
      path: ["resetByType", type],
      policy: overlayPolicy(reset, own),
    })),
    ...Object.entries(resetByChannel).map(([channel, policy]) => ({
      path: ["resetByChannel", channel],
      policy,
    })),
  ];
  for (const { path, policy } of policies) {
    if (policy.mode === "idle" && policy.idleMinutes === undefined) {
      yield { path: ["session", ...path], message: 'mode "idle" needs idleMinutes' };
    }
  }
}
