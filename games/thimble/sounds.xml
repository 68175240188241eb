<!-- Thimble's tunes and effects. A line of a tune is four bars. -->
<part>
  <sound name="village" tempo="132">
    <tune wave="triangle" volume="0.16">
      A4 C5 F5  E5:1.5 D5:0.5 C5  D5 F5 Bb4  C5:2 A4
      Bb4 D5 G5  F5:1.5 E5:0.5 D5  C5 E5 D5:0.5 E5:0.5  G5:2 -
      A5 G5 F5  E5:1.5 F5:0.5 C5  D5 Bb5 A5:0.5 G5:0.5  A5:2 F5
      G5 D5 F5  E5 C5 G5  F5:3  -:3
    </tune>
    <tune wave="sine" volume="0.08">
      - A4 C4  - G4 C4  - F4 D4  - F4 C4
      - G4 D4  - A4 F4  - G4 E4  - Bb4 E4
      - A4 C5  - G4 A4  - F4 Bb4  - F4 A4
      - G4 Bb4  - G4 Bb4  - A4 C5  A4 G4 E4
    </tune>
    <tune wave="triangle" volume="0.18">
      F3:3 A2:3 Bb2:3 F2:3  G2:3 D3:3 C3:3 C3:3  F3:3 A2:3 Bb2:3 D3:3  G2:3 C3:3 F2:3 C3:3
    </tune>
  </sound>
  <sound name="wood" tempo="138">
    <tune wave="square" volume="0.06">
      D5:0.75 D5:0.25 A4:0.5 D5:0.5 F5 E5:0.5 D5:0.5  E5:1.5 C5:0.5 G4 -  B4:0.75 B4:0.25 D5:0.5 G5:0.5 B5 A5:0.5 G5:0.5  A5:3 -
      Bb5 A5:0.5 G5:0.5 F5 D5  G5 F5:0.5 E5:0.5 C5 E5  F5:0.5 E5:0.5 D5 E5:0.5 D5:0.5 C#5  D5:3 -
      F5:1.5 G5:0.5 A5 C6  G5:1.5 E5:0.5 C5:2  D5:0.5 F5:0.5 Bb5 A5 G5  A5:2 E5 -
      F5:1.5 G5:0.5 A5 D6  C6:1.5 G5:0.5 E5:2  D5 G5 F5:0.5 E5:0.5 D5  E5:2 A4 -
    </tune>
    <tune wave="triangle" volume="0.2">
      D3 A2 D3 A2  C3 G2 C3 G2  G2 D3 G2 B2  D3 A2 D3 C3
      Bb2 F3 Bb2 F3  C3 G2 C3 G2  Bb2 G2 A2 A2  D3 A2 D3 E3
      F3 C3 F3 C3  C3 G2 C3 G2  Bb2 F3 G2 D3  A2 E3 A2 C#3
      D3 A2 D3 A2  C3 G2 C3 G2  Bb2 G2 Bb2 G2  A2 E3 A2 C#3
    </tune>
  </sound>
  <sound name="cellars" tempo="92">
    <tune wave="sine" volume="0.14">
      E5:1.5 B4:0.5 G5 F#5  F5:3 -  E5:1.5 B4:0.5 G5 A5  Bb5:2 B5 -
      C6:1.5 B5:0.5 A5 E5  G5:1.5 F#5:0.5 E5 B4  C5 E5 F5 A4  B4:2 D#5 -
    </tune>
    <tune wave="triangle" volume="0.18">
      E2 B2 E3 B2  F2 C3 F3 C3  E2 B2 E3 B2  G2 D3 G3 D3
      A2 E3 A3 E3  E2 B2 G3 B2  F2 C3 A3 C3  B2 F#3 B2 F#2
    </tune>
  </sound>
  <sound name="duel" tempo="336">
    <tune wave="square" volume="0.06">
      C5:2 - C5  Eb5 C5 G5:2  F#5:3 G5  Eb5:2 C5:2
      Db5:2 - Db5  F5 Db5 Ab5:2  G5:3 F5  D5:2 B4:2
      C6:2 - G5  Bb5 G5 Eb5:2  Ab5:3 G5  F5:2 Eb5:2
      D5 Eb5 F5 G5  Ab5:2 F5:2  G5 - G5 -  B5:3 -
    </tune>
    <tune wave="triangle" volume="0.22">
      C2 C3 C2 C3  C2 C3 C2 C3  C2 C3 C2 C3  C2 C3 G2 C3
      Db2 Db3 Db2 Db3  Db2 Db3 Db2 Db3  G2 G3 G2 G3  G2 G3 D3 B2
      C2 C3 C2 C3  Eb2 Eb3 Eb2 Eb3  F2 F3 F2 F3  Ab2 Ab3 Ab2 Ab3
      Bb2 F3 Bb2 F3  F2 F3 F2 F3  G2 G3 G2 G3  G2 A2 B2 D3
    </tune>
  </sound>
  <sound name="peal" tempo="150">
    <tune wave="sine" volume="0.16">F6 C6 A5  Bb5 G5 C5  A5 C6 F6  E6:3  D6 Bb5 F5  C6 A5 F5  G5 Bb5 E5  F5:3</tune>
    <tune wave="triangle" volume="0.1">A4 C5 F5  E5:1.5 D5:0.5 C5  F5 E5 D5  G5:3  F5:3  F5 C5 A4  D5:2 C5  A4:3</tune>
    <tune wave="triangle" volume="0.18">F3:3 C3:3 D3:3 C3:3  Bb2:3 A2:3 G2:2 C3 F2:3</tune>
  </sound>

  <sound name="swish" wave="noise" volume="0.09"><note pitch="1500" to="6000">0.09</note></sound>
  <sound name="hit" volume="0.12"><note pitch="A4" to="A2">0.09</note></sound>
  <sound name="clink" wave="triangle" volume="0.15"><note pitch="E7">0.03</note><note pitch="B6">0.06</note></sound>
  <sound name="pop" wave="noise" volume="0.12"><note pitch="2400" to="300">0.16</note></sound>
  <sound name="spit" wave="sine" volume="0.16"><note pitch="C4" to="C6">0.07</note></sound>
  <sound name="ouch" wave="sawtooth" volume="0.13"><note pitch="B5" to="B3">0.25</note></sound>
  <sound name="leap" wave="triangle"><note pitch="C3" to="G4">0.3</note></sound>
  <sound name="thud" wave="noise" volume="0.25"><note pitch="400" to="50">0.3</note></sound>
  <sound name="roar" wave="sawtooth" volume="0.18">
    <note pitch="C2" to="G2">0.2</note><note pitch="A2" to="A1">0.6</note>
  </sound>
  <sound name="heart" wave="triangle" volume="0.2" tempo="800"><tune>A5 C6 F6:2</tune></sound>
  <sound name="open" volume="0.08" tempo="700"><tune>G3 - D4 G4 B4 D5:3</tune></sound>
  <sound name="prize" wave="triangle" volume="0.22" tempo="540"><tune>F5 A5 C6 G5 Bb5 D6 F6:4</tune></sound>
  <sound name="tick" volume="0.02"><note pitch="A5">0.012</note></sound>
</part>
