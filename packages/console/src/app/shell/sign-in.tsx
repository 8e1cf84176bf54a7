import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../ui/states.js";

export function SignIn({ error, signIn }: { error: unknown; signIn(token: string): Promise<void> }) {
  const field = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => {
    document.title = "Sign in · sessionkeep";
    field.current?.focus();
  }, []);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setBusy(true);
    await signIn(field.current?.value ?? "");
    setBusy(false);
    field.current?.select();
  }

  return (
    <main class="sign-in">
      <form class="card" onSubmit={submit}>
        <img src="icon.svg" alt="" width={40} height={40} />
        <h1>sessionkeep</h1>
        <p class="muted">
          Sign in with the gateway's <code>SESSIONKEEP_TOKEN</code>, or the token that it showed at start.
        </p>
        <label>
          Token
          <input ref={field} type="password" autocomplete="current-password" required />
        </label>
        {error !== undefined && <Failure error={error} />}
        <button type="submit" class="primary" disabled={isBusy}>
          Sign in
        </button>
      </form>
    </main>
  );
}
