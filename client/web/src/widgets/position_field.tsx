import { useState } from "preact/hooks";
import type { Link } from "../net/link";
import type { Shape } from "../net/protocol";
import { fitsInLine } from "../net/use_answer";
import type { Position } from "../session/position";
import { describeFailure } from "../text/wording";
import { Problem, useAttempt, useValidity } from "./fields";
import "../styles/position_field.css";

interface PositionFieldProps {
  link: Link;
  label: string;
  /** The board that the moves are played on, unless the text has its own. */
  shape: Shape;
  /** What the field holds at first. */
  text?: string;
  onRead: (position: Position) => void;
}

/** Takes a position in any form that the server reads. It is no form, so that it can stand in one. */
export function PositionField({
  link,
  label,
  shape,
  text: given = "",
  onRead,
}: PositionFieldProps) {
  const [text, setText] = useState(given);
  const { onSubmit, problem } = useAttempt(async () => {
    const { rows, cols, n } = shape;
    const request = { type: "position", rows, cols, n, text } as const;
    if (!text.trim()) return "Type or paste a position first.";
    if (!fitsInLine(request)) return "That text is too long to be read.";
    const reply = await link.request(request);
    if (reply?.type !== "position") return describeFailure(reply);
    setText("");
    onRead(reply);
    return undefined;
  });
  // A form around the field must not go on as if nothing had been pasted.
  const field = useValidity<HTMLTextAreaElement>(
    text.trim() && "Press Load to use this position, or delete it.",
  );
  return (
    <div class="stack position-field">
      <div class="row">
        <label class="field">
          {label}
          <textarea
            ref={field}
            onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
            // A drawn board has a line for each row.
            rows={Math.min(text.split("\n").length, 12)}
            placeholder="4453, a link or a board"
            enterkeyhint="go"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && onSubmit(event)}
          />
        </label>
        <button type="button" class="fixed" onClick={onSubmit}>
          Load
        </button>
      </div>
      <Problem text={problem} />
    </div>
  );
}
