// Where players join, and the codes that take a page to another device.

import { element, find, setText } from "../../../src/dom.js";
import { showAddressText, showJoinCode } from "../address.js";
import { say } from "../words.js";
import { announce, confirmed, gives, openDialog } from "./orders.js";

/** @import { Address, HostView } from "../../../types/contest.js" */
/** @import { Host } from "../../../types/leaderboard.js" */
/** @typedef {Pick<HostView | Host, "address" | "addressIsSet" | "staleAddress" | "addresses">} Addresses */

const field = find("address", HTMLInputElement);
const link = find("join-link", HTMLAnchorElement);
let [saved, offered] = ["", ""];
/** @type {(publicUrl: string) => Promise<void>} */
let use;

/**
 * @param {object} server
 * @param {(publicUrl: string) => Promise<Address>} server.setAddress
 * @param {() => Promise<Response>} server.drawHostCode
 */
export function offerAddress({ setAddress, drawHostCode }) {
  use = async (publicUrl) => announce(say("host.address.saved", { address: (await setAddress(publicUrl)).text }));
  gives(find("address-form", HTMLFormElement), () => use(field.value));
  gives(find("phone", HTMLButtonElement), async () => {
    if (!(await confirmed(say("host.phone"), say("host.phone.help"), say("host.phone.show")))) return;
    await showCode(say("host.phone"), say("host.phone.help"), await drawHostCode(), "");
  });
}

/**
 * Shows a QR code or a link that holds a key.
 * @param {string} heading @param {string} help
 * @param {Response | undefined} picture An <img> could not send the key for it.
 * @param {string} url
 */
export async function showCode(heading, help, picture, url) {
  const code = picture ? new DOMParser().parseFromString(await picture.text(), "image/svg+xml").documentElement : "";
  setText(find("code-heading", HTMLElement), heading);
  setText(find("code-help", HTMLElement), help);
  setText(find("code-link", HTMLElement), url);
  find("host-code", HTMLElement).replaceChildren(code);
  openDialog(find("code-dialog", HTMLDialogElement));
}

/** @param {Addresses} answer @param {string} codePath @param {Address} [inCode] If the code holds more than the address. */
export function showAddress(answer, codePath, inCode = answer.address) {
  showJoinCode(find("join-code", HTMLImageElement), codePath, inCode);
  showAddressText(link, inCode);
  link.href = inCode.url;
  find("local-only", HTMLElement).hidden = !inCode.localOnly;
  find("phone", HTMLElement).hidden = inCode.localOnly;
  const latest = answer.addressIsSet ? answer.address.url : "";
  if (latest !== saved) field.value = saved = latest; // or else the host may be typing
  offerOthers(answer);
}

/** Offers this computer's other addresses, and one that was set for an earlier day. @param {Addresses} answer */
function offerOthers({ address, addresses, staleAddress }) {
  const others = addresses.filter(({ url, localOnly }) => url !== address.url && !localOnly).map((other) => [other.url, other.text, other.interface]);
  if (staleAddress) others.unshift([staleAddress, staleAddress, say("host.address.earlier")]);
  if (JSON.stringify(others) === offered) return;
  offered = JSON.stringify(others);
  find("other-addresses", HTMLElement).replaceChildren(...others.map(([url, text, note]) => {
    const button = element("button", {}, say("host.address.use", { address: text }), element("small", {}, note));
    gives(button, () => use(url));
    return button;
  }));
}
