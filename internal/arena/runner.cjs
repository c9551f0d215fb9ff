// Imports a bot and answers for it. language.go and conversation.go describe what it is given and what it says.

const { readFileSync, realpathSync } = require("node:fs");
const { Module } = require("node:module");
const { basename, dirname, sep } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");

const [given, seed, watched, , port] = process.argv.splice(2);
const path = realpathSync(given);
const folder = dirname(path) + sep;
// A script that looks for the main program finds the bot's folder, but not the bot. So its main block does not run.
process.argv[1] = module.filename = folder + "flappy-arena";
module.path = dirname(path);
/** The place of an error that has no other. */
let home = basename(path) + ":1";

const arena = require("node:net").connect({ host: "127.0.0.1", port: Number(port), noDelay: true }, () => main().catch(report));
const say = (text) => arena.write(`\x1e${text.slice(0, 500).replace(/[\r\n]+/g, " ")}\n`);
const report = (error) => say(`!${place(error?.stack) ?? home}\t${error}`);

/** Returns the first place in a stack trace that is the bot's own, and not a library's. */
function place(stack) {
  const lines = String(stack).replace(/file:\/\/\S+?(?=:\d)/g, (url) => fileURLToPath(url)).split("\n");
  return lines.map((line) => line.split(folder)[1]?.match(/^.+?:\d+/)?.[0]).find((found) => found && !found.includes("node_modules"));
}

// Math.random takes no seed. This is a Weyl sequence through MurmurHash3's finalizer.
let state = Math.imul(Number(seed) + 1, 0x2545f491);
Math.random = () => {
  let x = (state = (state + 0x9e3779b9) | 0);
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
};

/** Only a debugger in another thread can interrupt an endless loop, to ask where it is. */
function watch() {
  process[Symbol.for("where")] = () => say("@" + (place(new Error().stack) ?? home));
  const keepAsking = `const session = new (require("node:inspector").Session)();
    session.connectToMainThread();
    setInterval(() => session.post("Runtime.evaluate", { expression: 'process[Symbol.for("where")]()' }), 100);`;
  return new Promise((resolve) => new (require("node:worker_threads").Worker)(keepAsking, { eval: true }).on("online", resolve));
}

/**
 * A bot need not export its function, so a way to reach it is added as Node loads the file. That goes before the
 * first statement, since a script may return early, but after a "use strict", which counts only at the top.
 */
const reveal = (source) => source.replace(/^(#!.*|\s|\/\/.*|\/\*[^]*?\*\/|["']use strict["'])*/,
  '$&;globalThis[Symbol.for("flap")] = () => typeof flap === "function" ? flap : undefined;');

async function load() {
  const compile = Module.prototype._compile;
  Module.prototype._compile = function (source, file, ...rest) {
    return compile.call(this, file === path ? reveal(source) : source, file, ...rest);
  };
  try {
    return require(path);
  } catch (error) {
    if (!/^ERR_REQUIRE_(ESM|ASYNC)/.test(error?.code) && !/^SyntaxError.*\b(import|export|await)\b/.test(error)) throw error;
  }
  // It is a module that require cannot load: it has a top-level await, or this Node is older than 20.19.
  const hook = `export const load = async (url, context, next) => url !== ${JSON.stringify(pathToFileURL(path))} ? next(url) :
    { format: "module", source: (${reveal})(String((await next(url, { format: "module" })).source)) };`;
  Module.register("data:text/javascript," + encodeURIComponent(hook));
  return import(pathToFileURL(path).href);
}

/** Node tells the line of a module's syntax error only by printing it. */
function locateSyntaxError(error) {
  const check = (type) => require("node:child_process").spawnSync(process.execPath, ["--check", "--input-type=" + type], { input: readFileSync(path) });
  const lines = error instanceof SyntaxError ? ["commonjs", "module"].map((type) => Number(/\[stdin\]:(\d+)/.exec(check(type).stderr)?.[1])) : [NaN];
  if (lines.every(Boolean)) error.stack = `${path}:${Math.max(...lines)}`; // the right kind of file reads further
  throw error;
}

/** JavaScript would give undefined for a misspelt field, and the bot would just never flap. */
const STRICT = new Proxy({}, {
  get(plain, key) {
    if (typeof key === "symbol" || key in plain || key === "toJSON") return plain[key];
    throw new TypeError(`the bird has no ${key}; it has y, vy, dx, above, below, then`);
  },
});

async function main() {
  arena.write(process.env.FLAPPY_RUN);
  process.on("uncaughtExceptionMonitor", (error) => process.listenerCount("uncaughtException") || report(error));
  process.on("exit", () => report(new Error("process.exit was called")));
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true); // or the last lines are lost
  if (watched === "true") await watch();

  const exported = await load().catch(locateSyntaxError);
  const owner = [exported, exported?.default].find((object) => object?.flap); // a method needs it as its `this`
  const flap = globalThis[Symbol.for("flap")]?.() ?? owner?.flap ?? exported?.default ?? exported;
  if (typeof flap !== "function") throw new ReferenceError("there is no function named flap: start with `function flap(bird) {`");
  const source = readFileSync(path, "utf8");
  home = `${basename(path)}:${source.slice(0, Math.max(0, source.indexOf(String(flap)))).split("\n").length}`;
  say("+" + home);

  const answer = async (question) => {
    const flaps = (await flap.call(owner, Object.setPrototypeOf(JSON.parse(question), STRICT))) ?? false;
    if (![true, false, 1, 0].includes(flaps)) throw new TypeError(`flap returned ${require("node:util").inspect(flaps).slice(0, 40)}, not true or false`);
    arena.write(flaps ? "\x1e1\n" : "\x1e0\n");
  };
  require("node:readline").createInterface(arena).on("line", (question) => answer(question).catch(report));
}
