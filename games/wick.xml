<?xml version="1.0" encoding="UTF-8"?>
<!--
  Wick: a small flame gathers every spark in the cellar, two nights running, while four things try to put it out.

  Read it for a <map> and for <steer>. A chaser's whole character is what it steers toward.
  Corridors are 40 wide and walls 16, so that both are whole pixels of an 80 by 24 terminal.
-->
<game>
  <window name="Wick">
    <width>632</width>
    <height>384</height>
    <background>#0d0a1a</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="night">1</variable>
    <variable name="nights">2</variable>
    <variable name="wick.pace">2.5</variable>
    <variable name="chase.pace">1.6</variable>
    <variable name="flee.pace">1.1</variable>
    <!-- Frames of blaze left. While there are any, the chasers flee. -->
    <variable name="blaze">0</variable>
    <!-- What the last chaser was worth. It doubles within one blaze. -->
    <variable name="bounty">0</variable>
    <variable name="caught">0</variable>
  </variables>

  <sounds>
    <sound name="tick" wave="triangle"><volume>0.2</volume><note pitch="A5" to="C6">0.05</note></sound>
    <sound name="tock" wave="triangle"><volume>0.2</volume><note pitch="E5" to="A5">0.05</note></sound>
    <sound name="flare" wave="sawtooth">
      <volume>0.2</volume>
      <note pitch="400" to="4000" wave="noise">0.15</note>
      <note pitch="A3" to="A5">0.3</note>
    </sound>
    <sound name="gutter"><volume>0.1</volume><note pitch="A3">0.05</note></sound>
    <sound name="scorch">
      <volume>0.2</volume>
      <note pitch="5000" wave="noise">0.08</note>
      <note pitch="E5">0.06</note>
      <note pitch="A5">0.06</note>
      <note pitch="E6">0.12</note>
    </sound>
    <sound name="hiss" wave="noise"><note pitch="6000" to="200">0.7</note></sound>
    <sound name="dusk" wave="triangle">
      <note pitch="A4">0.12</note>
      <note pitch="C5">0.12</note>
      <note pitch="E5">0.12</note>
      <note pitch="D#5">0.12</note>
      <note pitch="E5">0.3</note>
    </sound>
    <sound name="dawn" wave="triangle">
      <note pitch="A4">0.12</note>
      <note pitch="C#5">0.12</note>
      <note pitch="E5">0.12</note>
      <note pitch="A5">0.24</note>
      <note pitch="B5">0.12</note>
      <note pitch="C#6">0.6</note>
    </sound>
    <sound name="dirge" wave="triangle">
      <note pitch="C5">0.25</note>
      <note pitch="B4">0.25</note>
      <note pitch="A4" to="A3">0.7</note>
    </sound>
  </sounds>

  <!-- Later objects are drawn over earlier ones. -->
  <objects>
    <!-- Wick's light on the floor. Timers run before things move, so it adds the step that Wick is about to take. -->
    <group name="glow">
      <position><x>wick.x + 20 - self.width / 2</x><y>wick.y + 20 - self.height / 2</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.x">wick.x + wick.vx + 20 - self.width / 2</set>
          <set variable="self.y">wick.y + wick.vy + 20 - self.height / 2</set>
          <if><value>blaze</value><atleast>1</atleast><become sprite="hot"/><else><become sprite="warm"/></else></if>
        </timer>
      </timers>
      <member>
        <sprite name="warm"><circle><radius>76</radius><color>#1c121d</color></circle></sprite>
        <sprite name="hot"><circle><radius>76</radius><color>#4a1518</color></circle></sprite>
      </member>
      <member>
        <sprite name="warm"><circle><radius>44</radius><color>#33201f</color></circle></sprite>
        <sprite name="hot"><circle><radius>44</radius><color>#9c3312</color></circle></sprite>
      </member>
    </group>

    <!-- Redraw the maze here. Walls and corridors take turns, so one character is half of 16 + 40. -->
    <group name="cellar">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <map>
        <row>+-+-+-+-+-+-+-+-+-+-+-+</row>
        <row>|O * *|* * * * *|* * O|</row>
        <row>+ +-+ + +-+-+-+ + +-+ +</row>
        <row>|*|* * * * * * * * *|*|</row>
        <row>+ + +-+ + +=+ + +-+ + +</row>
        <row> * * *|*|*|D|*|*|* * * </row>
        <row>+-+-+ + + +-+ + + +-+-+</row>
        <row>|* * * *|* * *|* * * *|</row>
        <row>+ +-+-+ +-+ +-+ +-+-+ +</row>
        <row>|*|* * * * W * * * *|*|</row>
        <row>+ + +-+-+ +-+ +-+-+ + +</row>
        <row>|O * * * * * * * * * O|</row>
        <row>+-+-+-+-+-+-+-+-+-+-+-+</row>
        <gap><x>28</x><y>28</y></gap>
      </map>

      <!-- Each tile is centred on its character, whatever its size. The top left one's middle is at 8, 40. -->
      <group name="walls">
        <sprite><rectangle><width>16</width><height>16</height><color>#4f46a8</color></rectangle></sprite>
        <member symbol="+"><x>0</x><y>32</y></member>
        <member symbol="-"><sprite><rectangle><width>40</width></rectangle></sprite><x>-12</x><y>32</y></member>
        <member symbol="|"><sprite><rectangle><height>40</height></rectangle></sprite><x>0</x><y>20</y></member>
      </group>
      <member name="grate" symbol="=">
        <sprite><rectangle><width>40</width><height>16</height><color>#2b2450</color></rectangle></sprite>
        <x>-12</x><y>32</y>
      </member>
      <group name="floor">
        <sprite><rectangle><width>40</width><height>40</height><color>#0d0a1a</color></rectangle></sprite>
        <position><x>-12</x><y>20</y></position>
        <hidden>true</hidden>
        <member name="den" symbol="D"/>
        <member name="hearth" symbol="W"/>
      </group>

      <group name="fuel">
        <collisions><collision object="wick"><die/></collision></collisions>
        <group name="sparks">
          <sprite><rectangle><width>8</width><height>8</height><color>#ffe9a8</color></rectangle></sprite>
          <member symbol="*"><x>4</x><y>36</y></member>
        </group>
        <group name="oil">
          <sprite name="dull">
            <bitmap>
              <row>.****.</row>
              <row>..**..</row>
              <row>.****.</row>
              <row>******</row>
              <row>**.***</row>
              <row>.****.</row>
              <scale>4</scale>
              <color>#ff5a36</color>
            </bitmap>
          </sprite>
          <sprite name="bright">
            <bitmap>
              <row>.****.</row>
              <row>..**..</row>
              <row>.****.</row>
              <row>******</row>
              <row>**.***</row>
              <row>.****.</row>
              <scale>4</scale>
              <color>#ffb199</color>
            </bitmap>
          </sprite>
          <animation><interval>0.3</interval><frame sprite="dull"/><frame sprite="bright"/></animation>
          <member symbol="O"><x>-4</x><y>28</y></member>
        </group>
      </group>
    </group>

    <!-- Places to steer toward. They are never in play, and need not be. -->
    <group name="lures">
      <sprite><rectangle><width>40</width><height>40</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <member name="ahead"/>
      <member name="whim"/>
    </group>

    <object name="wick">
      <sprite name="flick">
        <bitmap>
          <row>.....**...</row>
          <row>....***...</row>
          <row>...****.*.</row>
          <row>..*******.</row>
          <row>.********.</row>
          <row>**********</row>
          <row>**..**..**</row>
          <row>**..**..**</row>
          <row>.********.</row>
          <row>..******..</row>
          <scale>4</scale>
          <color>#ffb627</color>
        </bitmap>
      </sprite>
      <sprite name="flack">
        <bitmap>
          <row>.....**...</row>
          <row>....***...</row>
          <row>...****.*.</row>
          <row>..*******.</row>
          <row>.********.</row>
          <row>**********</row>
          <row>**..**..**</row>
          <row>**..**..**</row>
          <row>.********.</row>
          <row>..******..</row>
          <scale>4</scale>
          <color>#ffc94d</color>
          <flip>horizontal</flip>
        </bitmap>
      </sprite>
      <sprite name="ablaze">
        <bitmap>
          <row>*...**...*</row>
          <row>**.****.**</row>
          <row>**********</row>
          <row>**********</row>
          <row>**..**..**</row>
          <row>**..**..**</row>
          <row>**********</row>
          <row>***....***</row>
          <row>.***..***.</row>
          <row>..******..</row>
          <scale>4</scale>
          <color>#fffbe0</color>
        </bitmap>
      </sprite>
      <position><x>hearth.x</x><y>hearth.y</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <!-- The tunnel is only a gap in each side wall, and this rule. -->
        <collision edge="horizontal"><wrap/></collision>
        <collision object="walls"><stick/></collision>
        <collision object="grate"><stick/></collision>
        <collision object="sparks">
          <inc variable="score">10</inc>
          <if><value>score % 20</value><atmost>0</atmost><play sound="tick"/><else><play sound="tock"/></else></if>
        </collision>
        <collision object="oil">
          <inc variable="score">40</inc>
          <set variable="blaze">60 * (7 - night)</set>
          <set variable="bounty">100</set>
          <play sound="flare"/>
        </collision>
      </collisions>
      <!-- A steer is remembered until the way is clear, so a tap before the corner is enough. -->
      <actions>
        <action name="up"><steer direction="up">wick.pace</steer></action>
        <action name="down"><steer direction="down">wick.pace</steer></action>
        <action name="left"><steer direction="left">wick.pace</steer></action>
        <action name="right"><steer direction="right">wick.pace</steer></action>
      </actions>
      <variables><variable name="age">0</variable></variables>
      <timers>
        <timer>
          <every>0</every>
          <inc variable="self.age"/>
          <if>
            <value>self.age % 20</value><atmost>9</atmost>
            <become sprite="flick"/>
            <else><become sprite="flack"/></else>
          </if>
          <if><value>blaze</value><atleast>1</atleast><become sprite="ablaze"/><dec variable="blaze"/></if>
        </timer>
        <timer>
          <every>0.25</every>
          <if><value>blaze</value><atleast>1</atleast><atmost>90</atmost><play sound="gutter"/></if>
        </timer>
      </timers>
    </object>

    <!-- The chasers wait out of play until the playing state lets them out of the den. -->
    <group name="chasers">
      <sprite name="bold"><bitmap><scale>4</scale></bitmap></sprite>
      <sprite name="afraid">
        <bitmap>
          <row>..******..</row>
          <row>.********.</row>
          <row>**..**..**</row>
          <row>**..**..**</row>
          <row>**********</row>
          <row>**********</row>
          <row>****..****</row>
          <row>.***..***.</row>
          <row>..******..</row>
          <row>***....***</row>
          <scale>4</scale>
          <color>#d5c8ff</color>
        </bitmap>
      </sprite>
      <position><x>den.x</x><y>den.y</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <!-- By pixels, so that brushing past at a corner is not a catch. Walls still meet them as boxes. -->
        <type>pixel</type>
        <collision object="wick">
          <if>
            <value>blaze</value><atleast>1</atleast>
            <set variable="bounty">2 * bounty</set>
            <inc variable="score">bounty</inc>
            <reset object="prize"/>
            <release object="prize"/>
            <release object="embers">8</release>
            <play sound="scorch"/>
            <reset object="self"/>
            <else><set variable="caught">1</set></else>
          </if>
        </collision>
      </collisions>
      <variables><variable name="fleeing">0</variable></variables>
      <timers>
        <!-- Fear is the same for all. Each chaser's own timer, below, steers only while this one does not. -->
        <timer>
          <every>0</every>
          <become sprite="bold"/>
          <if>
            <value>blaze</value><atleast>1</atleast>
            <!-- Steering never turns back by choice, so the first fright does it. -->
            <if><value>self.fleeing</value><atmost>0</atmost><reverse/></if>
            <steer away="wick">flee.pace</steer>
            <!-- In the last second and a half they blink. -->
            <if><value>max(blaze - 80, blaze % 20)</value><atleast>10</atleast><become sprite="afraid"/></if>
          </if>
          <set variable="self.fleeing">sgn(blaze)</set>
        </timer>
      </timers>

      <group name="walkers">
        <collisions>
          <collision edge="horizontal"><wrap/></collision>
          <collision object="walls"><stick/></collision>
          <!-- Solid only underfoot: they come up through the grate, and cannot go back. -->
          <collision object="grate" side="bottom"><stick/></collision>
        </collisions>

        <!-- Drip makes straight for Wick. -->
        <group name="drip">
          <sprite name="bold">
            <bitmap>
              <row>....**....</row>
              <row>....**....</row>
              <row>...****...</row>
              <row>..******..</row>
              <row>.********.</row>
              <row>**********</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>.********.</row>
              <row>..******..</row>
              <color>#3fd8ff</color>
            </bitmap>
          </sprite>
          <timers>
            <timer>
              <every>0</every>
              <if><value>blaze</value><atmost>0</atmost><steer toward="wick">chase.pace</steer></if>
            </timer>
          </timers>
          <member/>
        </group>

        <!-- Gust makes for where Wick will be in a second. -->
        <group name="gust">
          <sprite name="bold">
            <bitmap>
              <row>.********.</row>
              <row>**********</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>.********.</row>
              <row>..........</row>
              <row>..******..</row>
              <row>...*****..</row>
              <row>.....***..</row>
              <row>....**....</row>
              <color>#7dffa8</color>
            </bitmap>
          </sprite>
          <timers>
            <timer>
              <every>0</every>
              <set variable="ahead.x">wick.x + 60 * wick.vx</set>
              <set variable="ahead.y">wick.y + 60 * wick.vy</set>
              <if><value>blaze</value><atmost>0</atmost><steer toward="ahead">chase.pace - 0.1</steer></if>
            </timer>
          </timers>
          <member/>
        </group>

        <!-- Moth is quick, but goes wherever its whim takes it. -->
        <group name="moth">
          <sprite name="bold">
            <bitmap>
              <row>..*....*..</row>
              <row>**.*..*.**</row>
              <row>**********</row>
              <row>**********</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>.********.</row>
              <row>..******..</row>
              <row>.***..***.</row>
              <row>.**....**.</row>
              <color>#ff8ad8</color>
            </bitmap>
          </sprite>
          <timers>
            <timer>
              <every>0</every>
              <if><value>blaze</value><atmost>0</atmost><steer toward="whim">chase.pace + 0.4</steer></if>
            </timer>
            <timer>
              <every>2</every>
              <set variable="whim.x"><random min="0" max="window.width"/></set>
              <set variable="whim.y"><random min="0" max="window.height"/></set>
            </timer>
          </timers>
          <member/>
        </group>
      </group>

      <!-- Soot comes on the second night. It is slow, but has no rule about walls, so it steers through them. -->
      <group name="soot">
        <sprite name="bold">
          <bitmap>
            <row>.*......*.</row>
            <row>.**....**.</row>
            <row>.********.</row>
            <row>**********</row>
            <row>**.****.**</row>
            <row>**..**..**</row>
            <row>**********</row>
            <row>***.**.***</row>
            <row>.********.</row>
            <row>*.*.**.*.*</row>
            <color>#b9b4c9</color>
          </bitmap>
        </sprite>
        <collisions>
          <collision edge="all"><stick/></collision>
          <collision object="lintel"><stick/></collision>
        </collisions>
        <timers>
          <timer>
            <every>0</every>
            <if><value>blaze</value><atmost>0</atmost><steer toward="wick">0.6</steer></if>
          </timer>
        </timers>
        <member/>
      </group>
    </group>

    <!-- Each of these is brought in for a moment, and then resets itself out of play. -->
    <group name="effects">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><after>0.7</after><reset object="self"/></timer></timers>
      <group name="embers">
        <sprite><rectangle><width>6</width><height>6</height><color>#ffb627</color></rectangle></sprite>
        <velocity><x><random min="-6" max="6"/></x><y><random min="-6" max="6"/></y></velocity>
        <drag>0.07</drag>
        <member><count>16</count></member>
      </group>
      <member name="prize">
        <sprite><text><number>bounty</number><size>24</size></text></sprite>
        <velocity><x>0</x><y>-0.8</y></velocity>
      </member>
    </group>

    <object name="stub">
      <sprite name="curl">
        <bitmap>
          <row>.....**...</row>
          <row>....**....</row>
          <row>....**....</row>
          <row>.....**...</row>
          <row>......**..</row>
          <row>.....**...</row>
          <row>..........</row>
          <row>.********.</row>
          <row>**..**..**</row>
          <row>.********.</row>
          <scale>4</scale>
          <color>#c9a98a</color>
        </bitmap>
      </sprite>
      <sprite name="uncurl">
        <bitmap>
          <row>.....**...</row>
          <row>....**....</row>
          <row>....**....</row>
          <row>.....**...</row>
          <row>......**..</row>
          <row>.....**...</row>
          <row>..........</row>
          <row>.********.</row>
          <row>**..**..**</row>
          <row>.********.</row>
          <scale>4</scale>
          <color>#8f7a6b</color>
          <flip>horizontal</flip>
        </bitmap>
      </sprite>
      <animation><interval>0.15</interval><frame sprite="curl"/><frame sprite="uncurl"/></animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>

    <!-- All the words. A line is centred unless it gives its own x. -->
    <group name="signs">
      <sprite><text><size>20</size><color>#f1ecff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="scoreboard">
        <position><y>12</y></position>
        <!-- Keeps the glow, and Soot, off the words. -->
        <group name="lintel">
          <sprite><rectangle><width>window.width</width><height>32</height><color>#0d0a1a</color></rectangle></sprite>
          <collisions><enabled>true</enabled></collisions>
          <member><y>0</y></member>
        </group>
        <member><sprite><text><content>SCORE</content><color>#9a92c9</color></text></sprite><x>16</x></member>
        <member><sprite><text><number>score</number></text></sprite><x>76</x></member>
        <member><sprite><text><content>NIGHT</content><color>#9a92c9</color></text></sprite><x>280</x></member>
        <member><sprite><text><number>night</number></text></sprite><x>340</x></member>
        <member><sprite><text><content>LIVES</content><color>#9a92c9</color></text></sprite><x>546</x></member>
        <member><sprite><text><number>lives</number></text></sprite><x>606</x></member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>**...**.****..****.**..**</row>
              <row>**...**..**..**....**.**.</row>
              <row>**.*.**..**..**....****..</row>
              <row>*******..**..**....**.**.</row>
              <row>.**.**..****..****.**..**</row>
              <scale>8</scale>
              <color>#ffb627</color>
            </bitmap>
          </sprite>
          <x>248</x><y>48</y>
        </member>
        <member>
          <sprite>
            <bitmap>
              <row>.....**...</row>
              <row>....***...</row>
              <row>...****.*.</row>
              <row>..*******.</row>
              <row>.********.</row>
              <row>**********</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>.********.</row>
              <row>..******..</row>
              <scale>8</scale>
              <color>#ffb627</color>
            </bitmap>
          </sprite>
          <x>152</x><y>16</y>
        </member>
        <member>
          <sprite><text><content>Gather every spark, and last two nights</content></text></sprite>
          <y>112</y>
        </member>
        <group name="cast">
          <position><y>160</y></position>
          <member>
            <sprite>
              <bitmap>
                <row>....**....</row>
                <row>....**....</row>
                <row>...****...</row>
                <row>..******..</row>
                <row>.********.</row>
                <row>**********</row>
                <row>**..**..**</row>
                <row>**..**..**</row>
                <row>.********.</row>
                <row>..******..</row>
                <scale>4</scale>
                <color>#3fd8ff</color>
              </bitmap>
            </sprite>
            <x>80</x>
          </member>
          <member>
            <sprite>
              <bitmap>
                <row>.********.</row>
                <row>**********</row>
                <row>**..**..**</row>
                <row>**..**..**</row>
                <row>.********.</row>
                <row>..........</row>
                <row>..******..</row>
                <row>...*****..</row>
                <row>.....***..</row>
                <row>....**....</row>
                <scale>4</scale>
                <color>#7dffa8</color>
              </bitmap>
            </sprite>
            <x>224</x>
          </member>
          <member>
            <sprite>
              <bitmap>
                <row>..*....*..</row>
                <row>**.*..*.**</row>
                <row>**********</row>
                <row>**********</row>
                <row>**..**..**</row>
                <row>**..**..**</row>
                <row>.********.</row>
                <row>..******..</row>
                <row>.***..***.</row>
                <row>.**....**.</row>
                <scale>4</scale>
                <color>#ff8ad8</color>
              </bitmap>
            </sprite>
            <x>368</x>
          </member>
          <member>
            <sprite>
              <bitmap>
                <row>.*......*.</row>
                <row>.**....**.</row>
                <row>.********.</row>
                <row>**********</row>
                <row>**.****.**</row>
                <row>**..**..**</row>
                <row>**********</row>
                <row>***.**.***</row>
                <row>.********.</row>
                <row>*.*.**.*.*</row>
                <scale>4</scale>
                <color>#b9b4c9</color>
              </bitmap>
            </sprite>
            <x>512</x>
          </member>
        </group>
        <group name="habits">
          <position><y>208</y></position>
          <member><sprite><text><content>Drip hunts</content><color>#3fd8ff</color></text></sprite><x>50</x></member>
          <member>
            <sprite><text><content>Gust ambushes</content><color>#7dffa8</color></text></sprite>
            <x>179</x>
          </member>
          <member><sprite><text><content>Moth roams</content><color>#ff8ad8</color></text></sprite><x>338</x></member>
          <member><sprite><text><content>Soot seeps</content><color>#b9b4c9</color></text></sprite><x>482</x></member>
        </group>
        <member>
          <sprite><text><content>Drink lamp oil, and they run from you</content><color>#ff7a5c</color></text></sprite>
          <y>256</y>
        </member>
        <member>
          <sprite><text><content>Arrows or WASD turn, P pauses</content><color>#9a92c9</color></text></sprite>
          <y>288</y>
        </member>
        <member>
          <sprite><text><content>Press SPACE to start</content><color>#ffd23f</color></text></sprite>
          <y>336</y>
        </member>
      </group>
      <group name="panel">
        <member>
          <sprite><rectangle><width>424</width><height>160</height><color>#ffb627</color></rectangle></sprite>
          <y>128</y>
        </member>
        <member>
          <sprite><rectangle><width>408</width><height>144</height><color>#0d0a1a</color></rectangle></sprite>
          <y>136</y>
        </member>
      </group>
      <group name="night-card">
        <member>
          <sprite><text><content>ONE MORE NIGHT</content><size>48</size><color>#ffb627</color></text></sprite>
          <y>160</y>
        </member>
        <member>
          <sprite><text><content>Something is seeping through the walls</content></text></sprite>
          <y>224</y>
        </member>
      </group>
      <group name="pause-card">
        <member>
          <sprite><text><content>PAUSED</content><size>48</size><color>#ffb627</color></text></sprite>
          <y>160</y>
        </member>
        <member><sprite><text><content>P or SPACE goes on, R restarts</content></text></sprite><y>224</y></member>
      </group>
      <group name="won-card">
        <member>
          <sprite><text><content>STILL BURNING!</content><size>48</size><color>#ffb627</color></text></sprite>
          <y>152</y>
        </member>
      </group>
      <group name="lost-card">
        <member>
          <sprite><text><content>SNUFFED OUT</content><size>48</size><color>#b9b4c9</color></text></sprite>
          <y>152</y>
        </member>
      </group>
      <group name="result">
        <member><sprite><text><number>score</number><size>36</size></text></sprite><y>200</y></member>
        <member>
          <sprite><text><content>Press SPACE to play again</content><color>#ffd23f</color></text></sprite>
          <y>240</y>
        </member>
      </group>
    </group>
  </objects>

  <states>
    <keys name="pause">
      <input button="p escape"><push state="paused"/></input>
    </keys>
    <keys name="again">
      <input button="space r"><reset/><play sound="dusk"/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="title-card"/>
      </shows>
      <inputs>
        <input button="space"><play sound="dusk"/><push state="playing"/></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="glow"/>
        <show object="cellar"/>
        <show object="wick"/>
        <show object="chasers"/>
        <show object="effects"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="pause">
        <input button="up w"><trigger object="wick" action="up"/></input>
        <input button="down s"><trigger object="wick" action="down"/></input>
        <input button="left a"><trigger object="wick" action="left"/></input>
        <input button="right d"><trigger object="wick" action="right"/></input>
      </inputs>
      <conditions>
        <condition object="fuel">
          <remaining>0</remaining>
          <inc variable="score">500 * lives</inc>
          <play sound="dawn"/>
          <if>
            <value>night</value><atleast>nights</atleast>
            <push state="won"/>
            <else><push state="nightfall"/></else>
          </if>
        </condition>
        <condition variable="caught">
          <atleast>1</atleast>
          <dec variable="lives"/>
          <set variable="stub.x">wick.x</set>
          <set variable="stub.y">wick.y</set>
          <play sound="hiss"/>
          <push state="snuffed"/>
        </condition>
      </conditions>
      <timers>
        <timer>
          <every>2.5</every>
          <if>
            <value>blaze</value><atmost>0</atmost>
            <reveal object="walkers"/>
            <reveal object="soot">night - 1</reveal>
          </if>
        </timer>
      </timers>
    </state>

    <state name="snuffed">
      <shows>
        <show object="cellar"/>
        <show object="stub"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="pause"/>
      <timers>
        <timer>
          <every>1.2</every>
          <set variable="caught">0</set>
          <set variable="blaze">0</set>
          <reset object="wick"/>
          <reset object="chasers"/>
          <pop/>
          <if><value>lives</value><atmost>0</atmost><play sound="dirge"/><push state="lost"/></if>
        </timer>
      </timers>
    </state>

    <state name="nightfall">
      <shows>
        <show object="cellar"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="night-card"/>
      </shows>
      <inputs keys="pause"/>
      <timers>
        <timer>
          <every>2.5</every>
          <inc variable="night"/>
          <inc variable="chase.pace">0.2</inc>
          <set variable="caught">0</set>
          <set variable="blaze">0</set>
          <reset object="fuel"/>
          <reset object="wick"/>
          <reset object="chasers"/>
          <reset object="effects"/>
          <play sound="dusk"/>
          <pop/>
        </timer>
      </timers>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out Wick and the chasers. -->
    <state name="paused">
      <shows>
        <show object="cellar"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="pause-card"/>
      </shows>
      <inputs keys="again">
        <input button="p escape space"><pop/></input>
      </inputs>
    </state>

    <state name="won">
      <shows>
        <show object="cellar"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="won-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows>
        <show object="cellar"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="lost-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="again"/>
    </state>
  </states>
</game>
