import type { Client, GatewayInfo } from "@sessionkeep/gateway/client";
import { formatSessionKey } from "@sessionkeep/runtime";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** The gateway that the operator has signed in to. */
export interface Gateway {
  readonly client: Client;
  readonly info: GatewayInfo;
}

export const GatewayContext = createContext<Gateway | undefined>(undefined);

export function useGateway(): Gateway {
  const gateway = useContext(GatewayContext);
  if (!gateway) throw new Error("A view was shown before signing in.");
  return gateway;
}

/** The key of an agent's main session. */
export const homeKey = ({ mainKey }: GatewayInfo, agentId: string) =>
  formatSessionKey({ agentId, kind: "main", mainKey });
