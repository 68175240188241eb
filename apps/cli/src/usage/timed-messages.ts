import type { Message } from "@tagcade/model";
import { UsageError } from "../errors/failure.js";

/** One `--send`: a message, and the frame that it comes just before. */
export interface TimedMessage {
  readonly frame: number;
  readonly message: Message & { readonly to: string };
  readonly typed: string;
}

const FORM = `Write it as in: --send '1:{"to":"arm.elbow","type":"turn","by":90}'`;

export function parseTimedMessage(typed: string): TimedMessage {
  const [, digits, json] = /^\s*(\d+):(.*)$/s.exec(typed) ?? [];
  if (json === undefined) throw badMessage(typed, "it must start with a frame and a colon", FORM);
  const frame = Number(digits);
  if (frame < 1) throw badMessage(typed, "frames count from 1");
  let message: TimedMessage["message"] | null;
  try {
    message = JSON.parse(json);
  } catch (error) {
    throw badMessage(typed, `the message is not JSON (${(error as Error).message})`, FORM);
  }
  if (typeof message?.to !== "string" || typeof message.type !== "string") {
    throw badMessage(typed, 'a message needs a "to" and a "type", both strings', FORM);
  }
  return { frame, message, typed };
}

export function badMessage(typed: string, problem: string, hint?: string): UsageError {
  return new UsageError(`in --send '${typed}': ${problem}`, hint);
}
