<!--
  Thimble: a mouse with a needle goes under the hill, to win back the village's bell.

  Read it for a game whose rooms are drawn in Tiled and whose cast is drawn in Aseprite: all that is in thimble/.
  A `kind` is a class in Tiled, and a property there sets the variable of that name here.
-->
<tagcade>
  <window name="Thimble" width="320" height="192" background="#22182e" font="pixel"/>
  <include path="thimble/sounds.xml"/>
  <sheet name="hero" path="thimble/hero.aseprite"/>
  <sheet name="needle" path="thimble/needle.aseprite"/>
  <sheet name="gran" path="thimble/gran.aseprite"/>
  <sheet name="blob" path="thimble/blob.aseprite"/>
  <sheet name="bat" path="thimble/bat.aseprite"/>
  <sheet name="snap" path="thimble/snap.aseprite"/>
  <sheet name="king" path="thimble/king.aseprite"/>
  <sheet name="bits" path="thimble/bits.aseprite"/>

  <variables hearts="4" full="4" keys="0" faints="0" rung="0" shake="0" dark="0"/>
  <!-- The map that the hero is on the way to, or 0, and the tile where he last came in. -->
  <variables bound="0" column="12" row="9"/>
  <!-- A <load> makes a room afresh. So what must stay taken or opened has a `flag`: its place in this list. -->
  <list name="done" size="8"/>
  <variables chatty="0" talking="0" page="0" last="0" typed="0"/>
  <list name="pages">
    <item>Oh, Thimble! King Croak has stolen our bell, and the Blossom Fair can't start without it.</item>
    <item>He is under the hill, east through the wood. Take my best needle: Space swings it.</item>
    <item>Cut a bush if you feel faint, dear. There is often a heart in one.</item>
    <item>EAST: Bramble Wood. Lost there, behind the bushes: one locket.</item>
    <item>KEEP OUT. And keep away from my key, in the brambles to the south. - The King</item>
    <item>Two locks, and two keys behind bars. The bars fall when the last guard does.</item>
    <item>Scratched below: "Run from the King's shadow. Strike while he is dizzy."</item>
    <item>Locked. There must be a key somewhere.</item>
    <item>Gran's locket! You have one more heart.</item>
  </list>

  <routine name="say" takes="from to"><set talking="1" page="from" last="to" typed="0"/></routine>
  <routine name="jolt" takes="by"><set shake="by"/><tween seconds="0.3" shake="0"/></routine>
  <routine name="burst" takes="n">
    <repeat times="n" as="i"><spawn object="puffs" cx="self.cx" cy="self.cy" speed="2" course="360 * i / n"/></repeat>
  </routine>
  <routine name="perish">
    <die/><play sound="pop"/><call routine="burst" n="6"/>
    <spawn object="drops" cx="self.cx" cy="self.cy" if="hearts lt full and random(0, 1) lt 0.4"/>
  </routine>
  <!-- What calls this throws the hero away from itself. He then blinks, and is safe until that ends. -->
  <routine name="sting">
    <if test="not (hero.blink or bound or talking)">
      <set hearts="hearts - 1" hero.blink="1.4" hero.speed="3.5" hero.course="bearing(self, hero)"/>
      <tween seconds="1.4" hero.blink="0"/>
      <play sound="ouch"/>
      <call routine="jolt" by="3"/>
    </if>
  </routine>
  <routine name="wound">
    <set self.health="self.health - 1" self.flash="1"/>
    <tween seconds="0.3" self.flash="0"/>
    <play sound="hit"/>
    <call routine="jolt" by="1.5"/>
  </routine>

  <group name="world">
    <map path="thimble/village.tmx"/>
    <map path="thimble/wood.tmx"/>
    <map path="thimble/hall.tmx"/>
    <map path="thimble/cistern.tmx"/>
    <map path="thimble/roost.tmx"/>
    <map path="thimble/throne.tmx"/>
    <!-- With no shape, a member looks as its tile does, and its box is the tile's collision rectangle. -->
    <group name="walls" class="solid" kind="wall"/>
    <group name="water" kind="water"/>
    <group name="bushes" class="solid" kind="bush">
      <collision object="needle"><call routine="perish"/></collision>
    </group>
    <group name="bars" class="solid" kind="bars">
      <when test="not count(foes)"><die/><call routine="burst" n="5"/><play sound="open"/></when>
    </group>
    <group name="doors" kind="door">
      <variables to="1" column="0" row="0"/>
      <collision object="hero" if="not bound"><set bound="self.to" column="self.column" row="self.row"/></collision>
    </group>
    <group name="flagged">
      <variables flag="0"/>
      <when test="done[self.flag]"><die/></when>
      <group name="locks" class="solid" kind="lock">
        <collision object="hero" if="not done[self.flag] and not talking">
          <if test="keys">
            <set variable="done[self.flag]">1</set><dec keys="1"/><call routine="burst" n="8"/><play sound="open"/>
            <else><call routine="say" from="7" to="7"/></else>
          </if>
        </collision>
      </group>
      <group name="prizes">
        <draw offset="0, 1.5 * sin(4 * time)"/>
        <collision object="hero"><set variable="done[self.flag]">1</set><play sound="prize"/></collision>
        <group name="keyring" kind="key">
          <collision object="hero"><inc keys="1"/></collision>
        </group>
        <object name="locket" kind="locket">
          <collision object="hero"><set full="5" hearts="5"/><call routine="say" from="8" to="8"/></collision>
        </object>
      </group>
    </group>
    <group name="talkers" class="solid">
      <variables page="0" last="0"/>
      <group name="signs" kind="sign"/>
      <object name="gran" kind="gran">
        <image sheet="gran" tag="idle"/>
        <hitbox size="16, 10" offset="4, 12"/>
        <draw offset="0, -4 * rung * abs(sin(6 * time))" depth="1 + self.cy / 1000"/>
      </object>
    </group>
    <object name="bell" kind="bell">
      <collision object="hero"><set rung="1" bound="1" column="11.5" row="9"/></collision>
    </object>
    <object name="peal" kind="peal">
      <image sheet="bits" tag="bell"/>
      <draw opacity="rung" angle="25 * sin(4 * time)" pivot="0.5, 0"/>
    </object>

    <include path="thimble/foes.xml"/>
  </group>

  <object name="hero" cx="200" cy="152">
    <!-- The first four looks are the ways that he can face, clockwise from up. -->
    <image name="up" sheet="hero" tag="stand-up"/>
    <image name="right" sheet="hero" tag="stand-right"/>
    <image name="down" sheet="hero" tag="stand-down"/>
    <image name="left" sheet="hero" tag="stand-left"/>
    <image name="cut-up" sheet="hero" tag="cut-up" if="self.look == 0 and count(needle)"/>
    <image name="cut-right" sheet="hero" tag="cut-right" if="self.look == 1 and count(needle)"/>
    <image name="cut-down" sheet="hero" tag="cut-down" if="self.look == 2 and count(needle)"/>
    <image name="cut-left" sheet="hero" tag="cut-left" if="self.look == 3 and count(needle)"/>
    <image name="walk-up" sheet="hero" tag="walk-up" if="self.look == 0 and self.speed > 0.3"/>
    <image name="walk-right" sheet="hero" tag="walk-right" if="self.look == 1 and self.speed > 0.3"/>
    <image name="walk-down" sheet="hero" tag="walk-down" if="self.look == 2 and self.speed > 0.3"/>
    <image name="walk-left" sheet="hero" tag="walk-left" if="self.look == 3 and self.speed > 0.3"/>
    <hitbox size="10, 8" offset="7, 14"/>
    <draw opacity="if(mod(self.blink, 0.2) > 0.1, 0.4, 1)" angle="90 * (hearts le 0)" glow="5 * self.blink - 6"
          depth="1 + self.cy / 1000"/>
    <variables blink="0"/>
    <collision class="solid"><stick/></collision>
    <collision object="water"><stick/></collision>
    <collision edge="all"><stick/></collision>
    <!-- The keys steer him, except for the first moment after a sting. -->
    <timer every="0" if="self.blink lt 1.25">
      <let free="not (talking or bound or rung)"/>
      <let dx="free * ((down(right) or down(d)) - (down(left) or down(a)))"
           dy="free * ((down(down) or down(s)) - (down(up) or down(w)))"/>
      <let pace="if(count(needle), 0.5, 1.5) / max(1, hypot(dx, dy))"/>
      <set self.vx="lerp(self.vx, pace * dx, 0.5)" self.vy="lerp(self.vy, pace * dy, 0.5)"/>
      <!-- He slides round a corner that only one shoulder meets, so a doorway needs no aim. -->
      <let ax="self.cx + 7 * dx" ay="self.cy + 6 * dy"/>
      <inc self.vx="(at(walls, self.x, ay) - at(walls, self.x + 9.9, ay)) / 2" if="dy and not dx"/>
      <inc self.vy="(at(walls, ax, self.y) - at(walls, ax, self.y + 7.9)) / 2" if="dx and not dy"/>
      <set self.look="angle(dx, dy) / 90" if="abs(dx + dy) == 1 and not count(needle)"/>
    </timer>
    <timer every="0">
      <set chatty="count(talkers, distance(it, self) lt 24) and not count(foes, distance(it, self) lt 48)"/>
    </timer>
    <!-- One key finishes a page, turns it, starts a talk or swings. With a foe near, it never starts a talk. -->
    <input button="space enter" if="not bound and not rung">
      <if test="talking">
        <if test="typed lt length(pages[page])">
          <set typed="length(pages[page])"/>
          <else><set talking="page lt last" page="min(page + 1, last)" typed="0"/></else>
        </if>
        <else>
          <each of="talkers" where="distance(it, self) lt 24" if="chatty">
            <call routine="say" from="it.page" to="it.last"/>
          </each>
          <if test="not talking and not count(needle)"><spawn object="needle"/><play sound="swish"/></if>
        </else>
      </if>
    </input>
    <input button="p escape" if="not rung"><push state="paused"/></input>
    <when test="hearts le 0"><inc faints="1"/><call routine="burst" n="10"/><set bound="world.map"/></when>
  </object>

  <group name="effects" hidden="true">
    <draw depth="2"/>
    <object name="needle">
      <image sheet="needle" tag="cut"/>
      <hitbox size="26, 26"/>
      <draw angle="90 * hero.look"/>
      <timer every="0">
        <set self.cx="hero.cx + 12 * sin(hero.look * pi / 2)" self.cy="hero.cy - 3 - 12 * cos(hero.look * pi / 2)"/>
      </timer>
      <timer after="0.18"><die/></timer>
    </object>
    <group name="seeds" count="24">
      <image sheet="bits" tag="seed"/>
      <hitbox size="4, 4"/>
      <collision object="hero"><call routine="sting"/><die/></collision>
      <collision object="needle"><call routine="burst" n="3"/><die/></collision>
      <collision class="solid"><die/></collision>
      <collision edge="all"><die/></collision>
    </group>
    <group name="drops" count="12">
      <image sheet="bits" tag="heart"/>
      <draw offset="0, -3 * abs(sin(5 * self.age))"/>
      <collision object="hero" if="not bound">
        <die/><set hearts="min(hearts + 1, full)"/><play sound="heart"/>
      </collision>
      <timer after="10"><die/></timer>
    </group>
    <group name="puffs" count="64" drag="0.1">
      <image sheet="bits" tag="puff"/>
      <timer after="0.35"><die/></timer>
    </group>
  </group>

  <group name="hud" fixed="true">
    <draw depth="4"/>
    <group name="life" count="5" gap="16, 0">
      <image name="whole" sheet="bits" tag="heart"/>
      <image name="lost" sheet="bits" tag="hollow" if="self.index >= hearts"/>
      <draw opacity="self.index lt full"/>
    </group>
    <group name="pocket" count="2" x="300" y="2" gap="-16, 0">
      <image sheet="bits" tag="key"/>
      <draw opacity="self.index lt keys"/>
    </group>
    <object name="gauge" cx="160" y="182">
      <rectangle width="120" height="4" color="#ee4049" if="count(king)"/>
      <draw zoom="king.health / 12, 1"/>
    </object>
    <object name="prompt" fixed="false">
      <image sheet="bits" tag="talk" if="chatty and not talking"/>
      <draw offset="hero.cx - 8, hero.y - 29"/>
    </object>
    <group name="speech" cx="160">
      <draw opacity="talking"/>
      <object name="rim" y="149"><rectangle width="306" height="38" color="#e6c07e"/></object>
      <object name="panel" y="150"><rectangle width="304" height="36" color="#22182e"/></object>
      <object name="more" x="303" y="179">
        <bitmap color="#ffe14d" if="typed >= length(pages[page]) and mod(time, 0.8) lt 0.5">
          *****
          .***.
          ..*..
        </bitmap>
      </object>
      <object name="words" x="16" y="157">
        <text content="{pages[page]}" size="12" color="#fff6e6" columns="47" letters="typed"/>
        <timer every="0.03" if="talking and typed lt length(pages[page])"><inc typed="2"/><play sound="tick"/></timer>
      </object>
    </group>
    <!-- Every journey is made behind this: through a door, after a faint, and home with the bell. -->
    <object name="curtain">
      <rectangle width="320" height="192" color="#22182e"/>
      <draw opacity="dark"/>
      <sequence>
        <repeat>
          <wait until="bound"/>
          <let pause="if(hearts le 0 or rung, 1, 0.2)"/>
          <tween seconds="pause" dark="1"/>
          <wait seconds="pause"/>
          <load object="world">bound</load>
          <die object="effects"/>
          <set hero.cx="16 * column + 8" hero.cy="16 * row + 8" hearts="if(hearts le 0, full, hearts)"/>
          <go state="village" if="bound == 1 and not rung"/>
          <go state="wood" if="bound == 2"/>
          <go state="cellars" if="bound > 2 and bound lt 6"/>
          <go state="duel" if="bound == 6"/>
          <go state="won" if="rung"/>
          <set bound="0" talking="0"/><tween seconds="0.3" dark="0"/>
        </repeat>
      </sequence>
    </object>
  </group>

  <state name="title" music="village" shows="world">
    <show object="hero" still="true"/>
    <camera position="40, 12"/>
    <group name="cover" cx="160" fixed="true">
      <draw depth="5"/>
      <object name="logo" y="8">
        <image path="thimble/logo.png"/>
        <draw offset="0, 2 * sin(2 * time)"/>
      </object>
      <object name="strip" y="160"><rectangle width="320" height="32" color="#22182e"/></object>
      <object name="hints" y="165">
        <text content="Arrows walk, Space swings and talks, P pauses\nPress Space" size="12" color="#ffe14d"
              align="center"/>
      </object>
    </group>
    <input button="space enter"><go state="village"/><call routine="say" from="0" to="2"/></input>
  </state>

  <!-- The places differ only in their music. -->
  <state name="village" music="village" shows="world hero effects hud">
    <camera object="hero" offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
  </state>
  <state name="wood" music="wood" shows="world hero effects hud">
    <camera object="hero" offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
  </state>
  <state name="cellars" music="cellars" shows="world hero effects hud">
    <camera object="hero" offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
  </state>
  <state name="duel" music="duel" shows="world hero effects hud">
    <camera object="hero" offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
  </state>

  <state name="paused" over="village">
    <camera object="hero"/>
    <group name="pause" cx="160" fixed="true">
      <draw depth="5"/>
      <object name="veil" y="0"><rectangle width="320" height="192" color="#22182ec0"/></object>
      <object name="heading" y="56"><text content="PAUSED" size="24" color="#fff6e6"/></object>
      <object name="resume" y="120"><text content="P goes on, R starts again" size="12" color="#ffe14d"/></object>
    </group>
    <input button="p escape"><pop/></input>
    <input button="r"><restart/></input>
  </state>

  <state name="won" music="peal" shows="world hero curtain">
    <camera position="32, 28"/>
    <group name="ending" cx="160" fixed="true">
      <draw opacity="self.age - 0.5" depth="5"/>
      <object name="footer" y="146"><rectangle width="320" height="46" color="#22182e"/></object>
      <object name="farewell" y="152"><text content="Ring in the fair!" size="24" color="#fff6e6"/></object>
      <object name="result" y="177">
        <text content="Locket {full - 4}/1  Faints {faints}  Space plays again" size="12" color="#ffe14d"/>
      </object>
    </group>
    <group name="petals" count="40" x="random(0, 320)" y="random(0, 192)" vx="0.4" vy="random(0.2, 0.6)" fixed="true">
      <rectangle width="2" height="2" color="#ffc4d2"/>
      <draw offset="4 * sin(2 * time + self.index), 0" depth="4"/>
      <collision edge="all"><wrap/></collision>
    </group>
    <sequence><set hero.look="2"/></sequence>
    <input button="space enter" if="footer.age > 2"><restart/></input>
  </state>
</tagcade>
