// The page decides by itself which buttons to show. These tests hold that to what the server accepts.
import assert from "node:assert/strict";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import type { Seat, Standings, State } from "../../client/web/src/net/protocol";
import { hasMoveToTakeBack, mayAbort, maySwap } from "../../client/web/src/session/own_moves";
import { formats, takesEntries } from "../../client/web/src/text/tournament_wording";
import { Server } from "./support/programs";

const server = new Server();
const noLimits = ["connections-per-address", "rooms-per-address", "games-per-minute"];
before(() => server.serve(noLimits.map((limit) => `--max-${limit}=0`)));
after(() => server.close());

/** A connection in JSON lines, which passes over events and returns each request's reply. */
function dial() {
  const socket = connect(server.port, "127.0.0.1").unref();
  const lines = createInterface(socket)[Symbol.asyncIterator]();
  return async (request: object) => {
    socket.write(`${JSON.stringify({ ...request, id: 1 })}\n`);
    for (;;) {
      const message = JSON.parse((await lines.next()).value);
      if (message.id === 1) return message;
    }
  };
}

/** A new game after these turns, each of which is a column or a swap. */
async function gameAfter(options: object, turns: (number | "swap")[]) {
  const ask = { X: dial(), O: dial() };
  const { room } = await ask.X({ type: "create", ...options });
  await ask.O({ type: "join", room });
  let state: State = await ask.X({ type: "state" });
  for (const turn of turns) {
    const request = turn === "swap" ? { type: "swap" } : { type: "move", column: turn };
    state = await ask[state.turn as Seat](request);
    assert.equal(state.type, "state");
  }
  return { ask, state };
}

const games: [object, (number | "swap")[]][] = [
  [{}, [0, 1, 2]],
  [{ first: "O" }, [0, 1, 2]],
  [{ swap: true }, [0, 1, 2]],
  [{ swap: true }, [0, "swap", 1, 2]],
  [{ opening: [3] }, [0, 1, 2]],
  [{ opening: [3, 3] }, [0, 1, 2]],
];
const actions: [object, (state: State, seat: Seat) => boolean][] = [
  [{ type: "abort" }, mayAbort],
  [{ type: "swap" }, maySwap],
  [{ type: "offer", what: "takeback" }, hasMoveToTakeBack],
];

test("the page offers an abort, a swap or a takeback exactly when the server takes it", async () => {
  for (const [options, turns] of games) {
    for (let played = 0; played <= turns.length; ++played) {
      for (const [request, isOffered] of actions) {
        for (const seat of ["X", "O"] as const) {
          const { ask, state } = await gameAfter(options, turns.slice(0, played));
          const isTaken = (await ask[seat](request)).type !== "error";
          const where = JSON.stringify({ options, played, request, seat });
          assert.equal(isOffered(state, seat), isTaken, where);
        }
      }
    }
  }
});

test("the page offers a late entry exactly in the formats that take one", async () => {
  for (const format of Object.keys(formats)) {
    const organizer = dial();
    const clock = { seconds: 600 };
    const { tournament, token } = await organizer({ type: "organize", format, clock });
    for (const name of ["Ada", "Bo"]) await dial()({ type: "enter", tournament, name });
    const standings: Standings = await organizer({ type: "start", tournament, token });
    assert.equal(standings.status, "running");
    const reply = await dial()({ type: "enter", tournament, name: "Cy" });
    assert.equal(takesEntries(standings), reply.type !== "error", format);
  }
});
