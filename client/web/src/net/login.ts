import { identity, notePassword, notePlayer } from "../storage/identity";
import type { Message, MessageOf, RatedPlayer, Request } from "./protocol";

/** The result of logging in. */
export interface Admission {
  player?: RatedPlayer;
  /**
   * Every saved key was refused, so this is a guest. The keys stay saved, in case the server knows
   * them again.
   */
  keyRefused?: boolean;
  /** The server has a password that has not been given. */
  locked?: boolean;
}

/** Logs in with a saved key or password. Returns nothing if the server could not answer. */
export async function logIn(
  send: (request: Request) => Promise<Message | undefined>,
  { features }: MessageOf<"welcome">,
): Promise<Admission | undefined> {
  const { players, password } = identity.value;
  for (const saved of players) {
    const reply = await send({ type: "login", key: saved.key });
    if (reply?.type === "player") {
      if (!saved.server_id || saved !== players[0]) notePlayer(saved);
      return { player: reply, keyRefused: false, locked: false };
    }
    if (reply?.type !== "error" || reply.code === "unavailable") return undefined;
  }
  let locked = features.includes("password");
  if (locked && password) {
    const reply = await send({ type: "login", password: password.password });
    if (!reply) return undefined;
    locked = reply.type !== "admitted";
    if (!locked && !password.server_id) notePassword(password.password);
  }
  return { player: undefined, keyRefused: players.length > 0, locked };
}
