import type { ReadContext } from "@tagcade/model";
import { strFromU8 } from "fflate";

/** Reads one part of a file, and names that part in every message. Numbers are little-endian. */
export class Cursor {
  constructor(
    readonly context: ReadContext,
    /** Worked out only for a message. */
    private readonly place: () => string,
    public at = 0,
    private readonly end = context.bytes.length,
  ) {}

  get left(): number {
    return this.end - this.at;
  }

  fail(message: string, code?: string): never {
    return this.context.fail(`${this.place()}: ${message}`, { code });
  }

  /** Gives where it was. */
  skip(count: number): number {
    if (count > this.left) this.fail("it is cut short");
    this.at += count;
    return this.at - count;
  }

  byte(): number {
    return this.context.bytes[this.skip(1)];
  }

  word(): number {
    return this.byte() | (this.byte() << 8);
  }

  short(): number {
    return (this.word() << 16) >> 16;
  }

  dword(): number {
    return this.word() + this.word() * 0x10000;
  }

  bytes(count: number): Uint8Array {
    return this.context.bytes.subarray(this.skip(count), this.at);
  }

  text(): string {
    return strFromU8(this.bytes(this.word()));
  }
}
