import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../base/router";
import { useStore } from "../../base/store";
import type { Link } from "../../net/link";
import { forgetPlayer, identity, type SavedPlayer } from "../../storage/identity";
import { keyIn } from "../../text/input";
import { describeFailure } from "../../text/wording";
import { Dialog } from "../../widgets/dialog";
import { Problem, submitting } from "../../widgets/fields";
import { KeyBox } from "./key_box";
import { becomePlayer } from "./register_form";

/** Logs in by a key that is typed or `scanned`, and asks before it replaces one that works. */
export function useKeyLogin(link: Link, scanned: string | null) {
  const { phase, keyRefused } = useStore(link.status);
  const up = phase === "up";
  const saved = useStore(identity).player;
  const [waiting, setWaiting] = useState(scanned);
  const [problem, setProblem] = useState<string>();
  const [candidate, setCandidate] = useState<SavedPlayer>();

  function switchTo(player: SavedPlayer): void {
    setCandidate(undefined);
    becomePlayer(player);
    if (saved) forgetPlayer(saved);
  }

  async function check(text: string): Promise<void> {
    const key = keyIn(text);
    const reply = key ? await link.request({ type: "login", key }) : undefined;
    if (key && !reply) return;
    setWaiting(null);
    if (!key) setProblem("A key has 32 digits and letters from a to f. Check that it is whole.");
    else if (reply?.type !== "player") setProblem(describeFailure(reply));
    else if (saved && !keyRefused && saved.key !== key) setCandidate({ name: reply.name, key });
    else becomePlayer({ name: reply.name, key });
  }

  useEffect(() => {
    if (up && waiting !== null) void check(waiting);
  }, [up, waiting]);

  const question = candidate && saved && (
    <Dialog
      title={`Switch to ${candidate.name}?`}
      dismiss={`Stay ${saved.name}`}
      // The connection has become the other player's, and a new visit makes a new one.
      onClose={() => navigate("account", null, { replace: true })}
    >
      <p class="muted">
        This browser then forgets <bdi class="named">{saved.name}</bdi>’s key, so keep a copy.
      </p>
      <KeyBox player={saved} />
      <button type="button" class="danger" onClick={() => switchTo(candidate)}>
        Yes, switch
      </button>
    </Dialog>
  );

  function logIn(text: string): void {
    setProblem(undefined);
    setWaiting(text);
  }

  const feedback = (
    <>
      <Problem text={problem} />
      {question}
    </>
  );
  return { logIn, feedback };
}

export function KeyForm({ onKey }: { onKey: (text: string) => void }) {
  const [text, setText] = useState("");
  return (
    <form class="row" onSubmit={submitting(() => onKey(text))}>
      <input
        required
        aria-label="Key"
        placeholder="Your key"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="fixed">
        Log in
      </button>
    </form>
  );
}
