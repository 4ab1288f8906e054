import { urlOf } from "../base/router";
import { Store } from "../base/store";
import { identityChange } from "../storage/identity";
import { markSlow, newToken } from "../storage/seats";
import { server } from "../storage/server";
import { cookie } from "./cookie";
import { hearHost } from "./host_news";
import { leavesForHttps } from "./https";
import { type Admission, logIn } from "./login";
import type { Message, MessageOf, Request, Send } from "./protocol";
import { blockedWebSockets, checkReachability } from "./reachability";

const pingEveryMs = 10_000;
const answerWithinMs = 10_000;
/** With the time that it takes to connect, the page is back within 5 s of the server. */
const longestPauseMs = 3000;
/** A hidden tab's timers may run only once a minute, so such a tab promises to ping less often. */
const silenceSeconds = () => (document.hidden ? 150 : 30);

/**
 * Tells the server which connections are this tab's, so that the tab may replace its own dead one
 * unasked. It is not stored, as a duplicated tab would inherit it.
 */
const client = newToken();

/** A connection has failed and none has been made since, so each page asks before it dials. */
let isServerAway = false;

interface LinkStatus extends Admission {
  phase: "connecting" | "up" | "lost";
  welcome?: MessageOf<"welcome">;
  /** Why the server turned the connection away, if it said. */
  refusal?: string;
  /** What keeps the page from connecting although the server is there, such as a wrong proxy. */
  obstacle?: string;
}

/** The links that pages have open. There is one at a time, or none, but for a change of page. */
export const pageLinks = new Store<{ open: Link[] }>({ open: [] });

/** A WebSocket to the server that logs in, and comes back by itself until it is closed. */
export class Link {
  readonly status = new Store<LinkStatus>({ phase: "connecting" });
  private readonly listeners = new Set<(message: Message) => void>();
  private readonly awaited = new Map<unknown, (reply?: Message) => void>();
  private readonly lifetime = new AbortController();
  private socket?: WebSocket;
  private nextId = 1;
  private failures = 0;
  /** The WebSockets in a row that got no message, although the server had answered over HTTP. */
  private blockedSockets = 0;
  /** The next ping or, with no socket, the next attempt. */
  private timer?: number;
  private deadline?: number;
  /** The link belongs to no page, so it never takes the browser to another address. */
  private readonly inBackground: boolean;

  constructor({ inBackground = false } = {}) {
    this.inBackground = inBackground;
    const { signal } = this.lifetime;
    for (const event of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => this.check(), { signal, capture: true });
    }
    // A page that is kept for the Back button must not seem to be at the board.
    addEventListener("pagehide", () => this.lose(), { signal });
    signal.onabort = identityChange.subscribe(() => this.redial());
    this.connect();
    if (!inBackground) pageLinks.update({ open: [this, ...pageLinks.value.open] });
  }

  /** Hears replies and events alike. Each new connection, once logged in, begins with `welcome`. */
  listen(listener: (message: Message) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The reply, or nothing if the connection was lost before it came. */
  request(request: Request): Promise<Message | undefined> {
    return this.status.value.phase === "up" ? this.send(request) : Promise.resolve(undefined);
  }

  has(feature: string): boolean {
    return this.status.value.welcome?.features.includes(feature) ?? false;
  }

  /** Finds out now whether the server can be reached. */
  check(): void {
    if (this.lifetime.signal.aborted) return;
    if (!this.socket) void this.probe();
    else if (this.status.value.phase === "up") void this.ping();
  }

  /** Starts a new connection, as no request logs out or lets go of a tournament's entry. */
  redial(): void {
    this.hangUp();
    this.status.update({ phase: "connecting" });
    this.connect();
  }

  close(): void {
    this.lifetime.abort();
    this.hangUp();
    const { open } = pageLinks.value;
    if (open.includes(this)) pageLinks.update({ open: open.filter((link) => link !== this) });
  }

  private send(request: Request): Promise<Message | undefined> {
    if (!this.socket) return Promise.resolve(undefined);
    const id = this.nextId++;
    this.socket.send(JSON.stringify({ ...request, id }));
    this.expectAnswer();
    return new Promise((resolve) => this.awaited.set(id, resolve));
  }

  private connect(): void {
    if (isServerAway) void this.probe();
    else this.dial();
  }

  /** Dials if the server answers over HTTP. */
  private async probe(): Promise<void> {
    // A network that drops packets gives no answer, and the next probe does not wait for one.
    this.probeAfter(longestPauseMs);
    const { isOpen, obstacle } = await checkReachability();
    if (this.socket || this.lifetime.signal.aborted) return;
    if (isOpen) {
      this.status.update({ obstacle: this.blockedSockets++ < 2 ? undefined : blockedWebSockets });
      return this.dial();
    }
    this.blockedSockets = 0;
    this.status.update({ phase: "lost", refusal: undefined, obstacle });
    this.probeAgain();
  }

  private probeAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.probe(), ms);
  }

  private probeAgain(): void {
    // The jitter spreads out the players who return after a restart.
    const pause = Math.min(250 * 2 ** this.failures++, longestPauseMs);
    this.probeAfter(pause * (0.5 + Math.random() / 2));
  }

  private dial(): void {
    clearTimeout(this.timer);
    this.socket = new WebSocket(urlOf("ws").replace(/^http/, "ws"));
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.lose(), answerWithinMs);
  }

  private stopExpecting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private async ping(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ping(), pingEveryMs);
    // With `away`, the player's phone is notified even of the game that this tab is in.
    const away = document.hidden;
    const reply = await this.send({ type: "ping", within: silenceSeconds(), client, away });
    // Even a full server sends a welcome, so only a reply counts as success.
    if (reply) this.failures = 0;
  }

  private receive(message: Message): void {
    this.stopExpecting();
    if (hearHost(message)) this.close();
    else if (message.type === "welcome") void this.greet(message);
    else this.tell(message);
    if ((message.type === "state" || message.type === "record") && message.days) {
      markSlow(message.room);
    }
    if (message.type === "error" && message.id === undefined) {
      this.status.update({ refusal: message.message });
    }
    this.awaited.get(message.id)?.(message);
    this.awaited.delete(message.id);
    if (this.awaited.size > 0) this.expectAnswer();
  }

  private async greet(welcome: MessageOf<"welcome">): Promise<void> {
    const { socket } = this;
    const isCurrent = () => socket === this.socket;
    const send: Send = async (request) => (isCurrent() ? this.send(request) : undefined);
    isServerAway = false;
    this.blockedSockets = 0;
    if (!welcome.server_id) {
      this.status.update({ refusal: "The server is too old for this page, so reload it." });
      return this.lose();
    }
    server.update({ id: welcome.server_id });
    await cookie.restore();
    // Only a page that has just been opened leaves, as somebody may be typing on any other.
    const mayLeave = !this.inBackground && !this.status.value.welcome;
    if (isCurrent() && mayLeave && (await leavesForHttps(send, welcome))) return;
    const admission = await logIn(send, welcome);
    if (!isCurrent()) return;
    if (!admission) return this.lose();
    // The ping names this tab, so it goes before anybody can ask for a seat.
    void this.ping();
    this.status.update({
      ...admission,
      phase: "up",
      welcome,
      refusal: undefined,
      obstacle: undefined,
    });
    this.tell(welcome);
    cookie.keepUpToDate();
  }

  private tell(message: Message): void {
    for (const listener of [...this.listeners]) listener(message);
  }

  private lose(): void {
    this.hangUp();
    isServerAway = true;
    this.status.update({ phase: "lost" });
    this.probeAgain();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.stopExpecting();
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const resolve of this.awaited.values()) resolve();
    this.awaited.clear();
  }
}
