<!-- Arrows fly, Space fires, and Enter plays again. Click in a bitmap to paint it. -->
<tagcade>
  <window name="Shooter" width="640" height="384" background="#0b1020" font="pixel"/>
  <palette>w white  c #4fe0d0  r #f0475b  n #8a8fa8  d #555a73</palette>
  <variables score="0" goal="20"/>
  <sound name="shot" volume="0.1"><note pitch="A5" to="A4">0.08</note></sound>
  <sound name="boom" wave="noise"><note pitch="900" to="80">0.25</note></sound>

  <group name="stars" count="40" x="random(0, 640)" y="random(0, 384)" vy="random(0.2, 1)">
    <rectangle width="2" height="2" color="#555a73"/>
    <collision edge="bottom"><wrap/></collision>
  </group>
  <object name="ship" cx="320" y="330">
    <bitmap scale="4">
      ...w...
      ..wcw..
      ..wcw..
      .wwwww.
      wwwwwww
      w.r.r.w
    </bitmap>
    <input button="left"><move direction="left">5</move></input>
    <input button="right"><move direction="right">5</move></input>
    <input button="space"><spawn object="shots" cx="self.cx" y="self.y"/><play sound="shot"/></input>
    <collision edge="horizontal"><stick/></collision>
    <collision object="rocks"><play sound="boom"/><go state="lost"/></collision>
  </object>
  <group name="shots" count="40" vy="-9" hidden="true">
    <rectangle width="4" height="12" color="#ffd84d"/>
    <collision edge="top"><die/></collision>
    <collision object="rocks"><die/><die object="other"/><inc score="1"/><play sound="boom"/></collision>
  </group>
  <group name="rocks" count="20" x="random(0, 600)" y="-32" vy="random(1, 3)" hidden="true">
    <bitmap scale="6">
      .nnnn.
      nnndnn
      ndnnnn
      nnnndn
      .nnnn.
    </bitmap>
    <when test="self.y > window.height"><die/></when>
  </group>
  <object name="hud" x="12" y="12"><text content="{score} OF {goal}" size="24"/></object>

  <state name="playing" shows="stars ship shots rocks hud">
    <timer every="0.5"><spawn object="rocks"/></timer>
    <when test="score ge goal"><go state="won"/></when>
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
