import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Conversation } from "../conversation/conversation.js";
import { homeKey, useGateway } from "../data/gateway.js";
import { useLive } from "../data/live.js";
import { agentOf } from "../data/names.js";
import { goTo, type Place, usePlace } from "../data/place.js";
import { Header, OpenSidebar, Page } from "../ui/page.js";
import { Failure } from "../ui/states.js";
import { Search } from "../views/search.js";
import { SessionList } from "../views/session-list.js";
import { Storage } from "../views/storage.js";
import { Sidebar } from "./sidebar.js";

export function Layout({ signOut }: { signOut(error?: unknown): void }) {
  const { client, info } = useGateway();
  const live = useLive(client);
  const given = usePlace();
  const agent = agentOf(given.key) ?? given.agent ?? info.agents[0] ?? "main";
  const place = { ...given, agent, key: given.view ? undefined : (given.key ?? homeKey(info, agent)) };
  const main = useRef<HTMLElement>(null);
  // Remembering where it was opened closes it on the way to anywhere else.
  const [openedAt, setOpenedAt] = useState<Place>();
  const isOpen = openedAt === given;
  const close = () => setOpenedAt(undefined);

  useEffect(() => {
    if (live === "refused") signOut("The gateway no longer accepts that token. Sign in again.");
  }, [live, signOut]);

  useLayoutEffect(() => {
    if (isOpen) document.querySelector<HTMLElement>(".sidebar select")?.focus();
    else if (!main.current?.contains(document.activeElement)) main.current?.focus();
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape") setOpenedAt(undefined);
      if (event.key !== "/" || (event.target as Element).closest("input, textarea, select, dialog")) return;
      event.preventDefault();
      if (given.view === "search") main.current?.querySelector("input")?.select();
      else goTo({ view: "search", agent });
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [given, agent, isOpen]);

  return (
    <div class="layout" data-open={isOpen}>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <Sidebar place={place} live={live} signOut={() => signOut()} onLeave={close} />
      <button type="button" class="scrim" aria-label="Close menu" onClick={close} />
      <main ref={main} tabIndex={-1}>
        {live === "offline" && (
          <p class="banner" role="alert">
            The gateway is not answering. What you see may be out of date.
          </p>
        )}
        <OpenSidebar.Provider value={() => setOpenedAt(given)}>
          <View key={place.key ?? place.view} place={place} />
        </OpenSidebar.Provider>
      </main>
    </div>
  );
}

function View({ place }: { place: Place & { agent: string } }) {
  const [error, retry] = useErrorBoundary();
  if (error) return <Broken error={error} retry={retry} />;
  if (place.key) return <Conversation sessionKey={place.key} place={place} />;
  if (place.view === "search") return <Search place={place} />;
  if (place.view === "storage") return <Storage />;
  return <SessionList place={place} />;
}

const Broken = (props: { error: unknown; retry(): void }) => (
  <>
    <Header title="This cannot be shown" />
    <Page>
      <Failure {...props} />
    </Page>
  </>
);
