import examples from "shipped:examples";
import type { DraftSummary } from "../keeping/drafts.js";
import { byId, make } from "./dom.js";
import { capitalized } from "./wording.js";

const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** Fills the menu of drafts and examples. Each value is an address, and "" stands for an open project that is neither. */
export function showPicker(drafts: readonly DraftSummary[], address: string): void {
  const picker = byId<HTMLSelectElement>("picker");
  const isLink = address.startsWith("game=");
  const isListed = !isLink && (address.startsWith("example=") || drafts.some(({ id }) => address === `draft=${id}`));
  const ofKind = (kind: string): HTMLOptionElement[] =>
    examples
      .filter((example) => example.kind === kind)
      .map(({ name, description }) =>
        make("option", { value: `example=${name}`, title: description }, capitalized(name)),
      );
  const groups = {
    Open: isListed ? [] : [make("option", { value: "" }, isLink ? "A shared game" : "Not saved")],
    "Your drafts": drafts.map(({ id, name, saved }) =>
      make("option", { value: `draft=${id}` }, `${name}, ${WHEN.format(saved)}`),
    ),
    Games: ofKind("game"),
    Worlds: ofKind("world"),
  };
  picker.replaceChildren(
    ...Object.entries(groups).flatMap(([label, options]) =>
      options.length ? make("optgroup", { label }, ...options) : [],
    ),
  );
  picker.value = isListed ? address : "";
  byId("about").textContent = examples.find(({ name }) => address === `example=${name}`)?.description ?? "";
}
