// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what this file reads.
/** The three bytes after `CSI M` belong to it: they are a mouse report in the old encoding. */
const SEQUENCE = /\x1b\[M.{3}|\x1b\[\[[A-E]|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[\d;]*[@-~]/;
/** An escape before a key is Alt, and is dropped. Before a report of the mouse, the focus or flags, it is the Escape key. */
const ALT = /\x1b(?!\x1b\[[<?MIO])/;
const TOKEN = new RegExp(`${SEQUENCE.source}|${ALT.source}(${SEQUENCE.source}|[^\x1b])|.`, "gs");
const UNFINISHED = /\x1b(?:O[\d;]{0,8}|\[M.{0,2}|\[\[|\[[0-?]{0,64}[ -/]{0,4})?$/s;

/** Milliseconds to wait for the rest of a sequence: briefly after a lone escape, which may be the key itself. */
const ESCAPE_WAIT = 40;
const SEQUENCE_WAIT = 1000;

/** Cuts what a terminal sends into characters and escape sequences, however it is split across reads. */
export interface Tokenizer {
  feed(text: string): void;
  /** Says that the Escape key has a sequence of its own from now on, so a lone escape is only ever a beginning. */
  expectSequences(): void;
  dispose(): void;
}

export function createTokenizer(onToken: (token: string) => void): Tokenizer {
  let rest = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  let escapeIsKey = true;
  return {
    feed(text) {
      clearTimeout(timer);
      const all = rest + text;
      rest = UNFINISHED.exec(all)?.[0] ?? "";
      if (rest) {
        const isKey = escapeIsKey && rest === "\x1b";
        const giveUp = (): void => {
          rest = "";
          if (isKey) onToken("\x1b");
        };
        timer = setTimeout(giveUp, isKey ? ESCAPE_WAIT : SEQUENCE_WAIT);
      }
      for (const [whole, key] of all.slice(0, all.length - rest.length).matchAll(TOKEN)) onToken(key ?? whole);
    },
    expectSequences() {
      escapeIsKey = false;
    },
    dispose: () => clearTimeout(timer),
  };
}
