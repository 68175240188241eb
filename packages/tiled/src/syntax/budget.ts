import type { ReadContext } from "@tagcade/model";
import { figure, type Part } from "./part.js";

/** About how many cells take the memory of one record, such as a tile's frame or a thing. */
export const RECORD = 32;

/** What one map may still ask for, since a few bytes of a file can stand for a great deal. */
export class Budget {
  private bytes: number;
  private cells = 0;
  private readonly limit: number;

  constructor({ bytes, limits }: ReadContext) {
    this.bytes = bytes.length;
    this.limit = limits.fileBytes;
  }

  /** Asked before anything is inflated. */
  inflate(bytes: number, part: Part): void {
    this.bytes += bytes;
    if (this.bytes > this.limit)
      part.fail(`once inflated, the map is larger than the limit of ${figure(this.limit)} bytes`, "file-limit");
  }

  /** A map may keep as many cells as the largest file could spell out, at two bytes each, and some room to work in. */
  keep(cells: number, part: Part): void {
    this.cells += cells;
    if (this.cells > this.limit / 2 + 2 ** 20)
      part.fail(`the map holds more than the limit of ${figure(this.limit)} bytes allows`, "file-limit");
  }
}
