import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../base/store";
import { Piece } from "../../board/picture";
import type { Chat } from "../../net/protocol";
import { notify } from "../../session/notices";
import { prefer, preferences } from "../../storage/preferences";
import { cleanText, lengthProblem } from "../../text/input";
import { submitting, useValidity } from "../../widgets/fields";
import { Icon } from "../../widgets/icon";

function ChatForm({ say }: { say: (text: string) => Promise<boolean> }) {
  const [draft, setDraft] = useState("");

  async function send(): Promise<void> {
    const text = cleanText(draft);
    setDraft("");
    if (text && !(await say(text))) setDraft((since) => `${text} ${since}`.trim());
  }

  return (
    <form class="row" onSubmit={submitting(send)}>
      <input
        ref={useValidity(lengthProblem(draft, 500))}
        aria-label="Message"
        placeholder="Say something"
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <button type="submit" class="square" aria-label="Send">
        <Icon name="send" />
      </button>
    </form>
  );
}

interface ChatPanelProps {
  chat: Chat[];
  /** Spectators only read. */
  say?: (text: string) => Promise<boolean>;
}

export function ChatPanel({ chat, say }: ChatPanelProps) {
  const muted = useStore(preferences).mute_chat;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat, muted]);

  // On a phone the chat may be below the screen's edge.
  const newest = chat[chat.length - 1];
  const seen = useRef(newest);
  useLayoutEffect(() => {
    const hidden = (log.current?.getBoundingClientRect().bottom ?? 0) > innerHeight;
    const theirs = newest && newest.id === undefined;
    if (hidden && theirs && newest !== seen.current) notify(`${newest.name}: ${newest.text}`);
    seen.current = newest;
  }, [newest]);
  return (
    <section class="card chat">
      <div class="heading">
        <h2>{muted ? "Chat is muted" : "Chat"}</h2>
        <button type="button" class="quiet" onClick={() => prefer({ mute_chat: !muted })}>
          {muted ? "Unmute" : "Mute"}
        </button>
      </div>
      {!muted && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div ref={log} role="log" aria-label="Messages" tabIndex={0}>
          {chat.map(({ from, name, text }, index) => (
            <p key={index}>
              <Piece seat={from} /> <bdi class="speaker">{name}</bdi> <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      )}
      {!muted && say && <ChatForm say={say} />}
    </section>
  );
}
