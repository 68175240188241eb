import { Refusal } from "../errors/refusal.js";
import { byId, make } from "./dom.js";

interface Offer {
  readonly label: string;
  take(): void;
}

const NEWS_MILLISECONDS = 5000;

/** News that comes so soon after a fault is of the same deed, and must not hide it. */
const SAME_DEED_MILLISECONDS = 2000;

let timer: ReturnType<typeof setTimeout> | undefined;
let faultAt = Number.NEGATIVE_INFINITY;

export const dismiss = (): void => byId("notice").replaceChildren();

function show(text: string, kind: "news" | "fault", offer?: Offer): void {
  const notice = make("div", { className: `notice ${kind}` }, make("p", {}, text));
  const close = (): void => notice.remove();
  if (offer) {
    const onclick = (): void => {
      close();
      attempt(offer.take);
    };
    notice.append(make("button", { onclick }, offer.label));
  }
  notice.append(make("button", { className: "quiet", ariaLabel: "Dismiss", onclick: close }, "×"));
  const isRecent = kind === "news" && performance.now() - faultAt < SAME_DEED_MILLISECONDS;
  byId("notice").replaceChildren(...(isRecent ? byId("notice").querySelectorAll(".fault") : []), notice);
  clearTimeout(timer);
  if (kind === "fault") faultAt = performance.now();
  else if (!offer) timer = setTimeout(close, NEWS_MILLISECONDS);
}

/** Goes away by itself, unless it offers something. */
export const tell = (text: string, offer?: Offer): void => show(text, "news", offer);

/** Stays until it is dismissed. */
export const warn = (text: string, offer?: Offer): void => show(text, "fault", offer);

/** Runs what a person asked for, and tells them if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) return warn(error.message);
    warn(`That did not work: ${error instanceof Error ? error.message : error}`);
    console.error(error);
  }
}
