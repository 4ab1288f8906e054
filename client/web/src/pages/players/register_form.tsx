import { useState } from "preact/hooks";
import { useStore } from "../../base/store";
import type { Link } from "../../net/link";
import { notify } from "../../session/notices";
import { type SavedPlayer, savePlayer, startRegistration } from "../../storage/identity";
import { preferences } from "../../storage/preferences";
import { cleanText } from "../../text/input";
import { describeFailure } from "../../text/wording";
import { NameField, Problem, useAttempt } from "../../widgets/fields";
import { PageLink } from "../../widgets/page_link";
import { PasswordForm } from "../../widgets/password_form";
import { newcomer } from "./newcomer";

export function becomePlayer(player: SavedPlayer): void {
  if (!savePlayer(player)) notify("This browser saves nothing, so a reload may log you out.");
}

export function RegisterForm({ link }: { link: Link }) {
  const { locked, phase } = useStore(link.status);
  const [typed, setTyped] = useState(preferences.value.name);
  const { onSubmit, problem } = useAttempt(async () => {
    const name = cleanText(typed);
    if (!name) return "Type the name that you want.";
    const { key, refused } = startRegistration(name);
    const reply = await link.request({ type: "register", name, key });
    if (reply?.type === "error") refused();
    if (reply?.type !== "player") return describeFailure(reply);
    const player = { name: reply.name, key };
    becomePlayer(player);
    newcomer.update({ player });
  });
  if (locked) return <PasswordForm link={link} />;
  return (
    <form onSubmit={onSubmit}>
      <NameField name={typed} required onChange={setTyped} />
      <Problem text={problem} />
      <button type="submit" class="primary large" disabled={phase !== "up"}>
        Register
      </button>
    </form>
  );
}

/** Stands in for the way into `what`, until the guest has a name of their own. */
export function RegisterFirst({ link, what = "Rated games" }: { link: Link; what?: string }) {
  return (
    <>
      <p class="muted">
        {what} are for registered players. Choose a name, or{" "}
        <PageLink to="account">log in with your key</PageLink>.
      </p>
      <RegisterForm link={link} />
    </>
  );
}
