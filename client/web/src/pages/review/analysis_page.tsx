import { useOwned } from "../../base/hooks";
import { replaceAddress } from "../../base/router";
import { Link } from "../../net/link";
import { pathOfPosition, positionInQuery } from "../../session/position";
import { ConnectionBanner } from "../../widgets/connection_banner";
import { MessageCard } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { Review } from "./review";

export function AnalysisPage({ query }: { query: URLSearchParams }) {
  const link = useOwned(() => new Link());
  const position = positionInQuery(query);
  if (typeof position === "string") {
    return (
      <MessageCard title="This link is not a position" text={position}>
        <PageLink to="analysis" class="button primary">
          Open an empty board
        </PageLink>
      </MessageCard>
    );
  }
  return (
    <>
      <ConnectionBanner link={link} />
      <Review
        link={link}
        position={position}
        onShow={(shown) => replaceAddress(pathOfPosition(shown))}
      />
    </>
  );
}
