// The game itself, in a frame behind the page, flying whatever it is told to (internal/game/exhibit).

/** @typedef {{id: number, name: string, replay?: string, ticks?: number}} Run Without a replay, it flies the pilot's. */
/** @typedef {{moment: number, named: boolean, star?: boolean}} Pose */
/** @typedef {ReturnType<typeof openStage>} Stage */

export const TICKS_PER_SECOND = 120;
/** A flyer this many ticks behind the camera is near the left edge, in every game. */
export const FAR_BEHIND = 360;
/** How many flyers have room for their names. */
export const MOST_NAMED = 12;
/** How many are named among more flyers than that. */
export const NAMED_IN_A_CROWD = 5;

/**
 * The stage is empty until the game has loaded, which the rest of the page does not wait for.
 * @param {HTMLIFrameElement} frame
 */
export function openStage(frame) {
  /** @type {import("../../../src/module.js").Module | undefined} */
  let module;
  frame.src = "stage?lang=" + document.documentElement.lang;
  frame.addEventListener("stage", (event) => {
    module = /** @type {CustomEvent} */ (event).detail;
    frame.contentDocument?.getElementById("controls")?.style.setProperty("display", "none");
    frame.classList.add("open");
  });
  // Names keep clear of the corner that a header covers.
  let title = [0, 0];
  const headers = [...document.querySelectorAll("header")];
  const measure = new ResizeObserver(() => {
    title = [
      Math.max(...headers.map((header) => header.offsetLeft + header.offsetWidth)) / frame.offsetWidth,
      Math.max(...headers.map((header) => header.offsetTop + header.offsetHeight)) / frame.offsetHeight,
    ];
  });
  for (const header of headers) measure.observe(header);

  /** @type {Run[] | undefined} */
  let shown;
  let shownGame = "";
  return {
    /**
     * @param {string} game
     * @param {Run[]} runs The longest first. They are loaded again only if this is another array.
     * @param {number} camera
     * @param {Pose[]} poses
     */
    show(game, runs, camera, poses) {
      if (!module) return;
      if (runs !== shown || game !== shownGame) {
        module.sendAll(["exhibit", game, ...runs.flatMap(({ replay = "", ticks = 0, name, id }) => [replay, ticks, name, id])]);
      }
      [shown, shownGame] = [runs, game];
      module.sendAll(["pose", camera.toFixed(2), title[0].toFixed(3), title[1].toFixed(3), ...poses.flatMap(({ moment, named, star = false }) => [moment.toFixed(2), named, star])]);
    },
  };
}

/**
 * Returns a fraction that is far from those of the neighbouring ids.
 * @param {number} id
 */
export const scatter = (id) => (id * 0.618034) % 1;
