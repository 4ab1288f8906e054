import { useLayoutEffect } from "preact/hooks";
import { useOwned } from "../../base/hooks";
import { navigate, type Visit } from "../../base/router";
import { Link } from "../../net/link";
import { useAnswer } from "../../net/use_answer";
import type { Position } from "../../session/position";
import { hasPosition, movesInQuery, queryOfPosition, shapeInQuery } from "../../session/position";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { Loading, MessageCard } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { PositionField } from "../../widgets/position_field";
import { RefusalCard } from "../../widgets/refusal_card";

const classic = { rows: 6, cols: 7, n: 4 };
const noMoves = "It has no moves. A link gives them as in “?pos=4453”.";

/** Has the server read an address's position, and then opens the same page with the page's own form of it. */
export function ReadPosition({ path, query }: Pick<Visit, "path" | "query">) {
  const link = useOwned(() => new Link());
  const given = hasPosition(query) ? shapeInQuery(query) : noMoves;
  const shape = typeof given === "string" ? undefined : given;
  const text = movesInQuery(query);
  const answer = useAnswer(link, shape && { type: "position", ...shape, text: text || undefined });

  function open(position: Position): void {
    const mode = query.get("play");
    const form = mode ? `play=${encodeURIComponent(mode)}&` : "";
    navigate(`${path}?${form}${queryOfPosition(position)}`, null, { replace: true });
  }

  useLayoutEffect(() => {
    const isYellowFirst = query.get("first")?.toUpperCase() === "O";
    if (answer?.type === "position") open(isYellowFirst ? { ...answer, first: "O" } : answer);
  }, [answer]);

  const refusal = answer?.type === "error" ? answer : undefined;
  if (refusal?.code === "password_needed") return <RefusalCard link={link} refusal={refusal} />;
  const problem = typeof given === "string" ? given : refusal?.message;
  return (
    <>
      <ConnectionBanner link={link} />
      {problem ? (
        <MessageCard title="This link is not a position" text={problem}>
          <PositionField
            link={link}
            label="Position"
            shape={shape ?? classic}
            text={text}
            onRead={open}
          />
          <PageLink to="analysis" class="button primary">
            Open an empty board
          </PageLink>
        </MessageCard>
      ) : (
        <Loading />
      )}
    </>
  );
}
