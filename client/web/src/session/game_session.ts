import { Store } from "../base/store";
import type { Link } from "../net/link";
import type { Chat, Message, RequestOf, Seat, State } from "../net/protocol";
import { isTemporary } from "../net/protocol";
import { describeFailure } from "../text/wording";
import { mergeChat } from "./chat_history";
import { notify } from "./notices";

export type Action = RequestOf<
  "move" | "swap" | "resign" | "abort" | "offer" | "accept" | "decline" | "claim"
>;

export interface GameView {
  state?: State;
  receivedAt: number;
  seat: Seat | null;
  chat: Chat[];
  /** An action awaits its reply. */
  busy: boolean;
}

/** All that happens inside the room that a connection is in, however it got there. */
export class GameSession {
  readonly view = new Store<GameView>({
    receivedAt: 0,
    seat: null,
    chat: [],
    busy: false,
  });
  private room?: string;
  /** An action that got no reply. It is sent again on the next connection. */
  private pendingAction?: Action;

  constructor(readonly link: Link) {
    link.listen((message) => this.receive(message));
  }

  async act(action: Action): Promise<void> {
    const { state, busy } = this.view.value;
    if (state && !busy) await this.send({ revision: state.revision, ...action });
  }

  /** Sends a chat line, and says whether it was delivered. */
  async say(text: string): Promise<boolean> {
    const reply = await this.link.request({ type: "chat", text });
    if (reply?.type === "chat") return true;
    notify(describeFailure(reply));
    return false;
  }

  private receive(message: Message): void {
    if (message.type === "joined" && message.room !== this.room) {
      this.room = message.room;
      this.pendingAction = undefined;
      this.view.update({ state: undefined, chat: [], busy: false });
    }
    const { chat } = this.view.value;
    if (message.type === "joined") {
      this.view.update({ seat: message.seat, chat: mergeChat(chat, message.chat ?? []) });
      if (this.pendingAction) void this.send(this.pendingAction);
    } else if (message.type === "state") {
      this.view.update({ state: message, receivedAt: performance.now() });
    } else if (message.type === "chat") {
      this.view.update({ chat: [...chat, message].slice(-200) });
    }
  }

  private async send(action: Action): Promise<void> {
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
