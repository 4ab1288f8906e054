import type { Settings } from "../../net/protocol";
import { describeSettings, swapRule } from "../../text/wording";

/** What somebody agrees to by joining. */
export function RoomRules({ settings }: { settings: Settings }) {
  return (
    <>
      <p class="tag">{describeSettings(settings)}</p>
      {settings.swap && <small>{swapRule}</small>}
    </>
  );
}
