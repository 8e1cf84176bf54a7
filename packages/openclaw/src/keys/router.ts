import {
  type ChatInbound,
  type Config,
  type Identity,
  isMainShared,
  type Routing,
  routeInbound,
} from "@sessionkeep/runtime";

/** Routes chats within one agent. History stays with its agent, since not all that bindings match on is stored. */
export class Router {
  readonly config: Config;
  readonly agentId: string;
  readonly threadId?: string;
  readonly isMainShared: boolean;
  readonly #place: Partial<ChatInbound>;

  constructor(config: Config, agentId: string, place: Partial<ChatInbound> & { threadId?: string }) {
    this.agentId = agentId.toLowerCase();
    this.config = { ...config, bindings: config.bindings.filter((one) => one.agentId === this.agentId) };
    this.threadId = place.threadId;
    this.isMainShared = isMainShared(config, this.agentId);
    this.#place = { ...place, agentId };
  }

  chat(chat: ChatInbound): Routing {
    return routeInbound(this.config, { ...this.#place, ...chat });
  }

  sender({ id, ...sender }: Identity): Routing {
    return this.chat({ ...sender, peer: { kind: "direct", id } });
  }

  /** Whether it leads to a main session that strangers or rooms can read. */
  isShared({ parts }: Routing): boolean {
    return parts.kind === "main" && this.isMainShared;
  }
}
