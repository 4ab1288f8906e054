import type { Identity } from "../storage/identity";
import type { Message, MessageOf, RatedPlayer, Request } from "./protocol";

/** Who a connection is. */
export interface Admission {
  player?: RatedPlayer;
  /** The saved key is nobody's, so this is a guest. It stays saved, should the server know it again. */
  keyRefused?: boolean;
  /** The server has a password that has not been given. */
  locked?: boolean;
}

/** Nothing if the server could not answer. */
export async function logIn(
  send: (request: Request) => Promise<Message | undefined>,
  { features }: MessageOf<"welcome">,
  { player, password }: Identity,
): Promise<Admission | undefined> {
  if (player) {
    const reply = await send({ type: "login", key: player.key });
    if (reply?.type === "player") return { player: reply, keyRefused: false, locked: false };
    if (reply?.type !== "error" || reply.code === "unavailable") return undefined;
  }
  let locked = features.includes("password");
  if (locked && password) {
    const reply = await send({ type: "login", password });
    if (!reply) return undefined;
    locked = reply.type !== "admitted";
  }
  return { player: undefined, keyRefused: player !== undefined, locked };
}
