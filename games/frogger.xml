<?xml version="1.0" encoding="UTF-8"?>
<!--
  Frogger: cross the road, ride the river, and seat a frog on each of the five lily pads.

  Read it for groups in groups: a lane is a few lines, since it takes its art and its rules from the groups around it.
  The window is 640 by 384, so that 8 of its pixels are one pixel of an 80 by 24 terminal.
-->
<game>
  <window name="Frogger">
    <width>640</width>
    <height>384</height>
    <background>#0b1020</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="cell">40</variable>
    <variable name="hop.seconds">0.08</variable>
    <variable name="time.allowed">30</variable>
    <variable name="time.left">time.allowed</variable>
  </variables>

  <sounds>
    <sound name="hop">
      <volume>0.15</volume>
      <note pitch="G4" to="G5">0.06</note>
    </sound>
    <sound name="ouch" wave="noise">
      <note pitch="1800" to="120">0.45</note>
    </sound>
    <sound name="home" wave="triangle">
      <note pitch="E5">0.07</note>
      <note pitch="G5">0.07</note>
      <note pitch="C6">0.18</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="C5">0.12</note>
      <note pitch="E5">0.12</note>
      <note pitch="G5">0.12</note>
      <note pitch="C6">0.24</note>
      <note pitch="G5">0.12</note>
      <note pitch="C6">0.5</note>
    </sound>
    <sound name="dirge" wave="triangle">
      <note pitch="E4">0.25</note>
      <note pitch="D4">0.25</note>
      <note pitch="C4" to="C3">0.7</note>
    </sound>
  </sounds>

  <!-- Later objects are drawn over earlier ones. -->
  <objects>
    <!-- A tripwire in each row, out of sight under the scenery, pays for the first visit only. -->
    <group name="tripwires">
      <sprite><rectangle><width>window.width</width><height>8</height></rectangle></sprite>
      <position><x>0</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="frog"><inc variable="frog.score">10</inc><die/></collision>
      </collisions>
      <member><y>80</y><count>7</count><gap><y>cell</y></gap></member>
    </group>

    <group name="scenery">
      <sprite><rectangle><width>window.width</width><height>cell</height></rectangle></sprite>
      <position><x>0</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="river">
        <collisions><enabled>true</enabled></collisions>
        <member>
          <sprite><rectangle><height>4 * cell</height><color>#123f94</color></rectangle></sprite>
          <y>24</y>
        </member>
      </group>
      <group name="ground">
        <member><sprite><rectangle><color>#1d5233</color></rectangle></sprite><y>184</y></member>
        <member>
          <sprite><rectangle><height>3 * cell</height><color>#22242e</color></rectangle></sprite>
          <y>224</y>
        </member>
        <member><sprite><rectangle><color>#1d5233</color></rectangle></sprite><y>344</y></member>
      </group>
      <group name="grass">
        <sprite>
          <bitmap>
            <row>*...*.....</row>
            <row>.*.*...*.*</row>
            <row>.*.*....*.</row>
            <scale>4</scale>
            <color>#2b7545</color>
          </bitmap>
        </sprite>
        <member><x>24</x><y>196</y><count>5</count><gap><x>136</x></gap></member>
        <member><x>56</x><y>360</y><count>4</count><gap><x>160</x></gap></member>
      </group>
      <group name="markings">
        <sprite><rectangle><width>32</width><height>2</height><color>#3d4152</color></rectangle></sprite>
        <position><x>24</x></position>
        <member><y>264</y><count>8</count><gap><x>80</x></gap></member>
        <member><y>304</y><count>8</count><gap><x>80</x></gap></member>
      </group>
      <group name="pads" class="afloat">
        <sprite>
          <bitmap>
            <row>...*****..***...</row>
            <row>.*******.******.</row>
            <row>****************</row>
            <row>****************</row>
            <row>****************</row>
            <row>****************</row>
            <row>.**************.</row>
            <row>...**********...</row>
            <scale>4</scale>
            <color>#1f8f55</color>
          </bitmap>
        </sprite>
        <collisions><enabled>true</enabled></collisions>
        <member><x>32</x><y>28</y><count>5</count><gap><x>128</x></gap></member>
      </group>
    </group>

    <!-- A flower marks a free pad, and is as wide as one. It gives its place to a sitting frog. -->
    <group name="flowers">
      <sprite>
        <bitmap>
          <row>.......**.......</row>
          <row>....*.****.*....</row>
          <row>....********....</row>
          <row>.....******.....</row>
          <scale>4</scale>
          <color>#ff9ad5</color>
        </bitmap>
      </sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="frog"><release object="sitters"/><die/></collision>
      </collisions>
      <member><x>32</x><y>36</y><count>5</count><gap><x>128</x></gap></member>
    </group>

    <!-- With no gap, the members of a count share one place: a pool, to be released one by one. -->
    <group name="sitters">
      <sprite>
        <bitmap>
          <row>.***..***.</row>
          <row>.*.****.*.</row>
          <row>.********.</row>
          <row>.*.****.*.</row>
          <row>..*....*..</row>
          <row>.********.</row>
          <row>**********</row>
          <row>**.*..*.**</row>
          <scale>4</scale>
          <color>#c8ff5a</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <member><count>5</count></member>
    </group>

    <!-- A thing wraps by the window's width plus its own, so that sum over the count is an even gap. -->
    <group name="lanes">
      <position><x>0</x></position>
      <velocity><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap/></collision>
      </collisions>

      <!-- A bitmap has one colour, so a log is two of one size that drift together: the wood, then its grain. -->
      <group name="logs" class="afloat">
        <sprite>
          <bitmap>
            <row>.**********************************.</row>
            <row>************************************</row>
            <row>************************************</row>
            <row>************************************</row>
            <row>************************************</row>
            <row>************************************</row>
            <row>************************************</row>
            <row>.**********************************.</row>
            <scale>4</scale>
            <color>#b9772f</color>
          </bitmap>
        </sprite>
        <member><y>68</y><velocity><x>1.25</x></velocity><count>3</count><gap><x>784 / 3</x></gap></member>
        <member><y>148</y><velocity><x>0.75</x></velocity><count>3</count><gap><x>784 / 3</x></gap></member>
      </group>
      <group name="grain">
        <sprite>
          <bitmap>
            <row>................................*...</row>
            <row>...*******.........*****.......*....</row>
            <row>...............................*.**.</row>
            <row>............******.............*.**.</row>
            <row>.....***...............*****...*.**.</row>
            <row>...............................*.**.</row>
            <row>*..............................*....</row>
            <row>.********************************...</row>
            <scale>4</scale>
            <color>#7a4519</color>
          </bitmap>
        </sprite>
        <member><y>68</y><velocity><x>1.25</x></velocity><count>3</count><gap><x>784 / 3</x></gap></member>
        <member><y>148</y><velocity><x>0.75</x></velocity><count>3</count><gap><x>784 / 3</x></gap></member>
      </group>

      <group name="turtles" class="afloat">
        <sprite name="up">
          <bitmap>
            <row>...*....*....*....*....*....*.</row>
            <row>....****......****......****..</row>
            <row>...******....******....******.</row>
            <row>*****.***.*****.***.*****.***.</row>
            <row>******.**.******.**.******.**.</row>
            <row>...******....******....******.</row>
            <row>....****......****......****..</row>
            <row>...*....*....*....*....*....*.</row>
            <scale>4</scale>
            <color>#ff6b4a</color>
          </bitmap>
        </sprite>
        <position><y>108</y></position>
        <velocity><x>-1</x></velocity>
        <member><count>3</count><gap><x>190</x></gap></member>

        <!-- One raft dives. It turns pale as a warning, and drowns its rider only while it is right under. -->
        <group name="divers">
          <sprite name="low">
            <bitmap>
              <row>..............................</row>
              <row>..............................</row>
              <row>....****......****......****..</row>
              <row>...******....******....******.</row>
              <row>...******....******....******.</row>
              <row>....****......****......****..</row>
              <row>..............................</row>
              <row>..............................</row>
              <scale>4</scale>
              <color>#d99a9a</color>
            </bitmap>
          </sprite>
          <sprite name="under">
            <bitmap>
              <row>..............................</row>
              <row>.....**........**........**...</row>
              <row>....*..*......*..*......*..*..</row>
              <row>...*....*....*....*....*....*.</row>
              <row>...*....*....*....*....*....*.</row>
              <row>....*..*......*..*......*..*..</row>
              <row>.....**........**........**...</row>
              <row>..............................</row>
              <scale>4</scale>
              <color>#3566c4</color>
            </bitmap>
          </sprite>
          <animation>
            <interval>1</interval>
            <frame sprite="up"/>
            <frame sprite="up"/>
            <frame sprite="up"/>
            <frame sprite="low"/>
            <frame sprite="under"/>
          </animation>
          <collisions>
            <collision object="frog" sprite="under"><set variable="frog.hurt">1</set></collision>
          </collisions>
          <member><x>570</x></member>
        </group>
      </group>

      <group name="traffic" class="traffic">
        <group name="lorries">
          <sprite>
            <bitmap>
              <row>........********************</row>
              <row>.******.********************</row>
              <row>**.****.**.**.**.**.**.**.**</row>
              <row>**.*******.**.**.**.**.**.**</row>
              <row>**.*******.**.**.**.**.**.**</row>
              <row>**.****.**.**.**.**.**.**.**</row>
              <row>.******.********************</row>
              <row>........********************</row>
              <scale>4</scale>
              <color>#e8ecf5</color>
            </bitmap>
          </sprite>
          <member><y>228</y><velocity><x>-1.25</x></velocity><count>3</count><gap><x>752 / 3</x></gap></member>
        </group>
        <group name="cars">
          <sprite>
            <bitmap>
              <row>.***.....***..</row>
              <row>*************.</row>
              <row>**.****..*****</row>
              <row>**.****..****.</row>
              <row>**.****..****.</row>
              <row>**.****..*****</row>
              <row>*************.</row>
              <row>.***.....***..</row>
              <scale>4</scale>
              <color>#ffd23f</color>
            </bitmap>
          </sprite>
          <member><y>268</y><velocity><x>2.5</x></velocity><count>2</count><gap><x>696 / 2</x></gap></member>
          <!-- A partial sprite: the same car in another colour, facing the other way. -->
          <member>
            <sprite><bitmap><color>#ff5c8a</color><flip>horizontal</flip></bitmap></sprite>
            <y>308</y>
            <velocity><x>-1.5</x></velocity>
            <count>3</count>
            <gap><x>696 / 3</x></gap>
          </member>
        </group>
      </group>
    </group>

    <!-- Whatever harms the frog only sets "hurt". One condition of the playing state does the rest. -->
    <object name="frog">
      <sprite name="up">
        <bitmap>
          <row>*..****..*</row>
          <row>*.*.**.*.*</row>
          <row>**.****.**</row>
          <row>.********.</row>
          <row>..******..</row>
          <row>..******..</row>
          <row>.********.</row>
          <row>**.****.**</row>
          <row>**..**..**</row>
          <row>**......**</row>
          <scale>4</scale>
          <color>#9dff3c</color>
        </bitmap>
      </sprite>
      <sprite name="down">
        <bitmap>
          <row>**......**</row>
          <row>**..**..**</row>
          <row>**.****.**</row>
          <row>.********.</row>
          <row>..******..</row>
          <row>..******..</row>
          <row>.********.</row>
          <row>**.****.**</row>
          <row>*.*.**.*.*</row>
          <row>*..****..*</row>
          <scale>4</scale>
          <color>#9dff3c</color>
        </bitmap>
      </sprite>
      <sprite name="left">
        <bitmap>
          <row>***....***</row>
          <row>..**..****</row>
          <row>.*.****...</row>
          <row>*.******..</row>
          <row>*********.</row>
          <row>*********.</row>
          <row>*.******..</row>
          <row>.*.****...</row>
          <row>..**..****</row>
          <row>***....***</row>
          <scale>4</scale>
          <color>#9dff3c</color>
        </bitmap>
      </sprite>
      <sprite name="right">
        <bitmap>
          <row>***....***</row>
          <row>****..**..</row>
          <row>...****.*.</row>
          <row>..******.*</row>
          <row>.*********</row>
          <row>.*********</row>
          <row>..******.*</row>
          <row>...****.*.</row>
          <row>****..**..</row>
          <row>***....***</row>
          <scale>4</scale>
          <color>#9dff3c</color>
        </bitmap>
      </sprite>
      <position><x>(window.width - cell) / 2</x><y>window.height - cell</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick/></collision>
        <collision class="traffic"><set variable="frog.hurt">1</set></collision>
        <collision object="river" unless="afloat"><set variable="frog.hurt">1</set></collision>
        <collision class="afloat"><carry/></collision>
        <collision object="flowers">
          <inc variable="frog.score">100 + 5 * time.left</inc>
          <set variable="time.left">time.allowed</set>
          <reveal object="tripwires">7</reveal>
          <play sound="home"/>
          <reset/>
        </collision>
      </collisions>
      <actions>
        <action name="up">
          <jump direction="up"><distance>cell</distance><seconds>hop.seconds</seconds></jump>
          <become sprite="up"/>
          <play sound="hop"/>
        </action>
        <action name="down">
          <jump direction="down"><distance>cell</distance><seconds>hop.seconds</seconds></jump>
          <become sprite="down"/>
          <play sound="hop"/>
        </action>
        <action name="left">
          <jump direction="left"><distance>cell</distance><seconds>hop.seconds</seconds></jump>
          <become sprite="left"/>
          <play sound="hop"/>
        </action>
        <action name="right">
          <jump direction="right"><distance>cell</distance><seconds>hop.seconds</seconds></jump>
          <become sprite="right"/>
          <play sound="hop"/>
        </action>
        <action name="perish"><fire object="bones"/><reset/><become sprite="up"/><play sound="ouch"/></action>
      </actions>
      <variables>
        <variable name="lives">3</variable>
        <variable name="score">0</variable>
        <variable name="hurt">0</variable>
      </variables>
    </object>

    <object name="bones" class="projectile">
      <sprite>
        <bitmap>
          <row>**......**</row>
          <row>***....***</row>
          <row>.***..***.</row>
          <row>..******..</row>
          <row>...****...</row>
          <row>...****...</row>
          <row>..******..</row>
          <row>.***..***.</row>
          <row>***....***</row>
          <row>**......**</row>
          <scale>4</scale>
          <color>#ff3030</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>

    <!-- All the words. A line is centred unless it gives its own x. -->
    <group name="signs">
      <sprite><text><size>20</size><color>#e8ecf5</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="scoreboard">
        <position><y>4</y></position>
        <member><sprite><text><content>SCORE</content><color>#8f9bbf</color></text></sprite><x>16</x></member>
        <member><sprite><text><number>frog.score</number></text></sprite><x>76</x></member>
        <member><sprite><text><content>TIME</content><color>#8f9bbf</color></text></sprite><x>284</x></member>
        <member><sprite><text><number>time.left</number></text></sprite><x>334</x></member>
        <member><sprite><text><content>LIVES</content><color>#8f9bbf</color></text></sprite><x>554</x></member>
        <member><sprite><text><number>frog.lives</number></text></sprite><x>614</x></member>
      </group>
      <group name="panel">
        <member>
          <sprite><rectangle><width>416</width><height>176</height><color>#9dff3c</color></rectangle></sprite>
          <y>96</y>
        </member>
        <member>
          <sprite><rectangle><width>400</width><height>160</height><color>#0b1020</color></rectangle></sprite>
          <y>104</y>
        </member>
      </group>
      <group name="title-card">
        <member>
          <sprite>
            <bitmap>
              <row>*****.****...***...****..****.*****.****.</row>
              <row>**....**.**.**.**.**....**....**....**.**</row>
              <row>****..****..**.**.**.**.**.**.****..****.</row>
              <row>**....**.**.**.**.**.**.**.**.**....**.**</row>
              <row>**....**.**..***...****..****.*****.**.**</row>
              <scale>8</scale>
              <color>#9dff3c</color>
            </bitmap>
          </sprite>
          <y>120</y>
        </member>
        <member><sprite><text><content>Get a frog to each lily pad</content></text></sprite><y>176</y></member>
        <member>
          <sprite><text><content>Arrows or WASD hop, P pauses</content><color>#8f9bbf</color></text></sprite>
          <y>208</y>
        </member>
        <member>
          <sprite><text><content>Press SPACE to start</content><color>#ffd23f</color></text></sprite>
          <y>240</y>
        </member>
      </group>
      <group name="pause-card">
        <member>
          <sprite><text><content>PAUSED</content><size>48</size><color>#9dff3c</color></text></sprite>
          <y>136</y>
        </member>
        <member><sprite><text><content>P or SPACE goes on, R restarts</content></text></sprite><y>208</y></member>
      </group>
      <group name="won-card">
        <member>
          <sprite><text><content>ALL FIVE HOME!</content><size>48</size><color>#9dff3c</color></text></sprite>
          <y>120</y>
        </member>
      </group>
      <group name="lost-card">
        <member>
          <sprite><text><content>GAME OVER</content><size>48</size><color>#ff6b4a</color></text></sprite>
          <y>120</y>
        </member>
      </group>
      <group name="result">
        <member><sprite><text><number>frog.score</number><size>36</size></text></sprite><y>170</y></member>
        <member>
          <sprite><text><content>Press SPACE to play again</content><color>#ffd23f</color></text></sprite>
          <y>224</y>
        </member>
      </group>
    </group>
  </objects>

  <states>
    <keys name="pause">
      <input button="p escape"><push state="paused"/></input>
    </keys>
    <keys name="again">
      <input button="space r"><reset/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="scenery"/>
        <show object="flowers"/>
        <show object="lanes"/>
        <show object="panel"/>
        <show object="title-card"/>
      </shows>
      <inputs>
        <input button="space"><push state="playing"/></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="tripwires"/>
        <show object="scenery"/>
        <show object="flowers"/>
        <show object="sitters"/>
        <show object="lanes"/>
        <show object="frog"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="pause">
        <input button="up w"><trigger object="frog" action="up"/></input>
        <input button="down s"><trigger object="frog" action="down"/></input>
        <input button="left a"><trigger object="frog" action="left"/></input>
        <input button="right d"><trigger object="frog" action="right"/></input>
      </inputs>
      <conditions>
        <condition object="flowers"><remaining>0</remaining><play sound="fanfare"/><push state="won"/></condition>
        <condition object="frog" variable="lives">
          <atmost>0</atmost>
          <play sound="dirge"/>
          <push state="lost"/>
        </condition>
        <condition object="frog" variable="hurt">
          <atleast>1</atleast>
          <set variable="frog.hurt">0</set>
          <dec variable="frog.lives"/>
          <trigger object="frog" action="perish"/>
          <push state="stunned"/>
        </condition>
        <condition variable="time.left"><atmost>0</atmost><set variable="frog.hurt">1</set></condition>
      </conditions>
      <timers>
        <timer><every>1</every><dec variable="time.left"/></timer>
      </timers>
    </state>

    <!-- A moment to see what went wrong, in which a late key cannot send the next frog under a car. -->
    <state name="stunned">
      <shows>
        <show object="scenery"/>
        <show object="flowers"/>
        <show object="sitters"/>
        <show object="lanes"/>
        <show object="bones"/>
        <show object="scoreboard"/>
      </shows>
      <inputs keys="pause"/>
      <timers>
        <timer>
          <every>0.8</every>
          <reset object="bones"/>
          <set variable="time.left">time.allowed</set>
          <pop/>
        </timer>
      </timers>
    </state>

    <!-- Only what a state shows can move, so a pause leaves out the lanes and the frog. -->
    <state name="paused">
      <shows>
        <show object="scenery"/>
        <show object="flowers"/>
        <show object="sitters"/>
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
        <show object="scenery"/>
        <show object="sitters"/>
        <show object="lanes"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="won-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows>
        <show object="scenery"/>
        <show object="flowers"/>
        <show object="sitters"/>
        <show object="lanes"/>
        <show object="scoreboard"/>
        <show object="panel"/>
        <show object="lost-card"/>
        <show object="result"/>
      </shows>
      <inputs keys="again"/>
    </state>
  </states>
</game>
