import { useLayoutEffect, useState } from "preact/hooks";
import { chime, unlockSound } from "../base/sound";
import { useStore } from "../base/store";
import { Piece } from "../board/picture";
import { identity } from "../storage/identity";
import { prefer, preferences } from "../storage/preferences";
import { Icon, IconButton } from "./icon";
import { NextGame } from "./next_game";
import { PageLink } from "./page_link";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function Header() {
  const { theme, sound } = useStore(preferences);
  const { player } = useStore(identity);
  // It is read only once, as reading it just after a change can swallow the change's event.
  const [usuallyDark, setUsuallyDark] = useState(() => systemDark.matches);
  const dark = theme ? theme === "dark" : usuallyDark;

  useLayoutEffect(() => {
    systemDark.onchange = ({ matches }) => setUsuallyDark(matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);

  useLayoutEffect(() => {
    if (!sound) return;
    const events = ["click", "keydown"];
    for (const event of events) addEventListener(event, unlockSound);
    return () => {
      for (const event of events) removeEventListener(event, unlockSound);
    };
  }, [sound]);

  function toggleSound(): void {
    prefer({ sound: !sound });
    if (sound) return;
    unlockSound();
    setTimeout(chime, 100);
  }

  // Going back to the system's theme follows the system again.
  const toggleTheme = () => prefer({ theme: dark !== usuallyDark ? "" : dark ? "light" : "dark" });

  return (
    <header>
      <PageLink to="" class="brand">
        <Piece seat="X" />
        <Piece seat="O" />
        Connect-N
      </PageLink>
      <NextGame />
      <PageLink to="account" class={player ? "button account known" : "button account"}>
        <Icon name="person" />
        {player && <span class="unseen">Your account: </span>}
        <bdi>{player?.name ?? "Register"}</bdi>
      </PageLink>
      <IconButton
        icon={sound ? "sound" : "silent"}
        label={sound ? "Turn sound off" : "Turn sound on"}
        onClick={toggleSound}
      />
      <IconButton
        icon={dark ? "sun" : "moon"}
        label={dark ? "Light theme" : "Dark theme"}
        onClick={toggleTheme}
      />
    </header>
  );
}
