import type { ComponentChildren } from "preact";
import { navigate, urlOf } from "../base/router";

interface PageLinkProps {
  to: string;
  state?: unknown;
  class?: string;
  title?: string;
  "aria-current"?: "page";
  /** Is called in place of navigating, to show the same content within the present page. */
  instead?: () => void;
  children: ComponentChildren;
}

/** A link to another page of the app, which opens without loading anything. */
export function PageLink({ to, state, instead, ...anchor }: PageLinkProps) {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (instead) instead();
    else navigate(to, state);
  }
  return <a href={urlOf(to)} onClick={follow} {...anchor} />;
}
