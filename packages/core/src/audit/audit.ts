import type { Config } from "../config/schema.js";
import { parseSessionKey } from "../keys/session-key.js";
import { keysToday } from "../transfer/rekey.js";
import { personOf, scopesOf } from "../visibility/owner.js";
import type { Party } from "../visibility/visibility.js";

/** `"high"` means that somebody can read what is not theirs now. */
export type Severity = "high" | "medium" | "low";

/** One risk, and what to do about it. */
export interface Finding {
  /** Stable, for scripts. */
  readonly checkId: string;
  readonly severity: Severity;
  readonly title: string;
  readonly detail: string;
  readonly remediation: string;
}

/** The findings, gravest first, and their number at each severity. */
export interface AuditReport {
  readonly summary: Record<Severity, number>;
  readonly findings: Finding[];
}

/** A file or folder that another user of the machine may open. */
export interface LooseFile {
  readonly path: string;
  readonly mode: number;
  readonly holds: "store" | "notes";
}

/** What the store has seen. */
export interface AuditFacts {
  /** The sessions that more than one id, or a room and a person, wrote in. */
  readonly mixed: readonly Party[];
  readonly looseFiles: readonly LooseFile[];
  /** How many steps an enforced cleanup would take, and whether the store is over its budget. */
  readonly overdue: number;
  readonly overBudget: boolean;
}

/** The risks in a config, given what its store has seen. */
export function auditSessions(config: Config, facts: AuditFacts): AuditReport {
  const checks = [mainScope, perPeerScope, roomsInMain, leftoverSharing, wideRecall, fileModes, growth];
  const found = checks.flatMap((check) => check(config, facts) ?? []);
  const at = (severity: Severity) => found.filter((finding) => finding.severity === severity);
  const [high, medium, low] = [at("high"), at("medium"), at("low")];
  return {
    summary: { high: high.length, medium: medium.length, low: low.length },
    findings: [...high, ...medium, ...low],
  };
}

type Check = (config: Config, facts: AuditFacts) => Finding | Finding[] | undefined;

const peopleIn = (config: Config, { senders = [] }: Party) =>
  new Set(senders.map((sender) => personOf(config, sender))).size;

const kindOfParty = ({ key }: Party) => parseSessionKey(key).kind;

/** Sessions that several people share, and that the config still sends one of them to. */
const sharedNow = (config: Config, mixed: readonly Party[], kind: "main" | "direct") =>
  mixed.filter(
    (party) =>
      kindOfParty(party) === kind && peopleIn(config, party) > 1 && keysToday(config, party).length === 0,
  );

const listed = (items: readonly string[]) =>
  items.slice(0, 3).join(", ") + (items.length > 3 ? ` and ${items.length - 3} more` : "");

const keysOf = (parties: readonly Party[]) => listed(parties.map(({ key }) => key));

const whereSet = (config: Config, name: "dmScope" | "groupScope", value: string) =>
  config.session[name] === value ? "session" : "the binding's session";

const mainScope: Check = (config, { mixed }) => {
  if (!scopesOf(config, "dmScope").includes("main")) return undefined;
  const shared = sharedNow(config, mixed, "main");
  return {
    checkId: "dm.scope_main",
    severity: shared.length > 0 ? "high" : "medium",
    title: "Everyone's direct messages share the main session",
    detail:
      shared.length > 0
        ? `Several people have written in ${keysOf(shared)}. Each can ask what the others said.`
        : "Only one person has written so far. The next can ask what they said.",
    remediation: `Set dmScope: "per-account-channel-peer" in ${whereSet(config, "dmScope", "main")}, and list your own ids in session.owners to keep one conversation.`,
  };
};

const perPeerScope: Check = (config, { mixed }) => {
  const shared = sharedNow(config, mixed, "direct").filter(({ key }) => !("person" in parseSessionKey(key)));
  const scope = (["per-peer", "per-channel-peer"] as const).find((one) =>
    scopesOf(config, "dmScope").includes(one),
  );
  if (!scope || (scope === "per-channel-peer" && shared.length === 0)) return undefined;
  return {
    checkId: "dm.scope_per_peer",
    severity: shared.length > 0 ? "high" : "medium",
    title: `The same id on two ${scope === "per-peer" ? "channels" : "accounts"} is one session`,
    detail:
      shared.length > 0
        ? `Senders whom no link joins have met in ${keysOf(shared)}.`
        : "Two people who happen to have the same id would read each other's messages.",
    remediation: `Set dmScope: "per-account-channel-peer" in ${whereSet(config, "dmScope", scope)}, and join one person's ids in session.identityLinks.`,
  };
};

const roomsInMain: Check = (config, { mixed }) => {
  if (!scopesOf(config, "groupScope").includes("main")) return undefined;
  const met = mixed.filter((party) => kindOfParty(party) === "main" && party.hasRooms);
  return {
    checkId: "group.scope_main",
    severity: met.length > 0 ? "high" : "medium",
    title: "Rooms share the main session",
    detail:
      met.length > 0
        ? `Rooms and direct messages have met in ${keysOf(met)}. Any member can ask what was said in private.`
        : "A member of one room can ask what was said in the others.",
    remediation: `Set groupScope: "per-account-group" in ${whereSet(config, "groupScope", "main")}. The main session still hears of its rooms.`,
  };
};

const leftoverSharing: Check = (config, { mixed }) => {
  const isOpen = scopesOf(config, "dmScope").includes("main");
  const shared = isOpen ? [] : sharedNow(config, mixed, "main");
  if (shared.length === 0) return undefined;
  return {
    checkId: "dm.main_was_shared",
    severity: "low",
    title: "The main session holds messages from when it was shared",
    detail: `Several people once wrote in ${keysOf(shared)}, which its owners can still search.`,
    remediation: "Delete that session if its owners should not have those messages.",
  };
};

const wideRecall: Check = ({ memory }) =>
  memory.rememberAcrossConversations
    ? {
        checkId: "memory.recall",
        severity: "low",
        title: "Every private session may search its person's other sessions",
        detail: "By default only the main session may. A wrong entry in identityLinks now exposes more.",
        remediation: "Remove memory.rememberAcrossConversations unless your users expect it.",
      }
    : undefined;

const fileModes: Check = (_, { looseFiles }) =>
  (["store", "notes"] as const).flatMap((holds) => {
    const loose = looseFiles.filter((file) => file.holds === holds);
    if (loose.length === 0) return [];
    return {
      checkId: `fs.${holds}_modes`,
      severity: holds === "store" && loose.some(({ mode }) => mode & 0o006) ? "high" : "medium",
      title: `Other users of this machine can open the ${holds === "store" ? "store" : "memory workspace"}`,
      detail: `${listed(loose.map(({ path, mode }) => `${path} (${(mode & 0o777).toString(8)})`))}.`,
      remediation: "Run chmod 600 on those files, or chmod 700 on their folder.",
    };
  });

const growth: Check = ({ session }, { overdue, overBudget }) =>
  session.maintenance.mode !== "enforce" && (overdue > 0 || overBudget)
    ? {
        checkId: "maintenance.warn_only",
        severity: overBudget ? "medium" : "low",
        title: "The store has outgrown its limits, and maintenance only warns",
        detail: `${overBudget ? "It is over its disk budget. " : ""}An enforced cleanup would take ${overdue} step${overdue === 1 ? "" : "s"}.`,
        remediation:
          'Preview it with `sessionkeep sessions cleanup --dry-run`. Then set session.maintenance.mode: "enforce", or raise the limits.',
      }
    : undefined;
