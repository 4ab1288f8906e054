import { useStore } from "../../base/store";
import type { Link } from "../../net/link";
import { identity } from "../../storage/identity";
import { KeyForm } from "../players/key_form";
import { becomePlayer } from "../players/register_form";

/**
 * For a browser that has opened the game or challenge of one of `names` without their key, as a
 * phone does from a notification. A login makes the link connect anew, and the page then goes on.
 */
export function LogInAs({ link, names }: { link: Link; names: string[] }) {
  const { player, spares } = useStore(identity);
  const saved = spares.filter(({ name }) => names.includes(name));
  return (
    <section class="stack">
      <h2 class="divider">Are you {names.join(" or ")}?</h2>
      <p class="muted">
        This browser plays as {player ? <bdi class="named">{player.name}</bdi> : "a guest"}.{" "}
        {saved.length === 0 &&
          "Enter your key. Or open your account where you are logged in, press “Play on another device”, and scan the code with this one."}
      </p>
      {saved.map((spare) => (
        <button key={spare.key} type="button" class="primary" onClick={() => becomePlayer(spare)}>
          <span class="one-line">
            Switch to <bdi>{spare.name}</bdi>
          </span>
        </button>
      ))}
      {saved.length === 0 && <KeyForm link={link} />}
    </section>
  );
}
