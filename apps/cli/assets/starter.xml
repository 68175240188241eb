<?xml version="1.0" encoding="UTF-8"?>
<!--
  Catch the stars and dodge the rocks. Play this file with the watch option, change a number, and save.
  The schema named below gives your editor completion, and help on each tag.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="tagcade.xsd">
  <window name="Starfall">
    <width>640</width>
    <height>384</height>
    <background>#101430</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <!-- Any number below may be an expression that reads these. Speeds are pixels a frame. -->
  <variables>
    <variable name="speed">7</variable>
    <variable name="goal">20</variable>
  </variables>

  <sounds>
    <sound name="ding" wave="triangle"><note pitch="E5">0.05</note><note pitch="B5">0.1</note></sound>
    <sound name="crash" wave="noise"><note pitch="1200" to="100">0.4</note></sound>
  </sounds>

  <!-- Later objects are drawn on top. A position is a top left corner, and y grows downward. -->
  <objects>
    <object name="ship">
      <sprite>
        <bitmap>
          <row>*...*...*</row>
          <row>**.***.**</row>
          <row>*********</row>
          <row>.**...**.</row>
          <scale>8</scale>
          <color>#5ee6d0</color>
        </bitmap>
      </sprite>
      <position><x>(window.width - self.width) / 2</x><y>window.height - 48</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick/></collision>
        <collision class="star"><inc variable="ship.score"/><play sound="ding"/></collision>
        <collision class="rock"><dec variable="ship.lives"/><play sound="crash"/></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">speed</move></action>
        <action name="right"><move direction="right">speed</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="lives">3</variable>
      </variables>
    </object>

    <!--
      A group says once what its members share. These wait hidden above the window until a timer reveals one.
      A reset hides it again, and picks a new random place and speed.
    -->
    <group name="falling">
      <position><x><random min="8" max="window.width - 48"/></x><y>-40</y></position>
      <velocity><x>0</x><y><random min="2" max="4"/></y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><reset object="self"/></collision>
        <collision object="ship"><reset object="self"/></collision>
      </collisions>
      <!-- An inner group adds what differs. -->
      <group name="stars" class="star">
        <sprite>
          <bitmap><row>.*.</row><row>***</row><row>.*.</row><scale>8</scale><color>#ffd84d</color></bitmap>
        </sprite>
        <member><count>8</count></member>
      </group>
      <group name="rocks" class="rock">
        <sprite><circle><radius>18</radius><color>#e5566d</color></circle></sprite>
        <member><count>12</count></member>
      </group>
    </group>

    <!-- All the text: centred and white, unless a member says otherwise. -->
    <group name="words">
      <sprite><text><size>24</size></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>208</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <group name="banners">
        <sprite><text><size>72</size><color>#ffd84d</color></text></sprite>
        <position><y>96</y></position>
        <member name="title"><sprite><text><content>STARFALL</content></text></sprite></member>
        <member name="winner"><sprite><text><content>YOU WIN</content></text></sprite></member>
        <member name="loser"><sprite><text><content>GAME OVER</content></text></sprite></member>
      </group>
      <group name="hud">
        <position><y>16</y></position>
        <member><sprite><text><content>STARS</content></text></sprite><x>16</x></member>
        <member><sprite><text><number>ship.score</number></text></sprite><x>88</x></member>
        <member><sprite><text><content>LIVES</content></text></sprite><x>536</x></member>
        <member><sprite><text><number>ship.lives</number></text></sprite><x>608</x></member>
      </group>
      <member name="help"><sprite><text><content>Left and right: catch stars, dodge rocks</content></text></sprite></member>
      <member name="prompt"><sprite><text><content>Press space</content></text></sprite><y>256</y></member>
    </group>
  </objects>

  <!-- Each state is a screen. The game starts in the first, and only what a state shows is drawn and moved. -->
  <states>
    <keys name="start">
      <input button="space"><reset/><push state="playing"/></input>
    </keys>

    <state name="title">
      <shows><show object="title"/><show object="help"/><show object="prompt"/><show object="ship"/></shows>
      <inputs keys="start"/>
    </state>

    <state name="playing">
      <shows><show object="ship"/><show object="falling"/><show object="hud"/></shows>
      <inputs>
        <input button="left a"><trigger object="ship" action="left"/></input>
        <input button="right d"><trigger object="ship" action="right"/></input>
      </inputs>
      <conditions>
        <condition object="ship" variable="score"><atleast>goal</atleast><push state="won"/></condition>
        <condition object="ship" variable="lives"><atmost>0</atmost><push state="lost"/></condition>
      </conditions>
      <timers>
        <timer><every>0.8</every><reveal object="stars"/></timer>
        <!-- Rocks come faster as the score grows. -->
        <timer><every>1.2 - 0.9 * ship.score / goal</every><reveal object="rocks"/></timer>
      </timers>
    </state>

    <state name="won">
      <shows><show object="winner"/><show object="prompt"/><show object="hud"/></shows>
      <inputs keys="start"/>
    </state>

    <state name="lost">
      <shows><show object="loser"/><show object="prompt"/><show object="hud"/></shows>
      <inputs keys="start"/>
    </state>
  </states>
</game>
