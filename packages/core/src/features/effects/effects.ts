import type { Draw, ObjectDefinition } from "@tagcade/model";
import { hasTestedShape, objectsWhere } from "../../definition/uses.js";
import type { Canvas } from "../../drawing/drawing.js";
import { compileParts } from "../../drawing/live.js";
import { SCENERIES, type Scenery, type TileLook } from "../../drawing/scenery.js";
import type { Feature } from "../../frame/feature.js";
import { createPainter } from "./painter.js";
import { reachOf } from "./reach.js";
import { compileStyle, read, type Style } from "./style.js";

/** About the most items that `tile` makes in a scene, and the most and the least of those that one object may have. */
const TILES_A_SCENE = 1 << 18;
const MOST_TILES = 1 << 15;
const LEAST_TILES = 16;

/** So many known parallaxes are each looked up by themselves. An object with a further one is always looked at. */
const MOST_LAYERS = 16;

const PLAIN: Draw = {};

const isStyled = (own: ObjectDefinition): boolean =>
  Boolean(own.draw || own.hitbox || hasTestedShape(own) || own.sprites.some(({ kind }) => kind === "tile"));

/** `<draw>`, and whatever else is drawn apart from its box: the looks of a hitbox, shapes that have an `if`, and tiles. */
export const effects: Feature = {
  name: "effects",
  isUsedBy: ({ objects, maps }) => maps !== undefined || objects.some(isStyled),

  start(parts) {
    const { definition, bodies, resets, values, drawing } = parts;
    const { objects } = definition;
    const tiled = objectsWhere(definition, ({ draw }) => draw?.tile).length;
    const mostTiles = Math.max(LEAST_TILES, Math.min(MOST_TILES, TILES_A_SCENE / tiled));
    const paint = createPainter(parts, drawing, mostTiles, (sprite) => scenery?.lookOf(sprite));
    const depths =
      definition.maps || objects.some(({ draw }) => draw?.depth) ? new Float64Array(bodies.count) : undefined;
    const reaches = new Float64Array(bodies.count);
    /** The parallaxes by which objects are looked up, and each object's among them. */
    const layers = [{ x: 1, y: 1 }];
    const layerOf = new Uint8Array(bodies.count);
    let styles: (Style | undefined)[] = [];
    let scenery: Scenery | undefined;

    function compile(): void {
      scenery = SCENERIES.get(drawing);
      const [scrolling, fixed] = [undefined, true].map((isFixed) =>
        compileParts(
          definition,
          (own) => (isStyled(own) && own.fixed === isFixed ? (own.draw ?? PLAIN) : undefined),
          (draw, sample) => draw && compileStyle(values, draw, sample, isFixed === true),
        ),
      );
      styles = scrolling.map((style, object) => style ?? fixed[object]);
    }

    /** Gives -1 where an object has to be looked at wherever the view is. */
    function layerFor({ parallaxX, parallaxY }: Style, tiles: readonly (TileLook | undefined)[]): number {
      if (typeof parallaxX !== "number" || typeof parallaxY !== "number") return -1;
      const [own, ...others] = tiles.map((tile) => tile?.parallax ?? layers[0]);
      if (others.some(({ x, y }) => x !== own.x || y !== own.y)) return -1;
      const [x, y] = [parallaxX * own.x, parallaxY * own.y];
      const known = layers.findIndex((layer) => layer.x === x && layer.y === y);
      return known >= 0 || layers.length === MOST_LAYERS ? known : layers.push({ x, y }) - 1;
    }

    function measure(objects: readonly number[]): void {
      for (const object of objects) {
        const style = styles[object];
        if (!style) continue;
        const tiles = parts.looks.lists[object].map(({ sprite }) =>
          sprite.kind === "tile" ? scenery?.lookOf(sprite) : undefined,
        );
        const reach = definition.objects[object].fixed ? Infinity : reachOf(parts, object, style, tiles);
        const layer = reach < Infinity ? layerFor(style, tiles) : -1;
        reaches[object] = layer < 0 ? Infinity : reach;
        layerOf[object] = Math.max(0, layer);
      }
    }

    function drawObject(object: number, canvas: Canvas): void {
      const style = styles[object];
      if (style) paint(object, style, canvas);
      else drawing.drawInBox(object, canvas);
    }

    drawing.drawObjects = (canvas) => {
      const { corner } = canvas;
      const near: number[] = [];
      layers.forEach(({ x, y }, layer) => {
        drawing.forEachNear(corner.x * x, corner.y * y, (object) => {
          if (layerOf[object] === layer) near.push(object);
        });
      });
      if (depths) {
        for (const object of near) {
          const depth = read(styles[object]?.depth ?? Number.NaN, object);
          depths[object] = Number.isNaN(depth) ? (scenery?.depthOf(object) ?? 0) : depth;
        }
        if (scenery) return scenery.drawAmong(near, depths, canvas, drawObject);
        near.sort((a, b) => depths[a] - depths[b] || a - b);
      } else if (layers.length > 1) near.sort((a, b) => a - b);
      for (const object of near) drawObject(object, canvas);
    };
    bodies.view.reaches = reaches;
    // A hitbox's offset is not known until every feature has been told of the seed.
    const styled = objectsWhere(definition, isStyled);
    resets.afterSeed.push(() => measure(styled));
    resets.onResize.push(measure);
    return { compile };
  },
};
