<?xml version="1.0" encoding="UTF-8"?>
<!--
  Puffer: Pip guards five pearls. Click or tap, and a bubble bursts there. A jelly that it catches bursts too.

  Read it for the pointer, and for a <map> used as a timetable: the whole swarm is drawn above the window, and sinks.
  A finger does not hover, so nothing depends on where the pointer is between clicks.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<game>
  <window name="Puffer">
    <width>640</width>
    <height>384</height>
    <background>#071d3f</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="score">0</variable>
    <variable name="pearls.left">5</variable>
    <!-- Set by whatever lands. One condition takes the pearl, so a row that lands together costs only one. -->
    <variable name="robbed">0</variable>
    <!-- A bubble takes one breath. -->
    <variable name="lungs">5</variable>
    <variable name="breath">lungs</variable>
    <!-- Pops since the last bubble was blown. Each is worth more than the one before. -->
    <variable name="chain">0</variable>
    <variable name="sink">0.7</variable>
    <!-- Frames that a bubble takes to arrive, near or far. -->
    <variable name="flight">12</variable>
    <!-- 1 once an ending has been up for a moment, so that a last hasty click does not start a new game. -->
    <variable name="settled">0</variable>
  </variables>

  <sounds>
    <sound name="blow" wave="sine"><note pitch="C4" to="C6">0.14</note></sound>
    <sound name="wheeze" wave="noise"><volume>0.12</volume><note pitch="900" to="400">0.12</note></sound>
    <sound name="pop.low" wave="triangle"><note pitch="C5" to="G5">0.07</note></sound>
    <sound name="pop.middle" wave="triangle"><note pitch="G5" to="E6">0.07</note></sound>
    <sound name="pop.high" wave="triangle"><note pitch="E6" to="C7">0.07</note></sound>
    <sound name="thud"><volume>0.2</volume><note pitch="G3" to="C2">0.15</note></sound>
    <sound name="theft" wave="sawtooth">
      <volume>0.2</volume>
      <note pitch="F#4">0.1</note>
      <note pitch="C4" to="C3">0.3</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="G4">0.12</note>
      <note pitch="C5">0.12</note>
      <note pitch="E5">0.12</note>
      <note pitch="G5">0.24</note>
      <note pitch="A5">0.12</note>
      <note pitch="C6">0.6</note>
    </sound>
    <sound name="dirge" wave="triangle">
      <note pitch="G4">0.25</note>
      <note pitch="Eb4">0.25</note>
      <note pitch="C4" to="C3">0.7</note>
    </sound>
  </sounds>

  <!-- Later objects are drawn over earlier ones. -->
  <objects>
    <group name="reef">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="water">
        <sprite><rectangle><width>window.width</width><height>80</height></rectangle></sprite>
        <position><x>0</x></position>
        <member><sprite><rectangle><color>#0f4c81</color></rectangle></sprite><y>0</y></member>
        <member><sprite><rectangle><color>#0d4072</color></rectangle></sprite><y>80</y></member>
        <member><sprite><rectangle><color>#0b3461</color></rectangle></sprite><y>144</y></member>
        <member><sprite><rectangle><color>#092850</color></rectangle></sprite><y>208</y></member>
      </group>
      <group name="kelp">
        <sprite name="sway">
          <bitmap>
            <row>..**</row>
            <row>..**</row>
            <row>.**.</row>
            <row>.**.</row>
            <row>**..</row>
            <row>**.*</row>
            <row>***.</row>
            <row>.**.</row>
            <row>.**.</row>
            <row>..**</row>
            <row>*.**</row>
            <row>.***</row>
            <row>.**.</row>
            <row>.**.</row>
            <scale>4</scale>
            <color>#14785f</color>
          </bitmap>
        </sprite>
        <sprite name="swing">
          <bitmap>
            <row>..**</row>
            <row>..**</row>
            <row>.**.</row>
            <row>.**.</row>
            <row>**..</row>
            <row>**.*</row>
            <row>***.</row>
            <row>.**.</row>
            <row>.**.</row>
            <row>..**</row>
            <row>*.**</row>
            <row>.***</row>
            <row>.**.</row>
            <row>.**.</row>
            <scale>4</scale>
            <color>#14785f</color>
            <flip>horizontal</flip>
          </bitmap>
        </sprite>
        <animation><interval>0.7</interval><frame sprite="sway"/><frame sprite="swing"/></animation>
        <member><x>8</x><y>296</y><count>2</count><gap><x>608</x></gap></member>
        <member><x>32</x><y>312</y><count>2</count><gap><x>560</x></gap></member>
        <member><x>232</x><y>304</y><count>2</count><gap><x>160</x></gap></member>
      </group>
      <group name="coral">
        <sprite>
          <bitmap>
            <row>**..**....</row>
            <row>**..**..**</row>
            <row>**..**..**</row>
            <row>******..**</row>
            <row>.*****.***</row>
            <row>...******.</row>
            <row>...****...</row>
            <row>...****...</row>
            <scale>4</scale>
            <color>#7a3d6e</color>
          </bitmap>
        </sprite>
        <member><x>96</x><y>320</y><count>2</count><gap><x>408</x></gap></member>
      </group>
      <group name="sand">
        <sprite><rectangle><width>window.width</width><height>32</height><color>#b08d57</color></rectangle></sprite>
        <collisions><enabled>true</enabled></collisions>
        <member><x>0</x><y>352</y></member>
      </group>
      <group name="clams">
        <sprite>
          <bitmap>
            <row>*..........*</row>
            <row>************</row>
            <row>.**.*..*.**.</row>
            <row>..********..</row>
            <scale>4</scale>
            <color>#5c3a6e</color>
          </bitmap>
        </sprite>
        <member><x>40</x><y>360</y><count>5</count><gap><x>128</x></gap></member>
      </group>
      <!-- A pearl knows its place in the row from its x, and goes when the count falls below that. -->
      <group name="pearls">
        <sprite><circle><radius>14</radius><color>#fff6fb</color></circle></sprite>
        <timers>
          <timer>
            <every>0</every>
            <if>
              <value>pearls.left</value><atmost>floor(self.x / 128)</atmost>
              <release object="fizz">8</release>
              <die/>
            </if>
          </timer>
        </timers>
        <member><x>50</x><y>338</y><count>5</count><gap><x>128</x></gap></member>
      </group>
    </group>

    <!-- A look keeps its top left corner, so each change of size comes with a shift that keeps the middle still. -->
    <group name="bursts">
      <sprite name="small"><circle><radius>16</radius><color>#ffffff</color></circle></sprite>
      <sprite name="middling"><circle><radius>32</radius><color>#b5f1ff</color></circle></sprite>
      <sprite name="full"><circle><radius>44</radius><color>#5cc8f0</color></circle></sprite>
      <sprite name="fading"><circle><radius>44</radius><color>#2578b0</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <timers>
        <timer>
          <after>0.06</after>
          <become sprite="middling"/><dec variable="self.x">16</dec><dec variable="self.y">16</dec>
        </timer>
        <timer>
          <after>0.12</after>
          <become sprite="full"/><dec variable="self.x">12</dec><dec variable="self.y">12</dec>
        </timer>
        <timer><after>0.3</after><become sprite="fading"/></timer>
        <timer><after>0.45</after><reset object="self"/></timer>
      </timers>
      <member><count>24</count></member>
    </group>

    <!-- The bottom row comes first, and one more about every second. Neighbours burst each other, corners too. -->
    <group name="swarm">
      <position><x>12</x><y>-48 * 50</y></position>
      <velocity><x>0</x><y>sink</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce/></collision>
        <collision object="sand"><set variable="robbed">1</set><release object="fizz">4</release><die/></collision>
      </collisions>
      <!-- Frames for which it cannot be hurt again, so that one burst counts once. -->
      <variables><variable name="dazed">0</variable></variables>
      <map>
        <row>.....Q.......</row>
        <row>.............</row>
        <row>.............</row>
        <row>.............</row>
        <row>.............</row>
        <row>jjjjjjjjjjjjj</row>
        <row>j.....u.....j</row>
        <row>...s.....s...</row>
        <row>.............</row>
        <row>u...........u</row>
        <row>....j.s.j....</row>
        <row>.s...........</row>
        <row>........jjj..</row>
        <row>..u.....juj..</row>
        <row>........jjj..</row>
        <row>s....s.......</row>
        <row>.............</row>
        <row>.jj.jj.....s.</row>
        <row>.jjjjj.......</row>
        <row>..jjj....u...</row>
        <row>...j.........</row>
        <row>.......s....j</row>
        <row>j............</row>
        <row>....u...u....</row>
        <row>.............</row>
        <row>j.j.j...j.j.j</row>
        <row>.j.j.....j.j.</row>
        <row>......u......</row>
        <row>.............</row>
        <row>..s.......s..</row>
        <row>.............</row>
        <row>.....jjj.....</row>
        <row>j...j...j...j</row>
        <row>.....jjj.....</row>
        <row>.............</row>
        <row>.s...........</row>
        <row>........jjjj.</row>
        <row>..j....j.....</row>
        <row>....jjj......</row>
        <row>..........s..</row>
        <row>.............</row>
        <row>.j...j.....j.</row>
        <row>..j.j........</row>
        <row>...j.....j...</row>
        <row>.............</row>
        <row>.......jjjj..</row>
        <row>.............</row>
        <row>..jjj........</row>
        <row>.............</row>
        <row>.........j...</row>
        <row>......j......</row>
        <gap><x>48</x><y>48</y></gap>
      </map>

      <group name="soft">
        <collisions>
          <collision object="bursts">
            <!-- A chain stops at the surface, so what is still to come is safe. -->
            <if>
              <value>self.y</value><atleast>-16</atleast>
              <inc variable="chain"/>
              <inc variable="score">10 * chain</inc>
              <release object="bursts"/>
              <release object="fizz">4</release>
              <if><value>chain</value><atmost>2</atmost><play sound="pop.low"/></if>
              <if><value>chain</value><atleast>3</atleast><atmost>5</atmost><play sound="pop.middle"/></if>
              <if><value>chain</value><atleast>6</atleast><play sound="pop.high"/></if>
              <die/>
            </if>
          </collision>
        </collisions>

        <group name="jellies">
          <sprite name="open">
            <bitmap>
              <row>..******..</row>
              <row>.********.</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>**********</row>
              <row>.********.</row>
              <row>..*.**.*..</row>
              <row>..*.*..*..</row>
              <row>.*...*..*.</row>
              <row>..*.*..*..</row>
              <scale>4</scale>
              <color>#ff8ad8</color>
            </bitmap>
          </sprite>
          <sprite name="shut">
            <bitmap>
              <row>...****...</row>
              <row>.********.</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>**********</row>
              <row>**********</row>
              <row>.*..**..*.</row>
              <row>*...**...*</row>
              <row>.*..*...*.</row>
              <row>.....*....</row>
              <scale>4</scale>
              <color>#ff8ad8</color>
            </bitmap>
          </sprite>
          <animation><interval>0.4</interval><frame sprite="open"/><frame sprite="shut"/></animation>
          <member symbol="j"/>
          <!-- The queen's young are a pool, and not on the map. -->
          <group name="brood">
            <velocity><x><random min="-2" max="2"/></x><y>1.1</y></velocity>
            <hidden>true</hidden>
            <member><count>8</count></member>
          </group>
        </group>

        <!-- Once in view, a squid darts toward the middle, slows, and darts again. -->
        <group name="squid">
          <sprite>
            <bitmap>
              <row>....**....</row>
              <row>..******..</row>
              <row>**********</row>
              <row>.********.</row>
              <row>.*..**..*.</row>
              <row>.*..**..*.</row>
              <row>..******..</row>
              <row>..******..</row>
              <row>.**.**.**.</row>
              <row>**..**..**</row>
              <scale>4</scale>
              <color>#8dff6b</color>
            </bitmap>
          </sprite>
          <timers>
            <timer>
              <every>1.2</every>
              <if>
                <value>self.y</value><atleast>0</atleast>
                <set variable="self.vx">5 * sgn(290 - self.x)</set>
                <set variable="self.vy">3</set>
              </if>
            </timer>
            <timer>
              <every>0</every>
              <set variable="self.vx">0.95 * self.vx</set>
              <set variable="self.vy">max(sink, 0.95 * self.vy)</set>
            </timer>
          </timers>
          <member symbol="s"/>
        </group>
      </group>

      <!-- These take more than one burst, and each knocks them back up. -->
      <group name="tough">
        <collisions>
          <collision object="bursts">
            <if>
              <value>self.y</value><atleast>-16</atleast>
              <if>
                <value>self.dazed</value><atmost>0</atmost>
                <set variable="self.dazed">30</set>
                <set variable="self.vy">-1.5</set>
                <dec variable="self.health"/>
                <inc variable="score">50</inc>
                <become sprite="hurt"/>
                <release object="fizz">8</release>
                <play sound="thud"/>
                <if><value>self.health</value><atmost>0</atmost><release object="bursts"/><die/></if>
              </if>
            </if>
          </collision>
        </collisions>
        <timers>
          <timer>
            <every>0</every>
            <set variable="self.dazed">max(0, self.dazed - 1)</set>
            <set variable="self.vy">min(sink, self.vy + 0.05)</set>
          </timer>
        </timers>

        <group name="urchins">
          <sprite name="spiny">
            <bitmap>
              <row>*...**...*</row>
              <row>.*..**..*.</row>
              <row>..******..</row>
              <row>.********.</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>.********.</row>
              <row>..******..</row>
              <row>.*..**..*.</row>
              <row>*...**...*</row>
              <scale>4</scale>
              <color>#ff6b4a</color>
            </bitmap>
          </sprite>
          <sprite name="hurt">
            <bitmap>
              <row>..........</row>
              <row>..........</row>
              <row>...****...</row>
              <row>..******..</row>
              <row>.*..**..*.</row>
              <row>.*..**..*.</row>
              <row>..******..</row>
              <row>...****...</row>
              <row>..........</row>
              <row>..........</row>
              <scale>4</scale>
              <color>#ffc2a8</color>
            </bitmap>
          </sprite>
          <variables><variable name="health">2</variable></variables>
          <member symbol="u"/>
        </group>

        <group name="queen">
          <sprite name="proud">
            <bitmap>
              <row>...*..*..*...</row>
              <row>...*******...</row>
              <row>.***********.</row>
              <row>*************</row>
              <row>**..*****..**</row>
              <row>***..***..***</row>
              <row>*************</row>
              <row>.***********.</row>
              <row>.*.*.*.*.*.*.</row>
              <row>*..*.*.*.*..*</row>
              <row>*.*..*.*..*.*</row>
              <scale>8</scale>
              <color>#c58bff</color>
            </bitmap>
          </sprite>
          <sprite name="hurt">
            <bitmap>
              <row>...*..*..*...</row>
              <row>...*******...</row>
              <row>.***********.</row>
              <row>*************</row>
              <row>**..*****..**</row>
              <row>***..***..***</row>
              <row>*************</row>
              <row>.***********.</row>
              <row>.*.*.*.*.*.*.</row>
              <row>*..*.*.*.*..*</row>
              <row>*.*..*.*..*.*</row>
              <scale>8</scale>
              <color>#ffffff</color>
            </bitmap>
          </sprite>
          <collisions><collision object="sand"><set variable="pearls.left">0</set></collision></collisions>
          <variables><variable name="health">10</variable></variables>
          <timers>
            <!-- The more she is hurt, the faster she swims. -->
            <timer>
              <every>0</every>
              <if><value>self.dazed</value><atmost>15</atmost><become sprite="proud"/></if>
              <if>
                <value>self.y</value><atleast>-40</atleast>
                <set variable="self.vx">sgn(self.vx + 0.1) * (4.5 - 0.3 * self.health)</set>
              </if>
            </timer>
            <timer>
              <every>1.5</every>
              <if><value>self.y</value><atleast>0</atleast><release object="brood"/></if>
            </timer>
          </timers>
          <member symbol="Q"/>
        </group>
      </group>
    </group>

    <!-- In its first frame a bubble reads the pointer, so it keeps its aim wherever the pointer goes next. -->
    <group name="bubbles" class="projectile">
      <sprite><circle><radius>8</radius><color>#d9f8ff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <timers>
        <timer>
          <after>0</after>
          <set variable="self.vx">(pointer.x - 8 - self.x) / flight</set>
          <set variable="self.vy">(pointer.y - 8 - self.y) / flight</set>
        </timer>
        <timer><after>(flight + 1) / 60</after><release object="bursts"/><reset object="self"/></timer>
      </timers>
      <member><count>lungs</count></member>
    </group>

    <group name="fizz">
      <sprite><circle><radius>3</radius><color>#d9f8ff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-7" max="7"/></x><y><random min="-7" max="7"/></y></velocity>
      <acceleration><x>0</x><y>-0.12</y></acceleration>
      <drag>0.08</drag>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><after>0.8</after><reset object="self"/></timer></timers>
      <member><count>48</count></member>
    </group>

    <object name="pip">
      <sprite name="calm">
        <bitmap>
          <row>..............</row>
          <row>..............</row>
          <row>....******....</row>
          <row>..**********..</row>
          <row>..**..**..**..</row>
          <row>****..**..****</row>
          <row>**************</row>
          <row>**************</row>
          <row>*.****..****.*</row>
          <row>...********...</row>
          <row>..............</row>
          <row>..............</row>
          <scale>4</scale>
          <color>#ffd23f</color>
        </bitmap>
      </sprite>
      <sprite name="puffed">
        <bitmap>
          <row>..*...**...*..</row>
          <row>...********...</row>
          <row>*.**********.*</row>
          <row>.************.</row>
          <row>.***..**..***.</row>
          <row>****..**..****</row>
          <row>**************</row>
          <row>.************.</row>
          <row>.*****..*****.</row>
          <row>*.****..****.*</row>
          <row>...********...</row>
          <row>..*...**...*..</row>
          <scale>4</scale>
          <color>#ffe98a</color>
        </bitmap>
      </sprite>
      <position><x>288</x><y>288</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <actions>
        <action name="blow">
          <if>
            <value>breath</value><atleast>1</atleast>
            <dec variable="breath"/>
            <set variable="chain">0</set>
            <!-- The reset starts Pip's timers again. -->
            <reset object="self"/>
            <become sprite="puffed"/>
            <fire object="bubbles"/>
            <play sound="blow"/>
            <else><play sound="wheeze"/></else>
          </if>
        </action>
      </actions>
      <timers><timer><after>0.25</after><become sprite="calm"/></timer></timers>
    </object>

    <object name="sight">
      <sprite>
        <bitmap>
          <row>..**..</row>
          <row>..**..</row>
          <row>**..**</row>
          <row>**..**</row>
          <row>..**..</row>
          <row>..**..</row>
          <scale>4</scale>
          <color>#ffffff</color>
        </bitmap>
      </sprite>
      <position><x>-24</x><y>-24</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.x">pointer.x - 12</set>
          <set variable="self.y">pointer.y - 12</set>
        </timer>
      </timers>
    </object>

    <!-- All the words. A line is centred unless it gives its own x. -->
    <group name="signs">
      <sprite><text><size>20</size><color>#eaf8ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="scoreboard">
        <position><y>4</y></position>
        <member>
          <sprite><rectangle><width>window.width</width><height>24</height><color>#04122b</color></rectangle></sprite>
          <y>0</y>
        </member>
        <member><sprite><text><content>SCORE</content><color>#7fb2d9</color></text></sprite><x>16</x></member>
        <member><sprite><text><number>score</number></text></sprite><x>76</x></member>
        <member><sprite><text><content>AIR</content><color>#7fb2d9</color></text></sprite><x>240</x></member>
        <member><sprite><text><content>CHAIN</content><color>#7fb2d9</color></text></sprite><x>544</x></member>
        <member><sprite><text><number>chain</number></text></sprite><x>604</x></member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>****..**.**.*****.*****.*****.****.</row>
              <row>**.**.**.**.**....**....**....**.**</row>
              <row>****..**.**.****..****..****..****.</row>
              <row>**....**.**.**....**....**....**.**</row>
              <row>**.....***..**....**....*****.**.**</row>
              <scale>8</scale>
              <color>#ffd23f</color>
            </bitmap>
          </sprite>
          <x>184</x><y>64</y>
        </member>
        <group name="cast">
          <sprite>
            <bitmap>
              <row>..******..</row>
              <row>.********.</row>
              <row>**..**..**</row>
              <row>**..**..**</row>
              <row>**********</row>
              <row>.********.</row>
              <row>..*.**.*..</row>
              <row>..*.*..*..</row>
              <row>.*...*..*.</row>
              <row>..*.*..*..</row>
              <scale>8</scale>
              <color>#ff8ad8</color>
            </bitmap>
          </sprite>
          <member><x>56</x><y>48</y></member>
          <member><sprite><bitmap><flip>horizontal</flip></bitmap></sprite><x>512</x><y>48</y></member>
        </group>
        <member>
          <sprite><text><content>Keep the swarm away from Pip's five pearls</content></text></sprite>
          <y>144</y>
        </member>
        <member><sprite><text><content>One burst jelly bursts the next</content></text></sprite><y>176</y></member>
        <member>
          <sprite><text><content>Click or tap to send a bubble, P pauses</content><color>#7fb2d9</color></text></sprite>
          <y>208</y>
        </member>
        <member>
          <sprite><text><content>Click or press SPACE to start</content><color>#ffd23f</color></text></sprite>
          <y>256</y>
        </member>
      </group>
      <group name="panel">
        <member>
          <sprite><rectangle><width>416</width><height>160</height><color>#5cc8f0</color></rectangle></sprite>
          <y>96</y>
        </member>
        <member>
          <sprite><rectangle><width>400</width><height>144</height><color>#04122b</color></rectangle></sprite>
          <y>104</y>
        </member>
      </group>
      <group name="pause-card">
        <member>
          <sprite><text><content>PAUSED</content><size>48</size><color>#ffd23f</color></text></sprite>
          <y>128</y>
        </member>
        <member><sprite><text><content>Click or P goes on, R restarts</content></text></sprite><y>192</y></member>
      </group>
      <group name="won-card">
        <member>
          <sprite><text><content>REEF SAVED!</content><size>48</size><color>#ffd23f</color></text></sprite>
          <y>120</y>
        </member>
      </group>
      <group name="lost-card">
        <member>
          <sprite><text><content>NO PEARLS LEFT</content><size>48</size><color>#ff8ad8</color></text></sprite>
          <y>120</y>
        </member>
      </group>
      <group name="result">
        <member><sprite><text><number>score</number><size>36</size></text></sprite><y>168</y></member>
        <member>
          <sprite><text><content>Click or SPACE to play again</content><color>#ffd23f</color></text></sprite>
          <y>208</y>
        </member>
      </group>
    </group>

    <!-- One block for each breath. -->
    <group name="gauge">
      <sprite name="full"><rectangle><width>16</width><height>16</height><color>#5cc8f0</color></rectangle></sprite>
      <sprite name="spent"><rectangle><width>16</width><height>16</height><color>#16345c</color></rectangle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <timers>
        <timer>
          <every>0</every>
          <become sprite="full"/>
          <if><value>breath</value><atmost>(self.x - 280) / 24</atmost><become sprite="spent"/></if>
        </timer>
      </timers>
      <member><x>280</x><y>3</y><count>lungs</count><gap><x>24</x></gap></member>
    </group>
  </objects>

  <states>
    <keys name="again">
      <input button="space r"><reset/><push state="playing"/></input>
      <input button="click"><if><value>settled</value><atleast>1</atleast><reset/><push state="playing"/></if></input>
    </keys>

    <state name="title">
      <shows>
        <show object="reef"/>
        <show object="pip"/>
        <show object="title-card"/>
      </shows>
      <inputs>
        <input button="space click"><push state="playing"/></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="reef"/>
        <show object="bursts"/>
        <show object="swarm"/>
        <show object="bubbles"/>
        <show object="fizz"/>
        <show object="pip"/>
        <show object="sight"/>
        <show object="scoreboard"/>
        <show object="gauge"/>
      </shows>
      <inputs>
        <input button="click"><trigger object="pip" action="blow"/></input>
        <input button="p escape"><push state="paused"/></input>
      </inputs>
      <conditions>
        <condition variable="pearls.left"><atmost>0</atmost><play sound="dirge"/><push state="lost"/></condition>
        <condition object="queen">
          <remaining>0</remaining>
          <inc variable="score">500 * pearls.left</inc>
          <play sound="fanfare"/>
          <push state="won"/>
        </condition>
        <condition variable="robbed">
          <atleast>1</atleast>
          <set variable="robbed">0</set>
          <dec variable="pearls.left"/>
          <play sound="theft"/>
        </condition>
      </conditions>
      <timers>
        <timer><every>0.7</every><set variable="breath">min(lungs, breath + 1)</set></timer>
      </timers>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out the swarm and the bubbles. -->
    <state name="paused">
      <shows>
        <show object="reef"/>
        <show object="pip"/>
        <show object="scoreboard"/>
        <show object="gauge"/>
        <show object="panel"/>
        <show object="pause-card"/>
      </shows>
      <inputs keys="again">
        <input button="p escape space click"><pop/></input>
      </inputs>
    </state>

    <state name="won">
      <shows>
        <show object="reef"/>
        <show object="bursts"/>
        <show object="fizz"/>
        <show object="pip"/>
        <show object="scoreboard"/>
        <show object="gauge"/>
        <show object="panel"/>
        <show object="won-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="again"/>
      <timers><timer><after>1</after><set variable="settled">1</set></timer></timers>
    </state>

    <state name="lost">
      <shows>
        <show object="reef"/>
        <show object="fizz"/>
        <show object="pip"/>
        <show object="scoreboard"/>
        <show object="gauge"/>
        <show object="panel"/>
        <show object="lost-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="again"/>
      <timers><timer><after>1</after><set variable="settled">1</set></timer></timers>
    </state>
  </states>
</game>
