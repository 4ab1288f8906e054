import { PageLink } from "../../widgets/page_link";

interface RoomRowProps {
  to: string;
  state?: unknown;
  title: string;
  detail: string;
  tag: string;
  urgent: boolean;
}

export function RoomRow({ to, state, title, detail, tag, urgent }: RoomRowProps) {
  return (
    <li>
      <PageLink to={to} state={state} class="room-row">
        <span>
          <strong>{title}</strong> <small>{detail}</small>
        </span>{" "}
        <span class={urgent ? "tag urgent" : "tag"}>{tag}</span>
      </PageLink>
    </li>
  );
}
