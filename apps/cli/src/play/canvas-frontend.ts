import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type Diagnostic, markControls } from "@tagcade/model";
import { type Keeper, keptOf, openKeeper, type Recorded, withoutModels } from "@tagcade/player/play";
import { installed } from "../files/installed.js";
import { keptFilesWritten, stateStore } from "../files/kept-files.js";
import { checkReplay } from "../files/replay-file.js";
import { quoteDiagnostics, type Sources } from "../output/diagnostics.js";
import { jsonLine } from "../output/json.js";
import type { PluginFile } from "../plugins/import-plugins.js";
import { createClients } from "./clients.js";
import type { Frontend, FrontendOptions } from "./frontend.js";
import { type Route, serveLocally } from "./local-server.js";
import type { Refusal, Saved, Served } from "./messages.js";

const ONE_FILE =
  "A page is given that one file, so it can import nothing and has none of Node. Bundle it, or play in the terminal.";

/**
 * Serves a page that plays the game. The game runs there, and the page posts back its faults, its recording and its kept values.
 * Those go to the state folder, since a browser has another local storage for each port.
 */
export async function openCanvasFrontend(
  { onRecording, onFatal, onCrash }: FrontendOptions,
  port: number,
  isInDepth: boolean,
): Promise<Frontend> {
  let served: Served | undefined;
  let sources: Sources = new Map();
  let pluginFiles: readonly PluginFile[] = [];
  let keeper: Keeper | undefined;
  let notice = "";
  let hasInput = false;
  const clients = createClients(() => [
    ...(served ? [{ type: "game", version: served.version } as const] : []),
    { type: "pin", text: notice },
  ]);
  const { send } = clients;

  function tell(type: "pin" | "flash", text: string): void {
    console.error(text.split("\n").map(markControls).join("\n"));
    send({ type, text });
  }

  const game: Route = (response) => {
    if (!served) throw new Error("No game is on yet.");
    const { definition, ...rest } = { ...served, kept: keeper?.read() };
    response.writeHead(200, { "Content-Type": "application/json" });
    const pieces = [`${JSON.stringify(rest).slice(0, -1)},"definition":`, ...jsonLine(definition), "}"];
    return pipeline(Readable.from(pieces), response);
  };

  const recording: Route = async (_, body) => {
    if (!served || "parts" in served.definition || !onRecording) throw new Error("Nothing is being recorded.");
    const { replay, hash }: Recorded = JSON.parse(body);
    checkReplay(
      replay,
      served.definition,
      pluginFiles.map(({ plugin }) => plugin),
    );
    // Opening the page again must not wipe out a run, until a key begins another.
    if (hasInput && replay.events.length === 0) return;
    hasInput = replay.events.length > 0;
    await onRecording({ replay, hash }).catch(onCrash);
  };

  const kept: Route = async (_, body) => {
    const { version, values }: Saved = JSON.parse(body);
    if (version === served?.version) await keeper?.save(values);
  };

  function onFault(diagnostic: Diagnostic): void {
    const [text = ""] = quoteDiagnostics([diagnostic], sources);
    tell(diagnostic.severity === "error" ? "pin" : "flash", text);
    if (diagnostic.severity === "error") onFatal();
  }

  const refusal: Route = (_, body) => {
    const { plugin, reason }: Refusal = JSON.parse(body);
    tell("pin", `error: the browser cannot load the plug-in ${pluginFiles[plugin]?.path}: ${reason}\n${ONE_FILE}`);
    onFatal();
  };

  const routes = new Map<string, Route>([
    ["GET /", asset("page.html", "text/html")],
    ["GET /page.css", asset("page.css", "text/css")],
    ["GET /page.js", asset("page.js", "text/javascript")],
    ["GET /events", clients.events],
    ["GET /game.json", game],
    ["POST /recording", recording],
    ["POST /kept", kept],
    ["POST /fault", (_, body) => onFault(JSON.parse(body))],
    ["POST /refusal", refusal],
  ]);
  if (isInDepth) routes.set("GET /depth.js", asset("depth.js", "text/javascript"));
  const server = await serveLocally(routes, clients.onSocket, port);

  return {
    outlastsFaults: true,
    greeting: `Open ${server.address} in a browser. Ctrl+C stops.`,
    show(setup, from) {
      if (served || notice) console.error("Loaded again.");
      served = {
        ...setup,
        definition: isInDepth ? setup.definition : withoutModels(setup.definition),
        isInDepth,
        version: (served?.version ?? 0) + 1,
        record: onRecording !== undefined,
        plugins: from.pluginFiles.length,
      };
      [sources, pluginFiles, notice, hasInput] = [from.sources, from.pluginFiles, "", false];
      const { definition, replay } = setup;
      const keeps = !replay && definition.kind === "game" && keptOf(definition).length > 0;
      keeper = keeps ? openKeeper(definition, stateStore(definition), onFault) : undefined;
      for (const [index, { code }] of pluginFiles.entries()) {
        routes.set(`GET /plugins/${index}.mjs`, constant(code, "text/javascript"));
      }
      send({ type: "pin", text: notice });
      send({ type: "game", version: served.version });
    },
    complain(messages) {
      notice = messages.join("\n");
      tell("pin", notice);
    },
    warn: (messages) => tell("flash", messages.join("\n")),
    async close() {
      await clients.dismiss();
      await keptFilesWritten();
      server.close();
    },
  };
}

function asset(name: string, type: string): Route {
  return constant(readFileSync(installed(`assets/${name}`)), type);
}

function constant(content: string | Uint8Array, type: string): Route {
  return (response) => void response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(content);
}
