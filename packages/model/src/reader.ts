// Reading the files of other programs. A reader gives plain data, and the loader makes a definition of that.

import type { FaultDetails } from "./builder.js";
import type { Clip } from "./definition/clip.js";
import type { Mesh, Skin } from "./definition/models.js";
import type { Size } from "./definition/sprite.js";
import type { Box, Grid, LayerStyle, Stamp, Tile } from "./definition/tile-map.js";
import type { Quaternion, Vector, Vector3 } from "./values/vectors.js";
import type { PictureFile } from "./words/texts.js";

/** What each kind of reader gives. */
export interface Readings {
  /** For `<map path>`. */
  map: MapFile;
  /** For `<sheet path>`. Wherever else a picture may stand, it is its first frame. */
  sheet: SheetFile;
  /** For a `<puppet>` that holds a path, and for such a file that is loaded as a world. */
  puppet: PuppetFile;
  /** For a gib's `<mesh>`. What fails here is only a warning. */
  mesh: MeshFile;
}

/** Stands in for another format. The loader asks it once for each file whose name has one of its endings. */
export interface ReaderOf<Gives extends keyof Readings> {
  readonly gives: Gives;
  /** In lower case, with the dot. */
  readonly endings: readonly string[];
  read(context: ReadContext): Readings[Gives] | Promise<Readings[Gives]>;
}

/** A reader of any kind. */
export type Reader = { [Gives in keyof Readings]: ReaderOf<Gives> }[keyof Readings];

/** A file that has been read. `file` is its name in messages. */
export interface OpenedFile {
  readonly file: string;
  readonly bytes: Uint8Array;
}

/** What a reader is given. Each message is reported at the element that names the file, after the file's name. */
export interface ReadContext extends OpenedFile {
  /** The load's own. What a reader inflates counts toward `fileBytes`. */
  readonly limits: Readonly<Record<"fileBytes" | "elementDepth" | "nodes" | "side" | "picturePixels", number>>;
  /** Reads the file that a path in the file `from` leads to, within the root and the limits. It fails if there is none. */
  open(path: string, from: string): Promise<OpenedFile>;
  /** Finds a picture in the same way, and reads its size. */
  readPicture(path: string, from: string): Promise<PictureFile>;
  /** Reports an error, and ends the reading. */
  fail(message: string, details?: ReadFaultDetails): never;
  warn(message: string, details?: ReadFaultDetails): void;
}

/** What a reader may add to a message. An error's code is by default `bad-import`, and a warning's `partial-import`. */
export interface ReadFaultDetails extends Pick<FaultDetails, "code"> {
  /** The file that it is about, if that is one that the reader opened. */
  readonly file?: string;
}

/** Frames of one size. */
export interface SheetFile extends Size {
  /** For how many seconds each frame is shown. There is at least one. */
  readonly durations: readonly number[];
  /** Named runs of frames, each in the order that they play in. Of two with one name, the first counts. */
  readonly tags: readonly { readonly name: string; readonly frames: readonly number[] }[];
  /** A frame's red, green, blue and straight alpha, row by row. It is asked once the limits are known to hold, and may `fail`. */
  paint(frame: number): Uint8Array | Promise<Uint8Array>;
}

/** A level. Its size, and every place in it, is in pixels from its corner. */
export interface MapFile extends Size {
  /** While the view's middle is here, every layer lies where it would with no parallax. */
  readonly origin: Vector<number>;
  readonly tiles: readonly (Tile<PictureFile> & Marked)[];
  /** Back to front. A group of layers has passed all that it has on to those in it. */
  readonly layers: readonly LayerFile[];
}

/** What a tile or a thing gives to a member that stands for it. */
export interface Marked {
  /** What `kind` selects it by. */
  readonly kind?: string;
  /** Starting values, for the variables of those names. */
  readonly values?: ReadonlyMap<string, number>;
  /** The part of it that touches, if that is not all. It is measured as its `box` is. */
  readonly solid?: Box;
}

/** One layer of a `MapFile`. A group of layers may be given as one that holds nothing, so that its name is known. */
export interface LayerFile extends LayerStyle {
  /** What `layer` selects it by: its own name, and those of the groups around it. */
  readonly names: readonly string[];
  readonly isHidden: boolean;
  readonly grid?: Grid<Uint32Array>;
  /** In the order of the file. */
  readonly things: readonly Thing[];
}

/** Something that stands anywhere in a layer. */
export interface Thing extends Marked {
  /** Its bounds, before any turn. */
  readonly box: Box;
  /** What is drawn of it. Absent if it is hidden, or has no picture. */
  readonly stamp?: Stamp;
  /** Things are drawn from the least of this to the greatest, and otherwise in order. */
  readonly rank?: number;
  /** Set if it is only a picture, for which no member can stand. */
  readonly isScenery?: boolean;
}

/** Triangles, in a gib's or a joint's own frame. An image is the bytes of a PNG or JPEG file. The loader keeps each such array once. */
export type MeshFile = Mesh<Float32Array, Uint32Array, Uint8Array>;

/** A tree of joints, on Tagcade's axes, with y down. Every number in it is finite. */
export interface PuppetFile {
  /** At least one. Each is followed by all that is under it. */
  readonly joints: readonly JointFile[];
  /** A track's `joint` is 1 more than an index into `joints`. The loader makes names safe, and tells apart those that are then the same. */
  readonly clips: readonly Pick<Clip, "name" | "seconds" | "tracks">[];
}

/** One joint of a `PuppetFile`. */
export interface JointFile {
  /** The loader turns all but ASCII letters, digits, `_` and `-` into `_`. */
  readonly name: string;
  /** An index into `joints`, or -1. */
  readonly parent: number;
  readonly position: Vector3;
  /** A unit quaternion. */
  readonly rotation: Quaternion;
  readonly size?: Vector3;
  /** Its tip, if it has no child. */
  readonly end?: Vector3;
  /** Joints that carry the same object share it. */
  readonly mesh?: MeshFile;
  readonly skin?: Skin;
}
