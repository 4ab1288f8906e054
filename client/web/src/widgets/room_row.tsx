import type { ComponentChildren } from "preact";
import { PageLink } from "./page_link";

interface RoomRowProps {
  /** Without it the row only informs. */
  to?: string;
  state?: unknown;
  instead?: () => void;
  title: ComponentChildren;
  detail: string;
  when?: string;
  tag: string;
  tone?: "urgent" | "won" | false;
  /** Controls that go below the row. */
  children?: ComponentChildren;
}

export function RoomRow({ to, title, detail, when, tag, tone, children, ...link }: RoomRowProps) {
  const content = (
    <>
      <span>
        <strong>{title}</strong> <small>{detail}</small> <small>{when}</small>
      </span>{" "}
      <span class={`tag ${tone || ""}`}>{tag}</span>
    </>
  );
  return (
    <li>
      {to === undefined ? (
        <div class="room-row">{content}</div>
      ) : (
        <PageLink to={to} {...link} class="room-row">
          {content}
        </PageLink>
      )}
      {children}
    </li>
  );
}
