import { navigate, rememberAt } from "../base/router";
import { Store } from "../base/store";
import { Link } from "../net/link";
import type {
  GameRecord,
  Message,
  Refusal,
  Request,
  RequestOf,
  Seat,
  State,
} from "../net/protocol";
import { hasEnded, isTemporary, seatOfPlayer } from "../net/protocol";
import { type Preferences, prefer } from "../storage/preferences";
import type { HeldSeat, SavedSeat, SeatRequest } from "../storage/seats";
import {
  forgetSeat,
  hasHiddenSeat,
  markSeat,
  newToken,
  oneForEachSeat,
  savedSeats,
  saveSeat,
} from "../storage/seats";
import { isOfThisServer, thisServer } from "../storage/server";
import { describeFailure } from "../text/wording";
import { GameSession } from "./game_session";
import { Intent } from "./intent";
import { notify } from "./notices";
import { type Match, ownWaitingSeat, stillWaits } from "./quick_match";

/**
 * This tab's role in the room. The role is kept in the tab's history, so a reload returns to it.
 */
type Role = TabSeat | "spectator" | null;

interface TabSeat extends HeldSeat {
  /** The `request` has not been sent, or was refused, so the seat is not saved. */
  unsent?: boolean;
  form?: Form;
}

/** The form that a request came from. Only the server knows its limits, so it has the last word. */
interface Form {
  path: string;
  /** Becomes the next form's default, once the server has accepted the request. */
  remembered: Partial<Preferences>;
  /** Goes back to the form with the server's `problem`, if it refuses. */
  draft: object;
}

export type Screen =
  | { kind: "loading" | "missing" | "other-server" | "replaced" | "inside" }
  | { kind: "closed"; message: string }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "invite"; record: GameRecord; held: HeldSeat[] }
  | { kind: "archived"; record: GameRecord };

/** Goes to the page that sends `request`, with a token that makes it safe to repeat. */
export function openRoom(request: SeatRequest, form?: Form): void {
  const seat: TabSeat = { token: newToken(), request, unsent: true, form };
  navigate(pathOfSeat(seat), seat, { replace: true });
}

export const pathOfSeat = (seat: HeldSeat): string => seat.room ?? "?starting";

/** One tab's stay in one room: getting in, and getting back in. */
export class RoomSession {
  readonly link = new Link();
  readonly game = new GameSession(this.link);
  readonly view = new Store<{ screen: Screen }>({ screen: { kind: "loading" } });
  private role: Role = history.state;
  /** A request that got no reply. It is sent again on the next connection. */
  private pendingJoin?: RequestOf<"join">;
  /** The tokens that the server has refused on this connection. They stay saved. */
  private readonly refusedTokens = new Set<string | undefined>();
  private readonly intent = new Intent();
  private form?: Form = history.state?.form;
  private retry?: number;
  /** The room is about to close at this tab's own request, which is no news to show. */
  private isDeclining = false;

  /** `room` is empty while it is still to be made. */
  constructor(private room: string) {
    this.link.listen((message) => this.receive(message));
  }

  close(): void {
    clearTimeout(this.retry);
    this.link.close();
  }

  /** Only this call takes a free seat, so a chat app's preview of the link never does. */
  async join(name: string | undefined): Promise<void> {
    if (this.pendingJoin) return;
    const seat: SavedSeat = { token: newToken(), room: this.room, seat: "O", ...thisServer() };
    saveSeat(seat);
    this.setRole(seat);
    this.pendingJoin = { type: "join", room: this.room, name, token: seat.token };
    await this.sendJoin(this.pendingJoin);
  }

  /** For a person's choice, which may take a seat over. */
  enterAs(role: Role): void {
    this.intent.ask();
    this.become(role);
  }

  /** Takes the seat back from another tab or device, on a new connection. */
  takeBack(): void {
    navigate(pathOfSeat({ room: this.room || undefined }), this.role, { replace: true });
  }

  /** Closes a room that is still waiting, and then goes home, or looks for the `next` match. */
  async cancel(next?: Match): Promise<void> {
    const reply = await this.link.request({ type: "leave" });
    if (reply?.type !== "left") return notify(describeFailure(reply));
    if (this.game.view.value.state?.status !== "waiting") {
      notify("Somebody joined just then, so the game is on.");
      return this.enter();
    }
    this.dropRole();
    if (next) openRoom(next);
    else navigate("", null, { replace: true });
  }

  /** Turns down the challenge that this tab is looking at. */
  async decline(block: boolean): Promise<void> {
    this.isDeclining = true;
    const reply = await this.link.request({ type: "reject", room: this.room, block });
    this.isDeclining = false;
    if (reply?.type !== "rejected") return notify(describeFailure(reply));
    navigate("", null, { replace: true });
    notify("You have declined the challenge.");
  }

  /** A registered player's seat needs no token to move, as the key leads to it. */
  get guestToken(): string | undefined {
    const { state, seat } = this.game.view.value;
    return seat && !state?.players[seat]?.registered ? this.token : undefined;
  }

  private get token(): string | undefined {
    return this.role === "spectator" ? undefined : this.role?.token;
  }

  /** The quick match that this tab waits in. */
  get match(): Match | undefined {
    const request = this.role === "spectator" ? undefined : this.role?.request;
    return request?.type === "match" ? request : undefined;
  }

  private get playerName(): string | undefined {
    return this.link.status.value.player?.name;
  }

  private show(screen: Screen): void {
    this.view.update({ screen });
  }

  private setRole(role: Role): void {
    this.role = role;
    rememberAt(pathOfSeat({ room: this.room || undefined }), role);
  }

  private become(role: Role): void {
    this.setRole(role);
    void this.enter();
  }

  private dropRole(): void {
    if (this.token) forgetSeat(this.token);
    this.setRole(null);
  }

  private receive(message: Message): void {
    if (message.type === "welcome") this.greeted();
    else if (message.type === "joined") this.seated(message.room, message.seat);
    else if (message.type === "state") this.arrived(message);
    else if (message.type === "closed" && !this.isDeclining) {
      this.end({ kind: "closed", message: message.message });
    } else if (message.type === "bye" && message.reason === "replaced") {
      this.end({ kind: "replaced" });
    }
  }

  private greeted(): void {
    this.refusedTokens.clear();
    // The history still has a seat that was refused, which this connection may be able to take.
    this.role ??= history.state;
    void this.enter();
  }

  private end(screen: Screen): void {
    this.close();
    this.show(screen);
  }

  private seated(room: string, seat: Seat | null): void {
    const { token } = this;
    if (!this.role) return;
    this.room = room;
    this.pendingJoin = undefined;
    this.intent.fulfil();
    if (this.form) prefer(this.form.remembered);
    this.form = undefined;
    if (!seat || !token) return;
    // A match is sent again on each return, for as long as it waits in a room of its own.
    const saved = { token, room, seat, request: this.match, ...thisServer() };
    this.setRole(saved);
    if (!saveSeat(saved)) {
      notify("This browser saves nothing, so keep this tab open.");
    }
  }

  private arrived({ room, players, status }: State): void {
    const { token } = this;
    // It is `look` that decides what to show of a waiting room in which this tab has no role.
    if (!this.role && status === "waiting") return;
    const seat = this.game.view.value.seat ?? undefined;
    const plain = { room, seat, ...thisServer() };
    const stillMatching = this.match && status === "waiting";
    if (token && this.match && !stillMatching) {
      this.setRole({ ...plain, token });
      saveSeat({ ...plain, token });
    }
    // The key alone then leads to the seat, so logging out leaves nothing behind.
    const isPlayers = seat && seat === seatOfPlayer(players, this.playerName);
    if (token && isPlayers && forgetSeat(token) && !stillMatching) this.setRole(plain);
    this.show({ kind: "inside" });
  }

  /** What takes this tab to its seat, or else the seat in which the browser already waits. */
  private async wayIn({ token, request, room }: TabSeat): Promise<Request | { own: HeldSeat }> {
    const { automatic } = this.intent;
    const resume = { type: "resume", room: this.room, token, automatic } as const;
    if (request?.type !== "match") return request ? { ...request, token } : resume;
    // An old match, as Back may bring up, is not to begin a new one.
    if (room && !(await stillWaits(this.link, room))) return resume;
    const own = await ownWaitingSeat(this.link, request, room);
    if (own && room) return resume;
    if (own && own.token !== token)
      return { own: { ...own, request: own.token ? request : undefined } };
    return { ...request, token, automatic };
  }

  private async enter(): Promise<void> {
    clearTimeout(this.retry);
    const { role, room, token } = this;
    const seat = role === "spectator" ? null : role;
    if (seat && !isOfThisServer(seat)) return this.show({ kind: "other-server" });
    if (!role || (role !== "spectator" && !token && !this.playerName)) {
      return this.look(this.view.value.screen.kind === "archived");
    }
    const { welcome } = this.link.status.value;
    const request = seat ? await this.wayIn(seat) : ({ type: "watch", room } as const);
    // A newer connection, or a newer choice, has a call of its own.
    const { phase, welcome: newest } = this.link.status.value;
    if (phase !== "up" || welcome !== newest || role !== this.role) return;
    if ("own" in request) {
      this.dropRole();
      this.room = request.own.room ?? "";
      return this.become(request.own);
    }
    if (seat?.unsent && token) {
      // The token is saved before it is sent, so that a lost reply does not lose the seat.
      const saved = { token, request: seat.request, ...thisServer() };
      saveSeat(saved);
      this.setRole(saved);
    }
    const reply = await this.link.request(request);
    if (reply?.type !== "error") return;
    if (reply.code === "seat_in_use") return this.end({ kind: "replaced" });
    if (reply.code === "bad_token" && this.pendingJoin) return this.sendJoin(this.pendingJoin);
    if (reply.code === "bad_token" || reply.code === "no_such_room") {
      this.role = null;
      this.refusedTokens.add(token);
      return role === "spectator" ? this.look(true) : this.look(false, role);
    }
    if (seat?.unsent) {
      this.dropRole();
      if (canBeMended(reply)) this.setRole(seat);
      else if (this.form) {
        const { path, draft } = this.form;
        return navigate(path, { ...draft, problem: reply.message }, { replace: true });
      }
    } else if (seat?.request && !seat.room && token && !canBeMended(reply)) {
      markSeat(token, { unrecorded: true });
    }
    this.refused(reply);
  }

  /** Finds out what is in the room, and takes no seat. `lost` is a seat that was just refused. */
  private async look(closed = false, lost?: HeldSeat): Promise<void> {
    if (!this.room) return navigate("", null, { replace: true });
    const { room } = this;
    const record = await this.link.request({ type: "record", room });
    if (!record) return;
    const ended = record.type === "record" && hasEnded(record);
    if (record.type === "error" && record.code === "no_such_room") {
      if (hasHiddenSeat(room)) return this.show({ kind: "other-server" });
      // A code that is read off a screen does not say what it is for.
      const games = await this.link.request({ type: "games", tournament: room, limit: 1 });
      if (games?.type === "games") return navigate(`t/${room}`, null, { replace: true });
    }
    if (record.type === "error") return this.refused(record);
    if (record.type !== "record") return;
    const held: HeldSeat[] = oneForEachSeat(
      savedSeats().filter((saved) => saved.room === room && !this.refusedTokens.has(saved.token)),
    );
    const seat = seatOfPlayer(record.players, this.playerName);
    if (seat && !held.some((saved) => saved.seat === seat)) held.unshift({ room, seat });
    // Only in a room that has closed is one's own seat refused, or does a game end with no result.
    const wasOwn = lost && (seat || (lost.token && ended));
    if (closed || wasOwn || (ended && !record.result))
      return this.show({ kind: "archived", record });
    const isChallenge = await this.watchForChallenge(record);
    // The connection was lost meanwhile, or the person has chosen a role.
    if (this.link.status.value.phase !== "up" || this.role) return;
    if (held[0] && held.length === 1 && (record.players.O || isChallenge)) this.become(held[0]);
    else if (isChallenge) this.show({ kind: "inside" });
    else if (record.result && held.length === 0) this.become("spectator");
    else this.show({ kind: "invite", record, held });
  }

  /**
   * Whether the room is a challenge that waits. Only its `state` says so, and so a registered
   * player's waiting room is watched, which also brings the news if it closes.
   */
  private async watchForChallenge({ room, players }: GameRecord): Promise<boolean> {
    if (players.O || !players.X?.registered || this.role) return false;
    void this.link.request({ type: "watch", room });
    const state = await this.link.request({ type: "state" });
    return state?.type === "state" && state.opponent !== undefined;
  }

  private refused(refusal: Refusal): void {
    // The link stays open, so that the page goes on if the host puts the right database back.
    if (refusal.code === "no_such_room") this.show({ kind: "missing" });
    else if (!canBeMended(refusal)) this.end({ kind: "refused", refusal });
    else this.show({ kind: "refused", refusal });
    if (isTemporary(refusal)) this.retry = setTimeout(() => this.enter(), 3000);
  }

  private async sendJoin(join: RequestOf<"join">): Promise<void> {
    const reply = await this.link.request(join);
    if (reply?.type !== "error") return;
    this.pendingJoin = undefined;
    this.dropRole();
    if (reply.code === "room_full") notify("Somebody else took the seat first.");
    else if (reply.code !== "no_such_room") notify(reply.message);
    await this.look(reply.code === "no_such_room");
  }
}

/** Whether the refusal can be overcome, by waiting or by giving the password. */
const canBeMended = (refusal: Refusal) =>
  isTemporary(refusal) || refusal.code === "password_needed";
