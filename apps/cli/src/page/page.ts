import type { Plugin } from "@tagcade/model";
import { createCanvasInput, createCanvasRenderer, createWebAudio } from "@tagcade/renderer-canvas";
import type { Refusal, Served, ServerMessage } from "../play/messages.js";
import { createNotices } from "../play/notices.js";
import { startTake, type Take } from "../play/take.js";
import { canvas, showGame, showKeys, showNotice, showShape, showStatus } from "./view.js";

/** How often the recording is sent, which is the most that a crashed browser loses. */
const SAVE_MILLISECONDS = 1000;
const KEYS_MILLISECONDS = 100;

const devices = { renderer: createCanvasRenderer(canvas), input: createCanvasInput(canvas), audio: createWebAudio() };
const notices = createNotices(showNotice);
let served: Served | undefined;
let take: Take | undefined;
let savedFrame = -1;
/** Loads and posts run one after another, so that an older one never lands on a newer. */
let queue = Promise.resolve();

function enqueue(job: () => Promise<unknown> | undefined): void {
  queue = queue.then(async () => void (await job())).catch(crash);
}

function crash(error: unknown): void {
  notices.pin(error instanceof Error ? error.message : String(error));
}

function post(path: string, value: unknown): Promise<unknown> {
  return fetch(path, { method: "POST", body: JSON.stringify(value) }).catch(() => showStatus("Tagcade is not running"));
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
  take?.stop();
  served = next;
  savedFrame = -1;
  showGame(next);
  take = startTake(next, {
    devices,
    plugins,
    onFault: (diagnostic) => enqueue(() => post("fault", diagnostic)),
    onCrash: crash,
    onNews: notices.flash,
  });
  if (take) showShape(take.played.draw());
}

function save(): Promise<unknown> | undefined {
  if (!take?.recorder || !served?.record || take.played.frame === savedFrame) return undefined;
  savedFrame = take.played.frame;
  return post("recording", take.recorder.soFar());
}

async function quit(): Promise<void> {
  take?.stop();
  clearInterval(saving);
  if (take?.recorder && served?.record) await post("recording", take.recorder.finish());
  take = undefined;
  events.close();
  showStatus("");
  notices.pin("Tagcade has stopped. You can close this page.");
}

const events = new EventSource("events");
events.addEventListener("message", ({ data }) => {
  const message: ServerMessage = JSON.parse(data);
  if (message.type === "game") enqueue(() => load(message.version));
  else if (message.type === "quit") enqueue(quit);
  else notices[message.type](message.text);
});

const saving = setInterval(() => enqueue(save), SAVE_MILLISECONDS);
setInterval(() => showKeys(take?.played.keys ?? []), KEYS_MILLISECONDS);
document.addEventListener("visibilitychange", () => {
  // A closing page cannot wait for a fetch. A beacon has a size limit, past which the last timed save stands.
  if (document.hidden && take?.recorder && served?.record)
    navigator.sendBeacon("recording", JSON.stringify(take.recorder.soFar()));
});
