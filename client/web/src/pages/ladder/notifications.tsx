import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../base/store";
import type { Link } from "../../net/link";
import type { MessageOf } from "../../net/protocol";
import { describeFailure } from "../../text/wording";
import { Problem } from "../../widgets/fields";
import { Icon } from "../../widgets/icon";
import { PageLink } from "../../widgets/page_link";
import { TopicGuide } from "./topic_guide";

/** The player's setting. It is missing for a guest, and on a server that sends no notifications. */
function useSetting(link: Link) {
  const { welcome, player } = useStore(link.status);
  const [setting, setSetting] = useState<MessageOf<"notify">>();

  /** Returns what went wrong, or nothing. */
  async function ask(on?: boolean): Promise<string | undefined> {
    const reply = await link.request({ type: "notify", on });
    if (reply?.type !== "notify") return describeFailure(reply);
    setSetting(reply);
  }

  const isOffered = player !== undefined && link.has("notify");
  useEffect(() => {
    if (isOffered) void ask();
  }, [welcome]);
  return { setting: isOffered ? setting : undefined, ask };
}

/** Points to the account page, for as long as a player has not turned notifications on. */
export function NotificationsHint({ link }: { link: Link }) {
  const { setting } = useSetting(link);
  if (!setting || setting.url) return null;
  return (
    <small class="centred">
      Your phone can tell you when it’s your move.{" "}
      <PageLink to="account">Set up notifications</PageLink>
    </small>
  );
}

/** The account page's section. */
export function Notifications({ link }: { link: Link }) {
  const { setting, ask } = useSetting(link);
  const [problem, setProblem] = useState<string>();
  const [testsSent, setTestsSent] = useState(0);
  if (!setting) return null;

  async function turn(on: boolean): Promise<void> {
    const failure = await ask(on);
    setProblem(failure);
    if (!failure) setTestsSent(on ? testsSent + 1 : 0);
  }

  return (
    <section class="stack">
      <h2 class="divider">{setting.url ? "Notifications are on" : "Notifications"}</h2>
      {setting.url ? (
        <>
          <details open={testsSent > 0}>
            <summary>Set up a phone</summary>
            <TopicGuide topicUrl={setting.url} />
          </details>
          <button type="button" onClick={() => turn(true)}>
            Send another test message
          </button>
          <small role="status">
            {testsSent > 0 && `${testsSent > 1 ? "Another" : "A"} test message is on its way.`}
          </small>
          <button type="button" class="quiet" onClick={() => turn(false)}>
            Turn notifications off
          </button>
        </>
      ) : (
        <>
          <p class="muted">
            The free app ntfy tells your phone of a challenge, your turn, a deadline that is near,
            and a result.
          </p>
          <button type="button" onClick={() => turn(true)}>
            <Icon name="bell" /> Turn notifications on
          </button>
        </>
      )}
      <Problem text={problem} />
    </section>
  );
}
