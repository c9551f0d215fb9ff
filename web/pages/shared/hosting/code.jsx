// The dialog that shows a QR code or a link which holds a key.

import { Cell, useCell } from "./cell.js";
import { Dialog } from "./dialog.jsx";

const shown = new Cell(/** @type {{heading: string, help: string, svg?: Element, link?: string} | undefined} */ (undefined));

/**
 * @param {object} code
 * @param {string} code.heading
 * @param {string} code.help
 * @param {Response} [code.picture] An img element could not send the key that it takes to fetch this.
 * @param {string} [code.link]
 */
export async function showCode({ picture, ...texts }) {
  shown.set({ ...texts, svg: picture && new DOMParser().parseFromString(await picture.text(), "image/svg+xml").documentElement });
}

export function CodeDialog() {
  const code = useCell(shown);
  if (!code) return null;
  const { heading, help, svg, link } = code;
  return (
    <Dialog heading={heading} onClose={() => shown.set(undefined)}>
      <p class="help">{help}</p>
      {svg && <div id="host-code" ref={(box) => box?.replaceChildren(svg)} />}
      <p id="code-link">{link}</p>
    </Dialog>
  );
}
