import type { ComponentChildren } from "preact";
import { navigate, urlOf } from "../base/router";

interface PageLinkProps {
  to: string;
  state?: unknown;
  class?: string;
  children: ComponentChildren;
}

/** A link to another page of the app, which opens without loading anything. */
export function PageLink({ to, state, ...anchor }: PageLinkProps) {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to, state);
  }
  return <a href={urlOf(to)} onClick={follow} {...anchor} />;
}
