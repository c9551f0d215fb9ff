// Commands that open the kiosk in a full-screen window of its own.
//
// A browser that is already running ignores --kiosk, and opens one more tab beside the host's page. With
// a profile of its own it starts afresh, and visitors cannot reach the host's tabs or history.

import { useId, useRef, useState } from "preact/hooks";
import { Dialog } from "../../shared/hosting/dialog.jsx";
import { say } from "../../shared/words.js";

const FLAGS = "--kiosk --no-first-run --no-default-browser-check";

/**
 * Encodes every character that could end a quotation in a shell, or mean something inside one.
 * @param {string} url In ASCII, as the URL class writes it.
 */
const withoutShellSigns = (url) => url.replace(/[^\w:/.~#?=&%[\]-]/g, (sign) => "%" + sign.charCodeAt(0).toString(16).padStart(2, "0"));

/** @param {{url: URL, close: () => void}} props */
export function LaunchDialog({ url, close }) {
  const link = withoutShellSigns(url.href);
  const linuxBrowser = '"$(command -v google-chrome || command -v chromium || command -v chromium-browser)"';
  return (
    <Dialog heading={say("stand.kiosk.window")} onClose={close}>
      <p class="help">{say("stand.kiosk.window.help")}</p>
      {/* Edge would need no installing, but its kiosk mode browses in private, and so forgets runs that wait to be sent. */}
      <Command system="Windows" help={say("stand.kiosk.window.run")} text={`chrome ${FLAGS} --user-data-dir="%LOCALAPPDATA%\\flappy-kiosk" "${link}"`} />
      <Command
        system="macOS" help={say("stand.kiosk.window.terminal", { keys: "⌘Q" })}
        text={`open -na "Google Chrome" --args ${FLAGS} --user-data-dir="$HOME/flappy-kiosk" '${link}'`}
      />
      <Command
        system="Linux" help={say("stand.kiosk.window.terminal", { keys: "Alt+F4" })}
        text={`${linuxBrowser} ${FLAGS} --user-data-dir="$HOME/flappy-kiosk" '${link}'`}
      />
    </Dialog>
  );
}

/** @param {{system: string, help: string, text: string}} props */
function Command({ system, help, text }) {
  const code = useRef(/** @type {HTMLElement | null} */ (null));
  const headingId = useId();
  const [copied, setCopied] = useState(false);

  // navigator.clipboard does not exist on plain HTTP, which is how a stand's network usually serves this page.
  function copy() {
    if (code.current) getSelection()?.selectAllChildren(code.current);
    setCopied(document.execCommand("copy"));
  }

  return (
    <section class="command" data-system={system} aria-labelledby={headingId}>
      <div class="heading">
        <h3 id={headingId}>{system} <small>{help}</small></h3>
        <button aria-live="polite" onClick={copy} onBlur={() => setCopied(false)}>{copied ? say("stand.kiosk.window.copied") : say("stand.kiosk.window.copy")}</button>
      </div>
      <code ref={code}>{text}</code>
    </section>
  );
}
