import { identity, notePassword, notePlayer, noteRefusal } from "../storage/identity";
import { renameEntrant } from "../storage/tournaments";
import type { MessageOf, RatedPlayer, Send } from "./protocol";

/** The result of logging in. */
export interface Admission {
  player?: RatedPlayer;
  /** The server has a password that has not been given. */
  locked?: boolean;
}

/** Logs in with a saved key or password. Returns nothing if the server could not answer. */
export async function logIn(
  send: Send,
  { features }: MessageOf<"welcome">,
): Promise<Admission | undefined> {
  const { players, password } = identity.value;
  for (const saved of players) {
    const reply = await send({ type: "login", key: saved.key });
    if (reply?.type === "player") {
      if (saved.name !== reply.name) renameEntrant(saved.name, reply.name);
      const isAsSaved = saved.server_id && !saved.refused && saved.name === reply.name;
      if (!isAsSaved || saved !== players[0]) notePlayer({ name: reply.name, key: saved.key });
      return { player: reply, locked: false };
    }
    if (reply?.type !== "error" || reply.code === "unavailable") return undefined;
    noteRefusal(saved);
  }
  let locked = features.includes("password");
  if (locked && password) {
    const reply = await send({ type: "login", password: password.password });
    if (!reply) return undefined;
    locked = reply.type !== "admitted";
    if (!locked && !password.server_id) notePassword(password.password);
  }
  return { player: undefined, locked };
}
