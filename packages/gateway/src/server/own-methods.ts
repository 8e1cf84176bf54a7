import { defaultAgentId, SessionError, type Sessions, type TurnHandler } from "@sessionkeep/runtime";
import type { GatewayApi } from "../protocol/types.js";

/** How the gateway talks to the agent. */
export interface ChatSettings<Data> {
  /** The bot's turn handler. Without it there is no chat. Its turn has no route: appending is replying. */
  readonly chat?: TurnHandler<unknown, Data>;
  /** The bot's own prompt, for those turns. */
  readonly system?: string;
}

/** The methods that the library does not have. */
export function ownMethods<Data>(sessions: Sessions<Data>, { chat, system }: ChatSettings<Data>): GatewayApi {
  const { agents, session, context } = sessions.config;
  return {
    info: async () => ({
      agents: [...new Set([defaultAgentId(sessions.config), ...agents.list.map(({ id }) => id)])],
      mainKey: session.mainKey,
      context,
      maintenance: session.maintenance,
      chat: chat !== undefined,
    }),

    async chat(key, text, { messageId } = {}) {
      if (!chat) {
        const message = "This gateway has no chat. Start it from the bot, with its turn handler as `chat`.";
        throw new SessionError("NOT_FOUND", message);
      }
      const result = await sessions.turn({ key, text, messageId }, chat, { system });
      const { status, sessionId, reset } = result;
      return {
        status,
        key: result.key,
        sessionId,
        reset,
        reply: "reply" in result ? result.reply : undefined,
      };
    },
  };
}
