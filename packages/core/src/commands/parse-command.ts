import { names } from "../config/identities.js";
import type { CommandName, Config } from "../config/schema.js";
import type { Route } from "../inbound/inbound.js";

/** A chat command, with the text that follows it. */
export interface Command {
  readonly name: CommandName;
  readonly argument: string;
}

interface Trigger {
  readonly text: string;
  readonly name: CommandName;
}

const triggersByConfig = new WeakMap<Config, readonly Trigger[]>();

/** Longest first, so that "/new chat" as a trigger wins over "/new". */
function triggersOf(config: Config): readonly Trigger[] {
  let triggers = triggersByConfig.get(config);
  if (!triggers) {
    const resets = config.session.resetTriggers.map(
      (text): Trigger => ({ text, name: text === "/reset" ? "reset" : "new" }),
    );
    const others = (["stop", "status", "context", "compact"] as const).map((name) => ({
      text: `/${name}`,
      name,
    }));
    triggers = [...resets, ...others]
      .filter(({ name }) => config.commands.enabled.includes(name))
      .sort((a, b) => b.text.length - a.text.length);
    triggersByConfig.set(config, triggers);
  }
  return triggers;
}

/** The text after `prefix`, if the text starts with it in any case. The prefix is in lower case. */
const after = (text: string, prefix: string) =>
  text.slice(0, prefix.length).toLowerCase() === prefix ? text.slice(prefix.length) : undefined;

/** The text after a word, which must end at a space, a colon or the end. */
const afterWord = (rest: string | undefined) =>
  rest !== undefined && /^(\s|:|$)/.test(rest) ? rest.replace(/^:/, "").trimStart() : undefined;

/** The command that opens a message. It may follow a mention of the bot, or carry one: `/new@mybot`. */
export function parseCommand(config: Config, text: string, botName?: string): Command | undefined {
  const mention = botName && `@${botName.trim().replace(/^@/, "").toLowerCase()}`;
  const opening = text.trimStart();
  const line = (mention ? afterWord(after(opening, mention)) : undefined) ?? opening;
  for (const trigger of triggersOf(config)) {
    const rest = after(line, trigger.text);
    if (rest === undefined) continue;
    const argument = afterWord((mention ? after(rest, mention) : undefined) ?? rest);
    if (argument !== undefined) return { name: trigger.name, argument };
  }
  return undefined;
}

/** In a room, commands are for `commands.allowFrom`, else for the owners if there are any, else for everyone. */
export function mayCommand(config: Config, route: Route | undefined, senderId: string | undefined): boolean {
  if (!route || route.peer.kind === "direct") return true;
  const { owners } = config.session;
  const allowed = config.commands.allowFrom ?? (owners.length > 0 ? owners : undefined);
  if (!allowed) return true;
  const { channel, accountId } = route;
  return (
    senderId !== undefined && allowed.some((entry) => names(entry, { channel, accountId, id: senderId }))
  );
}
