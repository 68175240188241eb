import type { Box, Color, PictureFile } from "@tagcade/model";
import { channelsOf, colorOf } from "../syntax/colors.js";
import type { Part } from "../syntax/part.js";

/** A rectangle of a picture. */
export interface Cutting {
  readonly picture: PictureFile;
  readonly crop: Box;
  readonly clear?: Color;
}

/** The whole picture of a tileset, a tile or a layer. Its true size counts, and not the one that the part states. */
export async function pictureOf(part: Part): Promise<Cutting | undefined> {
  if (part.fields.embedded === true || part.text("image").startsWith("data:"))
    part.fail("its picture is inside the file; save the picture as a file of its own");
  if (!part.has("image")) return undefined;
  const picture = await part.naming(part.origin.context.readPicture(part.text("image"), part.origin.file));
  const clear = channelsOf(part, "transparentcolor");
  const crop = { x: 0, y: 0, width: picture.width, height: picture.height };
  return { picture, crop, ...(clear && { clear: colorOf(clear) }) };
}
