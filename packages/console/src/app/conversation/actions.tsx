import type { SessionEntry } from "@sessionkeep/runtime";
import { Info, Pin, RotateCcw, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useGateway } from "../data/gateway.js";
import { goTo, hrefOf } from "../data/place.js";
import { useChange } from "../data/queries.js";
import { Dialog, Facts, IconButton } from "../ui/controls.js";
import { formatBytes, formatDate, formatNumber, formatValue } from "../ui/format.js";
import { Failure } from "../ui/states.js";

/** What an operator can do to a session. Whatever ends or removes one asks first. */
export function Actions({ entry }: { entry: SessionEntry }) {
  const { client } = useGateway();
  const { key, agentId, pinned } = entry;
  const [open, setOpen] = useState<"details" | "reset" | "delete">();
  const onClose = () => setOpen(undefined);
  const pin = useChange(key, () => client.patch(key, { pinned: !pinned }));
  const patch = useChange(key, (label: string | null) => client.patch(key, { label }));
  const reset = useChange(key, () => client.reset(key).then(() => goTo({ key })));
  const remove = useChange(key, () => client.delete(key).then(() => goTo({ agent: agentId })));
  const rename = (form: FormData) => patch.mutateAsync(String(form.get("label")).trim() || null);

  return (
    <div class="actions">
      <IconButton icon={Info} label="Details" onClick={() => setOpen("details")} />
      <IconButton icon={Pin} label="Pin" pressed={pinned} onClick={() => pin.mutate()} />
      <IconButton icon={RotateCcw} label="Reset" onClick={() => setOpen("reset")} />
      <IconButton icon={Trash2} label="Delete" onClick={() => setOpen("delete")} />
      {pin.error && (
        <Dialog title="The pin was not changed" onClose={pin.reset}>
          <Failure error={pin.error} />
        </Dialog>
      )}
      {open === "details" && (
        <Dialog title="Details" action={{ label: "Save", run: rename }} onClose={onClose}>
          <label>
            Label
            <input
              name="label"
              defaultValue={entry.label}
              placeholder={entry.origin?.label}
              autocomplete="off"
            />
          </label>
          <Details entry={entry} />
        </Dialog>
      )}
      {open === "reset" && (
        <Dialog
          title="Start afresh?"
          action={{ label: "Reset", run: () => reset.mutateAsync() }}
          onClose={onClose}
        >
          <p>A running turn is stopped. The messages so far stay, as an earlier generation.</p>
        </Dialog>
      )}
      {open === "delete" && (
        <Dialog
          title="Delete this conversation?"
          action={{ label: "Delete for good", isDangerous: true, run: () => remove.mutateAsync() }}
          onClose={onClose}
        >
          <p>
            Every generation of <code>{key}</code> is removed, and cannot be restored. Its notes stay.
          </p>
        </Dialog>
      )}
    </div>
  );
}

function Details({ entry }: { entry: SessionEntry }) {
  const { origin = {}, parent, data } = entry;
  const join = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" · ");
  return (
    <Facts
      facts={{
        Key: <code>{entry.key}</code>,
        Session: <code>{entry.sessionId}</code>,
        Origin: join(origin.channel, origin.peer?.kind, origin.peer?.id, origin.label),
        Account: origin.accountId,
        Thread: join(origin.topicId, origin.threadId),
        Sender: join(origin.senderName, origin.senderId),
        Parent: parent && <a href={hrefOf({ key: parent })}>{parent}</a>,
        Started: formatDate(entry.sessionStartedAt),
        Updated: formatDate(entry.updatedAt),
        Tokens: `${formatNumber(entry.inputTokens)} in · ${formatNumber(entry.outputTokens)} out`,
        Size: formatBytes(entry.bytes),
        Data: Object.keys(data).length > 0 && <pre>{formatValue(data)}</pre>,
      }}
    />
  );
}

/** The foot of an earlier generation. */
export function Resume({ sessionKey: key, sessionId }: { sessionKey: string; sessionId: string }) {
  const { client } = useGateway();
  const [isOpen, setOpen] = useState(false);
  const resume = useChange(key, () => client.resume(key, sessionId));
  const run = () => resume.mutateAsync().then(() => goTo({ key }));
  return (
    <footer class="foot ended">
      <span>This generation has ended.</span>
      <a href={hrefOf({ key })}>Go to the latest</a>
      <button type="button" onClick={() => setOpen(true)}>
        Resume
      </button>
      {isOpen && (
        <Dialog
          title="Resume this generation?"
          action={{ label: "Resume", run }}
          onClose={() => setOpen(false)}
        >
          <p>The conversation goes on from here. The current generation is kept, as an earlier one.</p>
        </Dialog>
      )}
    </footer>
  );
}
