import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { Ntfy } from "./ntfy";
import { takeTimeOverEachPress } from "./pace";
import { type Habits, Player } from "./player";
import { Program, patienceMs, Server } from "./programs";
import { PrefixProxy } from "./proxy";

/** Unlike localhost, a name like this is no secure context, as a home network's address is not. */
const host = "game.test";

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM ?? found;
  assert.ok(path, "Chromium is not on the path. Install it, or set CHROMIUM.");
  return path;
}

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${host} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });

/** A server of its own, and the people who come to it. */
export class World {
  readonly server = new Server();
  /** Exceptions, and whatever the content security policy refused. */
  readonly faults: string[] = [];
  /** The habits of the people who come from now on. */
  habits?: Habits;
  private readonly owned: { close(): unknown }[] = [this.server];

  constructor(private readonly browser: Browser) {}

  get home(): string {
    return `http://${host}:${this.server.webPort}/`;
  }

  /** Somebody with a browser of their own. */
  async person(options: BrowserContextOptions = {}, home = this.home): Promise<Player> {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...options });
    this.owned.push(context);
    context.setDefaultTimeout(patienceMs);
    await context.addInitScript(takeTimeOverEachPress);
    if (this.habits) await context.addInitScript(this.habits.script);
    context.on("weberror", (fault) => this.faults.push(String(fault.error().stack)));
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) this.faults.push(message.text());
    });
    return new Player(await context.newPage(), home, options.hasTouch ?? false, this.habits);
  }

  /** Call this before anybody has come. */
  async restartWithNtfy(): Promise<Ntfy> {
    const ntfy = new Ntfy();
    this.owned.push(ntfy);
    await this.server.kill();
    await this.server.serve(["--ntfy", await ntfy.listen()]);
    return ntfy;
  }

  async personBehindProxy(): Promise<[Player, PrefixProxy]> {
    const proxy = new PrefixProxy(this.server);
    this.owned.push(proxy);
    return [await this.person({}, `http://${host}:${await proxy.listen()}${proxy.prefix}/`), proxy];
  }

  async registered(name: string, options: BrowserContextOptions = {}): Promise<[Player, string]> {
    const player = await this.person(options);
    await player.open("account");
    return [player, await player.register(name)];
  }

  /** Ada has made a room, Bo has joined it, and it is Ada's turn. */
  async game(options: BrowserContextOptions = {}, fields = {}, choices: string[] = []) {
    const [ada, bo] = await Promise.all([this.person(options), this.person()]);
    const link = await ada.create("Ada", fields, choices);
    await bo.join(link, "Bo");
    await ada.seesHeading("Your turn");
    return { ada, bo, link };
  }

  terminal(...flags: string[]): Program {
    const program = new Program();
    this.owned.push(program);
    program.start("connectn", [...flags, "--plain"]);
    return program;
  }

  async close(): Promise<void> {
    for (const thing of this.owned.reverse()) await thing.close();
  }
}

let browser: Promise<Browser> | undefined;
/**
 * Node 18 runs no `after` hook while the browser keeps it alive, so the last scenario closes it.
 */
let unfinished = 0;

/** A test with a server that was started with `flags`. */
export function scenario(
  name: string,
  body: (world: World) => Promise<void>,
  flags: string[] = [],
) {
  if (!name.includes(process.env.SCENARIO ?? "")) return;
  unfinished++;
  test(name, async () => {
    browser ??= launchBrowser();
    const world = new World(await browser);
    try {
      await world.server.serve(flags);
      await body(world);
      assert.deepEqual(world.faults, []);
    } finally {
      await world.close();
      if (--unfinished === 0) await (await browser).close();
    }
  });
}
