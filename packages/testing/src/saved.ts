// A small game whose level is as Tiled saves it, and whose hero is as Aseprite does.

import { writeAseprite } from "../../aseprite/test/write-aseprite.js";

/** Two tiles of 8 by 8 each: green or blue, and then yellow. */
export const [GREEN_TILES, BLUE_TILES] = [
  "iVBORw0KGgoAAAANSUhEUgAAABAAAAAICAIAAAB/FOjAAAAAFklEQVR42mNg+M+AFf3HgRhGNdBCAwC5qb9BlCYxbQAAAABJRU5ErkJggg==",
  "iVBORw0KGgoAAAANSUhEUgAAABAAAAAICAIAAAB/FOjAAAAAGElEQVR42mNgYPiPFf3/z4AVMYxqoIUGAHnpv0F37OkFAAAAAElFTkSuQmCC",
].map((base64) => Buffer.from(base64, "base64"));

/** Two red frames, which are the tag `walk`. */
export const heroSprite = (side = 8): Uint8Array =>
  writeAseprite({
    width: side,
    height: side,
    frames: [255, 128].map((red) => ({
      layers: [
        Array(side * side)
          .fill([red, 0, 0, 255])
          .flat(),
      ],
    })),
    tags: [{ name: "walk", from: 0, to: 1 }],
  });

/** The hero starts at 8, 8. It wins by going right, over a coin that is a tile and one that is an object. No ghost is there. */
export const SAVED_GAME = {
  "lawn.xml": `<tagcade>
  <window name="Lawn" width="64" height="24"/>
  <variables score="0"/>
  <sheet name="hero" path="art/hero.aseprite"/>
  <group name="level">
    <map path="maps/lawn.tmx"/>
    <group name="coins" kind="coin">
      <variables worth="1"/>
      <collision object="hero"><inc score="self.worth"/><die/></collision>
    </group>
    <group name="ghosts" layer="Attic"/>
    <object name="hero" kind="player">
      <image sheet="hero" tag="walk"/>
      <input button="right"><move direction="right">1</move></input>
    </object>
  </group>
  <state name="playing" shows="level">
    <when test="count(coins) + count(ghosts) == 0"><push state="won"/></when>
  </state>
  <state name="won" shows="level"/>
</tagcade>
`,
  "maps/lawn.tmx": `<map version="1.10" orientation="orthogonal" width="8" height="3" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="lawn.tsx"/>
 <layer id="1" name="Ground" width="8" height="3">
  <data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1</data>
 </layer>
 <objectgroup id="2" name="Things">
  <object id="1" type="player" x="8" y="8" width="8" height="8"/>
  <object id="2" template="coin.tx" x="48" y="16"/>
 </objectgroup>
 <objectgroup id="3" name="Attic"/>
</map>`,
  "maps/lawn.tsx": `<tileset name="lawn" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="../art/tiles.png" width="16" height="8"/>
 <tile id="1" type="coin"><properties><property name="worth" type="int" value="5"/></properties></tile>
</tileset>`,
  "maps/coin.tx": `<template>
 <tileset firstgid="1" source="lawn.tsx"/>
 <object gid="2" width="8" height="8"><properties><property name="worth" type="int" value="20"/></properties></object>
</template>`,
  "art/tiles.png": GREEN_TILES,
  "art/hero.aseprite": heroSprite(),
};
