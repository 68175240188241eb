// Gives Tiled's XML the shape of its JSON, so that there is one form to read. What is not known is passed over.

import type { Fields } from "./part.js";
import type { Element } from "./xml.js";

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

const all = (element: Element | undefined, tag: string): Element[] =>
  element?.children.filter((child) => child.tag === tag) ?? [];
const one = (element: Element, tag: string): Element | undefined => element.children.find((child) => child.tag === tag);

/** A whole file, whose `type` is its root's tag. */
export function respell(root: Element): Fields {
  const tilesets = all(root, "tileset").map(tileset);
  if (root.tag === "map") return { ...own(root), type: "map", tilesets, layers: layers(root) };
  if (root.tag === "tileset") return { ...tileset(root), type: "tileset" };
  return { type: root.tag, tilesets, object: all(root, "object").map(object)[0] };
}

function own(element: Element): Fields {
  const properties = all(element, "properties")
    .flatMap((list) => all(list, "property"))
    .map(({ attributes, text }) => ({ value: text, ...attributes }));
  return { ...element.attributes, properties };
}

function picture(element: Element): Fields {
  const image = one(element, "image");
  if (!image) return {};
  const { source, trans } = image.attributes;
  return { image: source, transparentcolor: trans, embedded: !source && one(image, "data") !== undefined };
}

const tileset = (element: Element): Fields => ({
  ...own(element),
  ...picture(element),
  tileoffset: one(element, "tileoffset")?.attributes,
  tiles: all(element, "tile").map((tile) => ({
    ...own(tile),
    ...picture(tile),
    objectgroup: all(tile, "objectgroup").map(layer)[0],
    animation: all(one(tile, "animation"), "frame").map(({ attributes }) => attributes),
  })),
});

const layers = ({ children }: Element): Fields[] => children.filter(({ tag }) => LAYER_TYPES.has(tag)).map(layer);

function layer(element: Element): Fields {
  const data = one(element, "data");
  return {
    ...own(element),
    ...picture(element),
    type: LAYER_TYPES.get(element.tag),
    layers: layers(element),
    objects: all(element, "object").map(object),
    ...(data && {
      encoding: data.attributes.encoding,
      compression: data.attributes.compression,
      data: data.gids ?? data.text,
      chunks: all(data, "chunk").map(({ attributes, gids, text }) => ({ ...attributes, data: gids ?? text })),
    }),
  };
}

function object(element: Element): Fields {
  const fields: Record<string, unknown> = own(element);
  for (const { tag, attributes } of element.children) {
    if (tag === "polygon" || tag === "polyline") fields[tag] = points(attributes.points ?? "");
    else if (["ellipse", "capsule", "point", "text"].includes(tag)) fields[tag] = true;
  }
  return fields;
}

const points = (text: string): Fields[] =>
  (text.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(",", 2);
    return { x, y };
  });
