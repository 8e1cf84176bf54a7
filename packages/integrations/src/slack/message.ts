import type { AllMiddlewareArgs, AnyMiddlewareArgs, SayFn } from "@slack/bolt";
import { withAttachments } from "../chat/text.js";

/** What a person's `message` and `app_mention` events have in common. */
export interface SlackMessage {
  readonly type: "message" | "app_mention";
  readonly channel: string;
  readonly channel_type?: string;
  readonly user: string;
  readonly ts: string;
  readonly thread_ts?: string;
  readonly text?: string;
  readonly files?: readonly { readonly id: string; readonly name?: string | null }[];
}

/** Bolt's listener arguments for such an event. */
export type SlackMessageArgs = AllMiddlewareArgs & { readonly event: SlackMessage; readonly say: SayFn };

/** What the transcript calls the bot, since an event gives only its id. */
export const BOT_NAME = "bot";

/** The others are edits, deletions, joins and the like. */
const SPOKEN_SUBTYPES: readonly unknown[] = [undefined, "file_share", "thread_broadcast", "me_message"];

/** Whether the event is something that a person has just said. */
export function isMessage(args: AnyMiddlewareArgs | SlackMessageArgs): args is SlackMessageArgs {
  if (!("event" in args)) return false;
  const event: { type: string; subtype?: string; user?: unknown; bot_id?: string } = args.event;
  const isSpoken = ["message", "app_mention"].includes(event.type) && SPOKEN_SUBTYPES.includes(event.subtype);
  return isSpoken && event.user !== undefined && !event.bot_id;
}

/** It reads a message and its `app_mention` twin alike, so either may arrive first. */
export function readMessage({ event, context }: SlackMessageArgs): { text: string; callsBot: boolean } {
  const marked = event.text ?? "";
  const named = marked.replace(/<@(\w+)(?:\|[^>]*)?>/g, (mention, id) =>
    id === context.botUserId ? `@${BOT_NAME}` : mention,
  );
  const words = named.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
  const files = (event.files ?? []).map(({ id, name }) => ({ kind: "file", name, reference: `id ${id}` }));
  return { text: withAttachments(files, words), callsBot: event.type === "app_mention" || named !== marked };
}

/** Text that Slack shows as it is, and that cannot ping a channel. */
export const escapeText = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
