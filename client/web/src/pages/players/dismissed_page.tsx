import { useStore } from "../../base/store";
import { identity } from "../../storage/identity";
import { MessageCard } from "../../widgets/message_card";
import { lazyPart } from "../lazy";

const LogOutButton = lazyPart("LogOutButton");

/**
 * The page for somebody whom the host has kicked or banned. It has no connection, so nothing is
 * tried again until the person asks.
 */
export function DismissedPage({ banned, message }: { banned: boolean; message: string }) {
  const { player } = useStore(identity);
  return (
    <MessageCard title={banned ? "You are banned" : "You were disconnected"} text={message}>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Try again
      </button>
      {banned && player && <LogOutButton player={player} />}
    </MessageCard>
  );
}
