import type { CleanupReport, MaintenanceAction } from "@sessionkeep/runtime";
import { useMutation } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { useGateway } from "../data/gateway.js";
import { cache } from "../data/queries.js";
import { Dialog } from "../ui/controls.js";
import { formatBytes, formatCount, formatNumber } from "../ui/format.js";
import { Card } from "../ui/page.js";
import { Failure, Loading } from "../ui/states.js";

const ACTIONS: Record<MaintenanceAction["action"], string> = {
  "archive-session": "Archive the session",
  "delete-session": "Delete the session",
  "archive-history": "Archive a generation",
  "delete-history": "Delete a generation",
  "delete-archive": "Delete an archive",
};

const REASONS: Record<MaintenanceAction["reason"], string> = {
  age: "unused too long",
  cap: "too many sessions",
  retention: "kept long enough",
  budget: "over the budget",
};

const STEP = 20;

/** A cleanup can be run only after its preview has been seen. */
export function Cleanup() {
  const { client, info } = useGateway();
  const [isAsking, setAsking] = useState(false);
  const preview = useMutation({ mutationFn: () => client.cleanup({ dryRun: true }) });
  const [done, setDone] = useState<CleanupReport>();

  async function run() {
    setDone(await client.cleanup({ enforce: true }));
    preview.reset();
    for (const name of ["status", "audit"]) void cache.invalidateQueries({ queryKey: [name] });
  }

  return (
    <Card
      title="Cleanup"
      action={
        <button type="button" disabled={preview.isPending} onClick={() => preview.mutate()}>
          Preview
        </button>
      }
    >
      {preview.isIdle && (
        <p class="muted" role="status">
          {done
            ? `Done: ${formatCount(done.applied, "step")} taken, ${formatNumber(done.skipped.length)} skipped.`
            : `See what a cleanup would do. A preview changes nothing. The mode is ${info.maintenance.mode ?? "warn"}.`}
        </p>
      )}
      {preview.isPending && <Loading />}
      {preview.error && <Failure error={preview.error} />}
      {preview.data && <Plan report={preview.data} onRun={() => setAsking(true)} />}
      {isAsking && (
        <Dialog
          title="Run a cleanup?"
          action={{ label: "Clean up", isDangerous: true, run }}
          onClose={() => setAsking(false)}
        >
          <p>
            The plan is made again from the store as it is now, and carried out. What it archives can be
            restored; what it deletes cannot.
          </p>
        </Dialog>
      )}
    </Card>
  );
}

function Plan({ report, onRun }: { report: CleanupReport; onRun(): void }) {
  const { actions, beforeCount, afterCount, diskBudget } = report;
  const [shown, setShown] = useState(STEP);
  const shortfall = diskBudget?.shortfallBytes;
  return (
    <>
      <p role="status">
        {actions.length === 0
          ? "There is nothing to clean up."
          : `${formatCount(actions.length, "step")} would leave ${formatNumber(afterCount)} of ${formatCount(beforeCount, "session")}.`}
      </p>
      {shortfall ? (
        <Failure
          error={`The store stays ${formatBytes(shortfall)} over its budget: the rest is protected.`}
        />
      ) : null}
      {actions.length > 0 && (
        <>
          <ul class="rows">
            {actions.slice(0, shown).map(({ action, reason, key, bytes }, index) => (
              <li key={index}>
                <div>
                  <header>
                    {ACTIONS[action]}
                    <small>
                      {REASONS[reason]}
                      {bytes > 0 && ` · frees about ${formatBytes(bytes)}`}
                    </small>
                  </header>
                  <code>{key}</code>
                </div>
              </li>
            ))}
          </ul>
          <footer>
            {actions.length > shown && (
              <button type="button" onClick={() => setShown(shown + 5 * STEP)}>
                Show more
              </button>
            )}
            <button type="button" class="primary" onClick={onRun}>
              Run cleanup…
            </button>
          </footer>
        </>
      )}
    </>
  );
}
