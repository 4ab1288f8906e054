import { navigate, replaceAddress } from "../base/router";
import { Store } from "../base/store";
import { Link } from "../net/link";
import type { Chat, GameRecord, Message, Refusal, RequestOf, Seat, State } from "../net/protocol";
import { isTemporary } from "../net/protocol";
import type { Opening, SavedSeat } from "../storage/seats";
import { forgetSeat, newToken, savedSeats, saveSeat } from "../storage/seats";
import { mergeChat } from "./chat_history";
import { notify } from "./notices";

export type Action = RequestOf<
  "move" | "resign" | "abort" | "offer" | "accept" | "decline" | "claim"
>;

/** What this tab is in the room. It is kept in the tab's history, so a reload returns to it. */
type Role = SavedSeat | "spectator" | null;

export type Screen =
  | { kind: "loading" | "missing" | "closed" | "replaced" }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "invite"; record: GameRecord; saved: SavedSeat[] }
  | { kind: "archived"; record: GameRecord }
  | { kind: "inside"; state: State; receivedAt: number };

export interface RoomView {
  screen: Screen;
  seat: Seat | null;
  chat: Chat[];
  /** An action awaits its reply. */
  busy: boolean;
}

/** Goes to the page that sends `request`, having saved the token that makes it safe to repeat. */
export function openRoom(request: Opening, { replace = false } = {}): void {
  const seat = { token: newToken(), request };
  saveSeat(seat);
  navigate(pathOfSeat(seat), seat, { replace });
}

export const pathOfSeat = (seat: SavedSeat): string => seat.room ?? "?starting";

/** One tab's stay in one room: getting in, getting back in, and all that happens there. */
export class RoomSession {
  readonly link = new Link();
  readonly view = new Store<RoomView>({
    screen: { kind: "loading" },
    seat: null,
    chat: [],
    busy: false,
  });
  private role: Role = history.state;
  /** These two had no reply, and are sent again on the next connection. */
  private pendingJoin?: RequestOf<"join">;
  private pendingAction?: Action;
  private retry?: number;

  /** `room` is empty while it is still to be made. */
  constructor(private room: string) {
    this.link.listen((message) => this.receive(message));
  }

  close(): void {
    clearTimeout(this.retry);
    this.link.close();
  }

  /** Nothing else takes a free seat, so a preview of the link never does. */
  async join(name: string | undefined): Promise<void> {
    if (this.pendingJoin) return;
    const seat: SavedSeat = { token: newToken(), room: this.room, seat: "O" };
    saveSeat(seat);
    this.setRole(seat);
    this.pendingJoin = { type: "join", room: this.room, name, token: seat.token };
    await this.sendJoin(this.pendingJoin);
  }

  enterAs(role: Role): void {
    this.setRole(role);
    void this.enter();
  }

  async act(action: Action): Promise<void> {
    const { screen, busy } = this.view.value;
    if (screen.kind !== "inside" || busy) return;
    await this.sendAction({ revision: screen.state.revision, ...action });
  }

  /** Whether it was delivered. */
  async say(text: string): Promise<boolean> {
    const reply = await this.link.request({ type: "chat", text });
    if (reply?.type === "chat") return true;
    notify(reply?.type === "error" ? reply.message : "No connection. Send it again in a moment.");
    return false;
  }

  /** Closes a room that is still waiting. */
  async cancel(): Promise<void> {
    const reply = await this.link.request({ type: "leave" });
    if (reply?.type === "error") return notify(reply.message);
    if (!reply) return notify("No connection. Try again in a moment.");
    // If somebody joined just before, the seat is in a game, and stays saved.
    const { screen } = this.view.value;
    if (screen.kind === "inside" && screen.state.status === "waiting") this.dropRole();
    navigate("", null, { replace: true });
  }

  private show(screen: Screen): void {
    this.view.update({ screen });
  }

  private setRole(role: Role): void {
    this.role = role;
    if (this.room) replaceAddress(this.room, role);
  }

  private dropRole(): void {
    if (this.role && this.role !== "spectator") forgetSeat(this.role.token);
    this.setRole(null);
  }

  private receive(message: Message): void {
    if (message.type === "welcome") void this.enter();
    else if (message.type === "joined") this.seated(message.room, message.seat, message.chat);
    else if (message.type === "state") {
      this.show({ kind: "inside", state: message, receivedAt: performance.now() });
    } else if (message.type === "chat") {
      this.view.update({ chat: [...this.view.value.chat, message].slice(-200) });
    } else if (message.type === "closed") this.end({ kind: "closed" });
    else if (message.type === "bye" && message.reason === "replaced") {
      this.end({ kind: "replaced" });
    }
  }

  private end(screen: Screen): void {
    this.close();
    this.show(screen);
  }

  private seated(room: string, seat: Seat | null, chat: Chat[] = []): void {
    this.room = room;
    this.pendingJoin = undefined;
    if (seat && this.role && this.role !== "spectator") {
      this.setRole({ token: this.role.token, room, seat });
      if (!saveSeat(this.role)) notify("This browser saves nothing, so keep this tab open.");
    }
    this.view.update({ seat, chat: mergeChat(this.view.value.chat, chat) });
    if (this.pendingAction) void this.sendAction(this.pendingAction);
  }

  private async enter(): Promise<void> {
    clearTimeout(this.retry);
    const { role, room } = this;
    if (!role) return this.look(this.view.value.screen.kind === "archived");
    const reply = await this.link.request(
      role === "spectator"
        ? { type: "watch", room }
        : role.request
          ? { ...role.request, token: role.token }
          : { type: "resume", room, token: role.token },
    );
    if (reply?.type !== "error") return;
    if (reply.code === "bad_token" && this.pendingJoin) return this.sendJoin(this.pendingJoin);
    if (reply.code === "bad_token" || reply.code === "no_such_room") {
      this.dropRole();
      return this.look(reply.code === "no_such_room");
    }
    if (!room && !isTemporary(reply)) this.dropRole();
    this.refused(reply);
  }

  /** Finds out what is in the room, without entering it. */
  private async look(closed = false): Promise<void> {
    if (!this.room) return navigate("", null, { replace: true });
    const record = await this.link.request({ type: "record", room: this.room });
    if (record?.type === "error") return this.refused(record);
    if (record?.type !== "record") return;
    const saved = savedSeats().filter(({ room }) => room === this.room);
    if (closed) this.show({ kind: "archived", record });
    else if (saved[0] && saved.length === 1 && record.players.O) this.enterAs(saved[0]);
    else if (record.result && saved.length === 0) this.enterAs("spectator");
    else this.show({ kind: "invite", record, saved });
  }

  private refused(refusal: Refusal): void {
    if (refusal.code === "no_such_room") this.end({ kind: "missing" });
    else if (!isTemporary(refusal)) this.end({ kind: "refused", refusal });
    else {
      this.show({ kind: "refused", refusal });
      this.retry = setTimeout(() => this.enter(), 3000);
    }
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

  private async sendAction(action: Action): Promise<void> {
    const repeated = action === this.pendingAction;
    this.pendingAction = action;
    this.view.update({ busy: true });
    const reply = await this.link.request(action);
    if (!reply) return;
    this.pendingAction = undefined;
    this.view.update({ busy: false });
    if (reply.type !== "error" || (repeated && !isTemporary(reply))) return;
    notify(reply.code === "stale" ? "The game changed just then. Try again." : reply.message);
  }
}
