import type { SessionKind } from "@sessionkeep/runtime";
import {
  ChevronsUpDown,
  Contrast,
  HardDrive,
  House,
  List,
  LogOut,
  type LucideIcon,
  MessageCircle,
  Pin,
  Search,
  Split,
  Terminal,
  Users,
  Zap,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { homeKey, useGateway } from "../data/gateway.js";
import type { LiveState } from "../data/live.js";
import { sourceOf, titleOf } from "../data/names.js";
import { goTo, hrefOf, type Place } from "../data/place.js";
import { RECENT, useRecent, useStatus } from "../data/queries.js";
import { Age, IconButton } from "../ui/controls.js";
import { Loaded } from "../ui/states.js";
import { switchTheme } from "./theme.js";

interface Section {
  title: string;
  icon: LucideIcon;
  kinds: SessionKind[];
}

const SECTIONS: Section[] = [
  { title: "Threads", icon: Split, kinds: ["thread", "subagent"] },
  { title: "Direct", icon: MessageCircle, kinds: ["direct"] },
  { title: "Groups", icon: Users, kinds: ["group", "channel"] },
  { title: "Coding", icon: Terminal, kinds: ["cli"] },
  { title: "Automations", icon: Zap, kinds: ["cron", "hook", "node"] },
];

const LIVE_NAMES = { connecting: "Connecting", live: "Live", offline: "Reconnecting", refused: "Signed out" };

type Here = Place & { agent: string };

export function Sidebar(props: { place: Here; live: LiveState; signOut(): void; onLeave(): void }) {
  const { place, live, onLeave } = props;
  const { agent } = place;
  const home = homeKey(useGateway().info, agent);
  const link = (to: Place, children: ComponentChildren) => {
    const isHere = to.key ? to.key === place.key : to.view === place.view;
    return (
      <a key={to.key} href={hrefOf(to)} aria-current={isHere ? "page" : undefined} onClick={onLeave}>
        {children}
      </a>
    );
  };
  const tool = (to: Place, Icon: LucideIcon, name: string) =>
    link(
      to,
      <>
        <Icon />
        <span class="name">{name}</span>
        {to.view === "search" && <kbd aria-hidden>/</kbd>}
      </>,
    );

  return (
    <aside class="sidebar">
      <AgentMenu agent={agent} />
      <nav class="conversations" aria-label="Conversations">
        {tool({ key: home }, House, "Home")}
        {SECTIONS.map((section) => (
          <Recent key={section.title} section={section} agent={agent} link={link} />
        ))}
      </nav>
      <nav class="tools" aria-label="Tools">
        {tool({ view: "search", agent }, Search, "Search")}
        {tool({ view: "sessions", agent }, List, "All sessions")}
        {tool({ view: "storage", agent }, HardDrive, "Storage")}
      </nav>
      <footer>
        <span class="live" data-state={live} role="status">
          {LIVE_NAMES[live]}
        </span>
        <IconButton icon={Contrast} label="Switch theme" onClick={switchTheme} />
        <IconButton icon={LogOut} label="Sign out" onClick={props.signOut} />
      </footer>
    </aside>
  );
}

function AgentMenu({ agent }: { agent: string }) {
  const stored = useStatus().data?.agents.map(({ agentId }) => agentId) ?? [];
  const agents = new Set([...useGateway().info.agents, ...stored, agent]);
  return (
    <div class="agent">
      <img src="icon.svg" alt="" width={30} height={30} />
      <span aria-hidden>Agent</span>
      <select
        aria-label="Agent"
        value={agent}
        onChange={(event) => goTo({ agent: event.currentTarget.value })}
      >
        {Array.from(agents, (id) => (
          <option key={id} value={id}>
            {id}
          </option>
        ))}
      </select>
      <ChevronsUpDown />
    </div>
  );
}

function Recent(props: {
  section: Section;
  agent: string;
  link(to: Place, children: ComponentChildren): ComponentChildren;
}) {
  const { section, agent, link } = props;
  const query = useRecent(agent, section.kinds);
  const next = query.data?.[RECENT];
  return (
    <section aria-label={section.title}>
      <header>
        <section.icon />
        <h2>{section.title}</h2>
        {next && <a href={hrefOf({ view: "sessions", agent, kind: next.kind })}>See all</a>}
      </header>
      <Loaded query={query}>
        {(entries) =>
          entries.length === 0 ? (
            <p class="none">None yet</p>
          ) : (
            entries.slice(0, RECENT).map((entry) =>
              link(
                { key: entry.key },
                <>
                  <span class="name">
                    <bdi>{titleOf(entry)}</bdi> <small>{sourceOf(entry)}</small>
                  </span>
                  {entry.pinned && <Pin aria-label="Pinned" />}
                  <Age at={entry.updatedAt} />
                </>,
              ),
            )
          )
        }
      </Loaded>
    </section>
  );
}
