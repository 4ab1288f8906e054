import type { ComponentChildren, ComponentProps, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { root } from "../base/router";
import { Store, useStore } from "../base/store";
import { Loading, MessageCard } from "../widgets/message_card";

type Later = typeof import("./later");

const later = new Store<{ parts?: Later; failed?: boolean }>({});

/** Fetches the rest of the page, and says whether it came. */
export async function loadLater(): Promise<boolean> {
  const parts = await import("./later").catch(() => undefined);
  later.update({ parts, failed: !parts });
  return parts !== undefined;
}

/** The index.html that a reload would get, or nothing if a reload would end on an error page. */
async function servedPage(): Promise<string | undefined> {
  try {
    const response = await fetch(root, { cache: "no-store" });
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

function NotLoaded({ children }: { children?: ComponentChildren }) {
  const [unreachable, setUnreachable] = useState(false);

  // An upgraded server no longer has this page's chunks. After the reload the script is the one
  // that is served, so this cannot loop.
  useEffect(() => {
    const script = document.querySelector("script")?.getAttribute("src") ?? "";
    let shown = true;
    void servedPage().then(
      (html) => shown && html?.includes(script) === false && location.reload(),
    );
    return () => {
      shown = false;
    };
  }, []);

  // Many browsers remember a failed import until the page is loaded again.
  async function tryAgain(): Promise<void> {
    setUnreachable(false);
    if (await loadLater()) return;
    if (await servedPage()) location.reload();
    else setUnreachable(true);
  }

  return (
    <MessageCard
      title="This page did not load"
      text={`${unreachable ? "The server still can’t be reached." : "Check your connection."} Your games are kept.`}
    >
      <button type="button" class="primary" onClick={tryAgain}>
        Try again
      </button>
      {children}
    </MessageCard>
  );
}

function useLater(name: keyof Later) {
  const { parts, failed } = useStore(later);
  useEffect(() => void loadLater(), []);
  return { Part: parts?.[name] as FunctionComponent | undefined, failed };
}

/** A component of later.ts that is a small part of its page, and is left out until it is loaded. */
export function lazyPart<Name extends keyof Later>(name: Name) {
  return (props: ComponentProps<Later[Name]>) => {
    const { Part } = useLater(name);
    return Part ? <Part {...(props as object)} /> : null;
  };
}

/**
 * A component of later.ts. If it cannot be loaded its children still show, as the way back. A
 * `quiet` one shows nothing while it loads.
 */
export function lazy<Name extends keyof Later>(name: Name, { quiet = false } = {}) {
  return (props: ComponentProps<Later[Name]>) => {
    const { Part, failed } = useLater(name);
    const given = props as { children?: ComponentChildren };
    if (Part) return <Part {...given} />;
    if (failed) return <NotLoaded>{given.children}</NotLoaded>;
    return quiet ? null : <Loading />;
  };
}
