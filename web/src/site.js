// What the page says of its site: the brand, and where the languages are.

import { find } from "./dom.js";
import { download, lostConnection } from "./load.js";
import { keepOffline, startWorker } from "./offline.js";
import { unpack } from "./unpack.js";

/** @typedef {{Width: number, Height: number}} Picture */

/**
 * What a brand leaves out is "", 0 or empty. internal/publish/site/page.go writes this.
 * @type {{
 *   title: string, game: string, language: string, url: string,
 *   look: {
 *     Title: string, Sky: number, Pipes: number, Ground: number, Accent: number,
 *     Flyer: Picture, Logo: Picture, LaterFrames: number, LoopMillis: number,
 *     Obstacle: Picture, Hollow: boolean, Background: Picture, Mottled: boolean, Soil: Picture, Tufts: number,
 *   },
 *   pictures: string[], sounds: {source: string, numbers: number[]}[],
 *   text: Record<string, string>, languages: Record<string, string>,
 * }}
 */
export const site = JSON.parse(find("site", HTMLScriptElement).text);

const isSingleFile = find("module", HTMLElement) instanceof HTMLScriptElement;

/**
 * Returns the text of a language's file.
 * @param {string} code One of site.languages.
 */
export async function loadLanguage(code) {
  return (await loadExtra(site.languages[code])).text();
}

/**
 * Returns a file that the game can start without: a language or a sound.
 * @param {string} source Its address or, in the single file, its packed content.
 */
export async function loadExtra(source) {
  if (isSingleFile) return new Response(unpack(source));
  const content = await (await download(source)).blob();
  keepOffline([source]);
  return new Response(content);
}

/**
 * Gives the module the brand's look, before the game starts.
 * @param {import("./module.js").Module} module
 */
export function sendBrand(module) {
  const { Title, Sky, Pipes, Ground, Accent, Flyer, Logo, LaterFrames, LoopMillis, Obstacle, Hollow, Background, Mottled, Soil, Tufts } = site.look;
  module.send(
    "brand", site.game, Title, Sky, Pipes, Ground, Accent, Flyer.Width, Flyer.Height, Logo.Width, Logo.Height, LaterFrames, LoopMillis,
    Obstacle.Width, Obstacle.Height, Hollow, Background.Width, Background.Height, Mottled, Soil.Width, Soil.Height, Tufts,
  );
}

/** Returns the brand's pictures in the order of gfx.Picture. The first two are in the splash, and site.pictures has the rest. */
export function loadPictures() {
  const inSplash = ["flyer", "logo"].map((id) => document.getElementById(id)?.getAttribute("href"));
  return Promise.all([...inSplash, ...site.pictures].map(loadPicture));
}

/** @param {string | null | undefined} address */
async function loadPicture(address) {
  if (!address) return undefined;
  const picture = new Image();
  picture.src = address;
  await picture.decode().catch(lostConnection);
  return picture;
}

/** A visit fetches one language. An installed app is expected to have them all. */
export function keepSiteOffline() {
  if (isSingleFile) return;
  const keepLanguages = () => keepOffline(Object.values(site.languages));
  addEventListener("appinstalled", keepLanguages);
  if (matchMedia("(display-mode: standalone)").matches) keepLanguages();
  startWorker();
}
