import { useStore } from "../../base/store";
import { type Players, seats } from "../../net/protocol";
import { identity } from "../../storage/identity";
import { Icon } from "../../widgets/icon";
import { PageLink } from "../../widgets/page_link";

/** Leads to a new game's form, with that player as the opponent. */
export function ChallengeLink({ name, ...look }: { name: string; class: string }) {
  return (
    <PageLink
      to={`?play=friend&with=${encodeURIComponent(name)}`}
      title={`Challenge ${name}`}
      {...look}
    >
      <Icon name="swords" />
      <span class="one-line">
        Challenge <bdi>{name}</bdi>
      </span>
    </PageLink>
  );
}

/** For a registered player at a finished game: a link for each other registered player in it. */
export function ChallengeLinks({ players }: { players: Players }) {
  const { player } = useStore(identity);
  if (!player) return null;
  return (
    <>
      {seats.map((seat) => {
        const { name, registered } = players[seat] ?? {};
        const isOther = registered && name && name !== player.name;
        return isOther && <ChallengeLink key={seat} name={name} class="button" />;
      })}
    </>
  );
}
