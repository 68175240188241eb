import type { Replay } from "@tagcade/core";
import type { Exploration, Progress } from "@tagcade/explore";
import type { Build } from "../loading/build.js";
import { byId, setText } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { counted, grouped } from "../page/wording.js";
import { Aim } from "./aim.js";
import type { SearchReport, SearchRequest } from "./messages.js";

const SECONDS = 120;
/** Of a longer way, each state is named once. */
const MOST_CHANGES = 6;

/** "Can it be won?": runs one search at a time, in a worker, and offers the run that it finds. */
export class SearchPanel {
  readonly #aim = new Aim(() => this.#start());
  #request: Omit<SearchRequest, "reach" | "avoid"> | undefined;
  #worker: Worker | undefined;
  #found: Replay | undefined;

  /** `settle` brings the game on show up to date with the text. */
  constructor(settle: () => Promise<void>, onWatch: (replay: Replay) => void) {
    byId("search").addEventListener("click", () => attempt(() => settle().then(() => this.#start())));
    byId("watch").addEventListener("click", () => this.#found && onWatch(this.#found));
    byId("stop-search").addEventListener("click", () => (this.#worker ? this.#end("Stopped.") : this.#close()));
  }

  /** What a search says is of one build, so another ends it. The keys that it found can still be watched. */
  follow({ definition, project }: Build, seed: number): void {
    if (definition.kind !== "game") {
      this.clear();
      return;
    }
    const isSameGame = this.#request?.definition === definition;
    if (isSameGame && this.#request?.seed === seed) return;
    this.#request = { definition, plugins: project.plugins, seed, seconds: SECONDS };
    this.#aim.follow(definition.states.map(({ name }) => name));
    if (this.#worker) this.#end("Stopped, since the game has changed.");
    else if (!this.#found) this.#close();
    else if (!isSameGame) this.#end("Found before your last edit, so it may end otherwise now.");
  }

  /** Forgets the game and its goal. */
  clear(): void {
    this.#close();
    this.#aim.clear();
    this.#request = undefined;
  }

  #close(): void {
    this.#offer(undefined);
    this.#end("");
    if (byId("search-panel").contains(document.activeElement)) byId("search").focus();
    byId("search-panel").hidden = true;
  }

  #start(): void {
    if (!this.#request) return;
    const { reach, avoid } = this.#aim;
    this.#offer(undefined);
    byId("search-panel").hidden = false;
    setText(byId("search-detail"), reach ? "" : "Choose the state to reach, or add one called won.");
    this.#end(reach ? "Searching…" : "No state of this game is named like a win.");
    if (!reach) return;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: "search" });
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<SearchReport>) => this.#worker === worker && this.#hear(data, reach);
    worker.onerror = () => this.#end("The search could not be started.");
    worker.postMessage({ ...this.#request, reach, avoid } satisfies SearchRequest);
    Object.assign(byId("search-progress"), { hidden: false, max: SECONDS, value: 0 });
    setText(byId("stop-search"), "Stop");
  }

  #hear(news: SearchReport, reach: string): void {
    if (news.type === "failure") this.#end(`The search failed: ${news.message}`);
    else this.#showProgress(news.progress);
    if (news.type === "result") this.#conclude(news.progress, reach);
  }

  #conclude({ states }: Exploration, reach: string): void {
    const goal = states.find(({ name }) => name === reach);
    if (!goal?.reached) {
      this.#end(`No way to "${reach}" was found in ${SECONDS} seconds. There may still be one.`);
      return;
    }
    const { frame, through, replay } = goal;
    const way = through.length > MOST_CHANGES ? [...new Set(through)].join(", ") : through.join(" → ");
    this.#end(`It reached "${reach}" in ${counted(frame, "frame")}.`);
    setText(byId("search-detail"), way ? `Through ${way}` : "That is where the game starts");
    this.#offer(replay);
  }

  #offer(replay: Replay | undefined): void {
    this.#found = replay;
    byId("watch").hidden = !replay;
  }

  #showProgress({ steps, seconds, states }: Progress): void {
    const reached = states.filter((state) => state.reached).map(({ name }) => name);
    byId<HTMLProgressElement>("search-progress").value = seconds;
    setText(byId("search-detail"), `${grouped(steps)} frames tried · reached ${reached.join(", ")}`);
  }

  #end(verdict: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    byId("search-progress").hidden = true;
    setText(byId("verdict"), verdict);
    setText(byId("stop-search"), "Close");
  }
}
