// The page's side of internal/base/letters. The browser already has Unicode's tables, so the module brings none.

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Where a letter follows a mark or a joiner. Browsers join Indic consonants there into one character, by a rule
 * newer than the server's, which counts each. The two exceptions are Thai and Lao vowels, which always join.
 */
const BETWEEN_CONSONANTS = /(?<=\p{M}|\u200d)(?![\u0e33\u0eb3])(?=\p{Lo})/u;

/** @type {Intl.Segmenter | undefined} Made when first needed, which in most visits is never. */
let segmenter;

/** @param {string} text Yields its characters, as a reader counts them. */
export function* characters(text) {
  segmenter ??= new Intl.Segmenter("en");
  for (const { segment } of segmenter.segment(text)) yield* segment.split(BETWEEN_CONSONANTS);
}

/**
 * JavaScript has no case folding. Going through capitals comes to the same: ẞ, ß and SS all become ss.
 * @param {string} char
 */
function foldCase(char) {
  if (char === "ı") return char; // Turkish's dotless i is a letter of its own
  const lower = char.toLowerCase();
  if (/\p{Script=Cherokee}/u.test(char)) return char === lower ? char.toUpperCase() : lower; // Go's library swaps these
  return lower.toUpperCase().toLowerCase();
}

/** @param {string} text */
function fold(text) {
  let folded = "";
  for (const char of text) {
    for (const part of char.normalize("NFKC")) folded += foldCase(part);
  }
  return folded.normalize("NFKD");
}

/**
 * Returns the module's imports, which internal/base/letters/page.go describes.
 * @param {() => ArrayBuffer} memory
 */
export function textImports(memory) {
  /** @type {(address: number, size: number) => string} */
  const read = (address, size) => decoder.decode(new Uint8Array(memory(), address, size));

  /** @type {Record<string, (...numbers: number[]) => number>} */
  const calls = {
    fold: (address, size, into, room) => {
      const folded = encoder.encode(fold(read(address, size)));
      if (folded.length <= room) new Uint8Array(memory()).set(folded, into);
      return folded.length;
    },
    firstSize: (address, size) => {
      const [first = ""] = characters(read(address, size));
      return encoder.encode(first).length;
    },
  };
  return calls;
}
