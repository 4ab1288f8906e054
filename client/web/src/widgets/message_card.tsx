import type { ComponentChildren } from "preact";
import { useTitle } from "../base/hooks";
import { Piece } from "../board/picture";
import { PageLink } from "./page_link";

interface MessageCardProps {
  title: string;
  text?: string;
  /** What to do next, other than going home. */
  children?: ComponentChildren;
}

export function MessageCard({ title, text, children }: MessageCardProps) {
  useTitle(title);
  return (
    <div class="card sheet centred">
      <Emblem />
      <h1>{title}</h1>
      {text && (
        <p class="muted" role="status">
          {text}
        </p>
      )}
      {children}
      <PageLink to="" class="button">
        Back to the start
      </PageLink>
    </div>
  );
}

/**
 * `what` is the saved thing, such as "seat". The page goes on by itself when its server is back.
 */
export function OtherServerCard({ what }: { what: string }) {
  return (
    <MessageCard
      title="Another server answers here"
      text={`Your ${what} belongs to the server that was at this address before, and is kept for when that one is back.`}
    />
  );
}

export function Emblem({ waiting }: { waiting?: boolean }) {
  return (
    <div class={waiting ? "emblem waiting" : "emblem"}>
      <Piece seat="X" />
      <Piece seat="O" />
    </div>
  );
}

export function Loading() {
  useTitle("");
  return (
    <div class="sheet centred loading">
      <Emblem waiting />
      <h1>Connecting…</h1>
    </div>
  );
}
