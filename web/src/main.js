// The browser platform. It loads the module and connects it to the page; all of the game is in Go.

import { dropKeys, watchAddress } from "./address.js";
import { createAudio } from "./audio.js";
import { createControls } from "./controls.js";
import { find } from "./dom.js";
import { obeyParent, report } from "./embedding.js";
import { watchEnvironment } from "./environment.js";
import { canFullScreen, toggleFullScreen } from "./fullscreen.js";
import { createGamepad } from "./gamepad.js";
import { firstDevice, listenForInput } from "./input.js";
import { inTime, languageRequests, startLanguage } from "./language.js";
import { usePictures } from "./lettering.js";
import { loadModule } from "./load.js";
import { createLoop } from "./loop.js";
import { Module } from "./module.js";
import { Painter } from "./painter.js";
import { remoteRequests } from "./remote.js";
import { share, sharedAddress } from "./share.js";
import { keepSiteOffline, loadPictures, sendBrand } from "./site.js";
import { hideSplash, showFailure, showLoading } from "./splash.js";
import { storageRequests } from "./storage.js";

const language = startLanguage();
/** A big screen and a kiosk have the game in a frame, and tell it what to show. */
const stage = "screen" in document.documentElement.dataset ? frameElement : null;
const kioskKey = stage?.getAttribute("data-kiosk-key") ?? "";

async function main() {
  showLoading();
  const canvas = find("game", HTMLCanvasElement);
  const module = new Module(showFailure);
  const audio = createAudio(module);
  module.onSound = audio.play;
  module.requests = {
    ...storageRequests,
    ...remoteRequests(module),
    ...languageRequests(module),
    share: (fragment, code, message) => void share(module, fragment, code, message),
    sharedAddress,
    report,
    toggleFullScreen,
    kioskKey: () => kioskKey,
    showKiosk: (idle, closed, outcome, trouble) => void stage?.dispatchEvent(new CustomEvent("kiosk", { detail: { idle, closed, outcome, trouble } })),
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    unixSeconds: () => Math.floor(Date.now() / 1000),
    zoneMinutes: () => -new Date().getTimezoneOffset(),
  };
  const loading = loadModule(module.imports);
  audio.open(); // it can block for a tenth of a second, which is free while the module downloads
  const [instance, pictures] = await Promise.all([loading, loadPictures()]);
  module.attach(instance);
  usePictures(pictures);
  // The game does not wait long for its language: it starts in English, and changes when the file comes.
  if (!(await inTime(language))) void language.then((came) => came && module.send("language", came));

  const server = ["leaderboard", "contest"].find((mark) => mark in document.documentElement.dataset) ?? (kioskKey && "kiosk");
  const params = [...new URLSearchParams(location.search)].flat();
  sendBrand(module);
  module.send("start", firstDevice(), canFullScreen, server, ...params);

  const painter = new Painter(module, canvas);
  const controls = createControls(module, canvas);
  const gamepad = createGamepad(module, canvas, controls.inFlight);
  watchEnvironment(module, controls.inFlight);
  const linkKeepers = [watchAddress(module), obeyParent(module)];
  const loop = createLoop(module, painter, gamepad, controls.slide, (screen) => {
    audio.setGuided(screen.guided);
    for (const keep of linkKeepers) keep(screen.linked);
    dropKeys(screen.overruled);
    controls.show(screen);
  });
  listenForInput(module, canvas, controls.inFlight);
  loop.start();

  hideSplash();
  if (window === window.top && !document.querySelector("dialog")) canvas.focus();
  Object.defineProperty(window, "flappy", { value: Object.freeze({ state: () => module.state() }), enumerable: true });

  stage?.dispatchEvent(new CustomEvent("stage", { detail: module }));

  audio.prepare();
  keepSiteOffline();
}

main().catch((error) => inTime(language).then(() => showFailure(error)));
