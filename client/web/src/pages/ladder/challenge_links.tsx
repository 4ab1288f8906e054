import { useStore } from "../../base/store";
import { type Players, type Settings, type Shape, seats } from "../../net/protocol";
import { identity } from "../../storage/identity";
import { Icon } from "../../widgets/icon";
import { PageLink } from "../../widgets/page_link";

/** What a link tells the form of the game that it comes from. */
export interface SuggestedGame {
  like?: Shape & { swap: boolean };
}

export const pathOfChallenge = (name: string): string =>
  `?play=friend&with=${encodeURIComponent(name)}`;

interface ChallengeLinkProps {
  name: string;
  class: string;
  state?: SuggestedGame;
}

/** Leads to a new game's form, with that player as the opponent. */
export function ChallengeLink({ name, ...link }: ChallengeLinkProps) {
  return (
    <PageLink to={pathOfChallenge(name)} title={`Challenge ${name}`} {...link}>
      <Icon name="swords" />
      <span class="one-line">
        Challenge <bdi>{name}</bdi>
      </span>
    </PageLink>
  );
}

interface ChallengeLinksProps {
  game: Settings & { players: Players };
  primary?: boolean;
}

/** For a registered player at a finished game: a link for each other registered player in it. */
export function ChallengeLinks({ game, primary }: ChallengeLinksProps) {
  const { player } = useStore(identity);
  if (!player) return null;
  const { rows, cols, n, swap, players } = game;
  const state = { like: { rows, cols, n, swap: Boolean(swap) } };
  const look = primary ? "button primary" : "button";
  return (
    <>
      {seats.map((seat) => {
        const { name, registered } = players[seat] ?? {};
        const isOther = registered && name && name !== player.name;
        return isOther && <ChallengeLink key={seat} name={name} class={look} state={state} />;
      })}
    </>
  );
}
