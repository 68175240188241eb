<!-- Cairn's sounds and music. -->
<part>
  <sound name="turn" wave="triangle" volume="0.15"><note pitch="D5">0.03</note></sound>
  <sound name="thud" wave="triangle"><note pitch="D3" to="D2">0.09</note></sound>
  <sound name="crumble" wave="noise" volume="0.25"><note pitch="1800" to="200">0.3</note></sound>
  <sound name="faster" wave="triangle">
    <note pitch="D5">0.08</note><note pitch="F#5">0.08</note><note pitch="A5">0.08</note><note pitch="D6">0.3</note>
  </sound>
  <sound name="topple" wave="sawtooth" volume="0.2"><note pitch="A3" to="D2">0.9</note></sound>
  <sound name="chime" wave="sine" tempo="900"><tune>D5 F5 A5 D6:3</tune></sound>
  <!-- A jig, of six beats to the bar. -->
  <sound name="jig" tempo="250">
    <tune wave="square" volume="0.05">
      D5:2 E5 F5 E5 D5   E5:2 C5 G4:2 C5   D5 F5 A5 D6:2 C6   A5:2 G5 E5:2 -
      D5:2 E5 F5 G5 A5   G5 E5 C5 E5:2 G5   F5 E5 D5 F5 E5 C5   D5:5 -
      A5:2 C6 A5 G5 F5   G5:2 E5 C5 E5 G5   A5:2 D6 D6 C6 A5   C6 A5 G5 E5:2 -
      F5 G5 A5 Bb5:2 D6   C6:2 A5 F5 G5 A5   G5 F5 E5 C5 D5 E5   D5:5 -
      A4:3 D5:3   E5:3 G5:3   F5:2 E5 D5:3   E5:5 -
      A4:3 F5:3   G5:3 E5:3   D5:2 F5 E5:2 C5   D5:5 -
      F5:3 A5:3   G5:2 A5 G5:2 E5   F5:3 D5:3   E5:2 C5 A4:3
      Bb4 D5 F5 Bb5:3   A5 F5 C5 A5:3   G5 E5 C5 E5:2 C5   D5:5 -
    </tune>
    <tune wave="triangle" volume="0.15">
      D2:2 - A2:2 D3   C2:2 - G2:2 C3   D2:2 - A2:2 D3   A1:2 - E2:2 A2
      D2:2 - A2:2 D3   C2:2 - G2:2 C3   Bb1:2 - F2:2 Bb2   D2:2 - A2:2 D3
      F2:2 - C3:2 F3   C2:2 - G2:2 C3   D2:2 - A2:2 D3   A1:2 - E2:2 A2
      Bb1:2 - F2:2 Bb2   F2:2 - C3:2 F3   C2:2 - G2:2 C3   D2:2 - A2:2 D3
      D2:2 - A2:2 D3   C2:2 - G2:2 C3   D2:2 - A2:2 D3   A1:2 - E2:2 A2
      D2:2 - A2:2 D3   C2:2 - G2:2 C3   Bb1:2 - F2:2 Bb2   D2:2 - A2:2 D3
      F2:2 - C3:2 F3   C2:2 - G2:2 C3   D2:2 - A2:2 D3   A1:2 - E2:2 A2
      Bb1:2 - F2:2 Bb2   F2:2 - C3:2 F3   C2:2 - G2:2 C3   D2:2 - A2:2 D3
    </tune>
    <tune wave="sine" volume="0.05">
      - F4 A4 - A4 F4   - E4 G4 - G4 E4   - F4 A4 - A4 F4   - C4 E4 - E4 C4
      - F4 A4 - A4 F4   - E4 G4 - G4 E4   - D4 F4 - F4 D4   - F4 A4 - A4 F4
      - A4 C5 - C5 A4   - E4 G4 - G4 E4   - F4 A4 - A4 F4   - C4 E4 - E4 C4
      - D4 F4 - F4 D4   - A4 C5 - C5 A4   - E4 G4 - G4 E4   - F4 A4 - A4 F4
      - F4 A4 - A4 F4   - E4 G4 - G4 E4   - F4 A4 - A4 F4   - C4 E4 - E4 C4
      - F4 A4 - A4 F4   - E4 G4 - G4 E4   - D4 F4 - F4 D4   - F4 A4 - A4 F4
      - A4 C5 - C5 A4   - E4 G4 - G4 E4   - F4 A4 - A4 F4   - C4 E4 - E4 C4
      - D4 F4 - F4 D4   - A4 C5 - C5 A4   - E4 G4 - G4 E4   - F4 A4 - A4 F4
    </tune>
  </sound>
</part>
