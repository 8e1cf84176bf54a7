import type { SessionEntry, SessionKind } from "@sessionkeep/runtime";
import { useQuery } from "@tanstack/preact-query";
import { Inbox } from "lucide-preact";
import { useGateway } from "../data/gateway.js";
import { KIND_NAMES, titleOf } from "../data/names.js";
import { hrefOf, type Place } from "../data/place.js";
import { Age } from "../ui/controls.js";
import { formatNumber, formatShare, formatTokens } from "../ui/format.js";
import { Header, Page } from "../ui/page.js";
import { Empty, Loaded } from "../ui/states.js";

const PAGE = 50;

export function SessionList({ place }: { place: Place }) {
  const { client } = useGateway();
  const { agent, kind, cursor } = place;
  const query = useQuery({
    queryKey: ["list", agent, kind, cursor],
    queryFn: () =>
      client.list({ agentId: agent, kind: kind as SessionKind | undefined, cursor, limit: PAGE }),
  });
  const filter = (to: string | undefined, name: string) => (
    <a key={name} href={hrefOf({ view: "sessions", agent, kind: to })} aria-current={to === kind}>
      {name}
    </a>
  );
  return (
    <>
      <Header title="All sessions" detail={`The live conversations of ${agent}, newest first`} />
      <Page key={cursor}>
        <nav class="filters" aria-label="Kind">
          {filter(undefined, "All")}
          {Object.entries(KIND_NAMES).map(([to, [, name]]) => filter(to, name))}
        </nav>
        <Loaded query={query}>
          {(page) => (
            <>
              <Table entries={page.sessions} />
              <div class="pager">
                {cursor && <a href={hrefOf({ ...place, cursor: undefined })}>Newest</a>}
                {page.cursor && <a href={hrefOf({ ...place, cursor: page.cursor })}>Older</a>}
              </div>
            </>
          )}
        </Loaded>
      </Page>
    </>
  );
}

function Table({ entries }: { entries: SessionEntry[] }) {
  const { window } = useGateway().info.context;
  if (entries.length === 0) {
    return (
      <Empty icon={Inbox} title="No sessions here">
        A conversation is listed from its first message.
      </Empty>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <th>Conversation</th>
          <th class="number wide-only">Messages</th>
          <th class="number wide-only">Context</th>
          <th class="number">Tokens</th>
          <th class="number">Updated</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.key}>
            <td>
              <a href={hrefOf({ key: entry.key })}>
                <bdi>{titleOf(entry)}</bdi>
                <small>{entry.key}</small>
              </a>
            </td>
            <td class="number wide-only">{formatNumber(entry.length - entry.compactions)}</td>
            <td class="number wide-only">{formatShare(entry.contextTokens, window)}</td>
            <td class="number">{formatTokens(entry.totalTokens)}</td>
            <td class="number">
              <Age at={entry.updatedAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
