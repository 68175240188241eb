<?xml version="1.0" encoding="UTF-8"?>
<!--
  Tallow: a small candle runs through a garden, down the drains and over the roofs, to light three lamps.

  Read it for levels: one map holds all three, and the groups under it say what each symbol is.
  docs/platformer.md builds the same kind of game step by step.
-->
<game>
  <window name="Tallow">
    <width>640</width>
    <height>384</height>
    <background>#141433</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
    <area><width>3072</width><height>1152</height></area>
  </window>

  <variables>
    <variable name="tile">32</variable>
    <!-- With these three, a jump rises a little over three tiles and crosses five. -->
    <variable name="run.speed">4</variable>
    <variable name="jump.speed">10.5</variable>
    <variable name="gravity">0.5</variable>
    <!-- For how many frames a jump still counts, when it comes after the ledge or before the landing. -->
    <variable name="forgiveness">7</variable>

    <variable name="level">1</variable>
    <variable name="lives">5</variable>
    <variable name="score">0</variable>
    <!-- Where Tallow comes back after a mishap. -->
    <variable name="home.x">3 * tile</variable>
    <variable name="home.y">8 * tile</variable>
  </variables>

  <sounds>
    <sound name="jump"><volume>0.12</volume><note pitch="D4" to="D5">0.12</note></sound>
    <sound name="coin" wave="triangle"><note pitch="A5">0.04</note><note pitch="E6">0.12</note></sound>
    <sound name="stamp" wave="sine">
      <volume>0.45</volume>
      <note pitch="G4" to="G3">0.05</note>
      <note pitch="G3" to="D6">0.12</note>
    </sound>
    <sound name="kindle" wave="triangle">
      <note pitch="400" to="3000" wave="noise">0.08</note>
      <note pitch="D5">0.08</note>
      <note pitch="A5">0.2</note>
    </sound>
    <sound name="hiss" wave="noise"><note pitch="6000" to="500">0.5</note></sound>
    <sound name="lamp" wave="triangle">
      <note pitch="D5">0.1</note>
      <note pitch="F#5">0.1</note>
      <note pitch="A5">0.1</note>
      <note pitch="B5">0.2</note>
      <note pitch="A5">0.1</note>
      <note pitch="D6">0.45</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="G5">0.14</note>
      <note pitch="B5">0.14</note>
      <note pitch="D6">0.28</note>
      <note pitch="A5">0.14</note>
      <note pitch="C#6">0.14</note>
      <note pitch="E6">0.28</note>
      <note pitch="F#6">0.7</note>
    </sound>
    <sound name="dirge" wave="triangle">
      <note pitch="F4">0.25</note>
      <note pitch="E4">0.25</note>
      <note pitch="D4" to="D3">0.7</note>
    </sound>
  </sounds>

  <!-- Later objects are drawn over earlier ones. -->
  <objects>
    <group name="backdrop">
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>

      <!-- The camera follows the sky, which keeps abreast of Tallow. So the view does not bob when he jumps. -->
      <member name="sky">
        <sprite><rectangle><width>640</width><height>384</height><color>#141433</color></rectangle></sprite>
      </member>

      <group name="heavens">
        <fixed>true</fixed>
        <member>
          <sprite>
            <bitmap>
              <row>..***..</row>
              <row>.***...</row>
              <row>***....</row>
              <row>***....</row>
              <row>****...</row>
              <row>.******</row>
              <row>..****.</row>
              <scale>8</scale>
              <color>#d9dcff</color>
            </bitmap>
          </sprite>
          <x>560</x>
          <y>48</y>
        </member>
        <group name="stars">
          <sprite><rectangle><width>3</width><height>3</height><color>#6d72b3</color></rectangle></sprite>
          <position><x>24</x><y><random min="36" max="104"/></y></position>
          <member><count>9</count><gap><x>56</x></gap></member>
        </group>
      </group>

      <!-- The horizon moves with the sky, at three quarters of its pace, and so looks far away. -->
      <group name="horizon">
        <sprite><rectangle><width>1280</width><height>256</height></rectangle></sprite>
        <member><sprite><rectangle><color>#1c1d47</color></rectangle></sprite><y>128</y></member>
        <member><sprite><rectangle><color>#2a2a5e</color></rectangle></sprite><y>192</y></member>
        <member>
          <sprite>
            <bitmap>
              <row>.............................***................................................</row>
              <row>...........................*******..................................***.........</row>
              <row>.......***................*********................***.............******.......</row>
              <row>....*********...........*************............*******.........**********.....</row>
              <row>..*************.......*****************........***********......*************...</row>
              <row>*****************...**********************...***************..******************</row>
              <row>********************************************************************************</row>
              <row>********************************************************************************</row>
              <scale>16</scale>
              <color>#16304a</color>
            </bitmap>
          </sprite>
          <y>224</y>
        </member>
        <member><sprite><rectangle><color>#16304a</color></rectangle></sprite><y>352</y></member>
        <member><sprite><rectangle><height>384</height><color>#091a22</color></rectangle></sprite><y>384</y></member>
        <member><sprite><rectangle><height>64</height><color>#12303a</color></rectangle></sprite><y>384</y></member>
        <member>
          <sprite>
            <bitmap>
              <row>***..******..******..******..******..***</row>
              <row>**....****....****....****....****....**</row>
              <row>*......**......**......**......**......*</row>
              <row>*......**......**......**......**......*</row>
              <row>*......**......**......**......**......*</row>
              <row>*......**......**......**......**......*</row>
              <row>*......**......**......**......**......*</row>
              <row>*......**......**......**......**......*</row>
              <row>*......**......**......**......**......*</row>
              <row>*......**......**......**......**......*</row>
              <scale>32</scale>
              <color>#12303a</color>
            </bitmap>
          </sprite>
          <y>448</y>
        </member>
        <member><sprite><rectangle><color>#2d1b4a</color></rectangle></sprite><y>880</y></member>
        <member><sprite><rectangle><height>192</height><color>#55265c</color></rectangle></sprite><y>960</y></member>
        <member>
          <sprite>
            <bitmap>
              <row>.......................*..................................*.....................</row>
              <row>.......................*.................................***....................</row>
              <row>......................***................................***....................</row>
              <row>........**............***........*........**.............***...........**.......</row>
              <row>........**......*.....*****.....***.......**.....*.....*******.........**......*</row>
              <row>..*...******...***....*****....*****......**....***....*******...*...******...**</row>
              <row>.***..******..*****...*******..*****....******.*****...*******..***..******..***</row>
              <row>********************..****************..*************..*************************</row>
              <row>********************************************************************************</row>
              <row>********************************************************************************</row>
              <scale>16</scale>
              <color>#1d1436</color>
            </bitmap>
          </sprite>
          <y>992</y>
        </member>
      </group>
    </group>

    <!-- What a tile takes unless its group says otherwise. A position is an offset within the tile. -->
    <group name="world">
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <map>
        <!-- Level 1, the garden. Each level is twelve rows: the height of the window. -->
        <row>.</row>
        <row>.</row>
        <row>.</row>
        <row>.</row>
        <row>...............................................oooo</row>
        <row>...........................................oo..----</row>
        <row>...............ooo.....oooo........................................................ooo</row>
        <row>.......................----.....oo....................oo...............o.o.o.......---</row>
        <row>.................f........................TTTT</row>
        <row>.Y....f.o.o.o.TTTTT..|.....x.|f.....Y..f..####..c..f.....|..x..x.|Y............f.|....x.|f.!..Y</row>
        <row>TTTTTTTTTTTTTT#####TTTTTTTTTTTTT..TTTTTTTT####TTTTTTTT..TTTTTTTTTTTT|..=.....|TTTTTTTTTTTTTTTTTT</row>
        <row>################################~~####################~~############~~~~~~~~~~##################</row>
        <!-- Level 2, the drains. -->
        <row>.</row>
        <row>.</row>
        <row>.</row>
        <row>........................................o....ooo</row>
        <row>.</row>
        <row>.......................................|...|....x.|</row>
        <row>...............ooo........................BBBBBBBBB.............|...w...|.........oooo</row>
        <row>..........oo...---.......o.o.o.....o......BBBBBBBBB.c........................oo...----</row>
        <row>.......................................L..BBBBBBBBBBBBB...........o.o.o</row>
        <row>......oo.....|....x.|..............^......BBBBBBBBBBBBB..o.o.o..................|.x...x.|...!</row>
        <row>BBBBBBBBBB..BBBBBBBBBB|...=....|BBBBBBB...BBBBBBBBBBBBBBBBBBBBB|.=......|BBBB..BBBBBBBBBBBBBBBBB</row>
        <row>BBBBBBBBBB~~BBBBBBBBBB~~~~~~~~~~BBBBBBB~~~BBBBBBBBBBBBBBBBBBBBB~~~~~~~~~~BBBB~~BBBBBBBBBBBBBBBBB</row>
        <!-- Level 3, the roofs. -->
        <row>.</row>
        <row>.</row>
        <row>.</row>
        <row>......................................................o...ooo</row>
        <row>.........................o........................................|..w...|</row>
        <row>....................oo.......oo......|..w...|........|...|..x.|....................oo</row>
        <row>..............ooo........^..............................AAAAAAA..oo....................ooo..!</row>
        <row>......................AAAAAAA..........o.o.o.........L..HHHHHHH.----...oo............AAAAAAAAAAA</row>
        <row>............|....x.|..HHHHHHH...................c.......HHHHHHH.......----...|..w.|..HHHHHHHHHHH</row>
        <row>......oo...AAAAAAAAA..HHHHHHH..AAAAA|....=...|AAAAAAA...HHHHHHH.............AAAAAAA..HHHHHHHHHHH</row>
        <row>AAAAAAAAA..HHHHHHHHH..HHHHHHH..HHHHH..........HHHHHHH|..HHHHHHH.............HHHHHHH..HHHHHHHHHHH</row>
        <row>HHHHHHHHH..HHHHHHHHH..HHHHHHH..HHHHH..........HHHHHHH...HHHHHHH.............HHHHHHH..HHHHHHHHHHH</row>
        <gap><x>tile</x><y>tile</y></gap>
      </map>

      <!-- All that stands still. A bitmap has one colour, so the ground claims its symbols twice: base, then trim. -->
      <group name="terrain">
        <group name="trees">
          <sprite>
            <bitmap>
              <row>....****....</row>
              <row>..********..</row>
              <row>.**********.</row>
              <row>.**********.</row>
              <row>************</row>
              <row>************</row>
              <row>.**********.</row>
              <row>..***.****..</row>
              <row>.....**.....</row>
              <row>.....**.....</row>
              <row>.....**.....</row>
              <row>.....**.....</row>
              <row>....****....</row>
              <scale>8</scale>
              <color>#1d5148</color>
            </bitmap>
          </sprite>
          <position><x>-32</x><y>tile - self.height</y></position>
          <collisions><enabled>false</enabled></collisions>
          <member symbol="Y"/>
        </group>
        <group name="flowers">
          <sprite>
            <bitmap>
              <row>.*.....</row>
              <row>***..*.</row>
              <row>.*..***</row>
              <row>.....*.</row>
              <row>.*.....</row>
              <row>.*...*.</row>
              <scale>4</scale>
              <color>#c77dd6</color>
            </bitmap>
          </sprite>
          <position><y>8</y></position>
          <collisions><enabled>false</enabled></collisions>
          <member symbol="f"/>
        </group>

        <group name="ground" class="solid">
          <sprite><rectangle><width>tile</width><height>tile</height><color>#6b4232</color></rectangle></sprite>
          <member symbol="T"/>
          <member symbol="#"/>
          <member symbol="B"><sprite><rectangle><color>#33596b</color></rectangle></sprite></member>
          <member symbol="A"><sprite><rectangle><color>#8f3545</color></rectangle></sprite></member>
          <member symbol="H"><sprite><rectangle><color>#43365e</color></rectangle></sprite></member>
        </group>
        <group name="trim">
          <collisions><enabled>false</enabled></collisions>
          <member symbol="T">
            <sprite>
              <bitmap>
                <row>********</row>
                <row>********</row>
                <row>***.****</row>
                <row>.*...*..</row>
                <scale>4</scale>
                <color>#4cc265</color>
              </bitmap>
            </sprite>
          </member>
          <member symbol="#">
            <sprite>
              <bitmap>
                <row>........</row>
                <row>.**.....</row>
                <row>........</row>
                <row>........</row>
                <row>.....**.</row>
                <row>.....**.</row>
                <scale>4</scale>
                <color>#553226</color>
              </bitmap>
            </sprite>
          </member>
          <member symbol="B">
            <sprite>
              <bitmap>
                <row>*******.</row>
                <row>*******.</row>
                <row>*******.</row>
                <row>........</row>
                <row>***.****</row>
                <row>***.****</row>
                <row>***.****</row>
                <scale>4</scale>
                <color>#4f8496</color>
              </bitmap>
            </sprite>
          </member>
          <member symbol="A">
            <sprite>
              <bitmap>
                <row>********</row>
                <row>********</row>
                <row>........</row>
                <row>***.***.</row>
                <row>.*...*..</row>
                <row>........</row>
                <row>*.***.**</row>
                <row>...*...*</row>
                <scale>4</scale>
                <color>#dd6260</color>
              </bitmap>
            </sprite>
          </member>
          <member symbol="H">
            <sprite>
              <bitmap>
                <row>....</row>
                <row>.**.</row>
                <row>.**.</row>
                <scale>8</scale>
                <color>#2f2547</color>
              </bitmap>
            </sprite>
          </member>
        </group>

        <group name="planks" class="ledge">
          <sprite>
            <bitmap>
              <row>********</row>
              <row>*******.</row>
              <row>.*....*.</row>
              <scale>4</scale>
              <color>#d9a066</color>
            </bitmap>
          </sprite>
          <member symbol="-"/>
        </group>

        <!-- Each hazard is lower than its tile, so that a near miss is a miss. -->
        <group name="hazards" class="hazard">
          <member symbol="~">
            <sprite name="high">
              <bitmap>
                <row>**......</row>
                <row>****..**</row>
                <row>********</row>
                <row>********</row>
                <row>********</row>
                <row>********</row>
                <scale>4</scale>
                <color>#2f74e0</color>
              </bitmap>
            </sprite>
            <sprite name="low">
              <bitmap>
                <row>....**..</row>
                <row>..******</row>
                <row>********</row>
                <row>********</row>
                <row>********</row>
                <row>********</row>
                <scale>4</scale>
                <color>#2f74e0</color>
              </bitmap>
            </sprite>
            <animation><interval>0.4</interval><frame sprite="high"/><frame sprite="low"/></animation>
            <y>8</y>
          </member>
          <member symbol="^">
            <sprite>
              <bitmap>
                <row>..*...</row>
                <row>..**..</row>
                <row>..**..</row>
                <row>.****.</row>
                <row>.****.</row>
                <row>******</row>
                <scale>4</scale>
                <color>#f2f4ff</color>
              </bitmap>
            </sprite>
            <y>8</y>
          </member>
        </group>

        <!-- Unseen posts, at which all that patrols turns round. -->
        <group name="posts" class="post">
          <sprite><bitmap><row>.</row><scale>32</scale></bitmap></sprite>
          <member symbol="|"/>
        </group>

        <group name="coins">
          <sprite name="face">
            <bitmap>
              <row>.****.</row>
              <row>******</row>
              <row>**.***</row>
              <row>**.***</row>
              <row>******</row>
              <row>.****.</row>
              <scale>4</scale>
              <color>#ffd23f</color>
            </bitmap>
          </sprite>
          <sprite name="edge">
            <bitmap>
              <row>..**..</row>
              <row>..**..</row>
              <row>..**..</row>
              <row>..**..</row>
              <row>..**..</row>
              <row>..**..</row>
              <scale>4</scale>
              <color>#ffe98a</color>
            </bitmap>
          </sprite>
          <animation>
            <interval>0.14</interval>
            <frame sprite="face"/>
            <frame sprite="face"/>
            <frame sprite="face"/>
            <frame sprite="edge"/>
          </animation>
          <collisions>
            <collision object="tallow"><die/><inc variable="score">10</inc><play sound="coin"/></collision>
          </collisions>
          <member symbol="o"/>
        </group>

        <!-- A torch is a checkpoint. It lights when Tallow is past it, his home is not, and it is in this level. -->
        <group name="torches">
          <sprite name="cold">
            <bitmap>
              <row>.....</row>
              <row>.....</row>
              <row>.....</row>
              <row>*****</row>
              <row>.***.</row>
              <row>..*..</row>
              <row>..*..</row>
              <row>.***.</row>
              <scale>8</scale>
              <color>#8f9bbf</color>
            </bitmap>
          </sprite>
          <sprite name="alight">
            <bitmap>
              <row>..*..</row>
              <row>.***.</row>
              <row>.***.</row>
              <row>*****</row>
              <row>.***.</row>
              <row>..*..</row>
              <row>..*..</row>
              <row>.***.</row>
              <scale>8</scale>
              <color>#ffa53d</color>
            </bitmap>
          </sprite>
          <position><y>tile - 64</y></position>
          <timers>
            <timer>
              <every>0</every>
              <if>
                <value>min(tallow.x - self.x, self.x - home.x, self.y - sky.y, sky.y + window.height - self.y)</value>
                <atleast>1</atleast>
                <become sprite="alight"/>
                <set variable="home.x">self.x</set>
                <set variable="home.y">self.y</set>
                <play sound="kindle"/>
              </if>
            </timer>
          </timers>
          <member symbol="c"/>
        </group>

        <!-- A lamp ends its level, and is too tall to jump over. Its rule asks for the cold look, so it runs once. -->
        <group name="lamps">
          <sprite name="cold">
            <bitmap>
              <row>...*...</row>
              <row>.*****.</row>
              <row>*******</row>
              <row>.*...*.</row>
              <row>.*...*.</row>
              <row>.*...*.</row>
              <row>.*****.</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>..***..</row>
              <row>.*****.</row>
              <scale>8</scale>
              <color>#8f9bbf</color>
            </bitmap>
          </sprite>
          <sprite name="alight">
            <bitmap>
              <row>...*...</row>
              <row>.*****.</row>
              <row>*******</row>
              <row>.*****.</row>
              <row>.*****.</row>
              <row>.*****.</row>
              <row>.*****.</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>...*...</row>
              <row>..***..</row>
              <row>.*****.</row>
              <scale>8</scale>
              <color>#ffe98a</color>
            </bitmap>
          </sprite>
          <position><y>tile - 120</y></position>
          <collisions>
            <collision object="tallow" sprite="cold">
              <become sprite="alight"/>
              <release object="sparks">4</release>
              <set variable="tallow.arrived">1</set>
            </collision>
          </collisions>
          <member symbol="!"/>
        </group>
      </group>

      <group name="movers">
        <collisions><collision class="post"><bounce/></collision></collisions>

        <group name="platforms" class="ledge">
          <sprite>
            <bitmap>
              <row>************************</row>
              <row>************************</row>
              <row>**.****.****.****.****.*</row>
              <row>.**********************.</row>
              <scale>4</scale>
              <color>#f0a04b</color>
            </bitmap>
          </sprite>
          <member symbol="="><velocity><x>1.25</x></velocity></member>
          <group name="lifts">
            <collisions><collision class="hazard"><bounce/></collision></collisions>
            <member symbol="L"><velocity><y>1</y></velocity></member>
          </group>
        </group>

        <!-- Feet in a foe's upper half stamp on it. That is kinder than side="top", which a near miss would fail. -->
        <group name="foes">
          <collisions>
            <collision object="tallow">
              <if>
                <value>other.y + other.height - self.y</value>
                <atmost>self.height * 0.6</atmost>
                <die/>
                <release object="sparks">4</release>
                <set variable="other.vy">-0.8 * jump.speed</set>
                <inc variable="score">50</inc>
                <play sound="stamp"/>
                <else><set variable="other.hurt">1</set></else>
              </if>
            </collision>
          </collisions>
          <member symbol="x">
            <sprite name="open">
              <bitmap>
                <row>*.*........*.*</row>
                <row>***.******.***</row>
                <row>.***..**..***.</row>
                <row>..**..**..**..</row>
                <row>..**********..</row>
                <row>..**********..</row>
                <row>..**..**..**..</row>
                <row>.**...**...**.</row>
                <scale>4</scale>
                <color>#ff5c7a</color>
              </bitmap>
            </sprite>
            <sprite name="shut">
              <bitmap>
                <row>**..........**</row>
                <row>***.******.***</row>
                <row>.***..**..***.</row>
                <row>..**..**..**..</row>
                <row>..**********..</row>
                <row>..**********..</row>
                <row>....**..**....</row>
                <row>...**....**...</row>
                <scale>4</scale>
                <color>#ff5c7a</color>
              </bitmap>
            </sprite>
            <animation><interval>0.25</interval><frame sprite="open"/><frame sprite="shut"/></animation>
            <velocity><x>-1</x></velocity>
          </member>
          <member symbol="w">
            <sprite name="up">
              <bitmap>
                <row>**..*..*..**</row>
                <row>***.****.***</row>
                <row>****.**.****</row>
                <row>************</row>
                <row>.**********.</row>
                <row>....****....</row>
                <row>.....**.....</row>
                <scale>4</scale>
                <color>#c9a0ff</color>
              </bitmap>
            </sprite>
            <sprite name="down">
              <bitmap>
                <row>....*..*....</row>
                <row>....****....</row>
                <row>..**.**.**..</row>
                <row>************</row>
                <row>************</row>
                <row>***.****.***</row>
                <row>*....**....*</row>
                <scale>4</scale>
                <color>#c9a0ff</color>
              </bitmap>
            </sprite>
            <animation><interval>0.15</interval><frame sprite="up"/><frame sprite="down"/></animation>
            <velocity><x>-1.5</x></velocity>
          </member>
        </group>
      </group>
    </group>

    <group name="candle">
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>

      <group name="body">
        <sprite name="stand">
          <bitmap>
            <row>..******..</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>..**..**..</row>
            <row>..**..**..</row>
            <scale>4</scale>
            <color>#fff1d6</color>
          </bitmap>
        </sprite>
        <sprite name="stride">
          <bitmap>
            <row>..******..</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**********</row>
            <row>**......**</row>
            <row>**......**</row>
            <scale>4</scale>
            <color>#fff1d6</color>
          </bitmap>
        </sprite>
        <position><x>home.x</x><y>10 * tile - 48</y></position>
        <acceleration><x>0</x><y>gravity</y></acceleration>
        <collisions>
          <enabled>true</enabled>
          <collision class="solid"><stick/></collision>
          <!-- A ledge stops only his feet, so he jumps up through it. If it moves, he rides it. -->
          <collision class="ledge" side="bottom"><stick/><carry/></collision>
          <collision class="hazard"><set variable="self.hurt">1</set></collision>
          <collision edge="horizontal"><stick/></collision>
          <collision edge="bottom"><set variable="self.hurt">1</set></collision>
        </collisions>
        <actions>
          <action name="left"><move direction="left">run.speed</move></action>
          <action name="right"><move direction="right">run.speed</move></action>
          <!-- A plain terminal can take half a second to notice that a key is up. This stops him at once. -->
          <action name="halt"><set variable="self.vx">0</set></action>
          <action name="jump"><set variable="self.wish">forgiveness</set></action>
          <!-- A state runs this at the end of each frame, when he has moved, so nothing trails behind him. -->
          <action name="lead">
            <set variable="wax.x">self.x</set>
            <set variable="wax.y">self.y</set>
            <set variable="face.x">self.x + 8 + 3 * self.way</set>
            <set variable="face.y">self.y + 16</set>
            <set variable="flame.x">self.x + 8 - self.vx</set>
            <set variable="flame.y">self.y - 28</set>
            <set variable="sky.x">max(0, min(self.x - 256, area.width - window.width))</set>
            <set variable="sky.y">(level - 1) * window.height</set>
            <set variable="horizon.x">sky.x * 0.75</set>
          </action>
        </actions>
        <variables>
          <variable name="footing">0</variable>
          <variable name="wish">0</variable>
          <variable name="way">1</variable>
          <variable name="hurt">0</variable>
          <variable name="arrived">0</variable>
        </variables>
        <timers>
          <!-- The ground renews "footing", the key renews "wish", and both run down. He jumps when he has both. -->
          <timer>
            <every>0</every>
            <set variable="self.footing">max(self.footing - 1, self.blocked.bottom * forgiveness)</set>
            <if>
              <value>min(self.footing, self.wish)</value>
              <atleast>1</atleast>
              <set variable="self.vy">-jump.speed</set>
              <set variable="self.footing">0</set>
              <set variable="self.wish">0</set>
              <play sound="jump"/>
            </if>
            <set variable="self.wish">max(self.wish - 1, 0)</set>
          </timer>
          <!-- He looks the way that he last ran. His legs part in the air, and on every other 24 pixels of a run. -->
          <timer>
            <every>0</every>
            <if><value>abs(self.vx)</value><atleast>run.speed</atleast><set variable="self.way">sgn(self.vx)</set></if>
            <if>
              <value>1 - self.blocked.bottom + abs(sgn(self.vx)) * floor(self.x / 24) % 2</value>
              <atleast>1</atleast>
              <become sprite="stride"/>
              <else><become sprite="stand"/></else>
            </if>
          </timer>
        </timers>
        <member name="tallow"/>
      </group>

      <member name="wax">
        <sprite>
          <bitmap>
            <row>..******..</row>
            <row>**********</row>
            <row>**.****.**</row>
            <row>*....*...*</row>
            <row>*.........</row>
            <scale>4</scale>
            <color>#ffc46b</color>
          </bitmap>
        </sprite>
      </member>
      <member name="face">
        <sprite>
          <bitmap>
            <row>**..**</row>
            <row>**..**</row>
            <row>......</row>
            <row>..**..</row>
            <row>......</row>
            <row>......</row>
            <scale>4</scale>
            <color>#5c2a3a</color>
          </bitmap>
        </sprite>
      </member>
      <group name="flame">
        <animation><interval>0.12</interval><frame sprite="left"/><frame sprite="right"/></animation>
        <member>
          <sprite name="left">
            <bitmap>
              <row>..*...</row>
              <row>..**..</row>
              <row>.****.</row>
              <row>******</row>
              <row>******</row>
              <row>******</row>
              <row>.****.</row>
              <scale>4</scale>
              <color>#ff7a29</color>
            </bitmap>
          </sprite>
          <sprite name="right">
            <bitmap>
              <row>...*..</row>
              <row>...**.</row>
              <row>.****.</row>
              <row>.*****</row>
              <row>******</row>
              <row>******</row>
              <row>.****.</row>
              <scale>4</scale>
              <color>#ff7a29</color>
            </bitmap>
          </sprite>
        </member>
        <member>
          <sprite name="left">
            <bitmap>
              <row>......</row>
              <row>......</row>
              <row>......</row>
              <row>..*...</row>
              <row>..**..</row>
              <row>..**..</row>
              <row>..**..</row>
              <scale>4</scale>
              <color>#ffe95c</color>
            </bitmap>
          </sprite>
          <sprite name="right">
            <bitmap>
              <row>......</row>
              <row>......</row>
              <row>...*..</row>
              <row>..**..</row>
              <row>..**..</row>
              <row>..**..</row>
              <row>..**..</row>
              <scale>4</scale>
              <color>#ffe95c</color>
            </bitmap>
          </sprite>
        </member>
      </group>
    </group>

    <!-- A pool. A reset puts a spark back out of play, with a new velocity for the next time. -->
    <group name="sparks">
      <sprite><rectangle><width>8</width><height>8</height><color>#fff6c2</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4"/></x><y><random min="-7" max="-3"/></y></velocity>
      <acceleration><x>0</x><y>0.4</y></acceleration>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><after>0.45</after><reset object="self"/></timer></timers>
      <member><count>12</count></member>
    </group>

    <object name="smoke">
      <sprite>
        <bitmap>
          <row>...***....</row>
          <row>..*****.**</row>
          <row>.******.**</row>
          <row>.*******..</row>
          <row>...****...</row>
          <row>**...**...</row>
          <row>**..**....</row>
          <row>....*.....</row>
          <row>..******..</row>
          <row>**********</row>
          <scale>4</scale>
          <color>#c3c8de</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-1</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>

    <!-- All the words, fixed to the window. A line is centred unless it gives its own x. -->
    <group name="signs">
      <sprite><text><size>20</size><color>#fff1d6</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <fixed>true</fixed>
      <collisions><enabled>false</enabled></collisions>
      <group name="scoreboard">
        <position><y>4</y></position>
        <member><sprite><text><content>SCORE</content><color>#8f9bbf</color></text></sprite><x>16</x></member>
        <member><sprite><text><number>score</number></text></sprite><x>76</x></member>
        <member><sprite><text><content>LEVEL</content><color>#8f9bbf</color></text></sprite><x>284</x></member>
        <member><sprite><text><number>level</number></text></sprite><x>344</x></member>
        <member><sprite><text><content>LIVES</content><color>#8f9bbf</color></text></sprite><x>554</x></member>
        <member><sprite><text><number>lives</number></text></sprite><x>614</x></member>
      </group>
      <group name="panel">
        <member>
          <sprite><rectangle><width>416</width><height>176</height><color>#ffa53d</color></rectangle></sprite>
          <y>48</y>
        </member>
        <member>
          <sprite><rectangle><width>400</width><height>160</height><color>#141433</color></rectangle></sprite>
          <y>56</y>
        </member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>******..***..**...**....****..**...**</row>
              <row>..**...**.**.**...**...**..**.**...**</row>
              <row>..**...*****.**...**...**..**.**.*.**</row>
              <row>..**...**.**.**...**...**..**.*******</row>
              <row>..**...**.**.****.****..****...**.**.</row>
              <scale>8</scale>
              <color>#ffd23f</color>
            </bitmap>
          </sprite>
          <y>72</y>
        </member>
        <member>
          <sprite><text><content>Light three lamps. Stamp on the crabs</content></text></sprite>
          <y>128</y>
        </member>
        <member>
          <sprite><text><content>Arrows run, DOWN stops, SPACE jumps, P pauses</content><size>17</size></text></sprite>
          <y>160</y>
        </member>
        <member>
          <sprite><text><content>Press SPACE to start</content><color>#ffd23f</color></text></sprite>
          <y>192</y>
        </member>
      </group>
      <group name="lit-card">
        <member>
          <sprite><text><content>LAMP LIT!</content><size>48</size><color>#ffd23f</color></text></sprite>
          <y>96</y>
        </member>
      </group>
      <group name="pause-card">
        <member>
          <sprite><text><content>PAUSED</content><size>48</size><color>#ffd23f</color></text></sprite>
          <y>88</y>
        </member>
        <member><sprite><text><content>P or SPACE goes on, R restarts</content></text></sprite><y>160</y></member>
      </group>
      <group name="won-card">
        <member>
          <sprite><text><content>THE TOWN IS LIT!</content><size>44</size><color>#ffd23f</color></text></sprite>
          <y>72</y>
        </member>
      </group>
      <group name="lost-card">
        <member>
          <sprite><text><content>SNUFFED OUT</content><size>44</size><color>#5ad1ff</color></text></sprite>
          <y>72</y>
        </member>
      </group>
      <group name="result">
        <member><sprite><text><number>score</number><size>36</size></text></sprite><y>122</y></member>
        <member>
          <sprite><text><content>Press SPACE to play again</content><color>#ffd23f</color></text></sprite>
          <y>176</y>
        </member>
      </group>
    </group>
  </objects>

  <states>
    <keys name="again">
      <input button="space r"><reset/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="backdrop"/>
        <show object="terrain"/>
        <show object="candle"/>
        <show object="panel"/>
        <show object="title-card"/>
      </shows>
      <inputs>
        <input button="space"><push state="playing"/></input>
      </inputs>
      <timers>
        <timer><every>0</every><trigger object="tallow" action="lead"/></timer>
      </timers>
    </state>

    <state name="playing">
      <shows>
        <show object="backdrop"/>
        <show object="world"/>
        <show object="candle"/>
        <show object="sparks"/>
        <show object="scoreboard"/>
      </shows>
      <camera object="sky"/>
      <inputs>
        <input button="left a"><trigger object="tallow" action="left"/></input>
        <input button="right d"><trigger object="tallow" action="right"/></input>
        <input button="down s"><trigger object="tallow" action="halt"/></input>
        <input button="space up w"><trigger object="tallow" action="jump"/></input>
        <input button="p escape"><push state="paused"/></input>
      </inputs>
      <!-- Only the first true condition runs. The last is always true: it is what an ordinary frame does. -->
      <conditions>
        <condition object="tallow" variable="arrived">
          <atleast>1</atleast>
          <inc variable="score">200</inc>
          <play sound="lamp"/>
          <push state="lit"/>
        </condition>
        <condition object="tallow" variable="hurt">
          <atleast>1</atleast>
          <dec variable="lives"/>
          <set variable="smoke.x">tallow.x</set>
          <set variable="smoke.y">tallow.y</set>
          <play sound="hiss"/>
          <push state="snuffed"/>
        </condition>
        <condition variable="level"><atleast>1</atleast><trigger object="tallow" action="lead"/></condition>
      </conditions>
    </state>

    <state name="snuffed">
      <shows>
        <show object="backdrop"/>
        <show object="world"/>
        <show object="smoke"/>
        <show object="sparks"/>
        <show object="scoreboard"/>
      </shows>
      <camera object="sky"/>
      <inputs/>
      <timers>
        <timer>
          <every>0.9</every>
          <if>
            <value>lives</value>
            <atmost>0</atmost>
            <play sound="dirge"/>
            <push state="lost"/>
            <else>
              <reset object="tallow"/>
              <set variable="tallow.x">home.x</set>
              <set variable="tallow.y">home.y</set>
              <pop/>
            </else>
          </if>
        </timer>
      </timers>
    </state>

    <!-- The next level is one window further down the map. -->
    <state name="lit">
      <shows>
        <show object="backdrop"/>
        <show object="terrain"/>
        <show object="candle"/>
        <show object="sparks"/>
        <show object="scoreboard"/>
        <show object="lit-card"/>
      </shows>
      <camera object="sky"/>
      <inputs/>
      <conditions>
        <condition variable="level"><atleast>1</atleast><trigger object="tallow" action="lead"/></condition>
      </conditions>
      <timers>
        <timer>
          <every>1.6</every>
          <if>
            <value>level</value>
            <atleast>3</atleast>
            <inc variable="score">100 * lives</inc>
            <play sound="fanfare"/>
            <push state="won"/>
            <else>
              <set variable="home.x">3 * tile</set>
              <set variable="home.y">level * window.height + 8 * tile</set>
              <inc variable="level"/>
              <reset object="tallow"/>
              <set variable="tallow.y">home.y</set>
              <pop/>
            </else>
          </if>
        </timer>
      </timers>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out Tallow and the movers. -->
    <state name="paused">
      <shows>
        <show object="backdrop"/>
        <show object="terrain"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="pause-card"/>
      </shows>
      <camera object="sky"/>
      <inputs keys="again">
        <input button="p escape space"><pop/></input>
      </inputs>
    </state>

    <state name="won">
      <shows>
        <show object="backdrop"/>
        <show object="terrain"/>
        <show object="candle"/>
        <show object="scoreboard"/>
        <show object="won-card"/>
        <show object="result"/>
      </shows>
      <camera object="sky"/>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows>
        <show object="backdrop"/>
        <show object="world"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="lost-card"/>
        <show object="result"/>
      </shows>
      <camera object="sky"/>
      <inputs keys="again"/>
    </state>
  </states>
</game>
