import type { Generation, ResetReason, SessionEntry } from "@sessionkeep/runtime";
import { MessageCircle, MessageCircleOff } from "lucide-preact";
import { homeKey, useGateway } from "../data/gateway.js";
import { KIND_NAMES, titleOf } from "../data/names.js";
import { goTo, hrefOf, type Place } from "../data/place.js";
import { useEntry, useGenerations } from "../data/queries.js";
import { formatCount, formatDate, formatShare, formatTime, formatTokens } from "../ui/format.js";
import { Header, Page } from "../ui/page.js";
import { Empty, Failure, Loaded } from "../ui/states.js";
import { Actions, Resume } from "./actions.js";
import { Composer } from "./composer.js";
import { Transcript } from "./transcript.js";

const REASONS: Record<ResetReason, string> = {
  daily: "Daily reset",
  idle: "Reset after idling",
  command: "Reset by command",
  api: "Reset through the API",
  cron: "Ended by the next run",
};

/** A menu of thousands of a job's runs helps nobody. Older ones are reached through the reset marks. */
const MOST_LISTED = 100;

export function Conversation({
  sessionKey,
  place,
}: {
  sessionKey: string;
  place: Place & { agent: string };
}) {
  const isHome = sessionKey === homeKey(useGateway().info, place.agent);
  const query = useEntry(sessionKey);
  const entry = query.data;
  const isCurrent = !place.generation || place.generation === entry?.sessionId;
  return (
    <>
      {entry ? (
        <Session entry={entry} place={place} />
      ) : (
        <>
          <Header title={isHome ? "Home" : "Conversation"} detail={sessionKey} />
          <Page>
            <Loaded query={query}>{() => (isHome ? <NoMessages /> : <NoSession />)}</Loaded>
          </Page>
        </>
      )}
      {isHome && isCurrent && <Composer sessionKey={sessionKey} />}
    </>
  );
}

const NoMessages = () => (
  <Empty icon={MessageCircle} title="No messages yet">
    They appear here as they arrive.
  </Empty>
);

const NoSession = () => (
  <Empty icon={MessageCircleOff} title="No such conversation">
    It was deleted or archived, or has not begun.
  </Empty>
);

function Session({ entry, place }: { entry: SessionEntry; place: Place }) {
  const { key, kind, origin } = entry;
  const query = useGenerations(entry);
  const ended = query.data?.filter(({ sessionId }) => sessionId !== entry.sessionId) ?? [];
  const generations: Generation[] = [...ended, entry];
  const index = generations.findIndex(({ sessionId }) => sessionId === (place.generation ?? entry.sessionId));
  const shown = generations[index];
  const compactions = shown === entry ? entry.compactions : (shown?.compaction?.count ?? 0);
  const placeOf = (run: Generation | undefined) => ({ key, generation: run === entry ? "" : run?.sessionId });
  const mark = (run: Generation | undefined, to: Generation | undefined, text: string) =>
    run?.endedAt !== undefined && (
      <p class="mark">
        <span>
          {run.reason ? REASONS[run.reason] : "Ended"} · {formatTime(run.endedAt)}{" "}
          <a href={hrefOf(placeOf(to))}>{text}</a>
        </span>
      </p>
    );

  return (
    <>
      <Header
        title={titleOf(entry)}
        detail={[KIND_NAMES[kind][0], origin?.channel, key].filter(Boolean).join(" · ")}
      >
        <Actions entry={entry} />
      </Header>
      <div class="toolbar">
        {ended.length > 0 ? (
          <select
            aria-label="Generation"
            value={index}
            onChange={(event) => goTo(placeOf(generations[Number(event.currentTarget.value)]))}
          >
            {[...generations.entries()]
              .filter(([at]) => at === index || at >= generations.length - MOST_LISTED)
              .reverse()
              .map(([at, run]) => (
                <option key={run.sessionId} value={at}>
                  {at + 1} of {generations.length} ·{" "}
                  {run === entry ? "Current" : formatDate(run.sessionStartedAt)}
                </option>
              ))}
          </select>
        ) : (
          <span>Since {formatTime(entry.sessionStartedAt)}</span>
        )}
        {shown && <span class="wide-only">{formatCount(shown.length - compactions, "message")}</span>}
        {shown && <ContextMeter tokens={shown.contextTokens} />}
      </div>
      {shown ? (
        <Transcript
          key={`${shown.sessionId} ${place.seq}`}
          sessionKey={key}
          generation={shown}
          target={Number(place.seq) || undefined}
          opening={mark(generations[index - 1], generations[index - 1], "Open the earlier generation")}
          closing={shown.length === 0 ? <NoMessages /> : mark(shown, generations[index + 1], "Open the next")}
        />
      ) : (
        <Page>
          <Loaded query={query}>
            {() => <Failure error="This conversation has no such generation. It may have been archived." />}
          </Loaded>
        </Page>
      )}
      {shown && shown !== entry && <Resume sessionKey={key} sessionId={shown.sessionId} />}
    </>
  );
}

function ContextMeter({ tokens }: { tokens: number }) {
  const { window, reserve } = useGateway().info.context;
  return (
    <label class="context">
      Context
      <meter value={tokens} max={window} high={window - reserve} optimum={0} />
      <span>
        {formatTokens(tokens)} / {formatTokens(window)}
        <span class="wide-only"> · {formatShare(tokens, window)}</span>
      </span>
    </label>
  );
}
