import type { ComponentChildren } from "preact";
import type { Link } from "../../net/link";
import type { Refusal } from "../../net/protocol";
import { Emblem } from "../../widgets/message_card";
import { PageLink } from "../../widgets/page_link";
import { PasswordForm } from "../../widgets/password_form";

const sets = { practice: "Puzzles", daily: "Daily", mistakes: "Mistakes", lesson: "Lesson" };

type PuzzleSet = keyof typeof sets;

const pathOfSet = (set: string): string => (set === "practice" ? "puzzles" : `puzzles?set=${set}`);

export function Sets({ current }: { current?: PuzzleSet }) {
  return (
    <nav class="puzzle-sets" aria-label="Kinds of puzzle">
      {Object.entries(sets).map(([set, label]) => (
        <PageLink key={set} to={pathOfSet(set)} aria-current={set === current ? "page" : undefined}>
          {label}
        </PageLink>
      ))}
    </nav>
  );
}

interface NoBoardProps {
  set?: PuzzleSet;
  title: string;
  text?: string;
  waiting?: boolean;
  children?: ComponentChildren;
}

/** Stands in for the board while there is nothing to solve. */
export function NoBoard({ set, title, text, waiting, children }: NoBoardProps) {
  return (
    <div class={waiting ? "sheet stack loading" : "sheet stack"}>
      <div class="stack centred" role="status">
        <Emblem waiting={waiting} />
        <h1>{title}</h1>
        {text && <p class="muted">{text}</p>}
      </div>
      {children}
      <Sets current={set} />
    </div>
  );
}

interface UnansweredProps extends Pick<NoBoardProps, "set" | "children"> {
  link: Link;
  refusal?: Refusal;
}

/** For a puzzle that is on its way, or was refused. `children` are the ways on from a refusal. */
export function NoPuzzle({ link, set, refusal, children }: UnansweredProps) {
  if (!refusal) return <NoBoard set={set} title="Setting up the board…" waiting />;
  if (refusal.code === "password_needed") {
    return (
      <NoBoard set={set} title="Password needed">
        <PasswordForm link={link} />
      </NoBoard>
    );
  }
  return (
    <NoBoard set={set} title="No puzzle" text={refusal.message}>
      {children}
    </NoBoard>
  );
}
