// Prints how long a guest with an empty cache waits for the Join button on a slow network.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { launchBrowser, phone, World } from "./support/world";

const bytesPerMs = 400 / 8;
const roundTripMs = 400;
const runs = 5;

/** One direction of the network, which all connections share. */
class Wire {
  bytes = 0;
  private freeAt = 0;

  carry(from: Socket, to: Socket, openAt: number): void {
    let inOrder = Promise.resolve();
    const deliver = (size: number, arrive: () => void) => {
      this.bytes += size;
      const sentAt = Math.max(this.freeAt, performance.now()) + size / bytesPerMs;
      this.freeAt = sentAt;
      const delay = Math.max(sentAt, openAt) + roundTripMs / 2 - performance.now();
      const due = new Promise((resolve) => setTimeout(resolve, delay));
      inOrder = inOrder.then(() => due).then(arrive);
    };
    from.on("data", (chunk) => deliver(chunk.length, () => to.write(chunk)));
    from.on("close", () => deliver(0, () => to.destroy()));
    from.on("error", () => to.destroy());
  }
}

// Chromium's own throttling leaves out TCP's handshake, so the bytes go through this instead.
async function measure(world: World, room: string) {
  const [up, down] = [new Wire(), new Wire()];
  const relay = createServer((guest) => {
    const server = connect(world.server.webPort, "127.0.0.1");
    up.carry(guest, server, performance.now() + roundTripMs);
    down.carry(server, guest, 0);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const home = new URL(world.home);
  home.port = `${(relay.address() as AddressInfo).port}`;
  const guest = await world.person(phone, home.href);
  await guest.open(room);
  const shown = await guest.page.waitForFunction(
    () => document.querySelector("[type=submit]")?.textContent === "Join" && performance.now(),
  );
  const ms = (await shown.jsonValue()) as number;
  await guest.page.close();
  relay.close();
  return { ms, bytes: down.bytes };
}

const browser = await launchBrowser();
const world = new World(browser);
try {
  await world.server.serve();
  const room = (await (await world.person()).create("Ada")).slice(-6);
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure(world, room));
  const seconds = results.map(({ ms }) => ms / 1000).sort((a, b) => a - b);
  const kilobytes = Math.max(...results.map(({ bytes }) => bytes)) / 1000;
  console.log(`First load, with headers and messages: ${kilobytes.toFixed(1)} KB`);
  console.log(
    `Link to Join at 400 kbit/s and 400 ms: ${seconds.map((s) => s.toFixed(2)).join(", ")} s`,
  );
} finally {
  await world.close();
  await browser.close();
}
