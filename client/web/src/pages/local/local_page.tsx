import { useMemo } from "preact/hooks";
import { localGameOfTab } from "../../session/local_session";
import { LocalForm } from "./local_form";
import { LocalReplay } from "./local_replay";
import { LocalTable } from "./local_table";

/** Two people at one screen. `replay` is the id of a game that they have played. */
export function LocalPage({ replay }: { replay: string | null }) {
  const game = useMemo(localGameOfTab, []);
  if (replay !== null) return <LocalReplay id={replay} />;
  return game ? <LocalTable start={game} /> : <LocalForm />;
}
