// The card with the address at which players join.

import { useLayoutEffect, useRef } from "preact/hooks";
import { piecesOf, showJoinCode } from "../address.js";
import { say } from "../words.js";
import { Card } from "./card.jsx";
import { Button, Entry } from "./controls.jsx";
import { announce } from "./notice.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Address, HostView } from "../../../types/contest.js" */

/**
 * @param {object} props
 * @param {string} props.heading
 * @param {Pick<HostView, "address" | "addressIsSet" | "staleAddress" | "addresses">} props.view
 * @param {string} props.codePath Where the server draws the QR code.
 * @param {Address} [props.inCode] If the code holds more than the address.
 * @param {(publicUrl: string) => Promise<Address>} props.setAddress
 * @param {ComponentChildren} [props.children] Settings that say who may join.
 */
export function JoinCard({ heading, view, codePath, inCode = view.address, setAddress, children }) {
  const code = useRef(/** @type {HTMLImageElement | null} */ (null));
  useLayoutEffect(() => void (code.current && showJoinCode(code.current, codePath, inCode)));

  const use = async (/** @type {string} */ url) => announce(say("host.address.saved", { address: (await setAddress(url)).text }));

  // This computer's other addresses, and first one that was set for an earlier day.
  const others = view.addresses
    .filter(({ url, localOnly }) => url !== view.address.url && !localOnly)
    .map(({ url, text, interface: note }) => ({ url, text, note }));
  if (view.staleAddress) others.unshift({ url: view.staleAddress, text: view.staleAddress, note: say("host.address.earlier") });

  return (
    <Card heading={heading}>
      <div id="join">
        <img ref={code} alt={say("host.room.code")} width="112" height="112" />
        <p>{say("host.room.join")} <a href={inCode.url} target="_blank">{piecesOf(inCode).map((piece) => <>{piece}<wbr /></>)}</a></p>
      </div>
      {inCode.localOnly && <p class="problem">{say("host.room.local_only")}</p>}
      {children}
      <Entry
        id="address" label={say("host.address")} button={say("host.address.save")} help={say("host.address.help")}
        field={{ inputmode: "url", autocapitalize: "off", spellcheck: false, placeholder: "https://…" }}
        saved={view.addressIsSet ? view.address.url : ""} send={use}
      />
      <div id="other-addresses">
        {others.map(({ url, text, note }) => (
          <Button key={url + note} order={() => use(url)}>{say("host.address.use", { address: text })}<small>{note}</small></Button>
        ))}
      </div>
    </Card>
  );
}
