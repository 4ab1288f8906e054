import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Visit, visit } from "./base/router";
import { useStore } from "./base/store";
import { hostNews } from "./net/host_news";
import { lazy, lazyPart } from "./pages/lazy";
import { DismissedPage } from "./pages/players/dismissed_page";
import { newcomer } from "./pages/players/newcomer";
import { pageOf } from "./pages/routes";
import { watchOwnRooms } from "./session/alerts";
import { notice } from "./session/notices";
import { Header } from "./widgets/header";

function Notice() {
  const { text, spoken } = useStore(notice);
  return (
    <>
      <div role="alert">{text && <p class="notice">{text}</p>}</div>
      <p class="unseen" aria-live="polite">
        {spoken}
      </p>
    </>
  );
}

const ArrivalPage = lazy("ArrivalPage");
// The form that registers a player is in the same chunk, so the key never waits for it.
const NewKeyDialog = lazyPart("NewKeyDialog");
const TakePage = lazy("TakePage");

/** A link that brings something from elsewhere does so whatever its path is. */
function pageAt(current: Visit) {
  const { fragment } = current;
  if (fragment.has("bring")) return <ArrivalPage from={fragment.get("from") ?? ""} />;
  if (fragment.has("take")) return <TakePage given={fragment.get("take") ?? ""} />;
  return pageOf(current);
}

function App() {
  const current = useStore(visit);
  const { dismissal } = useStore(hostNews);
  const { player } = useStore(newcomer);
  const main = useRef<HTMLElement>(null);
  // A screen reader starts at the top of each new page, as it would after a load.
  useLayoutEffect(() => {
    if (current.key > 0) main.current?.focus({ preventScroll: true });
  }, [current.key]);
  return (
    <>
      <Header />
      <main key={current.key} ref={main} tabIndex={-1}>
        {dismissal ? <DismissedPage {...dismissal} /> : pageAt(current)}
      </main>
      {player && (
        <NewKeyDialog player={player} onClose={() => newcomer.update({ player: undefined })} />
      )}
      <Notice />
    </>
  );
}

visit.subscribe(() => hostNews.update({ dismissal: undefined }));
watchOwnRooms();
render(<App />, document.body.appendChild(document.createElement("div")));
