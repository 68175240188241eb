<!-- Arrows run, Space jumps, and Enter plays again. Click in a bitmap or in the map to paint it. -->
<tagcade>
  <window name="Platformer" width="640" height="384" background="#7ec8f0" font="pixel"/>
  <palette>k #2a1a35  w white  p #7d3b96  g #62bf54  b #8f5a44  y #ffd84d</palette>
  <variables speed="3.5" leap="10"/>
  <sound name="jump" volume="0.15"><tune>C4:1/12 G4:1/8</tune></sound>
  <sound name="coin" wave="triangle"><tune>B5:1/8 E6:1/3</tune></sound>

  <group name="level">
    <map gap="32, 32">
      ..............................
      ..............................
      ..............................
      ..............................
      ...............o.o............
      ..............#####........o..
      ..........o...............###.
      .........###..........###.....
      .....o........................
      ....###............#..........
      .@.................#....o.....
      ############..################
    </map>
    <group name="ground" symbol="#">
      <bitmap scale="8">
        gggg
        bgbb
        bbbb
        bbbb
      </bitmap>
    </group>
    <group name="coins" symbol="o" x="8" y="8">
      <bitmap scale="4">
        .yy.
        ywyy
        yyyy
        .yy.
      </bitmap>
      <collision object="hero"><die/><play sound="coin"/></collision>
    </group>
    <object name="hero" symbol="@" acceleration="0, 0.5">
      <bitmap scale="4">
        p....p
        pppppp
        pwpwpp
        pkpkpp
        pppppp
        .pwwp.
        .p..p.
      </bitmap>
      <input button="left"><move direction="left">speed</move></input>
      <input button="right"><move direction="right">speed</move></input>
      <input button="space up" if="self.blocked.bottom"><set self.vy="-leap"/><play sound="jump"/></input>
      <collision object="ground"><stick/></collision>
      <collision edge="horizontal"><stick/></collision>
      <collision edge="bottom"><reset object="self"/></collision>
    </object>
  </group>
  <object name="hud" x="12" y="12" fixed="true">
    <text content="COINS LEFT {count(coins)}" size="24" color="#2a1a35"/>
  </object>

  <state name="playing" shows="level hud">
    <camera object="hero"/>
    <when test="count(coins) == 0"><go state="won"/></when>
  </state>
  <state name="won" over="playing">
    <object name="cheer" cx="320" cy="120" fixed="true"><text content="YOU WIN" size="72"/></object>
    <input button="enter"><restart/></input>
  </state>
</tagcade>
