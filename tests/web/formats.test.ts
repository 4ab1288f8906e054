import assert from "node:assert/strict";
import { test } from "node:test";
import type { Standings } from "../../client/web/src/net/protocol";
import { describePlan, takesEntries } from "../../client/web/src/text/tournament_wording";

const running = (plan: object) =>
  ({ status: "running", rows: 6, cols: 7, n: 4, ...plan }) as Standings;

test("each format has its own words, and its own rule for late entries", () => {
  const arena = running({ format: "arena", minutes: 20 });
  const roundRobin = running({ format: "round-robin", games: 2 });
  assert.match(describePlan(arena), /^Arena of 20 min · /);
  assert.match(describePlan(roundRobin), /^Round robin, 2 games a pair · /);
  assert.equal(takesEntries(arena), true);
  assert.equal(takesEntries(roundRobin), false);
});

test("an unknown format is not taken for a round robin, and can be entered", () => {
  for (const format of ["swiss", "constructor"]) {
    const standings = running({ format, games: 2 });
    assert.match(describePlan(standings), /^Tournament · /);
    assert.equal(takesEntries(standings), true);
  }
});
