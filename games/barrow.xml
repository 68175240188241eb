<!--
  Barrow: eight floors down lies a crown. Nothing moves until you do. Walk into a foe to strike it.

  Read it for turns, and for a level that is laid out by chance: routines, loops, lists, and queries such as at().
  A tile is 32 pixels, and the floor is 20 tiles by 10. Its pictures and its music are parts, in the folder beside it.
-->
<tagcade>
  <window name="Barrow" width="640" height="384" background="#07060c" font="pixel"/>
  <include path="barrow/art.xml"/>
  <include path="barrow/sounds.xml"/>
  <kept best="0"/>
  <variables score="0" depth="0" bottom="8" health="12" vigour="12" blade="1" potions="1" turns="0"/>
  <!-- These two are only for show, and die away by themselves. -->
  <variables shake="0" fade="0"/>

  <!-- Up, right, down and left. -->
  <list name="across">0, 1, 0, -1</list>
  <list name="along">-1, 0, 1, 0</list>
  <!-- By a foe's look: rat, bat, skeleton, ogre. -->
  <list name="toughness">2, 2, 5, 9</list>
  <list name="bite">1, 2, 2, 4</list>

  <!-- One digger wanders from where the hero stands and never jumps, so all that it digs is connected.
       A grid counts its cells a column at a time. -->
  <routine name="dig">
    <let column="hero.x / 32" row="hero.y / 32 - 1"/>
    <die object="rock[column * 10 + row]"/>
    <repeat while="count(rock) > 116">
      <let way="floor(random(0, 4))"/>
      <repeat times="if(across[way], random(2, 7), random(2, 4))">
        <set column="clamp(column + across[way], 1, 18)" row="clamp(row + along[way], 1, 8)"/>
        <die object="rock[column * 10 + row]"/>
      </repeat>
    </repeat>
  </routine>

  <routine name="descend">
    <inc score="100 * depth" depth="1" vigour="depth > 0" health="depth > 0"/>
    <reset object="rock"/>
    <reset object="dark"/>
    <die object="foes"/>
    <die object="loot"/>
    <call routine="dig"/>
    <!-- The way on is at the furthest open tile. -->
    <each of="tiles" where="not at(rock, it.cx, it.cy)" by="-distance(it, hero)" limit="1">
      <set goal.x="it.x" goal.y="it.y" goal.look="depth == bottom"/>
    </each>
    <!-- Sorting by chance deals the tiles out like cards. The first two get a potion and, on even floors, a sword. -->
    <let dealt="0"/>
    <each of="tiles" as="tile"
          where="not at(rock, tile.cx, tile.cy) and distance(tile, hero) > 80 and distance(tile, goal) > 0"
          by="random(0, 1)" limit="7 + depth">
      <if test="dealt lt 5">
        <spawn object="loot" x="tile.x" y="tile.y" look="if(dealt == 0, 1, if(dealt == 1 and depth % 2 == 0, 2, 0))"/>
        <else>
          <let kind="min(3, floor(random(depth / 5, 0.6 + depth / 2)))"/>
          <spawn object="foes" x="tile.x" y="tile.y" look="kind" life="toughness[kind]"/>
        </else>
      </if>
      <inc dealt="1"/>
    </each>
    <call routine="light"/><play sound="stairs"/><set fade="1"/><tween ease="out" seconds="0.3" fade="0"/>
  </routine>

  <routine name="light"><each of="dark" where="distance(it, hero) lt 120"><set it.seen="1"/></each></routine>

  <!-- A turn takes no time. A figure is only drawn off its tile, and eased back: that is a step, or a lunge. -->
  <routine name="lean" takes="dx dy">
    <set self.leanX="dx" self.leanY="dy"/><tween ease="out" seconds="0.12" self.leanX="0" self.leanY="0"/>
  </routine>
  <routine name="step" takes="x y">
    <call routine="lean" dx="self.x - x" dy="self.y - y"/><set self.x="x" self.y="y"/>
  </routine>
  <routine name="flinch" takes="amount kind">
    <set self.flash="1"/>
    <tween seconds="0.25" self.flash="0"/>
    <spawn object="marks" look="kind" cx="self.cx" cy="self.y" amount="amount"/>
    <call routine="burst" x="self.cx" y="self.cy" n="6" kind="kind"/>
  </routine>
  <!-- Sparks scatter by noise, which leaves the random numbers to the rules. -->
  <routine name="burst" takes="x y n kind">
    <repeat times="min(n, 64 - count(sparks))" as="i">
      <let luck="noise(60 * time + x + y + i)"/>
      <spawn object="sparks" look="kind" cx="x" cy="y" speed="2.2 + 1.2 * luck" course="360 * (i + luck) / n"/>
    </repeat>
  </routine>
  <routine name="quake" takes="force"><set shake="force"/><tween seconds="0.3" shake="0"/></routine>

  <!-- The hero's turn. Walking into rock costs nothing. -->
  <routine name="walk" takes="way">
    <let x="hero.cx + 32 * across[way]" y="hero.cy + 32 * along[way]"/>
    <set hero.way="across[way]" if="across[way]"/>
    <if test="not at(rock, x, y)">
      <if test="at(foes, x, y)">
        <each of="foes" where="it.cx == x and it.cy == y"><call routine="wound" object="it"/></each>
        <call routine="lean" object="hero" dx="14 * across[way]" dy="14 * along[way]"/>
        <else>
          <call routine="step" object="hero" x="x - 16" y="y - 16"/>
          <play sound="step" pitch="turns % 2 * 3"/>
          <call routine="light"/>
          <each of="loot" where="distance(it, hero) == 0">
            <inc score="(it.look == 0) * 20 * depth" potions="it.look == 1" blade="it.look == 2"/>
            <die object="it"/>
            <play sound="find" pitch="-3 * it.look"/>
            <call routine="burst" x="x" y="y" n="10" kind="0"/>
          </each>
        </else>
      </if>
      <if test="distance(hero, goal) > 0">
        <call routine="answer"/>
        <else>
          <if test="depth lt bottom">
            <call routine="descend"/>
            <else>
              <inc score="2000 + 50 * health + 200 * potions"/>
              <die object="goal"/>
              <play sound="crowned"/>
              <go state="won"/>
            </else>
          </if>
        </else>
      </if>
    </if>
  </routine>

  <routine name="wound">
    <dec self.life="blade"/><call routine="flinch" amount="blade" kind="0"/><play sound="strike"/>
    <if test="self.life le 0"><inc score="10 * toughness[self.look]"/><call routine="quake" force="2"/><die/></if>
  </routine>

  <!-- The foes' turn. The nearest go first, so that a queue moves up together. An ogre acts on every other turn. -->
  <routine name="answer">
    <inc turns="1"/>
    <each of="foes" where="distance(it, hero) lt 180 and (it.look != 3 or turns % 2)" by="distance(it, hero)">
      <call routine="hunt" object="it"/>
    </each>
  </routine>

  <routine name="hunt">
    <if test="distance(self, hero) == 32">
      <set health="max(0, health - bite[self.look])"/>
      <call routine="lean" dx="(hero.x - self.x) / 2" dy="(hero.y - self.y) / 2"/>
      <call routine="flinch" object="hero" amount="bite[self.look]" kind="1"/>
      <play sound="hurt"/>
      <call routine="quake" force="2 + bite[self.look]"/>
      <else>
        <!-- It takes the free tile beside it that is nearest to the hero. A bat may flit off instead. -->
        <let whim="if(self.look == 1, 90, 1)"/>
        <each of="tiles" where="distance(it, self) == 32 and not at(solid, it.cx, it.cy)"
              by="distance(it, hero) + random(0, whim)" limit="1">
          <call routine="step" x="it.x" y="it.y"/>
        </each>
      </else>
    </if>
  </routine>

  <group name="dungeon">
    <object name="tiles" x="0" y="32">
      <grid columns="20" rows="10"><image sheet="floor" frame="4 * noise(self.index + 200 * depth)"/></grid>
    </object>
    <!-- Rock shows its face where the tile below is open, and some faces have moss or a torch. It reddens with depth. -->
    <object name="rock" class="solid" x="0" y="32">
      <grid columns="20" rows="10">
        <image sheet="rock"
               frame="if(at(rock, self.cx, self.cy + 32), 0, if(self.index % 7, 1.5 + abs(noise(self.index)), 3 + 6 * self.age % 2))"/>
      </grid>
      <draw tint="#b03828" glow="(depth - 1) / 32"/>
    </object>
    <object name="goal">
      <image name="down" sheet="stairs"/>
      <image name="crown" sheet="loot" frames="6 6 7" interval="0.2"/>
    </object>
    <group name="loot" count="5" hidden="true">
      <image name="gold" sheet="loot" frames="0 0 0 0 1" interval="0.2"/>
      <image name="potion" sheet="loot" frames="2 2 3 2 2" interval="0.2"/>
      <image name="sword" sheet="loot" frames="4 5 4 4 4" interval="0.2"/>
    </group>
    <group name="figures">
      <variables leanX="0" leanY="0" flash="0"/>
      <draw offset="self.leanX, self.leanY" glow="self.flash"/>
      <group name="foes" class="solid" count="10" hidden="true">
        <variables life="0"/>
        <image name="rat" sheet="foes" frames="0 1" interval="0.2"/>
        <image name="bat" sheet="foes" frames="2 3" interval="0.15"/>
        <image name="skeleton" sheet="foes" frames="4 5" interval="0.3"/>
        <image name="ogre" sheet="foes" frames="6 7" interval="0.5"/>
        <draw mirror="hero.x lt self.x"/>
      </group>
      <object name="hero" x="32 * floor(random(2, 18))" y="32 * floor(random(3, 9))">
        <variables way="1"/>
        <image sheet="hero" frames="0 1" interval="0.35"/>
        <draw mirror="self.way lt 0" angle="-90 * (health == 0)" tint="#ff5c7a"/>
      </object>
    </group>
    <!-- What was never seen is black. The rest dims with its distance from the hero's light, which flickers. -->
    <object name="dark" x="0" y="32">
      <grid columns="20" rows="10"><rectangle width="32" height="32" color="#07060c"/></grid>
      <variables seen="0"/>
      <draw opacity="max(fade, if(self.seen, min(0.45, (distance(self, hero) - 56 + 4 * noise(8 * self.age)) / 150), 1))"/>
    </object>
  </group>
  <group name="effects" hidden="true">
    <group name="sparks" count="64" acceleration="0, 0.08" drag="0.06">
      <image name="gold" sheet="spark" frames="0-2" interval="0.12"/>
      <image name="blood" sheet="spark" frames="3-5" interval="0.12"/>
      <image name="balm" sheet="spark" frames="6-8" interval="0.12"/>
    </group>
    <group name="marks" count="24" vy="-0.8">
      <variables amount="0"/>
      <text name="dealt" content="-{self.amount}" size="24" color="#ffd23c"/>
      <text name="taken" content="-{self.amount}" size="24" color="#ff5c7a"/>
    </group>
    <timer after="0.35"><die/></timer>
  </group>

  <group name="hud" fixed="true">
    <text size="24" color="#c4c0d4"/>
    <member x="8" y="7"><text content="{health:2}/{vigour}" color="#ff5c7a"/></member>
    <group name="life" x="76" y="8">
      <rectangle width="8" height="14"/>
      <draw pivot="0, 0"/>
      <member>
        <rectangle color="#4a2434"/>
        <draw zoom="vigour, 1"/>
      </member>
      <member>
        <rectangle color="#ff5c7a"/>
        <draw zoom="health, 1" glow="hero.flash"/>
      </member>
    </group>
    <member x="248" y="0"><image sheet="loot" frames="4"/></member>
    <member x="282" y="7"><text content="{blade}"/></member>
    <member x="312" y="0"><image sheet="loot" frames="2"/></member>
    <member x="344" y="7"><text content="{potions}"/></member>
    <member x="400" y="7"><text content="FLOOR {depth}/{bottom}"/></member>
    <member x="538" y="-1"><image sheet="loot"/></member>
    <member x="572" y="7"><text content="{score:5}" color="#ffd23c"/></member>
  </group>
  <object name="help" cx="320" y="360" fixed="true">
    <text content="Arrows walk, strike  Space waits  Q drinks  P pauses" size="24" color="#8d84a8"/>
  </object>
  <object name="panel" cx="320" cy="208"><image sheet="panel"/></object>
  <group name="prompt" cx="320">
    <object name="record" y="204"><text content="BEST {best:5}" size="24" color="#7fe3ff"/></object>
    <object name="begin" y="236">
      <text content="ENTER TO GO DOWN" size="24"/>
      <draw opacity="0.75 + 0.25 * sin(5 * time)"/>
    </object>
  </group>
  <keys name="start">
    <input button="space enter"><restart state="playing"/></input>
  </keys>

  <state name="title" music="dirge" keys="start">
    <group name="night">
      <member>
        <image sheet="sky"/>
        <draw tile="horizontal"/>
      </member>
      <group name="stars" count="30" x="320 + 316 * noise(self.index)" y="110 + 110 * noise(self.index + 50)">
        <image sheet="spark" frame="2.4 + sin(time + self.index) / 2"/>
        <draw opacity="0.5"/>
      </group>
      <member x="528" y="168"><image sheet="moon"/></member>
      <member x="0" y="256">
        <image sheet="hills"/>
        <draw tile="horizontal"/>
      </member>
      <member x="144" y="244"><image sheet="mound"/></member>
      <member x="0" y="348"><rectangle width="640" height="36" color="#101426"/></member>
      <member x="212" y="286"><image sheet="hero" scale="2" frames="0 1" interval="0.35"/></member>
      <member x="304" y="212">
        <image sheet="loot" frames="6 6 7" interval="0.3"/>
        <draw offset="0, 3 * sin(2 * time)"/>
      </member>
      <group name="bats" count="3" x="548" y="190">
        <image sheet="foes" frames="2 3" interval="0.15"/>
        <draw offset="50 * sin(time + 2 * self.index), 30 * sin(1.7 * time + self.index)" tint="#07060c" glow="0.7"/>
      </group>
    </group>
    <group name="logo" count="6" x="152" y="36" gap="56, 0">
      <image sheet="logo" frame="self.index"/>
      <draw glow="4 * sin(1.5 * time - self.index / 4) - 3.5"/>
    </group>
    <group name="titles" cx="320">
      <text size="24" color="#8d84a8"/>
      <member y="8"><text content="BEST {best:5}"/></member>
      <member y="128"><text content="Eight floors down lies a crown." color="#c4c0d4" letters="30 * time + 8"/></member>
      <member y="164">
        <text content="ENTER TO GO DOWN" color="#ffd23c"/>
        <draw opacity="0.75 + 0.25 * sin(5 * time)"/>
      </member>
      <member y="360"><text content="Nothing moves until you do."/></member>
    </group>
  </state>
  <state name="playing" music="dirge" shows="dungeon effects hud help">
    <camera offset="shake * noise(60 * time), shake * noise(60 * time + 99)"/>
    <when test="depth == 0"><call routine="descend"/></when>
    <input button="up w"><call routine="walk" way="0"/></input>
    <input button="right d"><call routine="walk" way="1"/></input>
    <input button="down s"><call routine="walk" way="2"/></input>
    <input button="left a"><call routine="walk" way="3"/></input>
    <input button="space"><call routine="answer"/></input>
    <input button="q" if="potions > 0 and health lt vigour">
      <set potions="potions - 1" health="min(vigour, health + 8)"/>
      <play sound="drink"/>
      <call routine="burst" x="hero.cx" y="hero.cy" n="14" kind="2"/>
      <call routine="answer"/>
    </input>
    <input button="p escape"><push state="paused"/></input>
    <when test="score > best"><set best="score"/></when>
    <when test="health == 0"><go state="lost"/></when>
  </state>
  <state name="paused" over="playing">
    <object name="notice" cx="320" y="176"><text content="PAUSED" size="36"/></object>
    <input button="p escape"><pop/></input>
  </state>
  <state name="won" over="playing" shows="figures effects panel prompt" keys="start">
    <object name="trophy" cx="320" y="72">
      <image sheet="loot" scale="2" frames="6 6 7"/>
      <draw offset="0, 4 * sin(3 * time)"/>
    </object>
    <timer every="0.15"><call routine="burst" x="320 + 120 * noise(60 * time)" y="96" n="10" kind="0"/></timer>
    <object name="praise" cx="320" y="160"><text content="THE CROWN IS YOURS" size="36" color="#ffd23c"/></object>
    <when test="score > best"><set best="score"/></when>
  </state>
  <state name="lost" over="playing" shows="figures effects panel prompt" keys="start">
    <object name="epitaph" cx="320" y="160"><text content="SLAIN ON FLOOR {depth}" size="36" color="#ff5c7a"/></object>
  </state>
</tagcade>
