import { expect, test } from "vitest";
import { folderWith } from "./drive.js";

const FILES = {
  "boom.wav": Buffer.concat([Buffer.from("RIFF\0\0\0\0WAVEfmt "), Buffer.alloc(9984)]),
  "a.xml": `<tagcade><window name="Test" width="40" height="40"/>
<palette>r red</palette><sheet name="heart">r. rr</sheet>
<sound name="theme"><tune>C5 E5</tune></sound><sound name="boom" path="boom.wav"/>
<state name="on" music="theme">
<object name="hero"><variables zero="0"/><image sheet="heart"/><draw opacity="1 / self.zero"/></object>
</state></tagcade>`,
};

test("run names the music, and warns once of a drawn value that is not finite", () => {
  const { stdout, stderr } = folderWith(FILES).tagcade("run", "a.xml", "--frames", 9, "--json", "--gif", "a.gif");
  expect(JSON.parse(stdout).music).toBe("theme");
  expect(stderr.match(/^a\.xml:5:\d+: warning: .*\[not-finite\]$/gm)).toHaveLength(1);
});

test("tree counts a sound file's bytes, and expand gives a sheet's cell", () => {
  const { tagcade, json } = folderWith(FILES);
  expect(tagcade("tree", "a.xml").stdout).toContain('path name="boom.wav" bytes=10000\n');
  expect(JSON.stringify(json("tree", "a.xml"))).toContain('"bytes":10000');
  expect(tagcade("expand", "a.xml").stdout).toContain("sheet 2x2");
});
