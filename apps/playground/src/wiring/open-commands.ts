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
import { withFiles } from "../project/project.js";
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
    await workspace.settle();
    const { wanted } = workspace;
    const { files, replay, code } = await sortOut(given, wanted);
    if (files.length + code.length === 0 && !replay) throw new Refusal("There is no file in that.");
    const plugins = await shippedAmong(code);
    const which = (path: string, places: readonly string[]): Promise<string> =>
      choose(`Which file is ${path}?`, places, "Nothing was opened.");
    const setting = { open: editorPane.project, wanted, isAdding, decode, choose: which };
    if (files.length > 0)
      await keep(
        await takeIn(files, setting),
        plugins.flatMap((name) => name ?? []),
      );
    const script = code.find((_, at) => !plugins[at]);
    if (script)
      warn(`"${script.path}" was left out. The playground runs no code from a file, so it takes no plug-ins.`);
    if (replay) await openReplay(replay);
  }

  async function keep({ project, isNew, shown, replaced, others }: Intake, plugins: readonly string[]): Promise<void> {
    const before = editorPane.project;
    const whole = { ...project, plugins: [...new Set([...project.plugins, ...plugins])] };
    if (isNew) await workspace.adopt(whole);
    else editorPane.change(whole, shown);
    await workspace.settle();
    const rest = `It came with ${counted(others, "other game")}. To play one, show its file and choose Start at this file.`;
    if (others > 0) tell(`${baseName(project.main)} is playing. ${rest}`);
    const old = [...before.files].filter(([path]) => replaced.includes(path));
    const take = (): void => editorPane.change(withFiles(editorPane.project, old));
    const what = replaced.length > 1 ? `${replaced.length} files are` : `${replaced[0]} is`;
    if (replaced.length > 0) tell(`${what} replaced.`, { label: "Undo", take });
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
