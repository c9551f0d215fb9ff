// <flappy-game>: the game in a frame on another page. This runs in that page. See docs/embedding.md.

const TAG = "flappy-game";
const PARAMETERS = ["game", "lang", "seed", "daily", "together"];
const ATTRIBUTES = ["src", ...PARAMETERS];
const EVENTS = ["ready", "start", "score", "gameover"];
/** Runs or records, and not the page's own "#rules" or "#main". */
const LINK = /^#[rm](=|%3d)/i;
/** With less of the game in view, a player cannot be flying it. */
const LEAST_IN_VIEW = 0.3;

// An empty canvas gives the element a size to fall back on where its container has none: like a
// picture, it has a width and a shape of its own, and shrinks to fit. 85svh leaves room to scroll past.
const OWN_SIZE = { width: 480, height: 640 };
const STYLE = `:host{display:block;position:relative;width:100%;height:100%;overflow:hidden}
:host([hidden]){display:none}
canvas{display:block;width:100%;max-height:85svh;visibility:hidden}
iframe{position:absolute;inset:0;width:100%;height:100%;border:0}`;

// A module has no currentScript, and a plain script may not mention import.meta. A stack trace names either.
const ownAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || new Error().stack?.match(/\w+:\/\/\S+/)?.[0];
const site = new URL(".", ownAddress ?? location.href);

class FlappyGame extends HTMLElement {
  static observedAttributes = [...ATTRIBUTES, "title"];

  root = this.attachShadow({ mode: "open" });
  /** The game's frame, while the element is in a page. @type {HTMLIFrameElement | undefined} */
  frame;
  /** What the game calls itself, once it is ready. */
  gameTitle = "";
  /** The owner's last word on sound, which each new frame is told. @type {"mute" | "unmute" | undefined} */
  sound;
  /** Sends the game a message, once it is ready. @type {((message: object) => void) | undefined} */
  tell;
  /** Undoes start. */
  stop = () => {};

  // Frameworks add an element and set its attributes in any order, so the work waits until they have finished.
  connectedCallback() { queueMicrotask(() => this.update()); }
  attributeChangedCallback() { this.connectedCallback(); }
  disconnectedCallback() { this.stop(); }
  /** With this present, moveBefore keeps the game running. */
  connectedMoveCallback() {}

  pause() { this.tell?.({ type: "pause" }); }
  mute() { this.sound = "mute"; this.tell?.({ type: "mute" }); }
  unmute() { this.sound = "unmute"; this.tell?.({ type: "unmute" }); }

  /** Starts the game that the attributes ask for, unless it is running already. */
  update() {
    if (!this.isConnected) return;
    const address = new URL(this.getAttribute("src") || site, document.baseURI);
    for (const name of PARAMETERS) {
      const value = this.getAttribute(name);
      if (value !== null) address.searchParams.set(name, value);
    }
    if (this.frame?.src !== address.href) this.start(address);
    this.frame?.setAttribute("title", this.title || this.gameTitle || "Game");
  }

  /** @param {URL} address */
  start(address) {
    this.stop();
    // A style sheet made in a script is allowed by any Content-Security-Policy.
    this.root.adoptedStyleSheets = [new CSSStyleSheet()];
    this.root.adoptedStyleSheets[0].replaceSync(STYLE);

    // Changing the address while the frame loads can lose the change, so links go by message.
    const frame = (this.frame = Object.assign(document.createElement("iframe"), { src: address, allow: "fullscreen; gamepad; clipboard-write; web-share" }));
    this.root.replaceChildren(Object.assign(document.createElement("canvas"), OWN_SIZE), frame);

    const listening = new AbortController();
    addEventListener("hashchange", () => this.passLink(), listening);
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== frame.contentWindow || origin !== address.origin || data?.source !== "flappy") return;
      if (data.type === "ready") {
        this.tell = (message) => frame.contentWindow?.postMessage({ target: "flappy", ...message }, origin);
        if (this.sound) this.tell({ type: this.sound });
        this.gameTitle = data.title;
        this.update();
        this.passLink();
      }
      if (data.type === "left" && data.link === location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
      if (EVENTS.includes(data.type)) this.dispatchEvent(new CustomEvent(data.type, { detail: data, bubbles: true }));
    }, listening);

    const view = new IntersectionObserver((changes) => changes.some((change) => change.intersectionRatio < LEAST_IN_VIEW) && this.pause(), { threshold: LEAST_IN_VIEW });
    view.observe(this);

    this.stop = () => {
      listening.abort();
      view.disconnect();
      frame.remove();
      this.frame = this.tell = undefined;
    };
    this.passLink();
  }

  /** Of several games on a page, the first that shows takes the link. */
  passLink() {
    const first = [...document.querySelectorAll(TAG)].find((game) => game.getClientRects().length > 0) ?? this;
    if (first !== this || !LINK.test(location.hash)) return;
    this.scrollIntoView({ block: "center" });
    this.tell?.({ type: "open", link: location.hash });
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, FlappyGame);
