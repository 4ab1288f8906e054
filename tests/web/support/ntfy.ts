import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { until } from "./programs";

/** Stands in for an ntfy server, and keeps each request as one text: its path, headers and body. */
export class Ntfy {
  readonly messages: string[] = [];
  private readonly http = createServer(async (request, response) => {
    const body = await text(request).catch(() => "");
    this.messages.push([request.url, ...request.rawHeaders, body].join("\n"));
    response.end("{}");
  });

  /** Returns the URL for `--ntfy`. */
  async listen(): Promise<string> {
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  /** Waits until `count` messages have had all of the `parts`. */
  async gets(count: number, ...parts: string[]): Promise<void> {
    await until(
      () => `${count} messages with ${parts} in:\n${this.messages.join("\n\n")}`,
      () =>
        this.messages.filter((got) => parts.every((part) => got.includes(part))).length >= count,
    );
  }

  close(): void {
    this.http.closeAllConnections();
    this.http.close();
  }
}
