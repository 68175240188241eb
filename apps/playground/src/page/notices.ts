import { Refusal } from "../errors/refusal.js";
import { byId, make } from "./dom.js";

interface Offer {
  readonly label: string;
  take(): void;
}

const NEWS_MILLISECONDS = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;

export const dismiss = (): void => byId("notice").replaceChildren();

function show(text: string, kind: "news" | "fault", offer?: Offer): void {
  const notice = make("div", { className: `notice ${kind}` }, make("p", {}, text));
  if (offer) {
    const onclick = (): void => {
      dismiss();
      offer.take();
    };
    notice.append(make("button", { onclick }, offer.label));
  }
  notice.append(make("button", { className: "quiet", ariaLabel: "Dismiss", onclick: dismiss }, "×"));
  byId("notice").replaceChildren(notice);
  clearTimeout(timer);
  if (kind === "news" && !offer) timer = setTimeout(dismiss, NEWS_MILLISECONDS);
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
