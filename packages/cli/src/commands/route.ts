import { type Binding, loadConfig, type RoutingRule, routeInbound } from "@sessionkeep/runtime";
import { type Command, Option } from "commander";
import { type Invocation, usageError } from "../invocation.js";
import { fields } from "../output/table.js";
import { collect } from "../values.js";

export function addRoute(program: Command, cli: Invocation): void {
  program
    .command("route")
    .description("explain which session a sender or a room gets, and why")
    .argument("<channel:id>", "such as telegram:123")
    .addOption(
      new Option("--kind <kind>", "what the id is").choices(["direct", "group", "channel"]).default("direct"),
    )
    .option("--account <id>", "the bot's account on that channel")
    .option("--agent <id>", "the agent, unless a binding chooses one")
    .option("--thread <id>", "a thread in that chat")
    .option("--topic <id>", "a forum topic in that chat")
    .option("--guild <id>", "for bindings")
    .option("--team <id>", "for bindings")
    .option("--role <id>", "for bindings; may be repeated", collect)
    .action(async (typed: string, options) => {
      const [channel = "", ...id] = typed.split(":");
      if (id.length === 0) throw usageError(`Write the chat as channel:id, such as telegram:${typed}.`);
      const { config } = await loadConfig(cli.localConfig);
      const { key, parts, rule, binding } = routeInbound(config, {
        channel,
        peer: { kind: options.kind, id: id.join(":") },
        accountId: options.account,
        agentId: options.agent,
        threadId: options.thread,
        topicId: options.topic,
        guildId: options.guild,
        teamId: options.team,
        memberRoleIds: options.role,
      });
      const bindingIndex = binding && config.bindings.indexOf(binding);
      const chosenBy = binding
        ? `bindings[${bindingIndex}] matches`
        : options.agent
          ? "asked for"
          : "the default";
      cli.answer({
        json: { key, agentId: parts.agentId, rule, binding: binding ?? null },
        text: () =>
          fields({ Key: key, Agent: `${parts.agentId} (${chosenBy})`, Why: explain(rule, binding) }),
      });
    });
}

const REASONS: Partial<Record<RoutingRule, string>> = {
  owners: "the sender is in session.owners, whose direct messages are the main session",
  identityLinks: "the sender is in session.identityLinks, which gives one person one session",
  "dmScope:main": "everybody's direct messages share the main session",
  "dmScope:per-peer": "each id has a session, whatever its channel",
  "dmScope:per-channel-peer": "each id on each channel has a session",
  "dmScope:per-account-channel-peer": "each id on each account of each channel has a session",
  "groupScope:main": "every room shares the main session",
  "groupScope:per-group": "each room has a session",
  "groupScope:per-account-group": "each room on each account has a session",
};

function explain(rule: RoutingRule, binding: Binding | undefined): string | undefined {
  const [setting = "", value] = rule.split(":");
  const source = binding?.session?.[setting as "dmScope" | "groupScope"] ? "the binding's " : "session.";
  return value ? `${source}${setting} is "${value}": ${REASONS[rule]}` : REASONS[rule];
}
