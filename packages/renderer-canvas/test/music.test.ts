import { describeInBrowser } from "@tagcade/testing/browser";
import { bundle } from "@tagcade/testing/bundle";
import { expect, it, vi } from "vitest";
import { load } from "./page.js";

const RATE = 16000;

const note = (seconds, pitch) => ({ wave: "sine", seconds, pitch, to: pitch });
const rest = (seconds) => ({ wave: "rest", seconds });
const tune = (notes, more = {}) => ({ name: "tune", volume: 0.3, notes, ...more });
const fileOf = (name, bytes) => ({ name, volume: 0.5, notes: [], file: { name, bytes: bytes.toString("base64") } });

/** A WAV file of a cosine for each pitch, each for a quarter of a second. */
function wav(rate, ...pitches) {
  const samples = Int16Array.from({ length: (rate * pitches.length) / 4 }, (_, at) =>
    Math.round(32767 * Math.cos((2 * Math.PI * pitches[Math.floor((4 * at) / rate)] * at) / rate)),
  );
  const head = Buffer.from(`RIFF....WAVEfmt ${".".repeat(20)}data....`);
  const size = samples.byteLength;
  const fields = { 4: 36 + size, 16: 16, 20: 0x10001, 24: rate, 28: 2 * rate, 32: 0x100002, 40: size };
  for (const [at, value] of Object.entries(fields)) head.writeUInt32LE(value, Number(at));
  return fileOf("hum.wav", Buffer.concat([head, Buffer.from(samples.buffer)]));
}

describeInBrowser("music and files", (openPage) => {
  /** Renders a second offline. Each step is a time and a method: of the device, given the first sound, or of its loop. */
  async function listen(sounds, ...steps) {
    const page = await load(await openPage());
    const [json, warnings] = await page.evaluate(
      async ([all, script, rate]) => {
        const context = new OfflineAudioContext(1, rate, rate);
        const warned = [];
        const audio = createWebAudio({ context, onWarning: (text) => warned.push(text) });
        await audio.prepare(all);
        await audio.prepare(structuredClone(all));
        let loop: Record<string, () => void>;
        function act(method) {
          if (method === "loop") loop = audio.loop(all[0]);
          else if (method in audio) for (const each of all) audio[method](each);
          else if (method in loop) loop[method]();
          else {
            Object.defineProperty(document, "hidden", { value: method === "hide", configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
          }
        }
        for (const [time, method] of script) {
          if (time === 0) act(method);
          else context.suspend(time).then(() => [act(method), context.resume()]);
        }
        return [JSON.stringify([...(await context.startRendering()).getChannelData(0)]), warned];
      },
      [sounds, steps, RATE],
    );
    const samples = JSON.parse(json);
    const part = (from, to) => samples.slice(from * RATE, to * RATE);
    return {
      samples,
      warnings,
      peak: (from, to) => Math.max(...part(from, to).map(Math.abs)),
      hertz: (from, to) =>
        part(from, to).filter((value, at, list) => value > 0 && list[at - 1] <= 0).length / (to - from),
    };
  }

  it("plays voices together, and loops them exactly at the length of the longest", async () => {
    const voices = [{ volume: 0.2, notes: [note(0.2, 500), rest(0.05)] }];
    const { samples, peak } = await listen([tune([note(0.1, 500)], { voices })], [0, "loop"]);
    expect([peak(0, 0.1), peak(0.11, 0.2), peak(0.201, 0.249)]).toEqual([expect.closeTo(0.5), expect.closeTo(0.2), 0]);
    const drift = samples.slice(RATE / 4).map((value, at) => Math.abs(value - samples[at]));
    expect(Math.max(...drift)).toBeLessThan(0.001);
  });

  it.each([RATE, 11024])("loops a file of %d samples a second with no click", async (rate) => {
    const { samples } = await listen([wav(rate, 100)], [0, "loop"]);
    const errors = samples.map((value, at) => Math.abs(value - 0.5 * Math.cos((2 * Math.PI * 100 * at) / RATE)));
    expect(Math.max(...errors)).toBeLessThan(0.002);
  });

  it.each([
    ["a tune", tune([note(0.25, 400), note(0.25, 1000)]), "pause", "resume"],
    ["a file", wav(RATE, 400, 1000), "hide", "show"],
  ])("resumes %s where it was", async (_, sound, leave, back) => {
    const { peak, hertz } = await listen([sound], [0, "loop"], [0.16, leave], [0.4, back], [0.92, "stop"]);
    expect([peak(0.165, 0.399), peak(0.925, 1)]).toEqual([0, 0]);
    const pitches = [hertz(0.41, 0.48), hertz(0.5, 0.73), hertz(0.75, 0.9)];
    expect(pitches).toEqual([400, 1000, 400].map((pitch) => expect.closeTo(pitch, -1.5)));
  });

  it.each([
    ["a tune keeps", tune([note(0.25, 400)]), 0.3],
    ["a file halves", wav(RATE, 400), 0],
  ])("an octave up, %s its length", async (_, sound, later) => {
    const { peak, hertz } = await listen([{ ...sound, semitones: 12 }], [0, "play"]);
    expect([hertz(0.01, 0.11), peak(0.13, 0.24)]).toEqual([expect.closeTo(800, -1.4), expect.closeTo(later)]);
  });

  it("plays a sound over itself as music, and hushes only the one", async () => {
    const { peak } = await listen([tune([note(1, 500)])], [0, "loop"], [0.2, "play"], [0.4, "hush"], [0.8, "dispose"]);
    expect([peak(0.21, 0.4), peak(0.41, 0.8), peak(0.81, 1)]).toEqual(
      [0.6, 0.3, 0].map((each) => expect.closeTo(each)),
    );
  });

  it("warns once of a file that cannot be decoded, and plays the rest, however absurd", async () => {
    const sounds = [
      tune([note(1e-9, 500)]),
      fileOf("bad.ogg", Buffer.from("OggS, or not")),
      { ...wav(RATE, 400), semitones: 1e300 },
      tune([note(1, 500)], { name: "good" }),
    ];
    const { peak, warnings } = await listen(sounds, [0, "loop"], [0, "play"], [0.2, "play"]);
    expect([warnings, peak(0.5, 1)]).toEqual([[expect.stringContaining("bad.ogg")], expect.closeTo(0.3)]);
  });

  it("starts music on the first gesture, and hands a long tune over a little at a time", async () => {
    // Playwright's own scripts count as gestures, so this page runs by itself and reports through its console.
    const script = await bundle(`
      import { createWebAudio } from "@tagcade/renderer-canvas";
      window.OscillatorNode = class extends OscillatorNode {
        start(time) { console.log(time - this.context.currentTime); super.start(time); }
      };
      const notes = Array(100000).fill({ wave: "sine", seconds: 0.1, pitch: 440, to: 440 });
      createWebAudio().loop({ name: "long", volume: 0, notes });`);
    const page = await openPage();
    const leads = [];
    page.on("console", (message) => leads.push(Number(message.text())));
    await page.goto(`data:text/html,${encodeURIComponent(`<script>${script}</script>`)}`);
    expect(leads).toEqual([]);
    await page.keyboard.press("Space");
    await vi.waitFor(() => expect(leads.length).toBeGreaterThan(22), 30_000);
    expect(Math.max(...leads)).toBeLessThanOrEqual(2);
    await page.close();
  });
});
