import { describeError } from "@sessionkeep/runtime";
import type { UseQueryResult } from "@tanstack/preact-query";
import { CircleAlert, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

export const Loading = () => (
  <div class="loading" role="status" aria-label="Loading">
    <span />
    <span />
    <span />
  </div>
);

export const Failure = ({ error, retry }: { error: unknown; retry?: () => void }) => (
  <div class="failure" role="alert">
    <CircleAlert />
    <p>{describeError(error)}</p>
    {retry && (
      <button type="button" onClick={() => retry()}>
        Try again
      </button>
    )}
  </div>
);

export const Empty = (props: { icon: LucideIcon; title: string; children?: ComponentChildren }) => (
  <div class="empty">
    <props.icon />
    <h2>{props.title}</h2>
    <p>{props.children}</p>
  </div>
);

/** Shows a query's data, or that it is loading, or why it failed. Data that was shown stays in an outage. */
export function Loaded<Data>(props: {
  query: UseQueryResult<Data>;
  children(data: Data): ComponentChildren;
}) {
  const { data, error, refetch } = props.query;
  if (data !== undefined) return <>{props.children(data)}</>;
  return error ? <Failure error={error} retry={refetch} /> : <Loading />;
}
