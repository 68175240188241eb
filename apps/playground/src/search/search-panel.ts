import type { Replay } from "@tagcade/core";
import type { Progress } from "@tagcade/explore";
import { byId, make, setText } from "../page/dom.js";
import type { Build } from "../project/load.js";
import type { SearchReport, SearchRequest } from "./messages.js";

const SECONDS = 120;
/** The format has no notion of winning, so the first goal is a guess from the states' names. */
const WINNING = /^(?:.*[^a-z])?(?:you)?(?:won|wins?|winner|victory|success|cleared|complete)/i;

const count = (value: number): string => value.toLocaleString("en");

/** "Can it be won?": runs one search at a time, in a worker, and hands over the replay that it finds. */
export class SearchPanel {
  readonly #goal = byId<HTMLSelectElement>("goal");
  readonly #onFound: (replay: Replay) => void;
  #request: Omit<SearchRequest, "reach"> | undefined;
  #worker: Worker | undefined;

  constructor(onFound: (replay: Replay) => void) {
    this.#onFound = onFound;
    byId("search").addEventListener("click", () => this.#start());
    this.#goal.addEventListener("change", () => this.#start());
    byId("stop-search").addEventListener("click", () => (this.#worker ? this.#end("Stopped.") : this.close()));
  }

  /** What a search says is of one build, so another ends it. */
  follow({ definition, project }: Build, seed: number): void {
    if (this.#request?.definition === definition && this.#request.seed === seed) return;
    if (this.#worker) this.#end("Stopped, since the game has changed.");
    else this.close();
    if (definition.kind !== "game") return;
    this.#request = { definition, plugins: project.plugins, seed, seconds: SECONDS };
    const names = definition.states.map(({ name }) => name);
    const goal = names.find((name) => name === this.#goal.value) ?? names.find((name) => WINNING.test(name));
    this.#goal.replaceChildren(...names.map((name) => make("option", { value: name }, name)));
    this.#goal.value = goal ?? names.at(-1) ?? "";
  }

  /** Forgets the game and its goal. */
  clear(): void {
    this.close();
    this.#goal.replaceChildren();
    this.#request = undefined;
  }

  close(): void {
    this.#end("");
    if (byId("search-panel").contains(document.activeElement)) byId("search").focus();
    byId("search-panel").hidden = true;
  }

  #start(): void {
    if (!this.#request) return;
    const reach = this.#goal.value;
    this.#end("Searching…");
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<SearchReport>) => this.#worker === worker && this.#hear(data, reach);
    worker.onerror = () => this.#end("The search could not be started.");
    worker.postMessage({ ...this.#request, reach } satisfies SearchRequest);
    byId("search-panel").hidden = false;
    Object.assign(byId("search-progress"), { hidden: false, max: SECONDS, value: 0 });
    setText(byId("search-detail"), "");
    setText(byId("stop-search"), "Stop");
  }

  #hear(news: SearchReport, reach: string): void {
    if (news.type === "failure") this.#end(`The search failed: ${news.message}`);
    else this.#showProgress(news.progress);
    if (news.type !== "result") return;
    const goal = news.progress.states.find(({ name }) => name === reach);
    if (goal?.reached) {
      this.#end(`Yes, in ${count(goal.frame)} frames.`);
      this.#onFound(goal.replay);
    } else this.#end(`No way was found in ${SECONDS} seconds. There may still be one.`);
  }

  #showProgress({ steps, seconds, states }: Progress): void {
    const reached = states.filter((state) => state.reached).map(({ name }) => name);
    byId<HTMLProgressElement>("search-progress").value = seconds;
    setText(byId("search-detail"), `${count(steps)} frames tried · reached ${reached.join(", ")}`);
  }

  #end(verdict: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    byId("search-progress").hidden = true;
    setText(byId("verdict"), verdict);
    setText(byId("stop-search"), "Close");
  }
}
