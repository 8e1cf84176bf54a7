import { join } from "node:path";
import {
  type ConfigInput,
  type DmScope,
  describeError,
  parseConfig,
  SessionError,
} from "@sessionkeep/runtime";
import { Remarks } from "../report.js";
import { withSessions } from "../source/index.js";
import { CONFIG_FILE, locate } from "../source/layout.js";
import { translateMaintenance, translateResets } from "./lifetime.js";
import { dmScopeOf, translateAllowFrom, translateBindings, translateLinks } from "./routing.js";
import { defaultAgentOf, NO_SETTINGS, readSettings, type Settings } from "./settings.js";

/** A config without a `store`, and where it differs from OpenClaw's. */
export interface OpenClawConfig {
  readonly config: ConfigInput;
  readonly warnings: string[];
}

/**
 * The config that routes as OpenClaw did, with OpenClaw's defaults written out. `dir` is as for
 * `importOpenClaw`. Without an `openclaw.json`, the stored keys say which `dmScope` was in use.
 */
export async function readOpenClawConfig(dir: string): Promise<OpenClawConfig> {
  const { home = "", agents } = locate(dir);
  const remarks = new Remarks();
  const settings = home ? await readSettings(home) : undefined;
  const dmScope = settings ? settings.session.dmScope : await withSessions(agents, new Remarks(), dmScopeOf);
  if (!settings) {
    const scope = dmScope ? `, with dmScope "${dmScope}" as the stored keys have it` : "";
    remarks.warn(`No ${CONFIG_FILE} was found, so these are OpenClaw's defaults${scope}.`);
  }
  // The defaults changed with the release that brought the database.
  const isSqliteEra = agents.some(({ database }) => database);
  const translated = translate(settings ?? NO_SETTINGS, dmScope ?? "main", isSqliteEra, remarks);
  const config: ConfigInput = JSON.parse(JSON.stringify(translated));
  try {
    parseConfig(config);
  } catch (cause) {
    const message = `${join(home, CONFIG_FILE)} has a value that cannot be used. ${describeError(cause)}`;
    throw new SessionError("INVALID_CONFIG", message, { cause });
  }
  return { config, warnings: [...remarks.warnings] };
}

function translate(settings: Settings, scope: DmScope, isSqliteEra: boolean, remarks: Remarks): ConfigInput {
  const { session, agents } = settings;
  const isGlobal = session.scope === "global";
  const dmScope = isGlobal ? "main" : scope;
  if (dmScope === "main") {
    remarks.warn(
      'dmScope is "main": everyone\'s direct messages share one session. To keep it to yourself, set session.owners and remove dmScope.',
    );
  }
  if (session.sendPolicy) remarks.warn("session.sendPolicy is left out: your bot decides what it sends.");
  if (session.store)
    remarks.warn(`session.store is ${session.store}. If that is elsewhere, import its folder too.`);
  const ids = [...new Set(agents.list.map(({ id }) => id))];
  const list = ids.map((id) => ({ id, default: id === defaultAgentOf(settings) || undefined }));
  const bindings = translateBindings(settings, isSqliteEra, remarks);
  const allowFrom = translateAllowFrom(settings, remarks);
  return {
    agents: list.length > 0 ? { list } : undefined,
    bindings: bindings.length > 0 ? bindings : undefined,
    session: {
      dmScope,
      groupScope: isGlobal ? "main" : (session.groupScope ?? "per-group"),
      identityLinks: translateLinks(settings, dmScope, remarks),
      ...translateResets(settings, isSqliteEra),
      queue: {
        mode: translateQueue(settings.messages?.queue?.mode ?? (isSqliteEra ? "steer" : "collect"), remarks),
      },
      ...translateMaintenance(settings, isSqliteEra, remarks),
    },
    commands: allowFrom && { allowFrom },
    ...translateAgentDefaults(settings, remarks),
  };
}

function translateQueue(mode: string, remarks: Remarks) {
  if (mode === "followup" || mode === "collect" || mode === "interrupt") return mode;
  remarks.warn(`The queue mode "${mode}" becomes "followup": a message never joins a running turn.`);
  return "followup";
}

function translateAgentDefaults({ agents, memory }: Settings, remarks: Remarks): ConfigInput {
  const { contextTokens: window, compaction, heartbeat, memorySearch } = agents.defaults ?? {};
  const { reserveTokens, reserveTokensFloor, keepRecentTokens: keepRecent } = compaction ?? {};
  const reserve = Math.max(reserveTokens ?? 0, reserveTokensFloor ?? 0) || undefined;
  const { start, end, timezone = "local" } = heartbeat?.activeHours ?? {};
  if (timezone !== "local") remarks.warn(`Active hours follow session.timeZone, and not "${timezone}".`);
  const recall = memory?.search ?? memorySearch;
  return {
    context: (window ?? reserve ?? keepRecent) === undefined ? undefined : { window, reserve, keepRecent },
    memory: recall?.rememberAcrossConversations === undefined ? undefined : recall,
    heartbeat: heartbeat && {
      every: /^0+\s*[a-z]*$/i.test(heartbeat.every ?? "")
        ? false
        : heartbeat.every?.replace(/^[\d.]+$/, "$&m"),
      activeHours: start && end ? { start, end } : undefined,
    },
  };
}
