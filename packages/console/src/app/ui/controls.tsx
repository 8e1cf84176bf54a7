import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatAge, formatDate } from "./format.js";
import { Failure } from "./states.js";

export const IconButton = (props: {
  icon: LucideIcon;
  label: string;
  pressed?: boolean;
  onClick(): void;
}) => (
  <button
    type="button"
    class="icon"
    title={props.label}
    aria-label={props.label}
    aria-pressed={props.pressed}
    onClick={props.onClick}
  >
    <props.icon />
  </button>
);

/** How long ago, kept up to date. */
export function Age({ at }: { at: number }) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 30_000);
    return () => clearInterval(timer);
  }, []);
  return <time title={formatDate(at)}>{formatAge(at, Date.now())}</time>;
}

/** Named values. One that is missing is left out. */
export const Facts = ({ facts }: { facts: Record<string, ComponentChildren> }) => (
  <dl class="facts">
    {Object.entries(facts).map(
      ([name, value]) =>
        value && (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ),
    )}
  </dl>
);

interface DialogProps {
  title: string;
  /** Without it, the dialog only informs. */
  action?: { label: string; isDangerous?: boolean; run(form: FormData): Promise<unknown> };
  onClose(): void;
  children: ComponentChildren;
}

/** A modal form. It stays open, with the error, if its action fails. */
export function Dialog({ title, action, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [{ isBusy, error }, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!action) return;
    setState({ isBusy: true });
    action.run(new FormData(event.target as HTMLFormElement)).then(close, (error) => setState({ error }));
  }

  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        {error !== undefined && <Failure error={error} />}
        <footer>
          <button type="button" onClick={close}>
            {action ? "Cancel" : "Close"}
          </button>
          {action && (
            <button type="submit" class={action.isDangerous ? "danger" : "primary"} disabled={isBusy}>
              {action.label}
            </button>
          )}
        </footer>
      </form>
    </dialog>
  );
}
