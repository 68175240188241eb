<!--
  Tallow: a small candle runs through a garden, down the drains and over the roofs, to light three lamps.

  Read it for levels: one map holds all three, and the groups under it say what each symbol is.
  docs/platformer.md builds the same kind of game step by step.
-->
<tagcade touches="velocity">
  <window name="Tallow" width="640" height="384" background="#141433" area="3072, 1152"/>

  <variables tile="32"/>
  <!-- With these three, a jump rises a little over three tiles and crosses five. -->
  <variables run.speed="4" jump.speed="10.5" gravity="0.5"/>
  <!-- For how many frames a jump still counts, when it comes after the ledge or before the landing. -->
  <variables forgiveness="7"/>

  <variables level="1" lives="5" score="0"/>
  <!-- Where Tallow comes back after a mishap. -->
  <variables home.x="3 * tile" home.y="8 * tile"/>

  <sound name="jump" volume="0.12"><note pitch="D4" to="D5">0.12</note></sound>
  <sound name="coin" wave="triangle"><note pitch="A5">0.04</note><note pitch="E6">0.12</note></sound>
  <sound name="stamp" wave="sine" volume="0.45">
    <note pitch="G4" to="G3">0.05</note><note pitch="G3" to="D6">0.12</note>
  </sound>
  <sound name="kindle" wave="triangle">
    <note pitch="400" to="3000" wave="noise">0.08</note><note pitch="D5">0.08</note><note pitch="A5">0.2</note>
  </sound>
  <sound name="hiss" wave="noise"><note pitch="6000" to="500">0.5</note></sound>
  <sound name="lamp" wave="triangle">
    <note pitch="D5">0.1</note><note pitch="F#5">0.1</note><note pitch="A5">0.1</note><note pitch="B5">0.2</note>
    <note pitch="A5">0.1</note><note pitch="D6">0.45</note>
  </sound>
  <sound name="fanfare" wave="triangle">
    <note pitch="G5">0.14</note><note pitch="B5">0.14</note><note pitch="D6">0.28</note><note pitch="A5">0.14</note>
    <note pitch="C#6">0.14</note><note pitch="E6">0.28</note><note pitch="F#6">0.7</note>
  </sound>
  <sound name="dirge" wave="triangle">
    <note pitch="F4">0.25</note><note pitch="E4">0.25</note><note pitch="D4" to="D3">0.7</note>
  </sound>

  <!-- Later objects are drawn over earlier ones. -->
  <group name="backdrop" x="0" y="0">
    <!-- The camera follows the sky, which keeps abreast of Tallow. So the view does not bob when he jumps. -->
    <member name="sky"><rectangle width="640" height="384" color="#141433"/></member>

    <group name="heavens" fixed="true">
      <member x="560" y="48">
        <bitmap scale="8" color="#d9dcff">
          ..***..
          .***...
          ***....
          ***....
          ****...
          .******
          ..****.
        </bitmap>
      </member>
      <group name="stars" count="9" x="24" y="random(36, 104)" gap="56, 0">
        <rectangle width="3" height="3" color="#6d72b3"/>
      </group>
    </group>

    <!-- The horizon moves with the sky, at three quarters of its pace, and so looks far away. -->
    <group name="horizon">
      <rectangle width="1280" height="256"/>
      <member y="128"><rectangle color="#1c1d47"/></member>
      <member y="192"><rectangle color="#2a2a5e"/></member>
      <member y="224">
        <bitmap scale="16" color="#16304a">
          .............................***................................................
          ...........................*******..................................***.........
          .......***................*********................***.............******.......
          ....*********...........*************............*******.........**********.....
          ..*************.......*****************........***********......*************...
          *****************...**********************...***************..******************
          ********************************************************************************
          ********************************************************************************
        </bitmap>
      </member>
      <member y="352"><rectangle color="#16304a"/></member>
      <member y="384"><rectangle height="384" color="#091a22"/></member>
      <member y="384"><rectangle height="64" color="#12303a"/></member>
      <member y="448">
        <bitmap scale="32" color="#12303a">
          ***..******..******..******..******..***
          **....****....****....****....****....**
          *......**......**......**......**......*
          *......**......**......**......**......*
          *......**......**......**......**......*
          *......**......**......**......**......*
          *......**......**......**......**......*
          *......**......**......**......**......*
          *......**......**......**......**......*
          *......**......**......**......**......*
        </bitmap>
      </member>
      <member y="880"><rectangle color="#2d1b4a"/></member>
      <member y="960"><rectangle height="192" color="#55265c"/></member>
      <member y="992">
        <bitmap scale="16" color="#1d1436">
          .......................*..................................*.....................
          .......................*.................................***....................
          ......................***................................***....................
          ........**............***........*........**.............***...........**.......
          ........**......*.....*****.....***.......**.....*.....*******.........**......*
          ..*...******...***....*****....*****......**....***....*******...*...******...**
          .***..******..*****...*******..*****....******.*****...*******..***..******..***
          ********************..****************..*************..*************************
          ********************************************************************************
          ********************************************************************************
        </bitmap>
      </member>
    </group>
  </group>

  <!-- What a tile takes unless its group says otherwise. A position is an offset within the tile. -->
  <group name="world" x="0" y="0" enabled="true">
    <map gap="tile, tile">
      <!-- Level 1, the garden. Each level is twelve rows: the height of the window. -->
      ................................................................................................
      ................................................................................................
      ................................................................................................
      ................................................................................................
      ...............................................oooo.............................................
      ...........................................oo..----.............................................
      ...............ooo.....oooo........................................................ooo..........
      .......................----.....oo....................oo...............o.o.o.......---..........
      .................f........................TTTT..................................................
      .Y....f.o.o.o.TTTTT..|.....x.|f.....Y..f..####..c..f.....|..x..x.|Y............f.|....x.|f.!..Y.
      TTTTTTTTTTTTTT#####TTTTTTTTTTTTT..TTTTTTTT####TTTTTTTT..TTTTTTTTTTTT|..=.....|TTTTTTTTTTTTTTTTTT
      ################################~~####################~~############~~~~~~~~~~##################
      <!-- Level 2, the drains. -->
      ................................................................................................
      ................................................................................................
      ................................................................................................
      ........................................o....ooo................................................
      ................................................................................................
      .......................................|...|....x.|.............................................
      ...............ooo........................BBBBBBBBB.............|...w...|.........oooo..........
      ..........oo...---.......o.o.o.....o......BBBBBBBBB.c........................oo...----..........
      .......................................L..BBBBBBBBBBBBB...........o.o.o.........................
      ......oo.....|....x.|..............^......BBBBBBBBBBBBB..o.o.o..................|.x...x.|...!...
      BBBBBBBBBB..BBBBBBBBBB|...=....|BBBBBBB...BBBBBBBBBBBBBBBBBBBBB|.=......|BBBB..BBBBBBBBBBBBBBBBB
      BBBBBBBBBB~~BBBBBBBBBB~~~~~~~~~~BBBBBBB~~~BBBBBBBBBBBBBBBBBBBBB~~~~~~~~~~BBBB~~BBBBBBBBBBBBBBBBB
      <!-- Level 3, the roofs. -->
      ................................................................................................
      ................................................................................................
      ................................................................................................
      ......................................................o...ooo...................................
      .........................o........................................|..w...|......................
      ....................oo.......oo......|..w...|........|...|..x.|....................oo...........
      ..............ooo........^..............................AAAAAAA..oo....................ooo..!...
      ......................AAAAAAA..........o.o.o.........L..HHHHHHH.----...oo............AAAAAAAAAAA
      ............|....x.|..HHHHHHH...................c.......HHHHHHH.......----...|..w.|..HHHHHHHHHHH
      ......oo...AAAAAAAAA..HHHHHHH..AAAAA|....=...|AAAAAAA...HHHHHHH.............AAAAAAA..HHHHHHHHHHH
      AAAAAAAAA..HHHHHHHHH..HHHHHHH..HHHHH..........HHHHHHH|..HHHHHHH.............HHHHHHH..HHHHHHHHHHH
      HHHHHHHHH..HHHHHHHHH..HHHHHHH..HHHHH..........HHHHHHH...HHHHHHH.............HHHHHHH..HHHHHHHHHHH
    </map>

    <!-- All that stands still. A bitmap has one colour, so the ground claims its symbols twice: base, then trim. -->
    <group name="terrain">
      <group name="trees" symbol="Y" x="-32" y="tile - self.height" enabled="false">
        <bitmap scale="8" color="#1d5148">
          ....****....
          ..********..
          .**********.
          .**********.
          ************
          ************
          .**********.
          ..***.****..
          .....**.....
          .....**.....
          .....**.....
          .....**.....
          ....****....
        </bitmap>
      </group>
      <group name="flowers" symbol="f" y="8" enabled="false">
        <bitmap scale="4" color="#c77dd6">
          .*.....
          ***..*.
          .*..***
          .....*.
          .*.....
          .*...*.
        </bitmap>
      </group>

      <group name="ground" class="solid">
        <rectangle width="tile" height="tile" color="#6b4232"/>
        <member symbol="T"/>
        <member symbol="#"/>
        <member symbol="B"><rectangle color="#33596b"/></member>
        <member symbol="A"><rectangle color="#8f3545"/></member>
        <member symbol="H"><rectangle color="#43365e"/></member>
      </group>
      <group name="trim" enabled="false">
        <member symbol="T">
          <bitmap scale="4" color="#4cc265">
            ********
            ********
            ***.****
            .*...*..
          </bitmap>
        </member>
        <member symbol="#">
          <bitmap scale="4" color="#553226">
            ........
            .**.....
            ........
            ........
            .....**.
            .....**.
          </bitmap>
        </member>
        <member symbol="B">
          <bitmap scale="4" color="#4f8496">
            *******.
            *******.
            *******.
            ........
            ***.****
            ***.****
            ***.****
          </bitmap>
        </member>
        <member symbol="A">
          <bitmap scale="4" color="#dd6260">
            ********
            ********
            ........
            ***.***.
            .*...*..
            ........
            *.***.**
            ...*...*
          </bitmap>
        </member>
        <member symbol="H">
          <bitmap scale="8" color="#2f2547">
            ....
            .**.
            .**.
          </bitmap>
        </member>
      </group>

      <group name="planks" class="ledge" symbol="-">
        <bitmap scale="4" color="#d9a066">
          ********
          *******.
          .*....*.
        </bitmap>
      </group>

      <!-- Each hazard is lower than its tile, so that a near miss is a miss. -->
      <group name="hazards" class="hazard">
        <member symbol="~" y="8">
          <bitmap name="high" scale="4" color="#2f74e0">
            **......
            ****..**
            ********
            ********
            ********
            ********
          </bitmap>
          <bitmap name="low" scale="4" color="#2f74e0">
            ....**..
            ..******
            ********
            ********
            ********
            ********
          </bitmap>
          <animation interval="0.4"><frame sprite="high"/><frame sprite="low"/></animation>
        </member>
        <member symbol="^" y="8">
          <bitmap scale="4" color="#f2f4ff">
            ..*...
            ..**..
            ..**..
            .****.
            .****.
            ******
          </bitmap>
        </member>
      </group>

      <!-- Unseen posts, at which all that patrols turns round. -->
      <group name="posts" class="post" symbol="|"><bitmap scale="32">.</bitmap></group>

      <group name="coins" symbol="o">
        <bitmap name="face" scale="4" color="#ffd23f">
          .****.
          ******
          **.***
          **.***
          ******
          .****.
        </bitmap>
        <bitmap name="edge" scale="4" color="#ffe98a">
          ..**..
          ..**..
          ..**..
          ..**..
          ..**..
          ..**..
        </bitmap>
        <animation interval="0.14">
          <frame sprite="face"/><frame sprite="face"/><frame sprite="face"/><frame sprite="edge"/>
        </animation>
        <collision object="tallow"><die/><inc score="10"/><play sound="coin"/></collision>
      </group>

      <!-- A torch is a checkpoint. It lights when Tallow is past it, his home is not, and it is in this level. -->
      <group name="torches" symbol="c" y="tile - 64">
        <bitmap name="cold" scale="8" color="#8f9bbf">
          .....
          .....
          .....
          *****
          .***.
          ..*..
          ..*..
          .***.
        </bitmap>
        <bitmap name="alight" scale="8" color="#ffa53d">
          ..*..
          .***.
          .***.
          *****
          .***.
          ..*..
          ..*..
          .***.
        </bitmap>
        <timer every="0">
          <if value="min(tallow.x - self.x, self.x - home.x, self.y - sky.y, sky.y + window.height - self.y)"
              atleast="1">
            <become sprite="alight"/><set home.x="self.x"/><set home.y="self.y"/><play sound="kindle"/>
          </if>
        </timer>
      </group>

      <!-- A lamp ends its level, and is too tall to jump over. Its rule asks for the cold look, so it runs once. -->
      <group name="lamps" symbol="!" y="tile - 120">
        <bitmap name="cold" scale="8" color="#8f9bbf">
          ...*...
          .*****.
          *******
          .*...*.
          .*...*.
          .*...*.
          .*****.
          ...*...
          ...*...
          ...*...
          ...*...
          ...*...
          ...*...
          ..***..
          .*****.
        </bitmap>
        <bitmap name="alight" scale="8" color="#ffe98a">
          ...*...
          .*****.
          *******
          .*****.
          .*****.
          .*****.
          .*****.
          ...*...
          ...*...
          ...*...
          ...*...
          ...*...
          ...*...
          ..***..
          .*****.
        </bitmap>
        <collision object="tallow" sprite="cold">
          <become sprite="alight"/><release object="sparks">4</release><set tallow.arrived="1"/>
        </collision>
      </group>
    </group>

    <group name="movers">
      <collision class="post"><bounce/></collision>

      <group name="platforms" class="ledge">
        <bitmap scale="4" color="#f0a04b">
          ************************
          ************************
          **.****.****.****.****.*
          .**********************.
        </bitmap>
        <member symbol="=" vx="1.25"/>
        <group name="lifts" symbol="L" vy="1">
          <collision class="hazard"><bounce/></collision>
        </group>
      </group>

      <!-- Feet in a foe's upper half stamp on it. That is kinder than side="top", which a near miss would fail. -->
      <group name="foes">
        <collision object="tallow">
          <if value="other.y + other.height - self.y" atmost="self.height * 0.6">
            <die/>
            <release object="sparks">4</release>
            <set other.vy="-0.8 * jump.speed"/>
            <inc score="50"/>
            <play sound="stamp"/>
            <else><set other.hurt="1"/></else>
          </if>
        </collision>
        <member symbol="x" vx="-1">
          <bitmap name="open" scale="4" color="#ff5c7a">
            *.*........*.*
            ***.******.***
            .***..**..***.
            ..**..**..**..
            ..**********..
            ..**********..
            ..**..**..**..
            .**...**...**.
          </bitmap>
          <bitmap name="shut" scale="4" color="#ff5c7a">
            **..........**
            ***.******.***
            .***..**..***.
            ..**..**..**..
            ..**********..
            ..**********..
            ....**..**....
            ...**....**...
          </bitmap>
          <animation interval="0.25"><frame sprite="open"/><frame sprite="shut"/></animation>
        </member>
        <member symbol="w" vx="-1.5">
          <bitmap name="up" scale="4" color="#c9a0ff">
            **..*..*..**
            ***.****.***
            ****.**.****
            ************
            .**********.
            ....****....
            .....**.....
          </bitmap>
          <bitmap name="down" scale="4" color="#c9a0ff">
            ....*..*....
            ....****....
            ..**.**.**..
            ************
            ************
            ***.****.***
            *....**....*
          </bitmap>
          <animation interval="0.15"><frame sprite="up"/><frame sprite="down"/></animation>
        </member>
      </group>
    </group>
  </group>

  <group name="candle">
    <group name="body" x="home.x" y="10 * tile - 48" acceleration="0, gravity">
      <bitmap name="stand" scale="4" color="#fff1d6">
        ..******..
        **********
        **********
        **********
        **********
        **********
        **********
        **********
        **********
        **********
        ..**..**..
        ..**..**..
      </bitmap>
      <bitmap name="stride" scale="4" color="#fff1d6">
        ..******..
        **********
        **********
        **********
        **********
        **********
        **********
        **********
        **********
        **********
        **......**
        **......**
      </bitmap>
      <collision class="solid"><stick/></collision>
      <!-- A ledge stops only his feet, so he jumps up through it. If it moves, he rides it. -->
      <collision side="bottom" class="ledge"><stick/><carry/></collision>
      <collision class="hazard"><set self.hurt="1"/></collision>
      <collision edge="horizontal"><stick/></collision>
      <collision edge="bottom"><set self.hurt="1"/></collision>
      <action name="left"><move direction="left">run.speed</move></action>
      <action name="right"><move direction="right">run.speed</move></action>
      <!-- A plain terminal can take half a second to notice that a key is up. This stops him at once. -->
      <action name="halt"><set self.vx="0"/></action>
      <action name="jump"><set self.wish="forgiveness"/></action>
      <!-- A state runs this at the end of each frame, when he has moved, so nothing trails behind him. -->
      <action name="lead">
        <set wax.x="self.x"/>
        <set wax.y="self.y"/>
        <set face.x="self.x + 8 + 3 * self.way"/>
        <set face.y="self.y + 16"/>
        <set flame.x="self.x + 8 - self.vx"/>
        <set flame.y="self.y - 28"/>
        <set sky.x="max(0, min(self.x - 256, area.width - window.width))"/>
        <set sky.y="(level - 1) * window.height"/>
        <set horizon.x="sky.x * 0.75"/>
      </action>
      <variables footing="0" wish="0" way="1" hurt="0" arrived="0"/>
      <!-- The ground renews "footing", the key renews "wish", and both run down. He jumps when he has both. -->
      <timer every="0">
        <set self.footing="max(self.footing - 1, self.blocked.bottom * forgiveness)"/>
        <if value="min(self.footing, self.wish)" atleast="1">
          <set self.vy="-jump.speed"/><set self.footing="0"/><set self.wish="0"/><play sound="jump"/>
        </if>
        <set self.wish="max(self.wish - 1, 0)"/>
      </timer>
      <!-- He looks the way that he last ran. His legs part in the air, and on every other 24 pixels of a run. -->
      <timer every="0">
        <if value="abs(self.vx)" atleast="run.speed"><set self.way="sgn(self.vx)"/></if>
        <if value="1 - self.blocked.bottom + abs(sgn(self.vx)) * floor(self.x / 24) % 2" atleast="1">
          <become sprite="stride"/>
          <else><become sprite="stand"/></else>
        </if>
      </timer>
      <member name="tallow"/>
    </group>

    <member name="wax">
      <bitmap scale="4" color="#ffc46b">
        ..******..
        **********
        **.****.**
        *....*...*
        *.........
      </bitmap>
    </member>
    <member name="face">
      <bitmap scale="4" color="#5c2a3a">
        **..**
        **..**
        ......
        ..**..
        ......
        ......
      </bitmap>
    </member>
    <group name="flame">
      <animation interval="0.12"><frame sprite="left"/><frame sprite="right"/></animation>
      <member>
        <bitmap name="left" scale="4" color="#ff7a29">
          ..*...
          ..**..
          .****.
          ******
          ******
          ******
          .****.
        </bitmap>
        <bitmap name="right" scale="4" color="#ff7a29">
          ...*..
          ...**.
          .****.
          .*****
          ******
          ******
          .****.
        </bitmap>
      </member>
      <member>
        <bitmap name="left" scale="4" color="#ffe95c">
          ......
          ......
          ......
          ..*...
          ..**..
          ..**..
          ..**..
        </bitmap>
        <bitmap name="right" scale="4" color="#ffe95c">
          ......
          ......
          ...*..
          ..**..
          ..**..
          ..**..
          ..**..
        </bitmap>
      </member>
    </group>
  </group>

  <!-- A pool. A reset puts a spark back out of play, with a new velocity for the next time. -->
  <group name="sparks" count="12" vx="random(-4, 4)" vy="random(-7, -3)" acceleration="0, 0.4" hidden="true">
    <rectangle width="8" height="8" color="#fff6c2"/>
    <timer after="0.45"><reset object="self"/></timer>
  </group>

  <object name="smoke" vy="-1">
    <bitmap scale="4" color="#c3c8de">
      ...***....
      ..*****.**
      .******.**
      .*******..
      ...****...
      **...**...
      **..**....
      ....*.....
      ..******..
      **********
    </bitmap>
  </object>

  <!-- All the words, fixed to the window. A line is centred unless it gives its own x. -->
  <group name="signs" x="(window.width - self.width) / 2" fixed="true">
    <text size="20" color="#fff1d6"/>
    <group name="scoreboard" y="4">
      <member x="16"><text content="SCORE" color="#8f9bbf"/></member>
      <member x="76"><text number="score"/></member>
      <member x="284"><text content="LEVEL" color="#8f9bbf"/></member>
      <member x="344"><text number="level"/></member>
      <member x="554"><text content="LIVES" color="#8f9bbf"/></member>
      <member x="614"><text number="lives"/></member>
    </group>
    <group name="panel">
      <member y="48"><rectangle width="416" height="176" color="#ffa53d"/></member>
      <member y="56"><rectangle width="400" height="160" color="#141433"/></member>
    </group>
    <group name="title-card">
      <member y="72">
        <bitmap scale="8" color="#ffd23f">
          ******..***..**...**....****..**...**
          ..**...**.**.**...**...**..**.**...**
          ..**...*****.**...**...**..**.**.*.**
          ..**...**.**.**...**...**..**.*******
          ..**...**.**.****.****..****...**.**.
        </bitmap>
      </member>
      <member y="128"><text content="Light three lamps. Stamp on the crabs"/></member>
      <member y="160"><text content="Arrows run, DOWN stops, SPACE jumps, P pauses" size="17"/></member>
      <member y="192"><text content="Press SPACE to start" color="#ffd23f"/></member>
    </group>
    <group name="lit-card"><member y="96"><text content="LAMP LIT!" size="48" color="#ffd23f"/></member></group>
    <group name="pause-card">
      <member y="88"><text content="PAUSED" size="48" color="#ffd23f"/></member>
      <member y="160"><text content="P or SPACE goes on, R restarts"/></member>
    </group>
    <group name="won-card"><member y="72"><text content="THE TOWN IS LIT!" size="44" color="#ffd23f"/></member></group>
    <group name="lost-card"><member y="72"><text content="SNUFFED OUT" size="44" color="#5ad1ff"/></member></group>
    <group name="result">
      <member y="122"><text number="score" size="36"/></member>
      <member y="176"><text content="Press SPACE to play again" color="#ffd23f"/></member>
    </group>
  </group>

  <keys name="again">
    <input button="space r"><reset/><push state="playing"/></input>
  </keys>

  <state name="title" shows="backdrop terrain candle panel title-card">
    <input button="space"><push state="playing"/></input>
    <timer every="0"><trigger object="tallow" action="lead"/></timer>
  </state>

  <state name="playing" shows="backdrop world candle sparks scoreboard">
    <camera object="sky"/>
    <input button="left a"><trigger object="tallow" action="left"/></input>
    <input button="right d"><trigger object="tallow" action="right"/></input>
    <input button="down s"><trigger object="tallow" action="halt"/></input>
    <input button="space up w"><trigger object="tallow" action="jump"/></input>
    <input button="p escape"><push state="paused"/></input>
    <!-- Only the first true condition runs. The last is always true: it is what an ordinary frame does. -->
    <condition object="tallow" variable="arrived" atleast="1">
      <inc score="200"/><play sound="lamp"/><push state="lit"/>
    </condition>
    <condition object="tallow" variable="hurt" atleast="1">
      <dec lives="1"/><set smoke.x="tallow.x"/><set smoke.y="tallow.y"/><play sound="hiss"/><push state="snuffed"/>
    </condition>
    <condition variable="level" atleast="1"><trigger object="tallow" action="lead"/></condition>
  </state>

  <state name="snuffed" shows="backdrop world smoke sparks scoreboard">
    <camera object="sky"/>
    <timer every="0.9">
      <if value="lives" atmost="0">
        <play sound="dirge"/><push state="lost"/>
        <else><reset object="tallow"/><set tallow.x="home.x"/><set tallow.y="home.y"/><pop/></else>
      </if>
    </timer>
  </state>

  <!-- The next level is one window further down the map. -->
  <state name="lit" shows="backdrop terrain candle sparks scoreboard lit-card">
    <camera object="sky"/>
    <condition variable="level" atleast="1"><trigger object="tallow" action="lead"/></condition>
    <timer every="1.6">
      <if value="level" atleast="3">
        <inc score="100 * lives"/><play sound="fanfare"/><push state="won"/>
        <else>
          <set home.x="3 * tile"/>
          <set home.y="level * window.height + 8 * tile"/>
          <inc level="1"/>
          <reset object="tallow"/>
          <set tallow.y="home.y"/>
          <pop/>
        </else>
      </if>
    </timer>
  </state>

  <!-- Only what a state shows can move, so a pause leaves out Tallow and the movers. -->
  <state name="paused" shows="backdrop terrain scoreboard panel pause-card" keys="again">
    <camera object="sky"/>
    <input button="p escape space"><pop/></input>
  </state>

  <state name="won" shows="backdrop terrain candle scoreboard won-card result" keys="again">
    <camera object="sky"/>
  </state>

  <state name="lost" shows="backdrop world scoreboard panel lost-card result" keys="again">
    <camera object="sky"/>
  </state>
</tagcade>
