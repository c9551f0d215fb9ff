// The frame of a host's page. It asks for the key, and then keeps asking the server for the view: all that the page shows.

import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api.js";
import { poll } from "../poll.js";
import { say } from "../words.js";
import { CodeDialog } from "./code.jsx";
import { Questions } from "./dialog.jsx";
import { Notice } from "./notice.jsx";
import { news, refresh } from "./queue.js";
import { asHost, isWrongKey, keyIn, offerTypedKey, takeKeyFromAddress } from "./session.js";

/** @import { ComponentChildren } from "preact" */

const POLL_MS = 1_000;

/** Shows a host's page. @param {ComponentChildren} page */
export function start(page) {
  takeKeyFromAddress();
  addEventListener("hashchange", () => {
    takeKeyFromAddress();
    void refresh();
  });
  addEventListener("storage", refresh); // another tab may have locked the page
  render(page, document.body.appendChild(document.createElement("div")));
}

/**
 * @template View
 * @template {object} Query
 * @param {object} props
 * @param {Query} props.query Says which rows the view should hold. The server is asked again whenever it changes.
 * @param {() => Promise<{session: string}>} props.startSession
 * @param {(query: Query) => Promise<View>} props.read
 * @param {(view: View) => number} [props.changeInMs] How soon the view is known to change.
 * @param {(view: View) => ComponentChildren} props.children
 */
export function HostPage({ query, startSession, read, changeInMs = () => POLL_MS, children }) {
  const [heard, setHeard] = useState(/** @type {{view?: View, trouble?: string, shut?: boolean}} */ ({}));
  const [refusal, setRefusal] = useState("");
  const latestQuery = useRef(query);

  useLayoutEffect(() => {
    latestQuery.current = query;
    void refresh();
  }, [query]);

  useLayoutEffect(() => {
    let waitMs = POLL_MS;
    const askNow = poll({
      read: () => asHost(startSession, () => read(latestQuery.current)),
      show(view) {
        waitMs = view ? Math.min(changeInMs(view), POLL_MS) : POLL_MS;
        setHeard({ view, shut: !view });
        news.dispatchEvent(new Event("heard"));
      },
      fail(error) {
        if (isWrongKey(error)) {
          setRefusal(say("refusal.wrong_key"));
          return askNow();
        }
        setHeard((before) => ({ ...before, trouble: error instanceof Refusal ? error.message : say("host.offline") }));
        news.dispatchEvent(new Event("heard"));
      },
      waitMs: () => waitMs,
    });
    news.addEventListener("wanted", askNow);
  }, []);

  return (
    <>
      <p class="banner" role="alert">{heard.trouble}</p>
      {heard.shut && <Door refusal={refusal} />}
      {heard.view && <>{children(heard.view)} <CodeDialog /></>}
      <Questions />
      <Notice />
    </>
  );
}

/** @param {{refusal: string}} props */
function Door({ refusal }) {
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  function enter(event) {
    event.preventDefault();
    offerTypedKey(keyIn(String(new FormData(event.currentTarget).get("key"))));
    event.currentTarget.reset();
    void refresh();
  }

  return (
    <form id="door" class="card" onSubmit={enter}>
      <h2>{say("host.key.heading")}</h2>
      <p class="help">{say("host.key.help")}</p>
      <div class="entry">
        <label>{say("host.key.label")} <input id="key" name="key" type="password" autocomplete="off" required /></label>
        <button class="primary">{say("host.key.open")}</button>
      </div>
      <p class="problem" role="alert">{refusal}</p>
    </form>
  );
}
