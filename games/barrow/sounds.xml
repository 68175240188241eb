<!-- Barrow's sounds and music. -->
<part>
  <sound name="step" wave="triangle" volume="0.1"><note pitch="A2">0.03</note></sound>
  <sound name="strike" wave="noise" volume="0.2"><note pitch="2400" to="600">0.08</note></sound>
  <sound name="hurt" wave="sawtooth" volume="0.2"><note pitch="E3" to="A2">0.15</note></sound>
  <sound name="find" wave="triangle"><note pitch="A5">0.05</note><note pitch="E6">0.12</note></sound>
  <sound name="drink" wave="sine"><note pitch="C4" to="C6">0.3</note></sound>
  <sound name="stairs" wave="triangle">
    <note pitch="A4">0.1</note><note pitch="F4">0.1</note><note pitch="D4">0.1</note><note pitch="A3">0.25</note>
  </sound>
  <sound name="crowned" wave="triangle">
    <note pitch="A4">0.15</note><note pitch="C#5">0.15</note><note pitch="E5">0.15</note><note pitch="A5">0.6</note>
  </sound>
  <!-- A slow march, of eight beats to the bar. -->
  <sound name="dirge" tempo="168">
    <tune wave="triangle" volume="0.11">
      A4:3 B4 C5:2 E5:2   D5 C5 B4:2 A4:3 -   C5:3 D5 F5:2 E5 D5   B4:4 G#4:2 -:2
      A4:3 C5 E5:2 A5:2   F5:3 E5 D5:2 F5:2   E5:2 D5 C5 B4:2 G#4:2   A4:6 -:2
      E5:3 G5 G5:2 E5:2   D5:3 B4 G4:2 -:2   F5:3 A5 A5:2 F5:2   E5:3 C5 A4:2 -:2
      A5:2 G5 F5 C5:2 F5:2   F5:2 E5 D5 A4:2 D5:2   E5:3 F5 E5:2 D5:2   B4:2 G#4:2 E4:2 -:2
    </tune>
    <tune wave="sine" volume="0.06">
      - E3 A3 E3 C4 E3 A3 E3   - E3 A3 E3 C4 E3 A3 E3   - C4 F4 C4 A4 C4 F4 C4   - B3 E4 B3 Ab4 B3 E4 B3
      - E3 A3 E3 C4 E3 A3 E3   - A3 D4 A3 F4 A3 D4 A3   - B3 E4 B3 Ab4 B3 E4 B3   - E3 A3 E3 C4 E3 A3 E3
      - G3 C4 G3 E4 G3 C4 G3   - D4 G4 D4 B4 D4 G4 D4   - A3 D4 A3 F4 A3 D4 A3   - E3 A3 E3 C4 E3 A3 E3
      - C4 F4 C4 A4 C4 F4 C4   - A3 D4 A3 F4 A3 D4 A3   - B3 E4 B3 Ab4 B3 E4 B3   - B3 E4 B3 Ab4 B3 E4 B3
    </tune>
    <tune wave="triangle" volume="0.14">
      A1:5 - E2:2   A1:5 - E2:2   F2:5 - C3:2   E2:5 - B2:2
      A1:5 - E2:2   D2:5 - A2:2   E2:5 - B2:2   A1:5 - E2:2
      C2:5 - G2:2   G2:5 - D3:2   D2:5 - A2:2   A1:5 - E2:2
      F2:5 - C3:2   D2:5 - A2:2   E2:5 - B2:2   E2:5 - B2:2
    </tune>
  </sound>
</part>
