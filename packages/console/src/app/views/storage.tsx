import type { SessionKind, StoreStatus } from "@sessionkeep/runtime";
import { useGateway } from "../data/gateway.js";
import { KIND_NAMES } from "../data/names.js";
import { useStatus } from "../data/queries.js";
import { formatBytes, formatCount, formatNumber, formatShare, formatTokens } from "../ui/format.js";
import { Card, Header, Page } from "../ui/page.js";
import { Loaded } from "../ui/states.js";
import { Audit } from "./audit.js";
import { Cleanup } from "./cleanup.js";

export function Storage() {
  const query = useStatus();
  return (
    <>
      <Header title="Storage" detail={query.data && `${query.data.adapter} · ${query.data.location}`} />
      <Page>
        <Card title="Usage">
          <Loaded query={query}>{(status) => <Usage status={status} />}</Loaded>
        </Card>
        <Cleanup />
        <Audit />
        {query.data && <Kinds status={query.data} />}
      </Page>
    </>
  );
}

function Usage({ status: { bytes, reusableBytes } }: { status: StoreStatus }) {
  const { maxDiskBytes: budget, highWaterBytes: target } = useGateway().info.maintenance;
  const scale = Math.max(budget || 0, bytes, 1);
  const share = (size: number) => `${(100 * size) / scale}%`;
  const caption = budget ? `of ${formatBytes(budget)} (${formatShare(bytes, budget)})` : "with no budget set";
  const isOver = budget && bytes > budget;
  const series = [
    { id: "data", name: "Data", size: bytes - reusableBytes },
    { id: "reusable", name: "Reusable", size: reusableBytes },
    { id: "target", name: "Cleanup target", size: budget && target, isLine: true },
    { id: "budget", name: "Budget", size: budget, isLine: true },
  ].flatMap(({ size, ...rest }) => (size ? [{ size, ...rest }] : []));
  return (
    <>
      <p class="figure">
        <strong>{formatBytes(bytes)}</strong> {caption}
        {isOver && (
          <span class="badge" data-severity="high">
            Over budget
          </span>
        )}
      </p>
      <div class="chart" role="img" aria-label={`${formatBytes(bytes)} ${caption}`}>
        {series.map(({ id, size, isLine }) => (
          <span key={id} data-series={id} style={isLine ? { left: share(size) } : { width: share(size) }} />
        ))}
      </div>
      <ul class="legend">
        {series.map(({ id, name, size }) => (
          <li key={id}>
            <span data-series={id} />
            {name} <b>{formatBytes(size)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Kinds({ status }: { status: StoreStatus }) {
  const kinds = (Object.entries(status.kinds) as [SessionKind, number][]).sort(([, a], [, b]) => b - a);
  const most = kinds[0]?.[1] ?? 1;
  return (
    <Card title="Sessions">
      <p class="muted">
        {formatCount(status.sessions, "session")} of {formatCount(status.agents.length, "agent")} ·{" "}
        {formatNumber(status.running)} running · {formatTokens(status.totalTokens)} tokens billed
      </p>
      <ul class="bars">
        {kinds.map(([kind, count]) => (
          <li key={kind}>
            {KIND_NAMES[kind][1]}
            <span data-series="data" style={{ width: `${(100 * count) / most}%` }} />
            <b>{formatNumber(count)}</b>
          </li>
        ))}
      </ul>
    </Card>
  );
}
