<!--
  Barrow: eight floors down lies a crown. Nothing moves until you do. Walk into a foe to strike it.

  Read it for turns, and for a level that is laid out by chance: routines, loops, lists, and queries such as at().
  A tile is 32 pixels, and the floor is 20 tiles by 10.
-->
<tagcade>
  <window name="Barrow" width="640" height="384" background="#07060c"/>
  <kept best="0"/>
  <variables score="0" depth="0" bottom="8" health="12" vigour="12" blade="1" potions="1" turns="0"/>

  <!-- Up, right, down and left. -->
  <list name="across">0, 1, 0, -1</list>
  <list name="along">-1, 0, 1, 0</list>
  <!-- By a foe's look: rat, bat, skeleton, ogre. -->
  <list name="toughness">2, 2, 5, 9</list>
  <list name="bite">1, 2, 2, 4</list>

  <sound name="step" wave="triangle" volume="0.1"><note pitch="A2">0.03</note></sound>
  <sound name="strike" wave="noise" volume="0.2"><note pitch="2400" to="600">0.08</note></sound>
  <sound name="hurt" wave="sawtooth" volume="0.2"><note pitch="E3" to="A2">0.15</note></sound>
  <sound name="find" wave="triangle"><note pitch="A5">0.05</note><note pitch="E6">0.12</note></sound>
  <sound name="drink" wave="sine"><note pitch="C4" to="C6">0.3</note></sound>
  <sound name="stairs" wave="triangle">
    <note pitch="A4">0.1</note><note pitch="F4">0.1</note><note pitch="D4">0.1</note><note pitch="A3">0.25</note>
  </sound>
  <sound name="crowned" wave="triangle">
    <note pitch="A4">0.15</note><note pitch="C#5">0.15</note><note pitch="E5">0.15</note><note pitch="A5">0.6</note>
  </sound>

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
    <call routine="light"/><play sound="stairs"/>
  </routine>

  <routine name="light"><each of="dark" where="distance(it, hero) lt 120"><die object="it"/></each></routine>

  <!-- The hero's turn. Walking into rock costs nothing. -->
  <routine name="walk" takes="way">
    <let x="hero.cx + 32 * across[way]" y="hero.cy + 32 * along[way]"/>
    <if test="not at(rock, x, y)">
      <if test="at(foes, x, y)">
        <each of="foes" where="it.cx == x and it.cy == y"><call routine="wound" object="it"/></each>
        <else>
          <set hero.cx="x" hero.cy="y"/><play sound="step"/><call routine="light"/>
          <each of="loot" where="distance(it, hero) == 0">
            <inc score="(it.look == 0) * 20 * depth" potions="it.look == 1" blade="it.look == 2"/>
            <die object="it"/>
            <play sound="find"/>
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
    <dec self.life="blade"/><spawn object="marks" cx="self.cx" cy="self.y" amount="blade"/><play sound="strike"/>
    <if test="self.life le 0"><inc score="10 * toughness[self.look]"/><die/></if>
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
      <spawn object="marks" look="1" cx="hero.cx" cy="hero.y" amount="bite[self.look]"/>
      <play sound="hurt"/>
      <else>
        <!-- It takes the free tile beside it that is nearest to the hero. A bat may flit off instead. -->
        <let whim="if(self.look == 1, 90, 1)"/>
        <each of="tiles" where="distance(it, self) == 32 and not at(solid, it.cx, it.cy)"
              by="distance(it, hero) + random(0, whim)" limit="1">
          <set self.x="it.x" self.y="it.y"/>
        </each>
      </else>
    </if>
  </routine>

  <group name="dungeon">
    <object name="tiles" x="0" y="32">
      <grid columns="20" rows="10"><rectangle width="32" height="32" color="#28223a"/></grid>
    </object>
    <object name="rock" class="solid" x="0" y="32">
      <grid columns="20" rows="10">
        <bitmap scale="4" color="#6b6384">
          *******.
          *******.
          *******.
          ........
          ***.****
          ***.****
          ***.****
          ........
        </bitmap>
      </grid>
    </object>
    <object name="goal">
      <bitmap name="down" scale="4">
        **......
        **......
        ****....
        ****....
        ******..
        ******..
        ********
        ********
      </bitmap>
      <bitmap name="crown" scale="4" color="#ffd23c">
        ........
        *..**..*
        *..**..*
        ********
        **.**.**
        ********
        ********
        ........
      </bitmap>
    </object>
    <group name="loot" count="5" hidden="true">
      <bitmap name="gold" scale="4" color="#ffd23c">
        ........
        ........
        ...**...
        ..****..
        ..****..
        .******.
        .******.
        ........
      </bitmap>
      <bitmap name="potion" scale="4" color="#ff5c7a">
        ........
        ..****..
        ...**...
        ..****..
        .***.**.
        .******.
        ..****..
        ........
      </bitmap>
      <bitmap name="sword" scale="4" color="#a8c8ff">
        ......**
        .....***
        ....***.
        .*.***..
        ..***...
        ..**....
        .*..*...
        *.......
      </bitmap>
    </group>
    <group name="foes" class="solid" count="10" hidden="true">
      <variables life="0"/>
      <bitmap name="rat" scale="4" color="#c49a78">
        ........
        ........
        ........
        .*..**.*
        ******.*
        *.*****.
        *******.
        .*...*..
      </bitmap>
      <bitmap name="bat" scale="4" color="#c77dff">
        ........
        *.*..*.*
        *.****.*
        ***..***
        ********
        *.****.*
        ...**...
        ........
      </bitmap>
      <bitmap name="skeleton" scale="4" color="#f0ead6">
        .******.
        .*.**.*.
        .******.
        ..*..*..
        ...**...
        .******.
        *..**..*
        ..*..*..
      </bitmap>
      <bitmap name="ogre" scale="4" color="#6fcf57">
        *.****.*
        ********
        **.**.**
        ********
        .*....*.
        ********
        *.****.*
        .**..**.
      </bitmap>
    </group>
    <object name="hero" x="32 * floor(random(2, 18))" y="32 * floor(random(3, 9))">
      <bitmap scale="4" color="#7fe3ff">
        ..***..*
        ..*.*..*
        ..***..*
        ******.*
        **.*****
        **.**..*
        ..*.*...
        .**.**..
      </bitmap>
    </object>
    <object name="dark" x="0" y="32">
      <grid columns="20" rows="10"><rectangle width="32" height="32" color="#07060c"/></grid>
    </object>
    <group name="marks" count="24" vy="-0.6" hidden="true">
      <variables amount="0"/>
      <text name="dealt" content="-{self.amount}" size="16" color="#ffd23c"/>
      <text name="taken" content="-{self.amount}" size="16" color="#ff5c7a"/>
      <timer after="0.35"><die/></timer>
    </group>
  </group>

  <group name="hud">
    <object name="pulse" x="8" y="8"><text content="LIFE {health}/{vigour}" size="16" color="#ff5c7a"/></object>
    <group name="hearts" count="19" x="104" y="8" gap="8, 0">
      <rectangle name="unearned" width="6" height="16" color="#07060c"/>
      <rectangle name="empty" width="6" height="16" color="#4a2434"/>
      <rectangle name="full" width="6" height="16" color="#ff5c7a"/>
      <when test="self.look != (vigour > self.index) + (health > self.index)">
        <set self.look="(vigour > self.index) + (health > self.index)"/>
      </when>
    </group>
    <object name="pack" x="280" y="8">
      <text content="BLADE {blade}  POTIONS {potions}" size="16" color="#a8c8ff"/>
    </object>
    <object name="tally" x="464" y="8">
      <text content="FLOOR {depth}/{bottom}  {score:5}" size="16" color="#ffd23c"/>
    </object>
  </group>
  <object name="help" cx="320" y="360">
    <text content="ARROWS WALK AND STRIKE   SPACE WAITS   Q DRINKS   P PAUSES" size="16" color="#8d84a8"/>
  </object>
  <object name="panel" cx="320" cy="208"><rectangle width="384" height="128" color="#120e1e"/></object>
  <group name="prompt" cx="320">
    <object name="record" y="208"><text content="BEST {best:5}" size="16" color="#7fe3ff"/></object>
    <object name="begin" y="240"><text content="ENTER TO GO DOWN" size="16"/></object>
  </group>
  <keys name="start">
    <input button="space enter"><restart state="playing"/></input>
  </keys>

  <state name="title" shows="prompt help">
    <input button="space enter"><restart state="playing"/></input>
    <group name="frieze" count="20" x="0" y="304" gap="32, 0">
      <bitmap scale="4" color="#6b6384">
        *******.
        *******.
        *******.
        ........
        ***.****
        ***.****
        ***.****
        ........
      </bitmap>
    </group>
    <object name="seeker" x="192" y="272">
      <bitmap scale="4" color="#7fe3ff">
        ..***..*
        ..*.*..*
        ..***..*
        ******.*
        **.*****
        **.**..*
        ..*.*...
        .**.**..
      </bitmap>
    </object>
    <object name="keeper" x="384" y="272">
      <bitmap name="ogre" scale="4" color="#6fcf57">
        *.****.*
        ********
        **.**.**
        ********
        .*....*.
        ********
        *.****.*
        .**..**.
      </bitmap>
    </object>
    <object name="prize" x="448" y="272">
      <bitmap name="crown" scale="4" color="#ffd23c">
        ........
        *..**..*
        *..**..*
        ********
        **.**.**
        ********
        ********
        ........
      </bitmap>
    </object>
    <object name="logo" cx="320" y="72"><text content="BARROW" size="80" color="#ffd23c"/></object>
    <object name="tale" cx="320" y="160">
      <text content="EIGHT FLOORS DOWN LIES A CROWN" size="16" color="#8d84a8"/>
    </object>
  </state>
  <state name="playing" shows="dungeon hud help">
    <when test="depth == 0"><call routine="descend"/></when>
    <input button="up w"><call routine="walk" way="0"/></input>
    <input button="right d"><call routine="walk" way="1"/></input>
    <input button="down s"><call routine="walk" way="2"/></input>
    <input button="left a"><call routine="walk" way="3"/></input>
    <input button="space"><call routine="answer"/></input>
    <input button="q" if="potions > 0 and health lt vigour">
      <set potions="potions - 1" health="min(vigour, health + 8)"/><play sound="drink"/><call routine="answer"/>
    </input>
    <input button="p escape"><push state="paused"/></input>
    <when test="score > best"><set best="score"/></when>
    <when test="health == 0"><go state="lost"/></when>
  </state>
  <state name="paused" over="playing">
    <object name="notice" cx="320" y="176"><text content="PAUSED" size="32"/></object>
    <input button="p escape"><pop/></input>
  </state>
  <state name="won" over="playing" shows="marks panel prompt" keys="start">
    <object name="praise" cx="320" y="160"><text content="THE CROWN IS YOURS" size="32" color="#ffd23c"/></object>
    <when test="score > best"><set best="score"/></when>
  </state>
  <state name="lost" over="playing" shows="marks panel prompt" keys="start">
    <object name="epitaph" cx="320" y="160"><text content="SLAIN ON FLOOR {depth}" size="32" color="#ff5c7a"/></object>
  </state>
</tagcade>
