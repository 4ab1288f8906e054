import { useLayoutEffect, useMemo } from "preact/hooks";
import { Store, useStore } from "../base/store";
import type { Link } from "./link";
import type { Message, MessageOf, Refusal, RequestOf } from "./protocol";
import { isTemporary } from "./protocol";

/** A line of more than 8 KiB would end the connection. */
const longestRequest = 8000;
export const retryMs = 2000;

export const fitsInLine = (request: object): boolean =>
  new Blob([JSON.stringify(request)]).size <= longestRequest;

export const tooLong: Refusal = {
  type: "error",
  code: "line_too_long",
  message: "There are too many moves to analyze here.",
};

/** The message that answers each request, as its reply or as an event after `analyzing`. */
const answerTypes = {
  analyze: "analysis",
  attempt: "verdict",
  lesson: "lesson",
  position: "position",
  puzzle: "puzzle",
  record: "record",
  review: "review",
} as const;

type Kind = keyof typeof answerTypes;

interface Question {
  request: RequestOf<Kind>;
  result: Store<{ answer?: Message }>;
}

/** A connection's open questions. The server works on one at a time, and drops it for a newer one. */
class Questions {
  private open: Question[] = [];
  /** Until the server has `taken` the request, its events are about an earlier one. */
  private sent?: { question: Question; taken?: boolean };

  constructor(private readonly link: Link) {
    link.listen((message) => this.receive(message));
  }

  add(question: Question): void {
    this.open.push(question);
    void this.ask();
  }

  remove(question: Question): void {
    this.open = this.open.filter((other) => other !== question);
    void this.ask();
  }

  private receive(message: Message): void {
    const { question, taken } = this.sent ?? {};
    if (message.type === "welcome") this.askAgain();
    if (!question || !taken) return;
    if (message.type === answerTypes[question.request.type]) this.settle(question, message);
    // To a page, this is one more sentence that says why there is no answer.
    if (message.type === "no_puzzle") {
      this.settle(question, { type: "error", code: "bad_request", message: message.text });
    }
  }

  private askAgain(): void {
    this.sent = undefined;
    void this.ask();
  }

  private async ask(): Promise<void> {
    // A review takes seconds, and the server keeps what it has found, so it gives way.
    const question = this.open.find(({ request }) => request.type !== "review") ?? this.open[0];
    if (!question || question === this.sent?.question) return;
    if (!fitsInLine(question.request)) return this.settle(question, tooLong);
    const sent = { question, taken: false };
    this.sent = sent;
    const reply = await this.link.request(question.request);
    if (!reply || this.sent !== sent) return;
    if (reply.type === "analyzing") {
      sent.taken = true;
    } else if (reply.type === "error" && isTemporary(reply)) {
      setTimeout(() => this.sent === sent && this.askAgain(), retryMs);
    } else if (reply.type === "error" && reply.code === "password_needed") {
      // Giving the password makes a new connection, which asks again.
      question.result.update({ answer: reply });
    } else {
      this.settle(question, reply);
    }
  }

  private settle(question: Question, answer: Message): void {
    question.result.update({ answer });
    this.remove(question);
  }
}

const questionsByLink = new WeakMap<Link, Questions>();

/**
 * The server's answer to `request`, or its refusal. The request is sent until one of them comes:
 * again on each new connection, and after a refusal that will pass.
 */
export function useAnswer<K extends Kind>(
  link: Link,
  request: (RequestOf<Kind> & { type: K }) | undefined,
) {
  const result = useMemo<Question["result"]>(() => new Store({}), [JSON.stringify(request)]);
  useLayoutEffect(() => {
    if (!request) return;
    const questions = questionsByLink.get(link) ?? new Questions(link);
    questionsByLink.set(link, questions);
    const question = { request, result };
    questions.add(question);
    return () => questions.remove(question);
  }, [result]);
  return useStore(result).answer as MessageOf<(typeof answerTypes)[K]> | Refusal | undefined;
}
