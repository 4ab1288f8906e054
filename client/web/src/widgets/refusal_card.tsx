import type { Link } from "../net/link";
import { isTemporary, type Refusal } from "../net/protocol";
import { MessageCard } from "./message_card";
import { PasswordForm } from "./password_form";

/** A whole page for a refusal of what the page is for. */
export function RefusalCard({ link, refusal }: { link: Link; refusal: Refusal }) {
  if (refusal.code === "password_needed") {
    return (
      <MessageCard title="Password needed">
        <PasswordForm link={link} />
      </MessageCard>
    );
  }
  const next = isTemporary(refusal) ? " This page keeps trying." : "";
  return <MessageCard title="That didn’t work" text={refusal.message + next} />;
}
