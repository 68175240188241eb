// The script of an exported page, which ends by calling `playGame`, `playKeptGame` or `playWorld`.
import { createLeanWorld, createLiveGame, type GameFeature } from "@tagcade/core/lean";
import { formatDiagnostic, type GameDefinition, type Plugin, type WorldDefinition } from "@tagcade/model";
import type { PackedData, PageData } from "../export/page-data.js";
import { openKeeper } from "../kept/keeper.js";
import { localStore } from "../kept/local-store.js";
import { keeping } from "../play/keeping.js";
import type { Starter } from "../play/run.js";
import { gameStarter, worldStarter } from "../play/starters.js";
import { openView } from "./view.js";

/** They are passed in, so that a page that needs neither does not hold them. */
interface Extras {
  readonly load?: typeof importPlugins;
  readonly unpack?: (packed: PackedData) => Promise<PageData>;
}

const leanStarter = (features: readonly GameFeature[]): Starter<GameDefinition> =>
  gameStarter((definition, options) => createLiveGame(definition, features, options));

export function playGame(features: readonly GameFeature[], extras: Extras): void {
  playPage(leanStarter(features), extras);
}

export function playKeptGame(features: readonly GameFeature[], extras: Extras): void {
  playPage(
    keeping(leanStarter(features), (game, onFault) => openKeeper(game, localStore(game), onFault)),
    extras,
  );
}

export function playWorld(extras: Extras, wrap = (starter: Starter<WorldDefinition>) => starter): void {
  playPage(wrap(worldStarter(createLeanWorld)), extras);
}

function playPage<D extends GameDefinition | WorldDefinition>(starter: Starter<D>, { load, unpack }: Extras): void {
  const view = openView(starter);
  async function start(json: string): Promise<void> {
    const { definition, plugins }: PageData<D> = unpack ? await unpack(JSON.parse(json)) : JSON.parse(json);
    const [seed = 1] = crypto.getRandomValues(new Uint32Array(1));
    const run = view.start({ definition, seed }, load ? await load(plugins) : [], (diagnostic) => {
      // A warning is for the author, and would only cover a player's game.
      if (diagnostic.severity === "error") view.notices.pin(formatDiagnostic(diagnostic));
      else console.warn(formatDiagnostic(diagnostic));
    });
    // For the browser's console, and for tests of a page.
    Object.assign(window, { game: run?.played });
  }

  start(document.getElementById("data")?.textContent ?? "").catch(view.showCrash);
}

export const importPlugins = (modules: readonly string[]): Promise<Plugin[]> => Promise.all(modules.map(importPlugin));

async function importPlugin(code: string): Promise<Plugin> {
  try {
    return (await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`)).default;
  } catch (error) {
    // A browser quotes the URL, which is the whole module.
    throw new Error(`A plug-in cannot be loaded: ${String(error).replace(/data:text\/javascript\S*/, "its module")}`);
  }
}
