<?xml version="1.0" encoding="UTF-8"?>
<!--
  Sheepdog: a bark sweeps sheep along with it. Herd five to the barn, and see off the foxes.
  It shows firing the way that one faces, carry used as a push, reverse on a random timer, and rules for one look.
-->
<game>
  <!-- Eight of these pixels are one pixel of an 80 by 24 terminal. -->
  <window name="Sheepdog">
    <width>640</width>
    <height>384</height>
    <background>#2f7d43</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="goal">5</variable>
    <variable name="home">0</variable>
    <variable name="taken">0</variable>
    <variable name="bonus">990</variable>
    <variable name="score">0</variable>
  </variables>

  <sounds>
    <sound name="woof" wave="sawtooth"><note pitch="A3" to="E4">0.03</note><note pitch="E4" to="E3">0.1</note></sound>
    <sound name="baa" wave="sawtooth">
      <volume>0.12</volume>
      <rest>0.12</rest>
      <note pitch="B4" to="A4">0.07</note><note pitch="B4" to="A4">0.07</note><note pitch="B4" to="G4">0.14</note>
    </sound>
    <sound name="splash" wave="noise"><note pitch="600" to="4000">0.3</note></sound>
    <sound name="yelp">
      <volume>0.15</volume>
      <note pitch="E6" to="B6">0.08</note><note pitch="B6" to="E5">0.15</note>
    </sound>
    <sound name="snatch"><volume>0.2</volume><note pitch="E4" to="E2">0.5</note></sound>
    <sound name="bell" wave="sine"><note pitch="E6">0.08</note><note pitch="A6">0.25</note></sound>
    <sound name="victory" wave="triangle">
      <note pitch="A4">0.12</note><note pitch="C#5">0.12</note><note pitch="E5">0.12</note>
      <note pitch="A5">0.6</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="E4">0.22</note><note pitch="C4">0.22</note><note pitch="B3">0.22</note>
      <note pitch="A3">0.7</note>
    </sound>
  </sounds>

  <objects>
    <group name="farm">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <group name="long.grass">
        <sprite><rectangle><width>window.width</width><height>40</height><color>#276b39</color></rectangle></sprite>
        <position><x>0</x><y>0</y></position>
        <member name="north"/>
        <member name="south"><y>window.height - 32</y></member>
        <group name="sides">
          <sprite><rectangle><width>40</width><height>window.height</height></rectangle></sprite>
          <member name="west"/>
          <member name="east"><x>window.width - 40</x></member>
        </group>
      </group>
      <group name="tufts">
        <sprite><bitmap><row>*.*.*</row><row>.***.</row><scale>4</scale><color>#3d9452</color></bitmap></sprite>
        <position><x><random min="0" max="620"/></x><y><random min="24" max="376"/></y></position>
        <collisions><enabled>false</enabled></collisions>
        <member><count>24</count></member>
      </group>
      <!-- The stream is in two reaches, with the bridge between them. -->
      <group name="banks">
        <sprite><rectangle><width>80</width><height>128</height><color>#8a7a45</color></rectangle></sprite>
        <member><x>344</x><y>0</y><count>2</count><gap><y>256</y></gap></member>
      </group>
      <group name="water">
        <sprite><rectangle><width>48</width><height>112</height><color>#3a8fe0</color></rectangle></sprite>
        <member><x>360</x><y>0</y><count>2</count><gap><y>272</y></gap></member>
      </group>
      <group name="bridge">
        <sprite><rectangle><width>16</width><height>160</height><color>#a8733f</color></rectangle></sprite>
        <position><y>112</y></position>
        <collisions><enabled>false</enabled></collisions>
        <member><x>344</x><count>3</count><gap><x>32</x></gap></member>
        <member>
          <sprite><rectangle><color>#946236</color></rectangle></sprite>
          <x>360</x>
          <count>2</count>
          <gap><x>32</x></gap>
        </member>
      </group>
      <!-- A sheep that reaches the lane follows it by itself. -->
      <group name="lane">
        <sprite><rectangle><width>32</width><height>32</height><color>#b59a5c</color></rectangle></sprite>
        <member name="lane.across">
          <sprite><rectangle><width>136</width></rectangle></sprite>
          <x>424</x>
          <y>176</y>
        </member>
        <member name="lane.up">
          <sprite><rectangle><height>96</height></rectangle></sprite>
          <x>560</x>
          <y>112</y>
        </member>
      </group>
      <member name="doorway">
        <sprite><rectangle><width>48</width><height>40</height><color>#ffd84d</color></rectangle></sprite>
        <x>552</x>
        <y>72</y>
      </member>
      <member name="barn">
        <sprite>
          <bitmap>
            <row>.....**.....</row>
            <row>...******...</row>
            <row>.****..****.</row>
            <row>************</row>
            <row>.**********.</row>
            <row>.***....***.</row>
            <row>.***....***.</row>
            <row>.***....***.</row>
            <row>.***....***.</row>
            <row>.***....***.</row>
            <scale>8</scale><color>#c7333f</color>
          </bitmap>
        </sprite>
        <x>528</x>
        <y>32</y>
      </member>
    </group>

    <!-- Only the speed of a bark counts: it leaves the side that the dog faces, and goes that way. -->
    <object name="bark" class="projectile">
      <sprite>
        <bitmap>
          <row>..***..</row>
          <row>.*...*.</row>
          <row>*.....*</row>
          <row>*.....*</row>
          <row>*.....*</row>
          <row>.*...*.</row>
          <row>..***..</row>
          <scale>8</scale><color>#ffe98a</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>4</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <timers>
        <timer><after>0</after><play sound="woof"/></timer>
        <timer><after>0.35</after><reset object="self"/></timer>
      </timers>
    </object>

    <group name="sheep">
      <sprite name="calm">
        <bitmap>
          <row>........***.</row>
          <row>........*.**</row>
          <row>.**.**.*****</row>
          <row>************</row>
          <row>**********..</row>
          <row>**********..</row>
          <row>**********..</row>
          <row>.********...</row>
          <row>..**..**....</row>
          <row>..**..**....</row>
          <scale>4</scale><color>#fbf8ee</color>
        </bitmap>
      </sprite>
      <sprite name="startled">
        <bitmap>
          <row>........***.</row>
          <row>........*.**</row>
          <row>.**.**.*****</row>
          <row>************</row>
          <row>**********..</row>
          <row>**********..</row>
          <row>**********..</row>
          <row>.********...</row>
          <row>..**..**....</row>
          <row>..**..**....</row>
          <scale>4</scale><color>#ffc9d6</color>
        </bitmap>
      </sprite>
      <group name="flock">
        <position><x><random min="64" max="264"/></x></position>
        <velocity><x><random min="-0.35" max="0.35"/></x><y><random min="-0.25" max="0.25"/></y></velocity>
        <collisions>
          <enabled>true</enabled>
          <!-- The long grass pushes back harder than a bark, so the dog always has room to get behind a sheep. -->
          <collision object="west"><bounce/><move direction="right">5</move></collision>
          <collision object="east"><bounce/><move direction="left">5</move></collision>
          <collision object="north"><bounce/><move direction="down">5</move></collision>
          <collision object="south"><bounce/><move direction="up">5</move></collision>
          <collision object="flock"><bounce/></collision>
          <!-- The heart of the game: while a bark touches a sheep, its velocity is added to the sheep's own. -->
          <collision object="bark"><carry/></collision>
          <collision object="bark" sprite="calm"><become sprite="startled"/><play sound="baa"/></collision>
          <!-- A sheep turns back at the bank. One that is driven into the water runs back to the meadow. -->
          <collision object="banks"><bounce/></collision>
          <collision object="water"><release object="splash"/><play sound="splash"/><reset/></collision>
          <collision object="lane.across"><move direction="right">1.5</move></collision>
          <collision object="lane.up"><move direction="up">1.5</move></collision>
          <collision object="barn">
            <die/><inc variable="home"/><inc variable="score">100</inc><play sound="bell"/>
          </collision>
          <collision object="foxes"><die/><inc variable="taken"/><play sound="snatch"/></collision>
        </collisions>
        <variables><variable name="paid">0</variable></variables>
        <timers>
          <timer><every><random min="2" max="6"/></every><reverse/></timer>
          <timer><every>0.6</every><become sprite="calm"/></timer>
          <!-- A sheep is worth 10 for each stride past x = 240, and gives it back if it returns. -->
          <timer>
            <every>0.25</every>
            <dec variable="score">self.paid</dec>
            <set variable="self.paid">10 * max(0, floor((self.x - 240) / 32))</set>
            <inc variable="score">self.paid</inc>
          </timer>
        </timers>
        <member><y>112</y><count>8</count><gap><y>28</y></gap></member>
      </group>
      <!-- These only stand on the title screen. -->
      <group name="parade">
        <velocity><x>0</x><y>0</y></velocity>
        <collisions><enabled>false</enabled></collisions>
        <member><x>48</x><y>328</y><count>4</count><gap><x>72</x></gap></member>
      </group>
    </group>

    <object name="splash">
      <sprite>
        <bitmap>
          <row>*..*..*</row>
          <row>.*.*.*.</row>
          <row>.......</row>
          <row>**...**</row>
          <row>.*****.</row>
          <scale>8</scale><color>#d6f0ff</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>false</enabled></collisions>
      <timers><timer><every>0.5</every><die/></timer></timers>
    </object>

    <!-- A fox that is scared, or has its sheep, changes places with a harmless one that runs away. -->
    <group name="wildlife">
      <sprite>
        <bitmap>
          <row>**......**</row>
          <row>***....***</row>
          <row>**********</row>
          <row>**********</row>
          <row>**..**..**</row>
          <row>**..**..**</row>
          <row>.********.</row>
          <row>..******..</row>
          <row>....**....</row>
          <row>....**....</row>
          <scale>4</scale><color>#ff8a1f</color>
        </bitmap>
      </sprite>
      <position><x><random min="48" max="288"/></x><y>-self.height</y></position>
      <velocity><x>0</x></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <group name="foxes">
        <velocity><y>0.5</y></velocity>
        <collisions>
          <collision edge="bottom"><release object="runaways"/><reset object="self"/></collision>
          <collision object="flock"><release object="runaways"/><reset object="self"/></collision>
          <collision object="bark">
            <play sound="yelp"/><release object="runaways"/><reset object="self"/>
          </collision>
        </collisions>
        <member><count>2</count></member>
      </group>
      <group name="runaways">
        <velocity><y>-6</y></velocity>
        <timers><timer><every>1.2</every><die/></timer></timers>
        <member><count>2</count></member>
      </group>
    </group>

    <!-- A move also turns it to face that way. -->
    <object name="dog">
      <sprite name="right">
        <bitmap>
          <row>*.....*..*</row>
          <row>**....****</row>
          <row>**....*.**</row>
          <row>.*********</row>
          <row>********..</row>
          <row>********..</row>
          <row>**....**..</row>
          <row>**....**..</row>
          <scale>4</scale><color>#0d0d14</color>
        </bitmap>
      </sprite>
      <sprite name="left">
        <bitmap>
          <row>*.....*..*</row>
          <row>**....****</row>
          <row>**....*.**</row>
          <row>.*********</row>
          <row>********..</row>
          <row>********..</row>
          <row>**....**..</row>
          <row>**....**..</row>
          <scale>4</scale><color>#0d0d14</color><flip>horizontal</flip>
        </bitmap>
      </sprite>
      <position><x>16</x><y>176</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <facing>right</facing>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick/></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">4</move><become sprite="left"/></action>
        <action name="right"><move direction="right">4</move><become sprite="right"/></action>
        <action name="up"><move direction="up">4</move></action>
        <action name="down"><move direction="down">4</move></action>
        <action name="bark"><fire object="bark"/></action>
      </actions>
    </object>

    <!-- A dark board behind the words of the title, pause and end screens. -->
    <object name="board">
      <sprite><rectangle><width>window.width</width><height>208</height><color>#16301f</color></rectangle></sprite>
      <position><x>0</x><y>112</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>

    <!-- The top bar and all the lettering: centred, unless a member says otherwise. -->
    <group name="words">
      <sprite><text><size>20</size><color>#ffffff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member name="bar">
        <sprite><rectangle><width>window.width</width><height>16</height><color>#16301f</color></rectangle></sprite>
        <y>0</y>
      </member>
      <group name="banners">
        <sprite><bitmap><scale>16</scale><color>#fbf8ee</color></bitmap></sprite>
        <position><y>128</y></position>
        <member name="logo">
          <sprite>
            <bitmap>
              <row>.**.*.*.***.***.**..**...**...***</row>
              <row>*...*.*.*...*...*.*.*.*.*..*.*...</row>
              <row>.*..***.**..**..**..*.*.*..*.*.**</row>
              <row>..*.*.*.*...*...*...*.*.*..*.*..*</row>
              <row>**..*.*.***.***.*...**...**...***</row>
            </bitmap>
          </sprite>
        </member>
        <member name="pause.banner">
          <sprite>
            <bitmap>
              <row>**...*..*.*..**.***.**.</row>
              <row>*.*.*.*.*.*.*...*...*.*</row>
              <row>**..***.*.*..*..**..*.*</row>
              <row>*...*.*.*.*...*.*...*.*</row>
              <row>*...*.*.***.**..***.**.</row>
            </bitmap>
          </sprite>
        </member>
        <member name="win.banner">
          <sprite>
            <bitmap>
              <row>*.*..**..*.*...*...*.***.*..*</row>
              <row>*.*.*..*.*.*...*...*..*..**.*</row>
              <row>.*..*..*.*.*...*.*.*..*..*.**</row>
              <row>.*..*..*.*.*...**.**..*..*..*</row>
              <row>.*...**..***...*...*.***.*..*</row>
            </bitmap>
          </sprite>
        </member>
        <member name="loss.banner">
          <sprite>
            <bitmap>
              <row>.***..*..*...*.***....**..*.*.***.**.</row>
              <row>*....*.*.**.**.*.....*..*.*.*.*...*.*</row>
              <row>*.**.***.*.*.*.**....*..*.*.*.**..**.</row>
              <row>*..*.*.*.*...*.*.....*..*.*.*.*...*.*</row>
              <row>.***.*.*.*...*.***....**...*..***.*.*</row>
              <color>#ff8a1f</color>
            </bitmap>
          </sprite>
        </member>
      </group>
      <group name="hud">
        <position><y>0</y></position>
        <member><sprite><text><content>SCORE</content></text></sprite><x>16</x></member>
        <member><sprite><text><number>score</number><color>#ffd84d</color></text></sprite><x>76</x></member>
        <member><sprite><text><content>TO BRING HOME</content></text></sprite><x>160</x></member>
        <member>
          <sprite><text><number>max(0, goal - home)</number><color>#ffd84d</color></text></sprite>
          <x>300</x>
        </member>
        <member><sprite><text><content>TO SPARE</content></text></sprite><x>376</x></member>
        <member>
          <sprite><text><number>max(0, 8 - goal - taken)</number><color>#ffd84d</color></text></sprite>
          <x>466</x>
        </member>
        <member><sprite><text><content>BONUS</content></text></sprite><x>534</x></member>
        <member><sprite><text><number>bonus</number><color>#ffd84d</color></text></sprite><x>594</x></member>
      </group>
      <group name="help">
        <member>
          <sprite><text><content>Bark five sheep over the bridge, and the foxes away</content></text></sprite>
          <y>224</y>
        </member>
        <member>
          <sprite><text><content>Arrows: run    Space: bark    P: pause</content></text></sprite>
          <y>256</y>
        </member>
        <member>
          <sprite><text><content>Press Space to start</content><color>#ffd84d</color></text></sprite>
          <y>288</y>
        </member>
      </group>
      <member name="pause.hint">
        <sprite><text><content>P resumes, R restarts</content></text></sprite>
        <y>256</y>
      </member>
      <member name="end.hint">
        <sprite><text><content>Press Enter to play again</content></text></sprite>
        <y>256</y>
      </member>
    </group>
  </objects>

  <states>
    <keys name="again">
      <input button="enter r"><reset/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows>
        <show object="farm"/><show object="parade"/><show object="board"/><show object="logo"/>
        <show object="help"/>
      </shows>
      <inputs><input button="space enter"><reset/><push state="playing"/></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="farm"/><show object="bark"/><show object="flock"/><show object="splash"/>
        <show object="wildlife"/><show object="dog"/><show object="bar"/><show object="hud"/>
      </shows>
      <inputs>
        <input button="left a"><trigger object="dog" action="left"/></input>
        <input button="right d"><trigger object="dog" action="right"/></input>
        <input button="up w"><trigger object="dog" action="up"/></input>
        <input button="down s"><trigger object="dog" action="down"/></input>
        <input button="space"><trigger object="dog" action="bark"/></input>
        <input button="p escape"><push state="paused"/></input>
      </inputs>
      <conditions>
        <condition variable="home">
          <atleast>goal</atleast>
          <inc variable="score">bonus</inc><play sound="victory"/><push state="won"/>
        </condition>
        <condition variable="taken"><atleast>9 - goal</atleast><play sound="defeat"/><push state="lost"/></condition>
      </conditions>
      <timers>
        <timer><every>1</every><set variable="bonus">max(0, bonus - 10)</set></timer>
        <timer><every><random min="11" max="16"/></every><reveal object="foxes"/></timer>
      </timers>
    </state>

    <!-- What a state does not show stands still. -->
    <state name="paused">
      <shows>
        <show object="farm"/><show object="board"/><show object="bar"/><show object="hud"/>
        <show object="pause.banner"/><show object="pause.hint"/>
      </shows>
      <inputs keys="again"><input button="p escape space enter"><pop/></input></inputs>
    </state>

    <!-- Space does nothing here, so that a player who is still pressing it sees the score. -->
    <state name="won">
      <shows>
        <show object="farm"/><show object="board"/><show object="bar"/><show object="hud"/>
        <show object="win.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>

    <state name="lost">
      <shows>
        <show object="farm"/><show object="board"/><show object="bar"/><show object="hud"/>
        <show object="loss.banner"/><show object="end.hint"/>
      </shows>
      <inputs keys="again"/>
    </state>
  </states>
</game>
