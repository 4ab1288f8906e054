import { useState } from "preact/hooks";
import type { Link } from "../net/link";
import type { Message } from "../net/protocol";
import { savePassword } from "../storage/identity";
import { cleanText } from "../text/input";
import { describeFailure } from "../text/wording";
import { Problem, useAttempt } from "./fields";

/**
 * Once the password is right, the link connects anew, and the page asks again what it had asked.
 */
export function PasswordForm({ link }: { link: Link }) {
  const [typed, setTyped] = useState("");
  const { onSubmit, problem } = useAttempt(async () => {
    const password = cleanText(typed);
    const reply = await link.request({ type: "login", password });
    if (reply?.type !== "admitted") return describeFailure(reply);
    savePassword(password);
  });
  return (
    <form class="stack" onSubmit={onSubmit}>
      <p class="muted">This server has a password. Its host can tell you.</p>
      <div class="row">
        <input
          type="password"
          required
          maxLength={500}
          aria-label="Password"
          placeholder="Password"
          autocomplete="current-password"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="primary fixed">
          Unlock
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}

/** Stands in for a reply that has not come, or was a refusal. */
export function Unanswered({ link, reply }: { link: Link; reply?: Message }) {
  if (reply?.type !== "error") return <p class="muted">Loading…</p>;
  if (reply.code === "password_needed") return <PasswordForm link={link} />;
  return <p class="muted">{reply.message}</p>;
}
