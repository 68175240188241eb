<!--
  Corona: put out a mad sun. Only your ship's white heart can be hit, and a spark that grazes its wings scores.

  Read it for a boss written as a script: a <sequence> that waits, <tween>s that move it, and routines that <spawn> patterns.
-->
<tagcade>
  <window name="Corona" width="640" height="384" background="#0b0820"/>
  <kept best="0"/>
  <variables score="0" lives="3" novas="2" phase="0"/>
  <!-- The time until which the ship cannot be hurt. -->
  <variables safe="0"/>

  <sound name="shot" volume="0.04"><note pitch="A5" to="A4">0.04</note></sound>
  <sound name="ring" wave="triangle" volume="0.15"><note pitch="E3" to="E2">0.15</note></sound>
  <sound name="graze" wave="sine" volume="0.15"><note pitch="E7">0.03</note></sound>
  <sound name="hurt" wave="noise"><note pitch="1200" to="100">0.5</note></sound>
  <sound name="nova" wave="sawtooth" volume="0.2"><note pitch="C2" to="C6">0.5</note></sound>
  <sound name="dawn" wave="triangle">
    <note pitch="D5">0.15</note><note pitch="F#5">0.15</note><note pitch="A5">0.15</note><note pitch="D6">0.6</note>
  </sound>

  <!-- Sparks leave the rim, spread over an arc about the course `aim`. `tint` is the number of their look. -->
  <routine name="fan" takes="n aim arc pace tint">
    <repeat times="n" as="i">
      <let way="aim + arc * (i + 0.5 - n / 2) / n"/>
      <let x="self.cx + 40 * sin(way * pi / 180)" y="self.cy - 40 * cos(way * pi / 180)"/>
      <spawn object="sparks" look="tint" cx="x" cy="y" speed="pace" course="way"/>
    </repeat>
  </routine>
  <!-- Every spark turns to dust, and the ship has a moment's peace. -->
  <routine name="sweep">
    <each of="sparks" limit="60"><spawn object="dust" cx="it.cx" cy="it.cy"/></each>
    <die object="sparks"/><set safe="time + 2"/>
  </routine>
  <!-- Between phases the sun swells back to health, in a new colour. -->
  <routine name="flare">
    <call routine="sweep"/>
    <play sound="nova"/>
    <set sun.look="phase" rays.look="phase"/>
    <inc score="1000 * phase" phase="1"/>
    <tween ease="smooth" seconds="1.5" sun.health="120" sun.cx="320" sun.cy="96"/>
  </routine>

  <group name="stars" count="40" x="random(0, 636)" y="random(0, 380)" vy="0.3 + mod(self.index, 3) * 0.4">
    <rectangle width="3" height="3" color="#35325e"/>
    <collision edge="bottom"><wrap/></collision>
  </group>

  <group name="boss">
    <group name="rays" count="12" cx="320 + 48 * sin(self.index * pi / 6)" cy="96 + 48 * cos(self.index * pi / 6)">
      <circle name="gold" radius="7" color="#b8741a"/>
      <circle name="rose" radius="7" color="#a02c5a"/>
      <circle name="ice" radius="7" color="#4a5ac8"/>
      <timer every="0">
        <let turn="self.index * pi / 6 + time * phase * 0.6" reach="48 + 4 * sin(time * 5 + self.index * pi)"/>
        <set self.cx="sun.cx + reach * sin(turn)" self.cy="sun.cy + reach * cos(turn)"/>
      </timer>
    </group>
    <object name="sun" class="hot" cx="320" cy="96">
      <circle name="gold" radius="36" color="#ffc23c"/>
      <circle name="rose" radius="36" color="#ff5c8a"/>
      <circle name="ice" radius="36" color="#b4c8ff"/>
      <variables health="0" fighting="0"/>
      <sequence>
        <!-- One: slow rings, and a volley aimed at the ship. -->
        <call routine="flare"/>
        <wait seconds="2"/>
        <set self.fighting="1"/>
        <repeat while="self.health > 0" as="beat">
          <tween ease="smooth" seconds="0.8" self.cx="320 + 120 * sin(beat * 0.35)"/>
          <call routine="fan" n="30" aim="beat * 17" arc="360" pace="1.4" tint="0"/>
          <play sound="ring"/>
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
            <call routine="fan" n="24" aim="bearing(self, ship)" arc="360" pace="2" tint="1"/><play sound="ring"/>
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
          <play sound="hurt"/>
          <wait seconds="0.2"/>
        </repeat>
        <die object="boss"/><play sound="dawn"/><go state="won"/>
      </sequence>
    </object>
    <object name="face" cx="320" cy="96">
      <bitmap scale="4" color="#2a0f2e">
        **........**
        ****....****
        .***....***.
        ..**....**..
        ............
        ............
        ...******...
        ..**.**.**..
      </bitmap>
      <!-- A <when> is tried after everything has moved, so the face never lags. -->
      <when test="distance(self, sun) > 0.1"><set self.cx="sun.cx" self.cy="sun.cy"/></when>
    </object>
  </group>

  <group name="player">
    <group name="shots" count="12" vy="-9" hidden="true">
      <rectangle width="4" height="14" color="#5cf2d6"/>
      <collision edge="top"><die/></collision>
      <collision object="sun">
        <if test="sun.fighting and sun.health > 0"><dec sun.health="1"/><inc score="10"/></if>
        <spawn object="dust" cx="self.cx" cy="self.y"/><die/>
      </collision>
    </group>
    <object name="wings" cx="320" cy="336">
      <bitmap name="whole" scale="4" color="#2fb8c8">
        ...**...
        ...**...
        ..****..
        *.****.*
        *.****.*
        ********
        ***..***
        *......*
      </bitmap>
      <circle name="shielded" radius="16" color="#27608c"/>
      <when test="distance(self, ship) > 0.1"><set self.cx="ship.cx" self.cy="ship.cy"/></when>
      <when test="self.look != (time lt safe)"><set self.look="time lt safe"/></when>
      <collision object="sparks" if="not other.grazed">
        <set other.grazed="1"/><inc score="25"/><play sound="graze"/>
      </collision>
    </object>
    <object name="ship" cx="320" cy="336">
      <circle radius="4"/>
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
    <circle name="gold" radius="4" color="#ffb02e"/>
    <circle name="rose" radius="4" color="#ff4f8b"/>
    <circle name="ice" radius="4" color="#8fa8ff"/>
    <variables grazed="0"/>
    <collision edge="all"><die/></collision>
  </group>
  <group name="dust" count="160" vx="random(-2, 2)" vy="random(-1, 2)" drag="0.04" hidden="true">
    <rectangle width="4" height="4" color="#d8d0b0"/>
    <timer after="0.4"><die/></timer>
  </group>

  <group name="hud">
    <object name="strip"><rectangle width="640" height="24" color="#181238"/></object>
    <object name="tally" x="8" y="4"><text content="{score:6}  SHIPS {lives}  NOVAS {novas}" size="16"/></object>
    <object name="stage" x="304" y="4"><text content="PHASE {phase}/3" size="16" color="#ffc23c"/></object>
    <group name="gauge" count="30" x="392" y="8" gap="8, 0">
      <rectangle name="empty" width="8" height="8" color="#352a5e"/>
      <rectangle name="full" width="8" height="8" color="#ff5c8a"/>
      <when test="self.look != (sun.health > self.index * 4)"><set self.look="sun.health > self.index * 4"/></when>
    </group>
  </group>

  <object name="panel" cx="320" cy="224"><rectangle width="352" height="128" color="#241a52"/></object>
  <object name="record" cx="320" y="224"><text content="BEST {best:6}" size="16" color="#5cf2d6"/></object>
  <object name="again" cx="320" y="256"><text content="SPACE TO FLY" size="16"/></object>
  <keys name="start">
    <input button="space enter"><restart state="playing"/></input>
  </keys>

  <state name="title" shows="stars record again" keys="start">
    <show object="boss" still="true"/>
    <object name="logo" cx="320" y="168"><text content="C O R O N A" size="48" color="#ffc23c"/></object>
    <object name="help" cx="320" y="304">
      <text content="ARROWS MOVE   SPACE SLOWS   X NOVA   P PAUSES\n  ONLY YOUR WHITE HEART CAN BE HIT. GRAZE!"
            size="16" color="#9a94d0"/>
    </object>
  </state>
  <state name="playing" shows="stars boss player sparks dust hud">
    <input button="p escape"><push state="paused"/></input>
    <when test="score > best"><set best="score"/></when>
    <when test="lives le 0"><go state="lost"/></when>
  </state>
  <state name="paused" over="playing">
    <object name="notice" cx="320" y="192"><text content="PAUSED" size="32"/></object>
    <input button="p escape"><pop/></input>
  </state>
  <state name="won" over="playing" shows="stars dust panel record again" keys="start">
    <object name="praise" cx="320" y="176"><text content="NIGHT AT LAST" size="32" color="#ffc23c"/></object>
    <when test="score > best"><set best="score"/></when>
  </state>
  <state name="lost" over="playing" shows="dust panel record again" keys="start">
    <object name="epitaph" cx="320" y="176"><text content="BURNT UP" size="32" color="#ff5c8a"/></object>
  </state>
</tagcade>
