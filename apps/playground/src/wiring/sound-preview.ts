import type { Sound } from "@tagcade/core";
import { Refusal } from "../errors/refusal.js";
import { unescaped } from "../text/scan.js";
import { attributeOf, lineOf } from "../text/tags.js";
import { tagsIn } from "./knowing.js";
import type { Workspace } from "./workspace.js";

let playing:
  | { readonly button: HTMLElement | undefined; readonly timer: ReturnType<typeof setTimeout> | undefined }
  | undefined;

function unmark(): void {
  clearTimeout(playing?.timer);
  playing?.button?.removeAttribute("aria-pressed");
  playing = undefined;
}

const secondsOf = (sound: Sound): number =>
  Math.max(
    ...[sound, ...(sound.voices ?? [])].map(({ notes }) => notes.reduce((sum, { seconds }) => sum + seconds, 0)),
  );

/** Plays the `<sound>` around an offset, or one `<tune>` of it alone. A second press stops it. */
export async function previewSound(workspace: Workspace, offset: number, button?: HTMLElement): Promise<void> {
  const { editorPane, gamePane } = workspace;
  const wasPlaying = playing !== undefined && playing.button === button;
  gamePane.audio.hush();
  unmark();
  if (wasPlaying) return;
  const pressed = tagsIn(workspace).at(editorPane.shown, offset)?.tag;
  const holder = lineOf(pressed).find(({ type }) => type === "sound");
  if (!holder) throw new Refusal("Put the cursor in a <sound>.");
  await workspace.settle();
  const { build } = gamePane.player;
  const name = unescaped(attributeOf(holder, "name") ?? "");
  const whole = build?.definition.kind === "game" && build.definition.sounds.find((each) => each.name === name);
  if (!whole || build.project !== editorPane.project)
    throw new Refusal("A sound can be played once the game loads with it. Mend the errors first.");
  const turn = holder.children.filter(({ type }) => type === "tune").indexOf(pressed ?? holder);
  const voice = [whole, ...(whole.voices ?? [])][turn];
  const sound = voice ? { name, volume: voice.volume, notes: voice.notes } : whole;
  gamePane.audio.playWhenReady(sound);
  button?.setAttribute("aria-pressed", "true");
  // Only the browser knows how long a file lasts.
  playing = { button, timer: sound.file ? undefined : setTimeout(unmark, secondsOf(sound) * 1000) };
}
