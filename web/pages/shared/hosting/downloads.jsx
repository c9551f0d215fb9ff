// The buttons that download results.

import { element } from "../../../src/dom.js";
import { say } from "../words.js";
import { Button } from "./controls.jsx";
import { EXPORT_FORMATS } from "../../../types/constants.js";

const LONGEST_DOWNLOAD_MS = 60_000;

/**
 * A plain link could not send the key, so each button fetches its file and then saves it.
 * @param {object} props
 * @param {string} props.name Of the file, without its extension.
 * @param {(format: typeof EXPORT_FORMATS[number], timeoutMs: number) => Promise<Response>} props.fetchFile
 */
export function Downloads({ name, fetchFile }) {
  /** @param {typeof EXPORT_FORMATS[number]} format */
  async function download(format) {
    const response = await fetchFile(format, LONGEST_DOWNLOAD_MS);
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: `${name}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), LONGEST_DOWNLOAD_MS);
  }

  return (
    <div class="pair">
      {EXPORT_FORMATS.map((format) => <Button data-format={format} order={() => download(format)}>{say("host.export." + format)}</Button>)}
    </div>
  );
}
