import { Store } from "../base/store";

/**
 * The `server_id` of the server that answered last. An address does not identify a server, as its
 * host may start it on another database, so whatever is saved is filed under this id.
 */
export const server = new Store<{ id?: string }>({});

export interface Filed {
  /** Missing in what an earlier release saved, until a server has accepted that. */
  server_id?: string;
}

/**
 * Whether a saved thing belongs to this server, and so may be shown and sent. Nothing is sent
 * before the id is known.
 */
export function isOfThisServer({ server_id }: Filed): boolean {
  const { id } = server.value;
  return !server_id || !id || server_id === id;
}

/** The name of a storage entry of which each server has its own. */
export const filedName = (name: string, { server_id }: Filed): string =>
  server_id ? `${name}:${server_id}` : name;

export const thisServer = (): Filed => ({ server_id: server.value.id });
