import { createClient, SessionError } from "@sessionkeep/gateway/client";
import { QueryClientProvider } from "@tanstack/preact-query";
import { useCallback, useEffect, useState } from "preact/hooks";
import { type Gateway, GatewayContext } from "../data/gateway.js";
import { cache } from "../data/queries.js";
import { Loading } from "../ui/states.js";
import { Layout } from "./layout.js";
import { SignIn } from "./sign-in.js";

/** The token lasts as long as the tab. Two gateways on one origin keep theirs apart. */
const STORED = `sessionkeep.token ${location.pathname}`;

async function connect(token: string): Promise<Gateway> {
  const client = createClient({ url: new URL(".", location.href), token });
  return { client, info: await client.info() };
}

export function App() {
  const [state, setState] = useState<{ gateway?: Gateway; error?: unknown; isResuming?: boolean }>({
    isResuming: sessionStorage.getItem(STORED) !== null,
  });

  const signIn = useCallback(async (token: string) => {
    try {
      setState({ gateway: await connect(token) });
      sessionStorage.setItem(STORED, token);
    } catch (error) {
      const isRefused = error instanceof SessionError && error.code === "UNAUTHORIZED";
      if (isRefused) sessionStorage.removeItem(STORED);
      setState({ error: isRefused ? "The gateway refused that token." : error });
    }
  }, []);

  const signOut = useCallback((error?: unknown) => {
    sessionStorage.removeItem(STORED);
    cache.clear();
    setState({ error });
  }, []);

  useEffect(() => {
    const token = sessionStorage.getItem(STORED);
    if (token !== null) void signIn(token);
  }, [signIn]);

  if (state.isResuming) return <Loading />;
  if (!state.gateway) return <SignIn error={state.error} signIn={signIn} />;
  return (
    <QueryClientProvider client={cache}>
      <GatewayContext.Provider value={state.gateway}>
        <Layout signOut={signOut} />
      </GatewayContext.Provider>
    </QueryClientProvider>
  );
}
