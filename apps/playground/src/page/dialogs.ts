import { Refusal } from "../errors/refusal.js";
import { make } from "./dom.js";
import { attempt } from "./notices.js";

/** Shows a modal dialog, which leaves the page when it closes. */
export function openDialog(title: string, className: string, ...content: Node[]): HTMLDialogElement {
  const close = make(
    "button",
    { type: "button", className: "quiet", ariaLabel: "Close", onclick: () => dialog.close() },
    "×",
  );
  const dialog = make("dialog", { className, ariaLabel: title }, make("h2", {}, title), ...content, close);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", ({ target, offsetX, offsetY }) => {
    const isOutside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
    if (target === dialog && isOutside) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export interface Question {
  readonly title: string;
  readonly label: string;
  readonly value?: string;
  readonly action: string;
  /** Stands under the field. */
  readonly more?: Node;
  /** Checks the answer, and gives what is to be done once the dialog has closed. A `Refusal` is shown in it. */
  accept(answer: string): (() => void) | Promise<() => void>;
}

/** Asks for a name. */
export function ask({ title, label, value = "", action, more, accept }: Question): void {
  const field = make("input", { value, required: true, autocapitalize: "off", spellcheck: false, maxLength: 200 });
  const fault = make("p", { className: "error", role: "alert" });
  const submit = make("button", { className: "primary" }, action);
  const form = make("form", {}, make("label", {}, label, field), more ?? "", fault, submit);
  const dialog = openDialog(title, more ? "wide" : "", form);
  field.select();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const act = await accept(field.value.trim());
      if (!dialog.open) return;
      dialog.close();
      attempt(act);
    } catch (error) {
      fault.textContent = error instanceof Refusal ? error.message : `That did not work: ${error}`;
    }
  });
}

/** Gives the option that is chosen. Closing the dialog is a `Refusal` with that message. */
export function choose(title: string, options: readonly string[], refusal: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const buttons = options.map((option) => make("button", { value: option }, option));
    const dialog = openDialog(title, "", make("div", { className: "choices" }, ...buttons));
    for (const button of buttons) button.onclick = () => dialog.close(button.value);
    dialog.addEventListener("close", () =>
      dialog.returnValue ? resolve(dialog.returnValue) : reject(new Refusal(refusal)),
    );
  });
}
