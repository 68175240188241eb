<?xml version="1.0" encoding="UTF-8"?>
<!-- Frozen: every later version must play this as the files beside it say. It is no game to enjoy, but uses nearly every tag. -->
<game>
  <window name="Fair">
    <width>320</width><height>240</height><background>#123</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
    <area><width>480</width><height>240</height></area>
  </window>
  <variables><variable name="score">0</variable><variable name="tile">40</variable></variables>
  <sounds>
    <sound name="beep" wave="sine">
      <volume>0.5</volume><note pitch="A4" to="220">0.1</note><rest>0.1</rest><note pitch="C5" wave="noise">0.1</note>
    </sound>
  </sounds>
  <objects>
    <group name="level">
      <position><x>0</x><y>160</y></position><velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <map><row>   #  o  #</row><row>############</row><gap><x>tile</x><y>tile</y></gap></map>
      <group name="ground" class="solid">
        <sprite><rectangle><width>tile</width><height>tile</height><color>color.green</color></rectangle></sprite>
        <member symbol="#"/>
      </group>
      <group name="ghosts">
        <sprite><circle><radius>20</radius><color>color.gray</color></circle></sprite>
        <collisions>
          <enabled>true</enabled>
          <collision class="solid"><stick/></collision>
          <collision edge="all"><stick/></collision>
        </collisions>
        <timers>
          <timer><after>0.2</after><steer direction="left">1</steer></timer>
          <timer><after>1</after><steer toward="hero">1</steer></timer>
        </timers>
        <member symbol="o" name="ghost"/>
      </group>
    </group>
    <object name="hero">
      <sprite name="a"><bitmap><row>.*.</row><row>***</row><row>*.*</row><scale>5</scale></bitmap></sprite>
      <sprite name="b"><bitmap><row>.*.</row><row>***</row><row>**.</row><scale>5</scale><flip>horizontal</flip></bitmap></sprite>
      <animation><interval>0.2</interval><frame sprite="a"/><frame sprite="b"/></animation>
      <position><x>20</x><y>150</y></position><velocity><x>0</x><y>0</y></velocity>
      <acceleration><x>0</x><y>0.3</y></acceleration>
      <facing>up</facing>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick/></collision>
        <collision class="solid"><stick/></collision>
        <collision object="ghost" side="bottom"><set variable="self.vy">-4</set><inc variable="score">abs(other.vx) + 5</inc></collision>
      </collisions>
      <actions>
        <action name="right"><move direction="right">2</move></action>
        <action name="leap">
          <if>
            <value>self.blocked.bottom</value><atleast>1</atleast>
            <set variable="self.vy">-6</set><play sound="beep"/>
            <else><dec variable="score"/></else>
          </if>
        </action>
        <action name="shoot"><fire object="shots"/></action>
      </actions>
    </object>
    <group name="shots" class="projectile">
      <sprite><image><path>dot.png</path></image></sprite>
      <position><x>0</x><y>0</y></position><velocity><x>0</x><y>-4</y></velocity>
      <collisions>
        <enabled>false</enabled>
        <collision edge="top"><die/></collision>
        <collision class="brick"><die/></collision>
      </collisions>
      <member><count>2</count></member>
    </group>
    <object name="wall" class="brick">
      <sprite>
        <grid>
          <columns>3</columns><rows>2</rows><padding><x>2</x><y>2</y></padding>
          <rectangle><width>40</width><height>8</height><color>color.red</color></rectangle>
        </grid>
      </sprite>
      <position><x>4</x><y>30</y></position><velocity><x>-0.5</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled><lockstep>true</lockstep>
        <collision edge="horizontal"><bounce/></collision>
        <collision class="projectile"><die/><inc variable="score">10</inc></collision>
      </collisions>
    </object>
    <object name="ball">
      <sprite name="calm"><circle><radius>4</radius></circle></sprite>
      <sprite name="hot"><circle><radius>4</radius><color>color.yellow</color></circle></sprite>
      <position><x><random min="200" max="220"/></x><y>70</y></position><velocity><x>1</x><y>3</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce/></collision>
        <collision class="solid"><faster>1</faster><deflect>30</deflect><become sprite="hot"/></collision>
      </collisions>
    </object>
    <object name="ship">
      <sprite>
        <line><from><x>0</x><y>12</y></from><to><x>6</x><y>0</y></to><thickness>2</thickness></line>
        <line><from><x>6</x><y>0</y></from><to><x>12</x><y>12</y></to><color>color.cyan</color></line>
      </sprite>
      <position><x>300</x><y>80</y></position><velocity><x>0</x><y>0</y></velocity>
      <heading>30</heading><drag>0.01</drag>
      <collisions>
        <enabled>true</enabled><type>pixel</type>
        <collision edge="all"><wrap/></collision>
        <collision class="solid"><slower>9</slower><bounce/></collision>
      </collisions>
      <actions>
        <action name="burn">
          <thrust burn="fuel">0.1</thrust><turn direction="right">2</turn><accelerate direction="down">0.02</accelerate>
        </action>
      </actions>
      <variables><variable name="fuel">60</variable></variables>
    </object>
    <group name="logs">
      <sprite><rectangle><width>50</width><height>12</height><color>color.brown</color></rectangle></sprite>
      <velocity><x>1</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="horizontal"><wrap/></collision></collisions>
      <timers><timer><every>3</every><reverse/></timer></timers>
      <member><x>100</x><y>100</y><count>3</count><gap><x>120</x></gap></member>
    </group>
    <object name="frog">
      <sprite><rectangle><width>8</width><height>8</height><color>color.green</color></rectangle></sprite>
      <position><x>140</x><y>118</y></position><velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision object="logs"><carry/></collision></collisions>
      <actions>
        <action name="hop"><hop direction="up">16</hop></action>
        <action name="jump"><jump direction="down"><distance>30</distance><seconds>0.5</seconds></jump></action>
      </actions>
    </object>
    <object name="crane">
      <sprite><puppet>arm.puppet</puppet><scale>2</scale></sprite>
      <position><x>60</x><y>120</y></position><velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <actor name="driver">
        <action name="swing">
          <pose joint="shoulder"><angles>-120</angles><frames>40</frames></pose>
          <pose joint="shoulder"><angles>-30</angles><frames>40</frames></pose>
        </action>
        <repeat action="swing"/>
      </actor>
    </object>
    <object name="mark">
      <sprite><text><content>X</content><size>12</size></text></sprite>
      <position><x>0</x><y>0</y></position><velocity><x>0</x><y>1</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision edge="bottom"><stop/></collision></collisions>
    </object>
    <object name="tally">
      <sprite><text><number>score</number><size>20</size></text></sprite>
      <position><x>window.right - 50</x><y>6</y></position><velocity><x>0</x><y>0</y></velocity>
      <fixed>true</fixed>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <keys name="walking">
      <input button="right d"><trigger object="hero" action="right"/></input>
      <input button="space"><trigger object="hero" action="leap"/></input>
    </keys>
    <state name="playing">
      <shows>
        <show object="level"/><show object="hero"/><show object="shots"/><show object="wall"/><show object="ball"/>
        <show object="ship"/><show object="logs"/><show object="frog"/><show object="crane"/><show object="mark"/>
        <show object="tally"/>
      </shows>
      <camera object="hero"/>
      <inputs keys="walking">
        <input button="f"><trigger object="hero" action="shoot"/></input>
        <input button="b"><trigger object="ship" action="burn"/></input>
        <input button="up"><trigger object="frog" action="hop"/></input>
        <input button="down"><trigger object="frog" action="jump"/></input>
        <input button="click">
          <reveal object="mark"/><set variable="mark.x">pointer.x</set><set variable="mark.y">pointer.y</set>
        </input>
        <input button="p"><push state="paused"/></input>
      </inputs>
      <conditions>
        <condition class="brick"><remaining>5</remaining><reset object="wall"/></condition>
        <condition object="ship" variable="fuel"><atmost>0</atmost><set variable="ship.fuel">30</set></condition>
        <condition variable="score"><atleast>999</atleast><reset/></condition>
      </conditions>
      <timers>
        <timer>
          <every>1</every>
          <tell to="crane.elbow" message="pose"><angles><random min="-90" max="90"/></angles><frames>20</frames></tell>
        </timer>
      </timers>
    </state>
    <state name="paused">
      <shows><show object="tally"/></shows>
      <inputs><input button="p"><pop/></input></inputs>
    </state>
  </states>
</game>
