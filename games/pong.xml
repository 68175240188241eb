<!--
  Pong: first to five. The further from its middle that a paddle strikes, the steeper the ball leaves.

  Read it for a machine rival that is one expression, and for pools: the ball's trail, and its sparks.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<tagcade touches="velocity">
  <window name="Pong" width="640" height="384" background="#0b1020"/>

  <variables goal="5" tick="1 / 60" paddle.speed="5.5" machine.speed="2.6"/>
  <!-- The height that the machine makes for, and how far off its paddle's middle it means to strike. -->
  <variables machine.target="208" machine.aim="0"/>

  <sound name="strike" volume="0.2"><note pitch="A4">0.05</note></sound>
  <sound name="wall" volume="0.15"><note pitch="A3">0.04</note></sound>
  <sound name="ignite" wave="sawtooth" volume="0.2"><note pitch="A3" to="A5">0.2</note></sound>
  <sound name="cyan-point" wave="triangle"><note pitch="E5">0.08</note><note pitch="A5">0.2</note></sound>
  <sound name="orange-point" wave="triangle"><note pitch="E4">0.08</note><note pitch="A3">0.2</note></sound>
  <sound name="fanfare" wave="triangle">
    <note pitch="G4">0.1</note><note pitch="C5">0.1</note><note pitch="E5">0.1</note><note pitch="G5">0.2</note>
    <note pitch="E5">0.1</note><note pitch="G5">0.5</note>
  </sound>
  <sound name="dirge" wave="triangle">
    <note pitch="A4">0.2</note><note pitch="F4">0.2</note><note pitch="D4" to="D3">0.7</note>
  </sound>

  <!-- Later objects are drawn over earlier ones. -->
  <group name="court" enabled="true">
    <!-- A goal reaches a little under its paddle, so that no ball gets far enough to bounce on the paddle's end. -->
    <group name="goals" class="goal" y="40">
      <rectangle width="20" height="336" color="#0b1020"/>
      <member name="left-goal" x="0"/>
      <member name="right-goal" x="window.width - 20"/>
    </group>
    <group name="ends" y="40">
      <rectangle width="8" height="336"/>
      <member x="0"><rectangle color="#12465a"/></member>
      <member x="window.width - 8"><rectangle color="#55341c"/></member>
    </group>
    <group name="net" count="10" x="312" y="56" gap="0, 32"><rectangle width="16" height="16" color="#1c2444"/></group>
    <group name="walls" count="2" x="0" y="32" gap="0, 344">
      <rectangle width="window.width" height="8" color="#6672b0"/>
    </group>
  </group>

  <!-- The ball drops one of these every other frame. Each dims, then returns to the pool. -->
  <group name="trail" count="6" hidden="true">
    <circle name="fresh" radius="6" color="#4d578c"/>
    <circle name="faded" radius="6" color="#252d54"/>
    <animation interval="5 * tick"><frame sprite="fresh"/><frame sprite="faded"/></animation>
    <timer every="10 * tick"><die/></timer>
  </group>

  <group name="paddles" class="paddle" y="168">
    <bitmap scale="4">
      .**.
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      ****
      .**.
    </bitmap>
    <!-- Only an edge can be stuck to, so at a wall the paddle stops and is moved back between the two. -->
    <collision object="walls"><stop/><move direction="down">max(40, min(296, self.y)) - self.y</move></collision>
    <action name="up"><move direction="up">paddle.speed</move></action>
    <action name="down"><move direction="down">paddle.speed</move></action>
    <variables score="0"/>
    <group name="cyan">
      <bitmap color="#3ee6ff"/>
      <member x="16"/>
    </group>
    <group name="orange">
      <bitmap color="#ff9a3c"/>
      <!-- A step toward the target, of at most the machine's speed. A steep ball outruns it. -->
      <action name="autopilot">
        <hop direction="down">max(-machine.speed, min(machine.speed, machine.target + machine.aim - self.y - self.height / 2))</hop>
      </action>
      <member x="window.width - 32"/>
    </group>
  </group>

  <!-- Between points, a marker blinks where the ball will appear. A reset tosses the serve's coin again. -->
  <object name="server" x="312" y="200">
    <circle name="on" radius="8" color="#e8ecf5"/>
    <circle name="off" radius="8" color="#4d578c"/>
    <animation interval="0.2"><frame sprite="on"/><frame sprite="off"/></animation>
    <timer every="1.2"><reset object="ball"/><reveal object="ball"/><die/></timer>
  </object>

  <!-- One ball is in play at a time. The served one heats up, and a long rally swaps it for the fireball. -->
  <group name="balls" x="server.x" y="server.y" hidden="true">
    <collision object="walls"><bounce/><play sound="wall"/></collision>
    <collision class="paddle"><deflect>50</deflect><play sound="strike"/></collision>
    <collision object="cyan"><set machine.aim="random(-28, 28)"/></collision>
    <collision object="right-goal">
      <inc cyan.score="1"/><reveal object="cyan-lamps"/><play sound="cyan-point"/>
    </collision>
    <collision object="left-goal">
      <inc orange.score="1"/><reveal object="orange-lamps"/><play sound="orange-point"/>
    </collision>
    <collision class="goal">
      <release object="sparks">12</release><set machine.target="208"/><reveal object="server"/><die/>
    </collision>
    <timer every="2 * tick"><release object="trail"/><set machine.target="self.y + self.height / 2"/></timer>
    <group name="ball" vx="4.5 * sgn(self.coin)" vy="random(-1.5, 1.5)">
      <circle name="cool" radius="8"/>
      <circle name="hot" radius="8" color="#ffe15a"/>
      <collision object="cyan" sprite="hot"><release object="fireball"/><play sound="ignite"/><die/></collision>
      <variables coin="random(-1, 1)"/>
      <timer after="4"><become sprite="hot"/></timer>
      <member/>
    </group>
    <!-- It starts out heading into the cyan paddle, which then aims it like any other ball. -->
    <group name="fireball" vx="-7">
      <circle radius="8" color="#ff5c8a"/>
      <member/>
    </group>
  </group>

  <!-- A pool for goals. A random in a shared part is drawn for each member, so they scatter. -->
  <group name="sparks" count="12" vx="random(-4, 4)" vy="random(-4, 4)" drag="0.06" hidden="true">
    <rectangle width="6" height="6" color="#ffe15a"/>
    <timer every="0.5"><die/></timer>
  </group>

  <!-- The score as lamps, which fill outward from the middle: each point reveals one over its dark socket. -->
  <group name="lamps" y="8">
    <rectangle width="16" height="16" color="#2a3150"/>
    <member count="goal" x="248" gap="-24, 0"/>
    <member count="goal" x="376" gap="24, 0"/>
    <group name="cyan-lamps" count="goal" x="248" gap="-24, 0" hidden="true"><rectangle color="#3ee6ff"/></group>
    <group name="orange-lamps" count="goal" x="376" gap="24, 0" hidden="true"><rectangle color="#ff9a3c"/></group>
  </group>

  <!-- All the words. A line is centred unless it gives its own x. -->
  <group name="signs" x="(window.width - self.width) / 2">
    <text size="20" color="#e8ecf5"/>
    <group name="scoreboard" y="3">
      <text size="32"/>
      <member x="280"><text number="cyan.score" color="#3ee6ff"/></member>
      <member x="344"><text number="orange.score" color="#ff9a3c"/></member>
    </group>
    <group name="panel">
      <member y="96"><rectangle width="496" height="208" color="#6672b0"/></member>
      <member y="104"><rectangle width="480" height="192" color="#0b1020"/></member>
    </group>
    <group name="title-card">
      <member y="120">
        <bitmap scale="8" color="#3ee6ff">
          ****...***..**..**..****
          **.**.**.**.***.**.**...
          ****..**.**.******.**.**
          **....**.**.**.***.**.**
          **.....***..**..**..****
        </bitmap>
      </member>
      <member y="176"><text content="First to five. Strike off centre for angle"/></member>
      <member y="204"><text content="Up and Down move, P pauses" color="#8f9bbf"/></member>
      <member y="226"><text content="Two players: W and S against Up and Down" color="#8f9bbf"/></member>
      <member y="260"><text content="SPACE: play the machine    2: two players" color="#ffd23f"/></member>
    </group>
    <group name="pause-card">
      <member y="152"><text content="PAUSED" size="48" color="#ffd23f"/></member>
      <member y="224"><text content="P or SPACE goes on, R returns to the title"/></member>
    </group>
    <group name="won-card"><member y="152"><text content="CYAN WINS!" size="48" color="#3ee6ff"/></member></group>
    <group name="lost-card"><member y="152"><text content="ORANGE WINS" size="48" color="#ff9a3c"/></member></group>
    <group name="rematch">
      <member y="224"><text content="SPACE: play the machine    2: two players" color="#ffd23f"/></member>
    </group>
  </group>

  <keys name="start">
    <input button="space num1"><reset/><push state="playing"/></input>
    <input button="num2"><reset/><push state="versus"/></input>
  </keys>
  <keys name="pause">
    <input button="p escape"><push state="paused"/></input>
  </keys>

  <state name="title" shows="court paddles panel title-card" keys="start"/>

  <!-- Against the machine, a timer works orange's controls. -->
  <state name="playing" shows="court trail paddles server balls sparks lamps scoreboard" keys="pause">
    <input button="up w"><trigger object="cyan" action="up"/></input>
    <input button="down s"><trigger object="cyan" action="down"/></input>
    <condition object="cyan" variable="score" atleast="goal"><push state="won"/></condition>
    <condition object="orange" variable="score" atleast="goal"><push state="lost"/></condition>
    <timer every="tick"><trigger object="orange" action="autopilot"/></timer>
  </state>

  <state name="versus" shows="court trail paddles server balls sparks lamps scoreboard" keys="pause">
    <input button="w"><trigger object="cyan" action="up"/></input>
    <input button="s"><trigger object="cyan" action="down"/></input>
    <input button="up"><trigger object="orange" action="up"/></input>
    <input button="down"><trigger object="orange" action="down"/></input>
    <condition object="cyan" variable="score" atleast="goal"><push state="won"/></condition>
    <condition object="orange" variable="score" atleast="goal"><push state="lost"/></condition>
  </state>

  <!-- Only what a state shows can move, so a pause leaves out whatever does. -->
  <state name="paused" shows="court paddles lamps scoreboard panel pause-card">
    <input button="p escape space"><pop/></input>
    <input button="r"><reset/></input>
  </state>

  <state name="won" shows="court paddles lamps scoreboard panel won-card rematch" keys="start">
    <timer after="0.3"><play sound="fanfare"/></timer>
  </state>

  <state name="lost" shows="court paddles lamps scoreboard panel lost-card rematch" keys="start">
    <timer after="0.3"><play sound="dirge"/></timer>
  </state>
</tagcade>
