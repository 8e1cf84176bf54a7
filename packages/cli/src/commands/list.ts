import { type ListOptions, SESSION_KINDS, type SessionEntry } from "@sessionkeep/runtime";
import { type Command, Option } from "commander";
import { type Invocation, usageError } from "../invocation.js";
import { table } from "../output/table.js";
import { formatAge, formatTime, oneLine } from "../output/text.js";
import { rowLimit, wholeNumber } from "../values.js";

export function sessionTable(sessions: readonly SessionEntry[]): string {
  const row = ({
    key,
    kind,
    updatedAt,
    length,
    contextTokens,
    totalTokens,
    pinned,
    label,
    origin,
  }: SessionEntry) => [
    key,
    kind,
    formatAge(Date.now() - updatedAt),
    length,
    contextTokens,
    totalTokens,
    oneLine(`${pinned ? "(pinned) " : ""}${label ?? origin?.label ?? ""}`, 40),
  ];
  return table([["Key", "Kind", "Updated", "Messages", "Context", "Tokens", "Label"], ...sessions.map(row)]);
}

export function addList(sessions: Command, cli: Invocation): void {
  sessions
    .addHelpText("after", "\nWithout a command it lists, and takes --active, --agent, --kind and --limit.")
    .command("list", { isDefault: true })
    .description("live conversations, newest first (the default)")
    .allowExcessArguments()
    .option("--active <minutes>", "only those updated within this many minutes", wholeNumber)
    .option("--agent <id>", "only this agent's")
    .addOption(new Option("--kind <kind>", "only this kind").choices(SESSION_KINDS))
    .option("--limit <n>", 'how many, or "all"', rowLimit, 100)
    .action(({ active, agent, kind, limit }, { args: [word] }: Command) => {
      if (word)
        throw usageError(`There is no command "sessions ${word}". See \`sessionkeep sessions --help\`.`);
      return list(cli, { activeMinutes: active, agentId: agent, kind, limit });
    });

  sessions
    .command("search")
    .description("find messages and notes that have every word")
    .argument("<words...>")
    .option("--as <key>", "only what this session may see")
    .option("--limit <n>", "how many", wholeNumber, 20)
    .action((words: string[], options) =>
      cli.operate("read", async (store) => {
        const hits = await store.search(words.join(" "), options);
        const lines = hits.map(({ key, note, sessionId, seq, at, excerpt }) => {
          const place = note ?? `${sessionId} #${seq}`;
          return `${oneLine(`${formatTime(at)} ${key} ${place}`)}\n  ${oneLine(excerpt)}`;
        });
        return { json: { hits }, text: () => lines.join("\n") || "Nothing was found." };
      }),
    );
}

const list = (cli: Invocation, options: ListOptions) =>
  cli.operate("read", async (store) => {
    const { sessions, cursor } = await store.list(options);
    const hasMore = cursor !== undefined;
    const text = () =>
      sessions.length === 0
        ? "There are no sessions."
        : sessionTable(sessions) + (hasMore ? "\n\nThere are more. Pass --limit all to see them." : "");
    if (!cli.options.json) return { json: undefined, text };

    // These fields cost a pass over the store, which a table does not need.
    const { activeMinutes, agentId, kind, limit } = options;
    const status = await store.status();
    const isFiltered = (activeMinutes ?? agentId ?? kind) !== undefined;
    const countAll = async () =>
      (await store.list({ ...options, limit: Number.POSITIVE_INFINITY })).sessions.length;
    const json = {
      path: status.location,
      count: sessions.length,
      totalCount: hasMore ? (isFiltered ? await countAll() : status.sessions) : sessions.length,
      limitApplied: Number.isFinite(limit) ? limit : null,
      hasMore,
      activeMinutes: activeMinutes ?? null,
      sessions: sessions.map((entry) => ({ ...entry, ageMs: Date.now() - entry.updatedAt })),
    };
    return { json, text };
  });
