import { useState } from "preact/hooks";
import type { Standings } from "../../net/protocol";
import { useAllEntrants } from "../../session/use_standings";
import { traitsOf } from "../../text/tournament_wording";
import { Dialog } from "../../widgets/dialog";
import { CheckField, Problem, useAttempt } from "../../widgets/fields";
import type { TournamentProps } from "./props";

function consequence({ status, format }: Standings): string {
  if (status === "waiting")
    return "The entry is removed. The entrant is told, and can enter again.";
  if (status === "over") return "The results stay, and the entrant is marked as removed.";
  return `This cannot be undone. ${traitsOf(format).removal}`;
}

export function RemoveDialog(props: TournamentProps & { onClose: () => void }) {
  const { session, standings, onClose } = props;
  const [chosen, setChosen] = useState("");
  const [hide, setHide] = useState(false);
  // The order of the ranks would change while the organizer looks for a name.
  const names = (useAllEntrants(session, standings) ?? [])
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b));
  const { onSubmit, problem } = useAttempt(async () => {
    const refusal = await session.order({ type: "remove", name: chosen, hide });
    if (!refusal) onClose();
    return refusal;
  });
  return (
    <Dialog title="Remove an entrant" dismiss="Keep everybody" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <label class="field">
          Entrant
          <select
            required
            value={names.includes(chosen) ? chosen : ""}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">Choose…</option>
            {names.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {standings.status !== "waiting" && (
          <CheckField
            label="Hide the name"
            hint="It becomes “(removed)” in the standings and the games."
            checked={hide}
            onChange={setHide}
          />
        )}
        <p class="muted">{consequence(standings)}</p>
        <Problem text={problem} />
        <button type="submit" class="danger">
          Remove
        </button>
      </form>
    </Dialog>
  );
}
