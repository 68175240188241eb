import type { Plugin } from "@tagcade/model";
import { type Keeper, keeping, type Run, startAnything } from "@tagcade/player/play";
import { openView } from "@tagcade/player/view";
import type { Refusal, Saved, Served } from "../play/messages.js";
import { connect } from "./connection.js";

/** How often the recording is sent, which is the most that a crashed browser loses. */
const SAVE_MILLISECONDS = 1000;

const flat = keeping(startAnything, keeperAtServer);
let inDepth: typeof flat | undefined;
const view = openView<Served["definition"]>((...given) => (inDepth ?? flat)(...given));
let served: Served | undefined;
let run: Run | undefined;
let savedFrame = -1;
/** The latest post of kept values. */
let saved = Promise.resolve();
/** Loads and posts run one after another, so that an older one never lands on a newer. */
let queue = Promise.resolve();

function enqueue(job: () => Promise<unknown> | undefined): void {
  queue = queue.then(async () => void (await job())).catch(view.showCrash);
}

async function post(path: string, value: unknown, keepalive = false): Promise<void> {
  // A command that has gone shows as a closed connection.
  if (connection.isOpen) await fetch(path, { method: "POST", body: JSON.stringify(value), keepalive }).catch(() => {});
}

function keeperAtServer(): Keeper {
  const { version = 0, kept = {} } = served ?? {};
  return {
    read: () => kept,
    // It does not wait its turn, since the page may be closing.
    save: (values) => (saved = post("kept", { version, values } satisfies Saved, true)),
  };
}

function showStatus(): void {
  if (!served) return;
  const about = [served.replay ? "replay" : `seed ${served.seed}`, ...(served.record ? ["recording"] : [])];
  view.showStatus(connection.isOpen ? about.join(" · ") : "Tagcade is not running");
}

/** Gives nothing if one fails, which the server then reports here and in its terminal. */
async function importPlugins({ plugins: count, version }: Served): Promise<Plugin[] | undefined> {
  const plugins: Plugin[] = [];
  try {
    // A page keeps a module for ever under its URL, so each load has its own.
    while (plugins.length < count)
      plugins.push((await import(`${location.origin}/plugins/${plugins.length}.mjs?${version}`)).default);
    return plugins;
  } catch (error) {
    await post("refusal", { plugin: plugins.length, reason: String(error) } satisfies Refusal);
    return undefined;
  }
}

async function load(version: number): Promise<void> {
  if (served?.version === version) return;
  const next: Served = await (await fetch("game.json")).json();
  const plugins = await importPlugins(next);
  if (!plugins) return;
  if (next.isInDepth && !inDepth) {
    const depth: typeof import("./depth.js") = await import(`${location.origin}/depth.js`);
    inDepth = depth.inDepth(flat);
  }
  served = next;
  savedFrame = -1;
  showStatus();
  run = view.start(next, plugins, (diagnostic) => enqueue(() => post("fault", diagnostic)));
}

function save(): Promise<unknown> | undefined {
  if (!connection.isOpen || !run?.recorder || !served?.record || run.played.frame === savedFrame) return undefined;
  savedFrame = run.played.frame;
  return post("recording", run.recorder.soFar());
}

async function quit(): Promise<void> {
  view.stop();
  clearInterval(saving);
  await saved;
  if (run?.recorder && served?.record) await post("recording", run.recorder.finish());
  run = undefined;
  served = undefined;
  connection.hangUp();
  view.showStatus("");
  view.notices.pin("Tagcade has stopped. You can close this page.");
}

const connection = connect({
  onMessage(message) {
    if (message.type === "game") enqueue(() => load(message.version));
    else if (message.type === "quit") enqueue(quit);
    else view.notices[message.type](message.text);
  },
  onChange: showStatus,
});

const saving = setInterval(() => enqueue(save), SAVE_MILLISECONDS);
document.addEventListener("visibilitychange", () => {
  // A closing page cannot wait for a fetch. A beacon has a size limit, past which the last timed save stands.
  if (document.hidden && connection.isOpen && run?.recorder && served?.record)
    navigator.sendBeacon("recording", JSON.stringify(run.recorder.soFar()));
});
