import { useState } from "preact/hooks";
import { navigate } from "../../base/router";
import type { Link } from "../../net/link";
import type { Shape } from "../../net/protocol";
import { pathOfPosition } from "../../session/position";
import { Problem, useAttempt } from "../../widgets/fields";
import { BoardFields } from "../../widgets/game_fields";

/** Opens an empty analysis board of another size. Back returns to the present one. */
export function BoardSize({ link, shape: present }: { link: Link; shape: Shape }) {
  const [shape, setShape] = useState({ rows: present.rows, cols: present.cols, n: present.n });
  const { onSubmit, problem } = useAttempt(async () => {
    const reply = await link.request({ type: "analyze", ...shape, moves: [] });
    if (reply?.type === "error" && reply.code === "bad_request") return reply.message;
    navigate(pathOfPosition({ ...shape, first: "X", moves: [] }));
    return undefined;
  });
  return (
    <details class="card board-size">
      <summary>Board size</summary>
      <form class="stack" onSubmit={onSubmit}>
        <BoardFields
          link={link}
          value={shape}
          onChange={(change) => setShape({ ...shape, ...change })}
        />
        <Problem text={problem} />
        <button type="submit" class="primary">
          Open an empty board
        </button>
      </form>
    </details>
  );
}
