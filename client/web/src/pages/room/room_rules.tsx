import type { Settings } from "../../net/protocol";
import { describeRules, swapRule } from "../../text/wording";

/** What somebody agrees to by joining. */
export function RoomRules({ settings }: { settings: Settings }) {
  return (
    <>
      <p class="tag">{describeRules(settings)}</p>
      {settings.swap && <small>{swapRule}</small>}
    </>
  );
}
