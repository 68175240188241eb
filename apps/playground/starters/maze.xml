<!-- Arrows steer, and Enter plays again. Click in a bitmap or in the map to paint it. -->
<tagcade>
  <window name="Maze" width="640" height="384" background="#14121f" font="pixel"/>
  <palette>k #14121f  w white  y #ffd84d  p #d45fd0</palette>
  <sound name="gem" wave="triangle"><tune>E5:1/8 A5:1/4</tune></sound>
  <sound name="caught" wave="sawtooth"><tune>E3:1/3 C3:1/3 A2</tune></sound>

  <group name="level">
    <map gap="32, 32">
      ####################
      #@....#......#....o#
      #.###.#.####.#.###.#
      #.#o.....o.......#.#
      #.#.####.##.####.#.#
      #......#....#......#
      #.####.#.##.#.####.#
      #....#...##...#o...#
      #.##.###....###.##.#
      #.##.....##.....##.#
      #o...###....###...G#
      ####################
    </map>
    <group name="walls" symbol="#"><rectangle width="32" height="32" color="#3b3f8f"/></group>
    <group name="gems" symbol="o" x="10" y="10">
      <circle radius="6" color="#5ef2c0"/>
      <collision object="hero"><die/><play sound="gem"/></collision>
    </group>
    <object name="hero" symbol="@">
      <bitmap scale="4">
        ..yyyy..
        .yyyyyy.
        yykyykyy
        yyyyyyyy
        ykyyyyky
        yykkkkyy
        .yyyyyy.
        ..yyyy..
      </bitmap>
      <input button="left"><steer direction="left">4</steer></input>
      <input button="right"><steer direction="right">4</steer></input>
      <input button="up"><steer direction="up">4</steer></input>
      <input button="down"><steer direction="down">4</steer></input>
      <collision object="walls"><stick/></collision>
    </object>
    <group name="ghosts" symbol="G">
      <bitmap scale="4">
        ..pppp..
        .pppppp.
        pwwppwwp
        pkwppkwp
        pppppppp
        pppppppp
        pppppppp
        p.p..p.p
      </bitmap>
      <timer after="3"><steer toward="hero">1</steer></timer>
      <collision object="walls"><stick/></collision>
      <collision object="hero"><play sound="caught"/><go state="lost"/></collision>
    </group>
  </group>

  <state name="playing" shows="level">
    <when test="count(gems) == 0"><go state="won"/></when>
  </state>
  <state name="won" over="playing">
    <object name="cheer" cx="320" cy="192"><text content="YOU WIN" size="72"/></object>
    <input button="enter"><restart/></input>
  </state>
  <state name="lost" over="playing">
    <object name="groan" cx="320" cy="192"><text content="GAME OVER" size="72"/></object>
    <input button="enter"><restart/></input>
  </state>
</tagcade>
