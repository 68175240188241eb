<?xml version="1.0" encoding="UTF-8"?>
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../tagcade.xsd">
  <window name="Every tag">
    <width>320</width><height>240</height><background>#123</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
    <area><width>9000</width><height>240</height></area>
  </window>
  <variables><variable name="level">1</variable></variables>
  <sounds>
    <sound name="beep" wave="sine">
      <volume>0.5</volume><note pitch="A4" to="220" wave="noise">0.1</note><rest>0.1</rest>
    </sound>
  </sounds>
  <objects>
    <object name="ship" class="player">
      <sprite name="whole">
        <line><from><x>0</x><y>9</y></from><to><x>5</x><y>0</y></to><color>color.red</color><thickness>2</thickness></line>
      </sprite>
      <sprite name="hurt"><circle><radius>5</radius><color>color.gray</color></circle></sprite>
      <position><x><random min="10" max="90"/></x><y>100</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <acceleration><x>0</x><y>0.1</y></acceleration>
      <heading>0</heading><drag>0.01</drag><facing>up</facing><hidden>false</hidden><fixed>false</fixed>
      <collisions>
        <enabled>true</enabled><type>pixel</type>
        <collision edge="horizontal"><wrap/></collision>
        <collision edge="bottom" sprite="whole"><faster>2</faster><stick/><become sprite="hurt" object="self"/></collision>
        <collision class="brick" object="wall" unless="projectile">
          <slower>9</slower><bounce/><deflect>30</deflect><carry/><release object="shots">2</release>
        </collision>
        <collision side="top">
          <if><value>other.vx</value><atleast>1</atleast><atmost>2</atmost><steer away="other">1</steer><else><stop/></else></if>
        </collision>
      </collisions>
      <actions>
        <action name="go">
          <move direction="left">1</move><hop direction="up">8</hop>
          <jump direction="up"><distance>20</distance><seconds>0.5</seconds></jump>
          <accelerate direction="up" burn="fuel">0.2</accelerate><thrust burn="fuel">0.1</thrust>
          <turn direction="left">3</turn><fire object="shots"/>
          <if><value>level</value><atmost>2</atmost><tell to="crane.boom" message="pose"><angles>5</angles><frames>2</frames></tell></if>
        </action>
      </actions>
      <variables><variable name="fuel">100</variable></variables>
      <timers>
        <timer><every>1</every><reverse/><dec variable="self.fuel"/></timer>
        <timer><after>9</after><stop/><die/></timer>
      </timers>
    </object>
    <object name="wall" class="brick">
      <sprite>
        <grid>
          <columns>2</columns><rows>2</rows><padding><x>1</x><y>1</y></padding>
          <rectangle><width>9</width><height>4</height></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position><velocity><x>1</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><lockstep>true</lockstep></collisions>
    </object>
    <group name="things">
      <position><y>50</y></position><velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="shots" class="projectile">
        <sprite name="a"><bitmap><row>*.</row><row>.*</row><scale>2</scale><flip>vertical</flip></bitmap></sprite>
        <sprite name="b"><image><path>dot.png</path><flip>horizontal</flip></image></sprite>
        <animation><interval>0.1</interval><frame sprite="a"/><frame sprite="b"/></animation>
        <member><x>0</x><y>5</y><count>3</count><gap><x>10</x></gap></member>
      </group>
      <group name="labels">
        <sprite><text><content>Level</content><size>10</size></text></sprite>
        <member name="label"><position><x>0</x></position><velocity><y>1</y></velocity></member>
        <member><sprite><text><number>level</number></text></sprite><x>40</x></member>
      </group>
    </group>
    <group name="cranes">
      <sprite><puppet><joint><name>boom</name></joint></puppet><scale>2</scale></sprite>
      <position><x>0</x><y>0</y></position><velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <actor name="driver">
        <action name="a">
          <turn joint="boom"><by>1</by></turn><pose joint="boom"><angles>0</angles><frames>2</frames></pose><wait>1</wait>
          <reach joint="boom"><target>1 2</target></reach><learn joint="boom"><target>2 1</target></learn>
          <learn joint="boom" clip="sweep"><key at="0">2 1</key></learn><play clip="sweep"><speed>2</speed></play><stop clip="sweep"/>
        </action>
        <action name="b"><perform action="a"/></action>
        <repeat action="b"/>
      </actor>
      <map><row>C.</row><row> c</row><gap><x>9</x><y>9</y></gap></map>
      <member symbol="C" name="crane"/>
      <member symbol="c"><sprite><scale>1</scale></sprite></member>
    </group>
  </objects>
  <states>
    <keys name="flying"><input button="a left"><trigger object="ship" action="go"/><play sound="beep"/></input></keys>
    <state name="playing">
      <shows><show object="ship"/><show object="things"/></shows>
      <camera object="ship"/>
      <inputs keys="flying"><input button="space"><push state="paused"/></input></inputs>
      <conditions>
        <condition class="brick"><remaining>0</remaining><inc variable="level">1</inc><reset object="wall"/></condition>
        <condition object="ship" variable="fuel"><atmost>0</atmost><set variable="ship.fuel">5</set></condition>
        <condition variable="level"><atleast>3</atleast><reset/></condition>
      </conditions>
      <timers><timer><every>2</every><reveal object="shots"/>
        <tell to="crane.boom" message="reach"><target><x>1</x><y>2</y></target></tell>
      </timer></timers>
    </state>
    <state name="paused"><shows/><inputs><input button="space"><pop/></input></inputs></state>
  </states>
</game>
