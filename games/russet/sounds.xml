<!-- Russet's tunes and effects. A line of a tune is four bars. -->
<part>
  <sound name="theme" tempo="144">
    <tune wave="square" volume="0.07">
      E5:0.5 G5 E5:0.5 A5 G5  D5:0.5 G5 D5:0.5 B4:1.5 -:0.5  C5:0.5 E5 C5:0.5 A5 G5:0.5 E5:0.5  F5:1.5 E5:0.5 D5 -
      E5:0.5 G5 E5:0.5 C6 B5:0.5 A5:0.5  G5:1.5 D5:0.5 B5 G5  A5:0.5 G5:0.5 F5 D5:0.5 E5:0.5 F5  G5:3 -
      A5:1.5 E5:0.5 A5:0.5 B5:0.5 C6  B5:1.5 G5:0.5 E5:1.5 -:0.5  F5:0.5 A5 C6:0.5 D6 C6:0.5 A5:0.5  G5:1.5 E5:0.5 C5 -
      D5:0.5 F5 A5:0.5 Ab5 F5  G5:0.5 E5 C5:0.5 A4 E5  F5:0.5 E5:0.5 D5 G4:0.5 B4:0.5 D5  C5:3 -
    </tune>
    <tune wave="sine" volume="0.09">
      - E4 G4 E4  - D4 G4 D4  - E4 A4 E4  - F4 A4 B4
      - E4 G4 E4  - D4 G4 B4  - F4 A4 C5  B4 G4 A4 B4
      C5:2 E5:2  G4:2 B4:2  A4:2 F5:2  E5:2 G4:2
      - A4 C5 Ab4  - G4 E4 C#5  - A4 D4 F4  E4 G4 E4 -
    </tune>
    <tune wave="triangle" volume="0.2">
      C3 -:0.5 C3:0.5 G2 -  B2 -:0.5 B2:0.5 G2 -  A2 -:0.5 A2:0.5 E3 -  F2 -:0.5 F2:0.5 G2 B2
      C3 -:0.5 C3:0.5 G2 -  B2 -:0.5 B2:0.5 G2 -  F2 -:0.5 F2:0.5 D3 -  G2 - G2 Ab2
      A2 -:0.5 A2:0.5 E3 -  E2 -:0.5 E2:0.5 B2 -  F2 -:0.5 F2:0.5 C3 -  C3 -:0.5 C3:0.5 G2 E2
      D3 -:0.5 D3:0.5 F2 -  E2 -:0.5 E2:0.5 A2 -  D3 - G2 -  C3 G2 C3 -
    </tune>
  </sound>
  <sound name="lullaby" tempo="84">
    <tune wave="sine" volume="0.16">E5:0.5 G5 E5:0.5 A5 G5  D5:0.5 G5 D5:0.5 B4:2  A4 F5 E5 D5  C5:3 -</tune>
    <tune wave="sine" volume="0.08">- E4 G4 E4  - D4 G4 D4  - A4 G4 F4  E4:3 -</tune>
    <tune wave="triangle" volume="0.16">C3:4 G2:4 F2:2 G2:2 C3:3 -</tune>
  </sound>

  <sound name="jump" volume="0.08"><note pitch="D4" to="D5">0.11</note></sound>
  <sound name="land" wave="noise" volume="0.08"><note pitch="500" to="150">0.05</note></sound>
  <sound name="star" wave="triangle" volume="0.22"><note pitch="G5">0.04</note><note pitch="C6">0.12</note></sound>
  <sound name="stomp" volume="0.14"><note pitch="A3" to="A2">0.06</note><note pitch="E4" to="E5">0.08</note></sound>
  <sound name="boing" wave="triangle"><note pitch="G3" to="C3">0.05</note><note pitch="C3" to="G5">0.25</note></sound>
  <sound name="ouch" wave="sawtooth" volume="0.14">
    <note pitch="1500" to="400" wave="noise">0.08</note><note pitch="E5" to="E3">0.35</note>
  </sound>
  <sound name="chime" wave="triangle" volume="0.2" tempo="600">
    <tune>C5 E5 G5 C6 E6:4</tune>
    <tune>-:4 G5:4</tune>
  </sound>
  <sound name="tick" volume="0.025"><note pitch="G5">0.015</note></sound>
</part>
