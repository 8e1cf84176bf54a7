import { ArrowUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useGateway } from "../data/gateway.js";
import { goTo } from "../data/place.js";
import { useChange } from "../data/queries.js";
import { Failure } from "../ui/states.js";

interface Sent {
  readonly text: string;
  readonly messageId: string;
}

/** `randomUUID` is missing from a page that is served without TLS. */
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Talks to the agent. It stays usable during a turn, so that `/stop` can be sent. */
export function Composer({ sessionKey: key }: { sessionKey: string }) {
  const { client, info } = useGateway();
  const field = useRef<HTMLTextAreaElement>(null);
  const [running, setRunning] = useState(0);
  const [failed, setFailed] = useState<{ sent: Sent; error: unknown }[]>([]);
  const chat = useChange(key, ({ text, messageId }: Sent) => client.chat(key, text, { messageId }));

  /** A retry has the same id, so a message that did arrive is not stored twice. */
  async function send(sent: Sent) {
    setFailed((all) => all.filter((other) => other.sent !== sent));
    setRunning((count) => count + 1);
    goTo({ key });
    document.querySelector(".transcript")?.scrollTo(0, 0);
    await chat.mutateAsync(sent).catch((error) => setFailed((all) => [...all, { sent, error }]));
    setRunning((count) => count - 1);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!field.current?.value.trim()) return;
    void send({ text: field.current.value, messageId: newId() });
    field.current.value = "";
  }

  if (!info.chat) {
    return (
      <footer class="foot ended">
        <span>
          To talk to the agent here, give the gateway the bot's turn handler as <code>chat</code>.
        </span>
      </footer>
    );
  }
  return (
    <footer class="foot">
      <div class="outcomes">
        {failed.map(({ sent, error }) => (
          <div key={sent.messageId}>
            <p class="unanswered">Not answered: {sent.text}</p>
            <Failure error={error} retry={() => send(sent)} />
          </div>
        ))}
        <div role="status">
          {chat.data?.reply && <pre class="reply">{chat.data.reply}</pre>}
          {running > 0 && <p class="answering">The agent is answering…</p>}
        </div>
      </div>
      <form class="composer" onSubmit={submit}>
        <textarea
          ref={field}
          rows={1}
          dir="auto"
          aria-label="Message"
          placeholder="Message the agent, or try /status"
          onKeyDown={(event) =>
            event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)
          }
        />
        <button type="submit" class="primary icon" aria-label="Send">
          <ArrowUp />
        </button>
      </form>
    </footer>
  );
}
