import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { visit } from "./base/router";
import { useStore } from "./base/store";
import { hostNews } from "./net/host_news";
import { DismissedPage } from "./pages/players/dismissed_page";
import { NewKeyDialog } from "./pages/players/key_box";
import { pageOf } from "./pages/routes";
import { notice } from "./session/notices";
import { Header } from "./widgets/header";

function Notice() {
  const { text } = useStore(notice);
  return <div role="alert">{text && <p class="notice">{text}</p>}</div>;
}

function App() {
  const current = useStore(visit);
  const { dismissal } = useStore(hostNews);
  const main = useRef<HTMLElement>(null);
  // A screen reader starts at the top of each new page, as it would after a load.
  useLayoutEffect(() => {
    if (current.key > 0) main.current?.focus({ preventScroll: true });
  }, [current.key]);
  return (
    <>
      <Header />
      <main key={current.key} ref={main} tabIndex={-1}>
        {dismissal ? <DismissedPage {...dismissal} /> : pageOf(current)}
      </main>
      <NewKeyDialog />
      <Notice />
    </>
  );
}

visit.subscribe(() => hostNews.update({ dismissal: undefined }));
render(<App />, document.body.appendChild(document.createElement("div")));
