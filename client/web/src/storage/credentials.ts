import type { Seat } from "../net/protocol";
import type { SavedPlayer } from "./identity";

/**
 * Keys and tokens of one server, in the form in which a handover and the cookie carry them. A reader
 * ignores the members that it does not know.
 */
export interface Credentials {
  player?: CarriedPlayer;
  other_players?: CarriedPlayer[];
  seats?: CarriedSeat[];
  organizer?: CarriedOrganizer[];
  entries?: CarriedEntry[];
  password?: string;
}

type CarriedPlayer = Pick<SavedPlayer, "name" | "key" | "refused" | "spare">;

interface CarriedSeat {
  room: string;
  seat: Seat;
  token: string;
  slow?: boolean;
  finished?: boolean;
}

interface CarriedOrganizer {
  tournament: string;
  token: string;
  title?: string;
}

interface CarriedEntry {
  tournament: string;
  /** A registered `player` needs none. */
  token?: string;
  player?: string;
  name?: string;
  title?: string;
  withdrawn?: boolean;
}

const version = 1;

export const textOfCredentials = (credentials: Credentials): string =>
  JSON.stringify({ version, ...credentials });

const secret = /^[\da-f]{32}$/;
const code = /^[2-9A-Z]{6}$/;
const words = /./;
const optional = (form: RegExp) => new RegExp(`^$|${form.source}`);
const flag = optional(/^true$/);

/** The objects in `list` whose fields have these forms, with no other fields. */
function wellFormed<T>(list: unknown, forms: Record<keyof T, RegExp>): T[] {
  return (Array.isArray(list) ? list : []).flatMap((item) => {
    const fields: Record<string, unknown> = {};
    for (const [name, form] of Object.entries<RegExp>(forms)) {
      const value = item?.[name] || undefined;
      const isOfItsType = !value || typeof value === (form === flag ? "boolean" : "string");
      if (!isOfItsType || !form.test(value ?? "")) return [];
      if (value) fields[name] = value;
    }
    return fields as T;
  });
}

/** Leaves out whatever is damaged. Returns nothing for a text of a later version. */
export function credentialsIn(text: string): Credentials | undefined {
  let given: Record<string, unknown> = {};
  try {
    given = JSON.parse(text) ?? {};
  } catch {
    // A damaged text holds nothing.
  }
  if (Number(given.version) > version) return undefined;
  const player = { name: words, key: secret, refused: flag, spare: flag };
  const tournament = { tournament: code, title: optional(words) };
  return {
    player: wellFormed<CarriedPlayer>([given.player], player)[0],
    other_players: wellFormed<CarriedPlayer>(given.other_players, player),
    seats: wellFormed<CarriedSeat>(given.seats, {
      room: code,
      seat: /^[XO]$/,
      token: secret,
      slow: flag,
      finished: flag,
    }),
    organizer: wellFormed<CarriedOrganizer>(given.organizer, { ...tournament, token: secret }),
    entries: wellFormed<CarriedEntry>(given.entries, {
      ...tournament,
      token: optional(secret),
      player: optional(words),
      name: optional(words),
      withdrawn: flag,
    }).filter((entry) => entry.token ?? entry.player),
    password: typeof given.password === "string" ? given.password : undefined,
  };
}
