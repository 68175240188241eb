<!-- Corona's sounds and music. -->
<part>
  <sound name="shot" volume="0.04"><note pitch="A5" to="A4">0.04</note></sound>
  <sound name="ring" wave="triangle" volume="0.15"><note pitch="E3" to="E2">0.15</note></sound>
  <sound name="graze" wave="sine" volume="0.15"><note pitch="E7">0.03</note></sound>
  <sound name="hurt" wave="noise"><note pitch="1200" to="100">0.5</note></sound>
  <sound name="nova" wave="sawtooth" volume="0.2"><note pitch="C2" to="C6">0.5</note></sound>
  <sound name="dawn" wave="triangle">
    <note pitch="D5">0.15</note><note pitch="F#5">0.15</note><note pitch="A5">0.15</note><note pitch="D6">0.6</note>
  </sound>
  <!-- Eight beats to the bar. -->
  <sound name="battle" tempo="320">
    <tune wave="square" volume="0.05">
      A4:2 - E5:2 D5 C5 D5   E5:3 A5:3 G5:2   F5:2 - C5:2 A4 C5 F5   G5:3 D5:3 B4:2
      A4:2 - E5:2 D5 C5 D5   E5:3 A5:3 B5:2   C6:3 A5:3 F5:2   G#5:4 E5:2 -:2
      D6:3 A5:3 F5:2   C6 B5 A5 E5:3 -:2   F5 A5 C6 F6:3 E6 C6   D6:3 B5:3 G5:2
      F5 E5 D5 F5 A5:2 D6:2   C6:3 B5 A5:2 E5:2   F5 G5 A5 C6 A5 G5 F5 A5   B5:2 G#5:2 E5:2 B4:2
    </tune>
    <tune wave="triangle" volume="0.17">
      A1 A2 A1 A2 A1 A2 E2 A2   A1 A2 A1 A2 A1 A2 E2 A2   F2 F3 F2 F3 F2 F3 C3 F3   G2 G3 G2 G3 G2 G3 D3 G3
      A1 A2 A1 A2 A1 A2 E2 A2   A1 A2 A1 A2 A1 A2 E2 A2   F2 F3 F2 F3 F2 F3 C3 F3   E2 E3 E2 E3 E2 E3 B2 E3
      D2 D3 D2 D3 D2 D3 A2 D3   A1 A2 A1 A2 A1 A2 E2 A2   F2 F3 F2 F3 F2 F3 C3 F3   G2 G3 G2 G3 G2 G3 D3 G3
      D2 D3 D2 D3 D2 D3 A2 D3   A1 A2 A1 A2 A1 A2 E2 A2   F2 F3 F2 F3 F2 F3 C3 F3   E2 E3 E2 E3 E2 E3 B2 E3
    </tune>
    <tune wave="noise" volume="0.045">
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
      C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5   C3:0.5 -:1.5 C7:0.5 -:1.5 C3:0.5 -:1.5 C7:0.5 -:1.5
    </tune>
  </sound>
  <!-- The calm before it, and after. -->
  <sound name="drift" tempo="168">
    <tune wave="sine" volume="0.12">
      E5:6 A5:2   C6:4 A5:4   F5:6 D5:2   E5:6 -:2
      E5:4 C6:4   A5:6 F5:2   G5:4 B5:4   G#5:6 -:2
    </tune>
    <tune wave="triangle" volume="0.08">
      A2 E3 A3 C4 A3 E3 A3 E3   F3 C4 F4 A4 F4 C4 F4 C4   D3 A3 D4 F4 D4 A3 D4 A3   E3 B3 E4 Ab4 E4 B3 E4 B3
      A2 E3 A3 C4 A3 E3 A3 E3   F3 C4 F4 A4 F4 C4 F4 C4   G3 D4 G4 B4 G4 D4 G4 D4   E3 B3 E4 Ab4 E4 B3 E4 B3
    </tune>
  </sound>
</part>
