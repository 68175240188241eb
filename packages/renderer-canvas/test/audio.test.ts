import { describeInBrowser } from "@tagcade/testing/browser";
import { bundle } from "@tagcade/testing/bundle";
import { expect, it, vi } from "vitest";
import { load } from "./page.js";

const RATE = 16000;

const note = (seconds, pitch, to = pitch, wave = "sine") => ({ wave, seconds, pitch, to });
const sound = (notes, name = "beep", volume = 0.3) => ({ name, volume, notes });

describeInBrowser("sound", (openPage) => {
  /** Renders one second offline, in which each sound is played at its time. */
  async function listen(...plays) {
    const page = await load(await openPage());
    const samples = await page.evaluate(
      async ([all, rate]) => {
        const context = new OfflineAudioContext(1, rate, rate);
        const audio = createWebAudio({ context });
        for (const [time, each] of all) {
          if (time === 0) audio.play(each);
          else context.suspend(time).then(() => [audio.play(each), context.resume()]);
        }
        return JSON.stringify([...(await context.startRendering()).getChannelData(0)]);
      },
      [plays, RATE],
    );
    const all = JSON.parse(samples);
    const part = (from, to) => all.slice(from * RATE, to * RATE);
    return {
      peak: (from, to) => Math.max(...part(from, to).map(Math.abs)),
      power: (from, to) => Math.hypot(...part(from, to)) / Math.sqrt((to - from) * RATE),
      hertz: (from, to) =>
        part(from, to).filter((value, at, list) => value > 0 && list[at - 1] <= 0).length / (to - from),
    };
  }

  it("plays notes and rests in turn, at their pitch and volume, fading at each end", async () => {
    const { peak, hertz } = await listen([0, sound([note(0.3, 440), { wave: "rest", seconds: 0.2 }, note(0.3, 2000)])]);
    expect(hertz(0.05, 0.25)).toBeCloseTo(440, -1.2);
    expect(hertz(0.55, 0.75)).toBeCloseTo(2000, -1.2);
    expect(peak(0, 0.3)).toBeCloseTo(0.3);
    expect([peak(0.301, 0.499), peak(0.801, 1)]).toEqual([0, 0]);
    expect(Math.max(peak(0.5, 0.5005), peak(0.7995, 0.8))).toBeLessThan(0.1);
  });

  it("slides evenly in semitones", async () => {
    const { hertz } = await listen([0, sound([note(1, 220, 880)])]);
    expect(hertz(0.4, 0.6)).toBeCloseTo(440, -1.3);
  });

  it("gives each wave its own shape", async () => {
    const waves = ["square", "sine", "triangle", "sawtooth"];
    const { power } = await listen([0, sound(waves.map((wave) => note(0.25, 100, 100, wave)))]);
    const powers = waves.map((_, index) => power(index / 4, (index + 1) / 4));
    expect(powers).toEqual(powers.toSorted((a, b) => b - a));
    expect(new Set(powers.map((each) => each.toFixed(2))).size).toBe(4);
  });

  it("has noise that follows its pitch", async () => {
    const { hertz } = await listen([0, sound([note(0.5, 100, 100, "noise"), note(0.5, 800, 800, "noise")])]);
    expect(hertz(0, 0.5)).toBeGreaterThan(100);
    expect(hertz(0.5, 1)).toBeGreaterThan(4 * hertz(0, 0.5));
  });

  it("restarts a sound that is played again, and mixes different ones", async () => {
    const tune = sound([note(0.1, 500), { wave: "rest", seconds: 0.3 }, note(0.1, 500)]);
    const again = await listen([0, tune], [0.2, tune]);
    expect([again.peak(0.35, 0.55), again.peak(0.62, 0.68)]).toEqual([0, expect.closeTo(0.3)]);
    const both = await listen([0, tune], [0, { ...tune, name: "other" }]);
    expect(both.peak(0, 0.1)).toBeCloseTo(0.6);
  });

  it.each([
    ["four square waves at the default volume", 4, 0.3, "square", 440],
    ["twenty at full volume", 20, 1, "square", 440],
    ["one so high that it overshoots", 1, 1, "square", 5000],
    ["noise", 5, 1, "noise", 440],
  ])("does not clip %s", async (_, count, volume, wave, pitch) => {
    const plays = Array.from({ length: count }, (_, at) => [0, sound([note(1, pitch, pitch, wave)], `${at}`, volume)]);
    const peak = (await listen(...plays)).peak(0, 1);
    expect(peak).toBeGreaterThan(0.7);
    expect(peak).toBeLessThanOrEqual(1);
  });

  it("turns a long sound down only while a loud one lasts", async () => {
    const { peak } = await listen([0, sound([note(1, 500)], "long", 0.8)], [0.2, sound([note(0.2, 500)], "loud", 1)]);
    expect([peak(0, 0.2), peak(0.2, 0.4), peak(0.8, 1)]).toEqual([0.8, 0.9, 0.8].map((each) => expect.closeTo(each)));
  });

  it("plays short notes whole and together, though the clock moves on while they are made", async () => {
    const voice = sound([note(0.01, 1000), note(0.01, 2000)]);
    const page = await load(await openPage());
    const spans = await page.evaluate(
      async (chord) => {
        const context = new OfflineAudioContext(1, 8000, 8000);
        let now = 0;
        Object.defineProperty(context, "currentTime", { get: () => now });
        const seen = [];
        for (const Kind of [GainNode, OscillatorNode])
          window[Kind.name] = class extends Kind {
            constructor(...given) {
              super(...given);
              now += 0.012;
            }
            start(time) {
              this.span = [time];
              seen.push(this.span);
            }
            stop(time) {
              this.span.push(time);
            }
          };
        createWebAudio({ context }).play(chord);
        return seen.map((span) => span.map((time) => Math.round(1000 * (time - now))).join());
      },
      { ...voice, voices: [voice] },
    );
    expect(spans).toEqual(["0,10", "10,20", "0,10", "10,20"]);
  });

  it.each([
    ["play", 100, 1],
    ["play", 5000, 0],
    ["playWhenReady", 5000, 1],
  ])("%s, with speakers that take %i ms to start, sounds %i times", async (method, delay, count) => {
    const page = await load(await openPage());
    const started = await page.evaluate(
      ([name, milliseconds, beep]) => {
        let [now, starts] = [0, 0];
        performance.now = () => now;
        OscillatorNode.prototype.start = () => starts++;
        OscillatorNode.prototype.stop = () => {};
        const speakers = Object.assign(new OfflineAudioContext(1, 8000, 8000), { resume: async () => {} });
        Object.defineProperty(speakers, "state", { get: () => (now > 0 ? "running" : "suspended") });
        window.OfflineAudioContext = class {};
        window.AudioContext = new Proxy(AudioContext, { construct: () => speakers });
        createWebAudio()[name](beep);
        const early = starts;
        now = milliseconds;
        speakers.dispatchEvent(new Event("statechange"));
        return [early, starts];
      },
      [method, delay, sound([note(0.1, 440)])],
    );
    expect(started).toEqual([0, count]);
  });

  it("starts on the first gesture, and drops the sounds from before it", async () => {
    // Playwright's own scripts count as gestures, so this page runs by itself and reports through its console.
    const script = await bundle(`
      import { createWebAudio } from "@tagcade/renderer-canvas";
      window.OscillatorNode = class extends OscillatorNode {
        start(time) { console.log(this.type); super.start(time); }
      };
      const audio = createWebAudio();
      const play = (wave) => audio.play({ name: wave, volume: 0, notes: [{ wave, seconds: 1, pitch: 440, to: 440 }] });
      play("square");
      addEventListener("keydown", () => setInterval(play, 20, "sine"));
      console.log("ready");`);
    const page = await openPage();
    const heard = [];
    page.on("console", (message) => heard.push(message.text()));
    await page.goto(`data:text/html,${encodeURIComponent(`<script>${script}</script>`)}`);
    await page.keyboard.press("Space");
    await vi.waitFor(() => expect(heard).toContain("sine"), 30_000);
    expect(new Set(heard)).toEqual(new Set(["ready", "sine"]));
  });
});
