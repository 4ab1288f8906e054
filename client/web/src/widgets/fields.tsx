import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../base/router";
import { useStore } from "../base/store";
import { identity } from "../storage/identity";
import { prefer, preferences } from "../storage/preferences";
import { cleanText, lengthProblem, roomCodeIn } from "../text/input";
import { RegisteredMark } from "./player_name";

/** Makes a field's form refuse to be sent, and say why, while there is a `problem`. */
export function useValidity<
  Field extends HTMLInputElement | HTMLTextAreaElement = HTMLInputElement,
>(problem: string) {
  const field = useRef<Field>(null);
  useLayoutEffect(() => field.current?.setCustomValidity(problem));
  return field;
}

export const submitting = (submit: () => unknown) => (event: Event) => {
  event.preventDefault();
  submit();
};

/** For a form that asks the server. `attempt` returns what went wrong, or nothing. */
export function useAttempt(attempt: () => Promise<string | undefined>) {
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const onSubmit = submitting(async () => {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    setProblem(await attempt());
    setBusy(false);
  });
  return { onSubmit, problem };
}

export function Problem({ text }: { text?: string }) {
  return text ? (
    <p class="warning" role="alert">
      {text}
    </p>
  ) : null;
}

export const chosenName = (): string | undefined =>
  identity.value.player?.name ?? (cleanText(preferences.value.name) || undefined);

interface NameFieldProps {
  label?: string;
  name: string;
  required?: boolean;
  onChange: (name: string) => void;
}

export function NameField({ label = "Your name", name, required, onChange }: NameFieldProps) {
  return (
    <label class="field">
      {label}
      <input
        ref={useValidity(lengthProblem(name, 32))}
        value={name}
        required={required}
        placeholder={required ? undefined : "Optional"}
        autocomplete="nickname"
        spellcheck={false}
        dir="auto"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Shows or asks for the `chosenName`. */
export function SavedNameField({ required }: { required?: boolean }) {
  const { name } = useStore(preferences);
  const { player } = useStore(identity);
  return player ? (
    <p class="muted">
      You play as <bdi class="named">{player.name}</bdi> <RegisteredMark />
    </p>
  ) : (
    <NameField name={name} required={required} onChange={(name) => prefer({ name })} />
  );
}

interface CheckFieldProps {
  label: string;
  hint?: ComponentChildren;
  checked: boolean;
  /** What is wrong with the value, which keeps the form from being sent. */
  problem?: string;
  onChange: (checked: boolean) => void;
}

export function CheckField({ label, hint, problem = "", onChange, ...box }: CheckFieldProps) {
  const hintId = useId();
  return (
    <div>
      <label class="check">
        <input
          ref={useValidity(problem)}
          type="checkbox"
          aria-describedby={hint ? hintId : undefined}
          {...box}
          onChange={() => onChange(!box.checked)}
        />
        {label}
      </label>
      {hint && (
        <small id={hintId} class="hint">
          {hint}
        </small>
      )}
    </div>
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  step?: "any";
  onChange: (value: number) => void;
}

export function NumberField({ label, value, max = 1000, onChange, ...range }: NumberFieldProps) {
  // What was typed stays as it is, such as "1." on the way to "1.5".
  const [typed, setTyped] = useState("");
  const shown = Object.is(Number.parseFloat(typed), value) ? typed : String(value);
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={1}
        max={max}
        {...range}
        value={shown}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(Number.parseFloat(currentTarget.value));
        }}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  legend: string;
  options: [label: string, value: T][];
  chosen: (value: T) => boolean;
  onChange: (value: T) => void;
}

export function Choice<T>({ legend, options, chosen, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choice">
        {options.map(([label, value]) => (
          <label key={label}>
            <input
              type="radio"
              name={group}
              checked={chosen(value)}
              onChange={() => onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function CodeForm() {
  const [text, setText] = useState("");
  const code = roomCodeIn(text);
  const problem = "A room’s code has 6 letters and digits, and never 0, O, 1, I or L.";
  return (
    <form class="row" onSubmit={submitting(() => code && navigate(code))}>
      <input
        ref={useValidity(code ? "" : problem)}
        aria-label="Room code or link"
        placeholder="Room code or link"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="fixed">
        Open
      </button>
    </form>
  );
}
