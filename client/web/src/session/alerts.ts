// Keeps `ownRooms` up to date from the server's events, on whichever page is open.
import { chime } from "../base/sound";
import { hostNews } from "../net/host_news";
import { Link, pageLinks } from "../net/link";
import { isTemporary, type ListedRoom, type Message, type MessageOf } from "../net/protocol";
import { entryChange } from "../storage/entries";
import { identity, identityChange } from "../storage/identity";
import { preferences } from "../storage/preferences";
import { seatsToFollow } from "../storage/seats";
import { announce, notify } from "./notices";
import { type OwnRoom, ownRooms } from "./own_rooms";

const retryMs = 3000;
/** The next page has opened its own link by then, if it has one. */
const betweenPagesMs = 1000;

const withDueTime = (room: ListedRoom): OwnRoom => ({
  ...room,
  dueAt: room.due_in === undefined ? undefined : Date.now() + room.due_in,
});

/** The `alerts` of one link, which are asked for again whenever there is something else to follow. */
class Subscription {
  /** What was last asked for on this connection. */
  private asked?: string;
  private readonly stopListening: () => void;

  constructor(readonly link: Link) {
    this.stopListening = link.listen((message) => this.receive(message));
  }

  close(): void {
    this.stopListening();
    this.leaveRoom();
  }

  async renew(): Promise<void> {
    const { phase, player, welcome } = this.link.status.value;
    const seats = seatsToFollow();
    // A token is saved before its seat is taken and again afterwards, and only then does it work.
    const wanted = seats.map(({ token, saved_at }) => token + saved_at).join();
    if (phase !== "up" || wanted === this.asked) return;
    this.asked = wanted;
    if (!player && seats.length === 0) return showList([], welcome);
    const tokens = seats.map(({ token }) => token);
    const reply = await this.link.request({ type: "alerts", list: true, tokens });
    if (reply?.type === "error" && isTemporary(reply)) {
      this.asked = undefined;
      setTimeout(followAlerts, retryMs);
    }
  }

  private receive(message: Message): void {
    if (message.type === "welcome") {
      this.asked = undefined;
      void this.renew();
    } else if (message.type === "alerts") {
      showList(message.rooms ?? [], this.link.status.value.welcome);
    } else if (message.type === "player" && message.id === undefined) {
      // The host has renamed the player, and logging in is what saves a new name.
      this.link.redial();
    } else if (message.type === "room_update") replaceRow(message);
    else if (message.type === "alert") tell(message);
    else if (message.type === "joined") ownRooms.update({ here: message });
    else if (message.type === "left") ownRooms.update({ here: undefined });
  }

  /** The row of the seat that this link held is out of date, so it waits for the next list. */
  private leaveRoom(): void {
    const { rooms, here } = ownRooms.value;
    const current = rooms.filter(({ room }) => room !== here?.room || !here.seat);
    ownRooms.update({ rooms: current, here: undefined });
  }
}

function showList(rooms: ListedRoom[], listedOn?: MessageOf<"welcome">): void {
  ownRooms.update({ rooms: rooms.map(withDueTime), listedOn, version: ownRooms.value.version + 1 });
}

function replaceRow({ room, seat, listed }: MessageOf<"room_update">): void {
  const { rooms, version } = ownRooms.value;
  const old = rooms.find((row) => row.room === room && row.seat === seat);
  ownRooms.update({
    rooms: rooms.filter((row) => row !== old).concat(listed ? withDueTime(listed) : []),
    version: old?.status === listed?.status ? version : version + 1,
  });
}

/** The header shows a move or a challenge, and a notice would cover that. */
function tell({ what, room, message }: MessageOf<"alert">): void {
  if (room === ownRooms.value.here?.room) return;
  if (what === "ended" || what === "due_soon") notify(message);
  else announce(message);
  if (preferences.value.sound) chime();
}

let subscription: Subscription | undefined;
/** The link of a page that has none of its own, such as a game for two at this screen. */
let standIn: Link | undefined;
let standInTimer: number | undefined;

function followAlerts(): void {
  const [pageLink] = pageLinks.value.open;
  const hasGames = identity.value.player !== undefined || seatsToFollow().length > 0;
  clearTimeout(standInTimer);
  if (pageLink || !hasGames || hostNews.value.dismissal) {
    standIn?.close();
    standIn = undefined;
  } else if (!standIn) {
    standInTimer = setTimeout(() => {
      standIn = new Link({ inBackground: true });
      followAlerts();
    }, betweenPagesMs);
  }
  const link = pageLink ?? standIn;
  if (link !== subscription?.link) {
    subscription?.close();
    subscription = link && new Subscription(link);
  }
  void subscription?.renew();
}

/** Call this before the first page is drawn. */
export function watchOwnRooms(): void {
  identityChange.subscribe(() => ownRooms.update({ rooms: [] }));
  for (const change of [pageLinks, hostNews]) change.subscribe(followAlerts);
  // The request that takes a seat follows the saving of its token at once, and is to go first.
  entryChange.subscribe(() => queueMicrotask(followAlerts));
  followAlerts();
}
