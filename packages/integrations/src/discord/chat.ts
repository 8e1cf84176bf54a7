import { ChannelType, type Interaction, type Message, type TextBasedChannel, type User } from "discord.js";
import { noChat } from "../chat/no-chat.js";
import type { AccountOptions, Chat } from "../chat/types.js";

/** The chat of a message or an interaction, such as a button press, for your own call to `sessions.turn`. */
export function discordChat(event: Message | Interaction, { accountId }: AccountOptions = {}): Chat {
  const { channel, client, guild, member } = event;
  if (!channel) throw noChat("event", "Give the client the Guilds intent and Partials.Channel");
  const user = "author" in event ? event.author : event.user;
  const roles = member?.roles;
  return {
    channel: "discord",
    accountId,
    ...placeOf(channel, user),
    guildId: event.guildId,
    memberRoleIds: Array.isArray(roles) ? roles : roles && [...roles.cache.keys()],
    messageId: event.id,
    senderId: user.id,
    senderName: member && "displayName" in member ? member.displayName : user.displayName,
    label: "name" in channel ? channel.name : undefined,
    // As `cleanContent` spells a mention of the bot.
    botName: (guild?.members.me ?? client.user).displayName,
  };
}

function placeOf(channel: TextBasedChannel, user: User): Pick<Chat, "peer" | "parentPeer" | "threadId"> {
  if (channel.type === ChannelType.GroupDM) return { peer: { kind: "group", id: channel.id } };
  // By the person, whose id is the one that `owners` and `identityLinks` name.
  if (channel.isDMBased()) return { peer: { kind: "direct", id: user.id } };
  const own = { kind: "channel", id: channel.id } as const;
  if (!channel.isThread() || !channel.parentId) return { peer: own };
  const parent = { kind: "channel", id: channel.parentId } as const;
  // A thread shares its room's memory, so a private one is a room of its own.
  return channel.type === ChannelType.PrivateThread
    ? { peer: own, parentPeer: parent, threadId: channel.id }
    : { peer: parent, threadId: channel.id };
}
