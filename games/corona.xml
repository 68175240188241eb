<!--
  Corona: put out a mad sun. Only your ship's white heart can be hit, and a spark that grazes its wings scores.

  Read it for a boss written as a script: a <sequence> that waits, <tween>s that move it, and routines that <spawn> patterns.
  Its pictures and its music are parts, in the folder beside it.
-->
<tagcade>
  <window name="Corona" width="640" height="384" background="#0b0820" font="pixel"/>
  <include path="corona/art.xml"/>
  <include path="corona/sounds.xml"/>
  <kept best="0"/>
  <variables score="0" lives="3" novas="2" phase="0"/>
  <!-- The time until which the ship cannot be hurt. -->
  <variables safe="0"/>
  <!-- These two are only for show, and die away by themselves. -->
  <variables shake="0" flash="0"/>

  <!-- Sparks leave the rim, spread over an arc about the course `aim`. `tint` is the number of their look. -->
  <routine name="fan" takes="n aim arc pace tint">
    <repeat times="n" as="i">
      <let way="aim + arc * (i + 0.5 - n / 2) / n"/>
      <let x="self.cx + 40 * sin(way * pi / 180)" y="self.cy - 40 * cos(way * pi / 180)"/>
      <spawn object="sparks" look="tint" cx="x" cy="y" speed="pace" course="way"/>
    </repeat>
  </routine>
  <routine name="blast"><set shake="7" flash="0.5"/><tween ease="out" seconds="0.5" shake="0" flash="0"/></routine>
  <!-- Every spark turns to dust, and the ship has a moment's peace. -->
  <routine name="sweep">
    <each of="sparks" limit="60"><spawn object="dust" cx="it.cx" cy="it.cy"/></each>
    <die object="sparks"/><set safe="time + 2"/><call routine="blast"/>
  </routine>
  <!-- Between phases the sun swells back to health, in a new colour. -->
  <routine name="flare">
    <call routine="sweep"/>
    <play sound="nova"/>
    <inc score="1000 * phase" phase="1"/>
    <tween ease="smooth" seconds="1.5" sun.health="120" sun.cx="320" sun.cy="96"/>
  </routine>

  <group name="space" fixed="true">
    <member>
      <image sheet="sky"/>
      <draw tile="horizontal"/>
    </member>
    <member>
      <image sheet="nebula" scale="2"/>
      <draw offset="0, 8 * self.age" tile="all"/>
    </member>
    <group name="stars" count="40" x="random(0, 636)" y="random(0, 380)" vy="0.3 + mod(self.index, 3) * 0.4">
      <image sheet="dust" frame="5 - (self.index % 3 == 2)"/>
      <draw opacity="0.25 + 0.1 * (self.index % 3)"/>
      <collision edge="bottom"><wrap/></collision>
    </group>
  </group>

  <!-- Only the sun moves. The rest is drawn wherever that is. -->
  <group name="boss" cx="320" cy="96">
    <draw offset="sun.cx - 320, sun.cy - 96"/>
    <group name="halo" count="3">
      <circle radius="56" color="#ffb0d012"/>
      <draw zoom="1 + 0.25 * self.index + 0.05 * sin(3 * time - self.index)"/>
    </group>
    <!-- Each flame stands on the rim, and turns about the sun's middle. -->
    <group name="rays" count="12" cy="52">
      <image sheet="flame" frame="3 * max(0, phase - 1) + (10 * time + self.index) % 3"/>
      <draw zoom="1 + 0.08 * sin(5 * time + pi * self.index)" angle="30 * self.index + 30 * phase * time"
            pivot="0.5, 56 / 24"/>
    </group>
    <object name="sun" class="hot">
      <image sheet="sun" frame="3 * max(0, phase - 1) + 6 * time % 3"/>
      <hitbox radius="36"/>
      <draw offset="0, 0" glow="self.sting"/>
      <variables health="0" fighting="0" sting="0"/>
      <sequence>
        <!-- One: slow rings, and a volley aimed at the ship. -->
        <call routine="flare"/>
        <wait seconds="2"/>
        <set self.fighting="1"/>
        <repeat while="self.health > 0" as="beat">
          <tween ease="smooth" seconds="0.8" self.cx="320 + 120 * sin(beat * 0.35)"/>
          <call routine="fan" n="30" aim="beat * 17" arc="360" pace="1.4" tint="0"/>
          <play sound="ring"/>
          <become sprite="roaring" object="face"/>
          <wait seconds="0.4"/>
          <call routine="fan" n="3" aim="bearing(self, ship)" arc="36" pace="2.4" tint="1"/>
          <wait seconds="0.4"/>
        </repeat>
        <!-- Two: a spiral that winds one way and then the other. -->
        <set self.fighting="0"/>
        <call routine="flare"/>
        <wait seconds="2"/>
        <set self.fighting="1"/>
        <repeat while="self.health > 0" as="beat">
          <call routine="fan" n="7" aim="150 * sin(beat / 20)" arc="360" pace="1.5" tint="1"/>
          <if test="beat % 16 == 0">
            <tween ease="smooth" seconds="1.9" self.cx="random(220, 420)"/>
            <call routine="fan" n="5" aim="bearing(self, ship)" arc="50" pace="2.2" tint="2"/>
            <play sound="ring"/>
            <become sprite="roaring" object="face"/>
          </if>
          <wait seconds="0.12"/>
        </repeat>
        <!-- Three: two spirals that cross, while it creeps after the ship. -->
        <set self.fighting="0"/>
        <call routine="flare"/>
        <wait seconds="2"/>
        <set self.fighting="1"/>
        <repeat while="self.health > 0" as="beat">
          <tween seconds="0.2" self.cx="lerp(self.cx, ship.cx, 0.04)"/>
          <call routine="fan" n="8" aim="beat * 11" arc="360" pace="1.1" tint="2"/>
          <call routine="fan" n="8" aim="-beat * 7" arc="360" pace="1.5" tint="0"/>
          <if test="beat % 10 == 0">
            <call routine="fan" n="24" aim="bearing(self, ship)" arc="360" pace="2" tint="1"/>
            <play sound="ring"/>
            <become sprite="roaring" object="face"/>
          </if>
          <wait seconds="0.2"/>
        </repeat>
        <set self.fighting="0"/>
        <call routine="sweep"/>
        <inc score="3000 + 1000 * lives + 500 * novas + 50 * max(0, round(120 - time))"/>
        <repeat times="8">
          <repeat times="12">
            <spawn object="dust" cx="self.cx" cy="self.cy" speed="random(3, 8)" course="random(0, 360)"/>
          </repeat>
          <play sound="hurt"/><call routine="blast"/>
          <wait seconds="0.2"/>
        </repeat>
        <die object="boss"/><play sound="dawn"/><go state="won"/>
      </sequence>
    </object>
    <object name="face">
      <image name="scowling" sheet="face"/>
      <image name="roaring" sheet="face" frames="1 1 1" then="scowling"/>
      <image name="asleep" sheet="face" frames="2" if="phase and not sun.fighting"/>
      <draw offset="sun.cx - 320 + clamp((ship.cx - sun.cx) / 30, -5, 5), sun.cy - 94"/>
    </object>
  </group>

  <group name="player">
    <group name="shots" count="12" vy="-9" hidden="true">
      <image sheet="shot"/>
      <collision edge="top"><die/></collision>
      <collision object="sun">
        <if test="sun.fighting and sun.health > 0">
          <dec sun.health="1"/><inc score="10"/><set sun.sting="0.25"/><tween seconds="0.1" sun.sting="0"/>
        </if>
        <spawn object="dust" cx="self.cx" cy="self.y"/><die/>
      </collision>
    </group>
    <object name="wings" cx="320" cy="336">
      <image sheet="ship" frames="0 1" interval="0.06"/>
      <hitbox size="32, 32" offset="0, 0"/>
      <draw angle="3 * ship.vx"/>
      <when test="distance(self, ship) > 0.1"><set self.cx="ship.cx" self.cy="ship.cy"/></when>
      <collision object="sparks" if="not other.grazed">
        <set other.grazed="1"/><inc score="25"/><play sound="graze"/>
      </collision>
    </object>
    <object name="shield" cx="0" cy="0">
      <image sheet="shield"/>
      <draw opacity="2 * (safe - time)" offset="ship.cx, ship.cy"/>
    </object>
    <object name="ship" cx="320" cy="336">
      <image sheet="heart"/>
      <hitbox radius="4"/>
      <!-- It fires by itself, since a plain terminal can hold only one key. Space slows it, for narrow gaps. -->
      <timer every="0">
        <let pace="if(down(space), 2, 3.5)"/>
        <set self.vx="pace * (down(right) - down(left))" self.vy="pace * (down(down) - down(up))"/>
      </timer>
      <timer every="0.1" if="sun.fighting">
        <spawn object="shots" cx="self.cx" cy="self.cy - 16"/><play sound="shot"/>
      </timer>
      <input button="x" if="novas > 0"><dec novas="1"/><call routine="sweep"/><play sound="nova"/></input>
      <collision edge="all"><stick/></collision>
      <collision class="hot" if="time >= safe"><dec lives="1"/><call routine="sweep"/><play sound="hurt"/></collision>
    </object>
  </group>

  <group name="sparks" class="hot" count="600" hidden="true">
    <image name="gold" sheet="spark" frames="0 1"/>
    <image name="rose" sheet="spark" frames="2 3"/>
    <image name="ice" sheet="spark" frames="4 5"/>
    <hitbox radius="4"/>
    <draw glow="0.4 * self.grazed"/>
    <variables grazed="0"/>
    <collision edge="all"><die/></collision>
  </group>
  <group name="dust" count="160" vx="random(-2, 2)" vy="random(-1, 2)" drag="0.04" hidden="true">
    <image sheet="dust" frames="0-2" interval="0.14"/>
    <timer after="0.4"><die/></timer>
  </group>

  <object name="glare" fixed="true">
    <rectangle width="640" height="384" color="#ffc0d8"/>
    <draw opacity="flash * flash"/>
  </object>

  <group name="hud" fixed="true">
    <member><rectangle width="640" height="26" color="#181238d0"/></member>
    <member x="8" y="4"><text content="{score:6}" size="24"/></member>
    <group name="ships" count="3" x="96" y="6" gap="24, 0"><image sheet="icons" if="lives > self.index"/></group>
    <group name="bombs" count="2" x="184" y="6" gap="24, 0">
      <image sheet="icons" frames="1" if="novas > self.index"/>
    </group>
    <member x="272" y="4"><text content="PHASE {phase}/3" size="24" color="#ffc23c"/></member>
    <member x="390" y="6"><rectangle width="244" height="14" color="#352a5e"/></member>
    <member x="392" y="8">
      <rectangle width="240" height="10" color="#ff5c8a"/>
      <draw zoom="sun.health / 120, 1" pivot="0, 0" glow="2 * sun.sting"/>
    </member>
  </group>

  <object name="panel" cx="320" cy="228"><image sheet="panel"/></object>
  <object name="record" cx="320" y="226"><text content="BEST {best:6}" size="24" color="#5cf2d6"/></object>
  <object name="again" cx="320" y="256">
    <text content="SPACE TO FLY" size="24"/>
    <draw opacity="0.75 + 0.25 * sin(5 * time)"/>
  </object>
  <keys name="start">
    <input button="space enter"><restart state="playing"/></input>
  </keys>

  <state name="title" music="drift" shows="space record again" keys="start">
    <show object="boss" still="true"/>
    <group name="logo" count="6" x="152" y="142" gap="56, 0">
      <image sheet="logo" frame="self.index"/>
      <draw offset="0, 2 * sin(3 * time + self.index)" glow="4 * sin(1.5 * time - self.index / 4) - 3.5"/>
    </group>
    <object name="scout" cx="320" cy="304">
      <image sheet="ship" frames="0 1"/>
      <draw angle="9 * cos(time)" offset="60 * sin(time), 0"/>
    </object>
    <object name="help" cx="320" y="334">
      <text content="ARROWS MOVE   SPACE SLOWS   X NOVA   P PAUSES\nONLY YOUR WHITE HEART CAN BE HIT. GRAZE!" size="24"
            color="#9db4ff" align="center"/>
    </object>
  </state>
  <state name="playing" music="battle" shows="space boss player sparks dust glare hud">
    <camera offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
    <input button="p escape"><push state="paused"/></input>
    <when test="score > best"><set best="score"/></when>
    <when test="lives le 0"><go state="lost"/></when>
  </state>
  <state name="paused" over="playing">
    <object name="notice" cx="320" y="192"><text content="PAUSED" size="48"/></object>
    <input button="p escape"><pop/></input>
  </state>
  <state name="won" over="playing" music="drift" shows="space dust panel record again" keys="start">
    <object name="praise" cx="320" y="180"><text content="NIGHT AT LAST" size="48" color="#ffc23c"/></object>
    <when test="score > best"><set best="score"/></when>
  </state>
  <state name="lost" over="playing" shows="space dust panel record again" keys="start">
    <object name="epitaph" cx="320" y="180"><text content="BURNT UP" size="48" color="#ff5c8a"/></object>
  </state>
</tagcade>
