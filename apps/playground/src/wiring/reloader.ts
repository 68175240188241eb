import { load, takeBuild } from "../loading/loader.js";
import { importPlugins } from "../project/plugins.js";
import type { Project } from "../project/project.js";
import type { EditorPane } from "./editor-pane.js";
import type { GamePane } from "./game-pane.js";

/** Starting a game of more objects or joints than this takes the page's thread for long enough to be felt. */
const LARGE = 5000;
/** So it waits until the keys have rested for this long, or for so many times what its last start took. */
const REST_MILLISECONDS = 1500;
const REST_TIMES_COST = 3;

/** Moments that the benchmark and a browser's profiler read. Only the last of each is kept. */
function mark(name: "edited" | "loading" | "checked" | "loaded"): void {
  performance.clearMarks(name);
  performance.mark(name);
}

/** Loads the open project in the worker, one version at a time and only the latest, and starts what loads. */
export class Reloader {
  readonly #editorPane: EditorPane;
  readonly #gamePane: GamePane;
  #queue: Promise<unknown> = Promise.resolve();
  #loaded: Project | undefined;
  /** The version that someone is waiting for. */
  #hurried: Project | undefined;
  #wake = (): void => {};
  #editedAt = 0;
  #cost = 0;

  constructor(editorPane: EditorPane, gamePane: GamePane) {
    this.#editorPane = editorPane;
    this.#gamePane = gamePane;
    // Until one is opened, there is nothing to load.
    this.#loaded = editorPane.project;
  }

  /** A large game stands still from an edit until its next version starts, since its frames would be felt too. */
  noteEdit(): void {
    mark("edited");
    this.#editedAt = performance.now();
    this.#gamePane.player.hold(this.#isLarge());
    this.#wake();
  }

  /** Resolves when the project has been reported on and has started, or has been edited again. */
  reload(isHurried: boolean): Promise<void> {
    if (isHurried) {
      this.#hurried = this.#editorPane.project;
      this.#wake();
    }
    const done = this.#queue.then(() => this.#load());
    this.#queue = done.catch(() => {});
    return done;
  }

  #isLarge(): boolean {
    const definition = this.#gamePane.player.build?.definition;
    return (definition?.kind === "game" ? definition.objects : (definition?.parts ?? [])).length > LARGE;
  }

  async #load(): Promise<void> {
    const { project } = this.#editorPane;
    const isStale = (): boolean => project !== this.#editorPane.project;
    if (project === this.#loaded) return;
    this.#loaded = project;
    mark("loading");
    try {
      const [findings, plugins] = await Promise.all([load(project), importPlugins(project.plugins)]);
      if (isStale()) return;
      this.#editorPane.plugins = plugins;
      // First, since playing may add faults of its own.
      this.#editorPane.report(findings);
      mark("checked");
      if (!findings.hasFailed) await this.#start(project, isStale);
      mark("loaded");
    } finally {
      if (!isStale()) this.#gamePane.player.hold(false);
    }
  }

  async #start(project: Project, isStale: () => boolean): Promise<void> {
    if (this.#isLarge() && this.#hurried !== project) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        setTimeout(
          resolve,
          this.#editedAt + Math.max(REST_MILLISECONDS, REST_TIMES_COST * this.#cost) - performance.now(),
        );
      });
    }
    const began = performance.now();
    const build = isStale() ? undefined : await takeBuild(project, this.#gamePane.player.build);
    if (!build || isStale()) return;
    this.#gamePane.show(build);
    this.#cost = performance.now() - began;
  }
}
