import { Refusal } from "../errors/refusal.js";
import { droppedFiles } from "../intake/dropped.js";
import { type Given, givenFile } from "../intake/given.js";
import { sortOut, textOf } from "../intake/sort-out.js";
import { type Intake, takeIn } from "../intake/take-in.js";
import { decode } from "../loading/loader.js";
import { wireButtons } from "../page/commands.js";
import { choose } from "../page/dialogs.js";
import { type Choice, chooseFiles, watchForDrops } from "../page/file-chooser.js";
import { attempt, tell, warn } from "../page/notices.js";
import { counted } from "../page/wording.js";
import { readReplay } from "../play/replays.js";
import { baseName } from "../project/paths.js";
import { pluginTexts, SHIPPED_PLUGINS } from "../project/plugins.js";
import { type Project, withFiles } from "../project/project.js";
import type { Workspace } from "./workspace.js";

/** For each script, the shipped plug-in that it is a copy of, if it is one. The page then runs its own copy. */
async function shippedAmong(code: readonly Given[]): Promise<(string | undefined)[]> {
  const texts = [...(await pluginTexts(code.length > 0 ? SHIPPED_PLUGINS : []))];
  return Promise.all(
    code.map(async (file) => {
      const own = (await textOf(file)).replaceAll("\r\n", "\n");
      return texts.find(([, text]) => text === own)?.[0];
    }),
  );
}

/** Opening and dropping files, folders and archives. */
export function wireOpenCommands(workspace: Workspace): void {
  const { editorPane, gamePane } = workspace;

  async function open(given: readonly Given[], isAdding = false): Promise<void> {
    const checkSame = workspace.guard();
    await workspace.settle();
    const { wanted, project } = workspace;
    const { files, replay, code } = await sortOut(given, wanted);
    if (files.length + code.length === 0 && !replay) throw new Refusal("There is no file in that.");
    const copies = await shippedAmong(code);
    const which = (path: string, places: readonly string[]): Promise<string> =>
      choose(`Which file is ${path}?`, places, "Nothing was opened.");
    const intake = await takeIn(files, { open: project, wanted, isAdding, decode, choose: which });
    const withPlugins = (each: Project): Project => ({
      ...each,
      plugins: [...new Set([...each.plugins, ...copies.flatMap((name) => name ?? [])])],
    });
    if (intake.project) await start(withPlugins(intake.project), intake.others);
    else if (intake.placed.size > 0) {
      checkSame();
      join(withPlugins(editorPane.project), intake.placed);
    }
    await workspace.settle();
    const script = code.find((_, at) => !copies[at]);
    if (script)
      warn(`"${script.path}" was left out. The playground runs no code from a file, so it takes no plug-ins.`);
    if (replay) await openReplay(replay);
  }

  async function start(project: Project, others: number): Promise<void> {
    await workspace.adopt(project);
    const rest = `It came with ${counted(others, "other game")}. To play one, show its file and choose Start at this file.`;
    if (others > 0) tell(`${baseName(project.main)} is playing. ${rest}`);
  }

  function join(project: Project, placed: Intake["placed"]): void {
    const old = [...project.files].filter(([path]) => placed.has(path));
    editorPane.change(withFiles(project, placed), [...placed.keys()][0]);
    const take = (): void => editorPane.change(withFiles(editorPane.project, old));
    const what = old.length > 1 ? `${old.length} files are` : `${old[0]?.[0]} is`;
    if (old.length > 0) tell(`${what} replaced.`, { label: "Undo", take });
  }

  async function openReplay(file: Given): Promise<void> {
    const { build } = gamePane.player;
    if (!build) throw new Refusal("A replay needs a game that loads. Mend its errors first.");
    const { run, isOfBuild } = readReplay(file.path, await textOf(file), build);
    const offer = { label: "Play its keys anyway", take: () => gamePane.watch(run) };
    if (isOfBuild) gamePane.watch(run);
    else warn(`"${file.path}" was recorded on another game, or on this one before an edit.`, offer);
  }

  const choosing =
    (choice: Choice, isAdding = false) =>
    (): void =>
      chooseFiles(choice, (files) =>
        attempt(() =>
          open(
            files.map((file) => givenFile(file)),
            isAdding,
          ),
        ),
      );
  watchForDrops((transfer) => attempt(async () => open(await droppedFiles(transfer))));
  wireButtons({
    "open-files": choosing({}),
    "open-folder": choosing({ isFolder: true }),
    "open-replay": choosing({ accept: ".json" }),
    "add-files": choosing({}, true),
  });
}
