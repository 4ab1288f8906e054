import { useState } from "preact/hooks";
import { useOwned } from "../../base/hooks";
import { navigate, replaceAddress } from "../../base/router";
import { Link } from "../../net/link";
import type { Message } from "../../net/protocol";
import { usePolling } from "../../net/use_link";
import { isHuge, type Position, pathOfPosition } from "../../session/position";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { Loading } from "../../widgets/message_card";
import { PositionField } from "../../widgets/position_field";
import { RefusalCard } from "../../widgets/refusal_card";
import { BoardSize } from "./board_size";
import { Review } from "./review";

/** A huge board is drawn only once the server has accepted its size. */
function AnalysisBoard({ link, position }: { link: Link; position: Position }) {
  const { rows, cols, n } = position;
  const [reply, setReply] = useState<Message>();
  const inDoubt = isHuge(position) && reply?.type !== "analyzing";
  const ask = async () =>
    setReply(await link.request({ type: "analyze", rows, cols, n, moves: [] }));
  usePolling(link, ask, inDoubt);
  if (reply?.type === "error") return <RefusalCard link={link} refusal={reply} />;
  if (inDoubt) return <Loading />;
  return (
    <Review
      link={link}
      position={position}
      onShow={(shown) => replaceAddress(pathOfPosition(shown))}
    >
      <PositionField
        link={link}
        label="Paste a position"
        shape={position}
        onRead={(read) => navigate(pathOfPosition(read))}
      />
      <BoardSize link={link} shape={position} />
    </Review>
  );
}

export function AnalysisPage({ position }: { position: Position }) {
  const link = useOwned(() => new Link());
  return (
    <>
      <ConnectionBanner link={link} />
      <AnalysisBoard link={link} position={position} />
    </>
  );
}
