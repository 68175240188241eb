<!-- Curling's sounds and music. -->
<part>
  <sound name="step" wave="triangle" volume="0.12"><note pitch="A3">0.03</note></sound>
  <sound name="glide" wave="noise" volume="0.15"><note pitch="2400" to="500">0.25</note></sound>
  <sound name="home" wave="sine"><note pitch="E5">0.08</note><note pitch="B5">0.2</note></sound>
  <sound name="back" wave="triangle" volume="0.2"><note pitch="E4" to="A3">0.08</note></sound>
  <sound name="cheer" wave="triangle">
    <note pitch="E5">0.1</note><note pitch="G#5">0.1</note><note pitch="B5">0.1</note><note pitch="E6">0.4</note>
  </sound>
  <sound name="knock" wave="triangle"><note pitch="E3" to="E2">0.08</note></sound>
  <!-- A skaters' waltz, of three beats to the bar. -->
  <sound name="waltz" tempo="132">
    <tune wave="triangle" volume="0.13">
      B4 E5 G#5   G#5:1.5 F#5:0.5 E5   C#5 E5 A5   F#5:2.5 -:0.5
      B4 E5 G#5   C#6:1.5 B5:0.5 G#5   A5 F#5 C#5   D#5:2 -
      E5 A5 C#6   B5:1.5 A5:0.5 F#5   D#5 G#5 B5   G#5:2 E5
      C#5 E5:0.5 F#5:0.5 A5   G#5 F#5 D#5   E5:3   -:3
      G#5:0.5 A5:0.5 B5:2   E5:0.5 F#5:0.5 G#5:2   A5 G#5 E5   F#5:2 B4
      G#5:0.5 A5:0.5 B5 E6   C#6:2 G#5   F#5 A5 C#6   B5:2 -
      C#6:1.5 B5:0.5 A5   D#6:1.5 C#6:0.5 B5   B5 G#5 D#5   E5:2 G#5
      A5 E5 C#5   B4 D#5 F#5   E5:3   -:3
    </tune>
    <tune wave="sine" volume="0.06">
      - G#4 B4   - E4 G#4   - C#4 E4   - D#4 F#4
      - G#4 B4   - E4 G#4   - A4 C#5   - D#4 F#4
      - C#4 E4   - D#4 F#4   - B3 D#4   - E4 G#4
      - C#4 E4   - D#4 F#4   - G#4 B4   - G#4 B4
      - G#4 B4   - E4 G#4   - C#4 E4   - D#4 F#4
      - G#4 B4   - E4 G#4   - A4 C#5   - D#4 F#4
      - C#4 E4   - D#4 F#4   - B3 D#4   - E4 G#4
      - C#4 E4   - D#4 F#4   - G#4 B4   - G#4 B4
    </tune>
    <tune wave="triangle" volume="0.14">
      E3:1.5 -:1.5   C#3:1.5 -:1.5   A2:1.5 -:1.5   B2:1.5 -:1.5
      E3:1.5 -:1.5   C#3:1.5 -:1.5   F#3:1.5 -:1.5   B2:1.5 -:1.5
      A2:1.5 -:1.5   B2:1.5 -:1.5   G#2:1.5 -:1.5   C#3:1.5 -:1.5
      A2:1.5 -:1.5   B2:1.5 -:1.5   E3:1.5 -:1.5   E3:1.5 -:1.5
      E3:1.5 -:1.5   C#3:1.5 -:1.5   A2:1.5 -:1.5   B2:1.5 -:1.5
      E3:1.5 -:1.5   C#3:1.5 -:1.5   F#3:1.5 -:1.5   B2:1.5 -:1.5
      A2:1.5 -:1.5   B2:1.5 -:1.5   G#2:1.5 -:1.5   C#3:1.5 -:1.5
      A2:1.5 -:1.5   B2:1.5 -:1.5   E3:1.5 -:1.5   E3:1.5 -:1.5
    </tune>
  </sound>
</part>
