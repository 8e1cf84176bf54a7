import type { AllMiddlewareArgs, AnyMiddlewareArgs, BlockAction } from "@slack/bolt";
import { noChat } from "../chat/no-chat.js";
import type { AccountOptions, Chat } from "../chat/types.js";
import { BOT_NAME, isMessage, type SlackMessage, type SlackMessageArgs } from "./message.js";

type Args = (AnyMiddlewareArgs & AllMiddlewareArgs) | SlackMessageArgs;

/** The chat of a message, or of a button under one, for your own call to `sessions.turn`. */
export function slackChat(args: Args, { accountId }: AccountOptions = {}): Chat {
  const { teamId, enterpriseId, isEnterpriseInstall } = args.context;
  const { channel, channel_type, user, ts, thread_ts } = isMessage(args) ? args.event : pressOf(args.body);
  // A mention and a button have no `channel_type`, so every room is a channel, and a DM is known by its id too.
  const isDirect = channel_type === "im" || channel_type === "app_home" || channel.startsWith("D");
  return {
    channel: "slack",
    // An organisation's install gets one channel's events under any of its workspaces.
    accountId: accountId ?? (isEnterpriseInstall ? enterpriseId : teamId),
    teamId,
    peer: isDirect ? { kind: "direct", id: user } : { kind: "channel", id: channel },
    // In a room, a message starts the thread that its answer goes to.
    threadId: isDirect ? thread_ts : (thread_ts ?? ts),
    // A retry has the same `ts`, and so has the mention that comes with a message.
    messageId: ts,
    senderId: user,
    botName: BOT_NAME,
  };
}

/** A button press, as a message in the thread of the message that has the button. */
function pressOf(body: AnyMiddlewareArgs["body"]): Omit<SlackMessage, "type"> {
  const { channel, message, user, actions } = body as Partial<BlockAction>;
  const ts = actions?.[0]?.action_ts;
  if (!channel || !message || !user || !ts)
    throw noChat("event", "Use it for a person's message, or a button under a message");
  const root = channel.id.startsWith("D") ? undefined : message.ts;
  return { channel: channel.id, user: user.id, ts, thread_ts: message.thread_ts ?? root };
}
