import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Visit, visit } from "./base/router";
import { useStore } from "./base/store";
import { HomePage } from "./pages/home/home_page";
import { isMode, SetupPage } from "./pages/home/setup_page";
import { AnalysisPage } from "./pages/review/analysis_page";
import { NoSuchRoom, RoomPage } from "./pages/room/room_page";
import { notice } from "./session/notices";
import { roomCodeIn } from "./text/input";
import { Header } from "./widgets/header";

function pageOf({ path, query }: Visit) {
  if (path === "" || path === "index.html") {
    const mode = query.get("play");
    if (isMode(mode)) return <SetupPage mode={mode} />;
    return query.has("starting") ? <RoomPage room="" /> : <HomePage />;
  }
  if (path === "analysis") return <AnalysisPage query={query} />;
  const room = /^(t\/|@)/.test(path) ? undefined : roomCodeIn(`/${path}`);
  return room ? <RoomPage room={room} /> : <NoSuchRoom />;
}

function Notice() {
  const { text } = useStore(notice);
  return <div role="alert">{text && <p class="notice">{text}</p>}</div>;
}

function App() {
  const current = useStore(visit);
  const main = useRef<HTMLElement>(null);
  // A screen reader starts at the top of each new page, as it would after a load.
  useLayoutEffect(() => {
    if (current.key > 0) main.current?.focus({ preventScroll: true });
  }, [current.key]);
  return (
    <>
      <Header />
      <main key={current.key} ref={main} tabIndex={-1}>
        {pageOf(current)}
      </main>
      <Notice />
    </>
  );
}

render(<App />, document.body.appendChild(document.createElement("div")));
