import { chime } from "../base/sound";
import { Store } from "../base/store";
import { Link } from "../net/link";
import type { Message, Refusal, Standing, Standings } from "../net/protocol";
import { isTemporary } from "../net/protocol";
import { prefer, preferences } from "../storage/preferences";
import { isOfThisServer, thisServer } from "../storage/server";
import { hasHiddenTournament, isEntryGone, savedTournament } from "../storage/tournaments";
import { describeFailure } from "../text/wording";
import { GameSession } from "./game_session";
import { Intent } from "./intent";
import { notify } from "./notices";
import { type EntryView, rememberedInTab, TournamentEntry } from "./tournament_entry";

const longestResultMs = 5000;
const retryMs = 3000;

interface TournamentView extends EntryView {
  receivedAt: number;
  refusal?: Refusal;
  /** What this browser has saved of the tournament is for another server than the one here. */
  onOtherServer?: boolean;
  /** The entry's game is on the screen. */
  inGame: boolean;
  /** The room of the next game, while the last one's result is on the screen. */
  nextRoom?: string;
}

type Order = { type: "start" | "stop" } | { type: "remove"; name: string; hide: boolean };

/** One tab at a tournament. It follows the standings, and takes an entrant from game to game. */
export class TournamentSession {
  readonly link = new Link();
  readonly game = new GameSession(this.link);
  readonly view: Store<TournamentView>;
  private readonly entry: TournamentEntry;
  /** The timer that leaves a finished game's result, for the next game or the standings. */
  private pause?: number;
  private retry?: number;
  private readonly intent = new Intent();
  /** Whether the page has just come into view, as when a phone is unlocked. That ends a pause. */
  private readonly attention = new Intent();
  /** This connection has not entered, because that would end a pause with nobody there. */
  private staysPaused = false;
  private readonly lifetime = new AbortController();

  constructor(readonly code: string) {
    this.view = new Store<TournamentView>({
      ...rememberedInTab(code),
      receivedAt: 0,
      inGame: false,
    });
    this.entry = new TournamentEntry(code, this.link, this.view);
    this.link.listen((message) => this.receive(message));
    if (!document.hidden) this.attention.ask();
    const { signal } = this.lifetime;
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
  }

  close(): void {
    clearTimeout(this.pause);
    clearTimeout(this.retry);
    this.lifetime.abort();
    this.link.close();
  }

  get hasEntry(): boolean {
    return this.entry.exists;
  }

  get own(): Standing | undefined {
    return this.entry.line;
  }

  /** Enters, or takes the entry back. Returns what went wrong, or nothing. */
  async enter(name?: string): Promise<string | undefined> {
    this.intent.ask();
    // A browser has one entry, which another tab may have made meanwhile.
    const saved = savedTournament(this.code) ?? this.view.value.saved;
    const hadEntry = this.hasEntry;
    this.view.update({ saved, elsewhere: false });
    // Another tab has learnt of a removal, so the person is to see that, and the form, first.
    if (hadEntry && isEntryGone(saved)) return;
    if (this.hasEntry && !saved.entered) this.entry.save({ name });
    const reply = await (this.hasEntry ? this.entry.takeBack() : this.entry.make(name));
    if (reply?.type !== "entered") return describeFailure(reply);
    // The `paired` of a running game comes before this reply, and its seat is taken over too.
    await this.follow();
    this.intent.fulfil();
  }

  /** Changes a guest's name before the start. Returns what went wrong, or nothing. */
  async rename(name: string): Promise<string | undefined> {
    const reply = await this.entry.send({ name });
    if (reply?.type !== "entered") return describeFailure(reply);
    await this.follow();
    if (this.view.value.standings?.status === "waiting") prefer({ name: reply.name });
    else if (reply.name !== name) notify("The tournament has started, so your name stays.");
  }

  async withdraw(): Promise<void> {
    const reply = await this.link.request({ type: "withdraw", tournament: this.code });
    if (reply?.type !== "standings") notify(describeFailure(reply));
    else this.view.update({ nextRoom: undefined });
  }

  /** Sends a request of the organizer's. Returns what went wrong, or nothing. */
  async order(order: Order): Promise<string | undefined> {
    const token = this.view.value.saved.organizer_token ?? "";
    const reply = await this.link.request({ ...order, tournament: this.code, token });
    if (reply?.type !== "standings") return describeFailure(reply);
    this.entry.save(thisServer());
  }

  /** Asks for the standings. Unlike the event, the reply lists every entrant. */
  follow(cross?: boolean): Promise<Message | undefined> {
    return this.link.request({ type: "follow", tournament: this.code, boards: true, cross });
  }

  /** The connection is in the room of the entry's game, or on its way there. */
  get isTakingSeat(): boolean {
    const { saved, elsewhere } = this.view.value;
    return this.hasEntry && !elsewhere && saved.room !== undefined;
  }

  /** From a game that has ended to the next one, or else to the standings. */
  moveOn(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    const { nextRoom } = this.view.value;
    if (nextRoom) return void this.beginGame(nextRoom);
    this.endGame();
    void this.link.request({ type: "leave" });
  }

  private receive(message: Message): void {
    if (message.type === "welcome") void this.connect();
    else if (message.type === "standings") this.show(message);
    else if (message.type === "entered") this.entered();
    else if (message.type === "paired") this.paired(message.room);
    else if (message.type === "state" && message.result) this.showResult();
    else if (message.type === "closed" && this.view.value.inGame) {
      notify(message.message);
      this.moveOn();
    } else if (message.type === "bye" && message.reason === "replaced") this.giveWay();
  }

  /** Another tab or device has the entry, until a person asks for it here. */
  private giveWay(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.intent.fulfil();
    this.view.update({ elsewhere: true, inGame: false, nextRoom: undefined });
    this.entry.save({});
  }

  private async connect(): Promise<void> {
    clearTimeout(this.retry);
    this.staysPaused = false;
    // What the tab remembers stands in where the browser stores nothing.
    const remembered = this.view.value.saved;
    const stored = savedTournament(this.code);
    const onOtherServer = !stored && !isOfThisServer(remembered);
    this.view.update({ saved: stored ?? remembered, onOtherServer });
    if (onOtherServer) return;
    const followed = await this.follow();
    if (followed?.type === "error") return this.refused(followed);
    const { saved, elsewhere } = this.view.value;
    if (!followed || elsewhere) return;
    if (!this.hasEntry) return this.view.update({ inGame: false });
    // The game may have ended meanwhile, and its result is to be seen too.
    if (saved.room) await this.resume(saved.room);
    if (this.view.value.elsewhere) return;
    // A withdrawn entry is left to whichever device holds it.
    const { own } = this;
    if (own?.withdrawn && !saved.withdrawn) this.entry.save({ withdrawn: true });
    this.staysPaused = own?.paused === true && this.attention.automatic;
    // An entry that is not listed before the start may have been removed, and taking it over
    // would then make a new one.
    const mayBeGone = !own && this.view.value.standings?.status === "waiting";
    const staysOut = this.view.value.saved.withdrawn || this.staysPaused;
    const reply = staysOut
      ? undefined
      : await this.entry.returnTo(!this.intent.automatic && !mayBeGone);
    this.intent.fulfil();
    if (reply?.type === "entered" && mayBeGone) await this.follow();
    if (reply?.type !== "error") return;
    if (reply.code === "seat_in_use") return this.giveWay();
    if (isTemporary(reply)) return this.connectLater();
    // The final standings need no entry.
    if (this.view.value.standings?.status === "over") return;
    notify(reply.message);
    // The token is kept, as a server that was started on an old backup may know it again.
    this.entry.save({ entered: false });
  }

  /** The connection may have outlived the phone's lock, and then no `welcome` ends the pause. */
  private async wake(): Promise<void> {
    this.attention.ask();
    const { standings, elsewhere } = this.view.value;
    if (!this.hasEntry || elsewhere || standings?.status !== "running") return;
    if ((await this.follow())?.type !== "standings") return;
    if (this.own?.paused) await this.connect();
    else this.attention.fulfil();
  }

  private connectLater(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.connect(), retryMs);
  }

  private refused(refusal: Refusal): void {
    const isUnknown = refusal.code === "no_such_tournament";
    this.view.update({ refusal, onOtherServer: isUnknown && hasHiddenTournament(this.code) });
    // The link stays open, so that the page goes on if the host puts the right database back.
    if (isTemporary(refusal)) this.connectLater();
    else if (!isUnknown) this.close();
  }

  private entered(): void {
    this.staysPaused = false;
    this.attention.fulfil();
  }

  private show(standings: Standings): void {
    this.view.update({ standings, receivedAt: performance.now(), refusal: undefined });
    this.entry.learnFrom(standings);
    // Another device has ended the pause, and this one is to find out who holds the entry.
    if (this.staysPaused && !this.own?.paused) void this.connect();
  }

  private paired(room: string): void {
    const { saved, inGame } = this.view.value;
    if (inGame && room === saved.room) return;
    if (this.pause === undefined) void this.beginGame(room);
    else this.view.update({ nextRoom: room });
  }

  private async beginGame(room: string): Promise<void> {
    this.entry.save({ room });
    this.view.update({ nextRoom: undefined });
    if (preferences.value.sound) chime();
    await this.resume(room);
  }

  private async resume(room: string): Promise<void> {
    const { token } = this.view.value.saved;
    const { automatic } = this.intent;
    const reply = await this.link.request({ type: "resume", room, token, automatic });
    if (reply?.type === "joined") this.view.update({ inGame: true, elsewhere: false });
    if (reply?.type !== "error" || reply.code === "already_in_room") return;
    if (reply.code === "seat_in_use") this.giveWay();
    else if (isTemporary(reply)) this.connectLater();
    else this.endGame();
  }

  private showResult(): void {
    const { saved, standings } = this.view.value;
    const { state, seat } = this.game.view.value;
    if (!seat || state?.room !== saved.room) return;
    // The time for the next game's first move may already be running.
    const share = (standings?.first_move ?? 0) * 250;
    this.pause ??= setTimeout(() => this.moveOn(), Math.min(longestResultMs, share));
  }

  private endGame(): void {
    this.entry.save({ room: undefined });
    this.view.update({ inGame: false });
  }
}
