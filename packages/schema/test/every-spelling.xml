<?xml version="1.0" encoding="UTF-8"?>
<tagcade touches="velocity" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:noNamespaceSchemaLocation="../tagcade-short.xsd">
  <window name="Every spelling" width="320" height="240" background="darkblue" area="640, 480" font="pixel"/>
  <variables level="1" lives="3"><variable name="type">0</variable></variables>
  <variable name="bonus">5</variable>
  <sound name="beep" volume="0.5"><note pitch="A4">0.1</note></sound>
  <object name="ship" class="player" cx="160" y="random(200, 220)" vx="0" facing="up" enabled="true">
    <collision edge="horizontal" faster="1"><stick/></collision>
    <line name="whole" from="0, 9" to="max(5, 1), 0" color="red"/>
    <line name="whole" from="5, 0"><to>9, 9</to></line>
    <circle name="hurt" radius="5" color="color.gray"/>
    <type>pixel</type>
    <input button="left a"><move direction="left">4</move></input>
    <inputs><input button="up"><jump direction="up" distance="20"/></input></inputs>
    <action name="mend"><become sprite="whole"/><play sound="beep"/></action>
    <collision object="coins"><inc level="1" self.fuel="bonus"/><set self.vx="0" self.vy="-6"/></collision>
    <timer every="0.5"><if value="level" atleast="2"><else><dec lives="1"/></else><reverse/></if></timer>
    <variables fuel="100"/>
  </object>
  <group name="level" position="20, 30">
    <map gap="10, 10">
      #.o
      K*#
    </map>
    <rectangle width="10" height="10"/>
    <variables health="1"/>
    <group name="walls" symbol="#"/>
    <group name="coins" symbol="o *" count="4"><bitmap scale="2" flip="vertical">.*. ***</bitmap></group>
    <member x="5" vy="1" count="2" gap="10, 0"><variables health="4"/></member>
    <object name="king" symbol="K"><variables rage="2"/></object>
  </group>
  <object name="crane" scale="2">
    <puppet name="arm"><joint name="boom"><gib><output position="5 0"/></gib></joint>
      <clip name="sway" end="loop"><track joint="boom" ease="smooth"><key at="0">0</key><key at="1">0 0 9</key></track></clip>
    </puppet>
    <actor><action name="a"><pose joint="boom" angles="5" frames="2"/><wait>1</wait></action><repeat action="a"/>
      <action name="b">
        <learn joint="boom" clip="sweep"><key at="0">3 4</key><key at="1">4 3</key></learn>
        <play clip="sweep" end="hold" frames="2" speed="2"/>
        <stop clip="sway" frames="2"/>
      </action>
    </actor>
  </object>
  <kept best="0"/>
  <list name="steps">0, 1, max(0, level), -1</list>
  <list name="history" size="50"/>
  <routine name="score" takes="points"><inc bonus="points"/><set variable="history[level]">points</set></routine>
  <group name="sparks" count="3" hidden="true">
    <circle radius="1"/>
    <input button="rightclick" if="down(up)"><die/></input>
    <when test="self.age > 1"><tween seconds="1" ease="out" self.x="0"/></when>
    <sequence><repeat><wait until="time > 1"/><if test="level lt 2"><wait seconds="1"/></if></repeat></sequence>
  </group>
  <group name="room" symbol="#"><circle radius="1"/><map gap="2, 2">##</map><map>#.</map></group>
  <group name="field">
    <map path="field.tmj"/>
    <group name="gems" kind="gem" layer="Things"/>
    <group name="props"><member layer="Things"/></group>
    <object name="gate" kind="gate"><image sheet="blink" tag="on"/></object>
  </group>
  <group name="backdrop"><map><path>field.tmj</path></map></group>
  <sheet name="blink" path="blink.aseprite"/>
  <palette>r #e43b44  k #18142580</palette>
  <sheet name="dot" path="dot.png"/>
  <sheet name="heart" cell="1, 1" margin="0" spacing="0" scale="2"><palette>w white</palette>rw k*</sheet>
  <list name="lines"><item>Hello.\nAgain.</item></list>
  <sound name="theme" tempo="140"><tune wave="square" volume="0.2">C5 E5:2 -:0.5</tune><tune>C3</tune></sound>
  <sound name="boom" path="boom.wav"/>
  <object name="hero">
    <image name="idle" sheet="dot" scale="2"/>
    <image name="swing" sheet="heart" frames="0 1-3" interval="0.05" then="idle" frame="level"/>
    <bitmap name="hurt" if="lives lt 2">rw <palette>w #ffffff80</palette> k*</bitmap>
    <text name="say" content="{lines[0]}" size="12" columns="9" align="center" letters="time" font="plain"/>
    <hitbox size="2, 2" offset="1, 1"/>
    <draw opacity="0.5" mirror="1" zoom="2" angle="time" pivot="0, 0" offset="camera.x, 0" tint="red" glow="1" depth="1"
      parallax="0.5, 1" tile="all"/>
    <timer every="1"><play sound="boom" pitch="2"/></timer>
  </object>
  <keys name="flying"><input button="m"><trigger object="ship" action="mend"/></input></keys>
  <state name="playing" shows="ship level" keys="flying">
    <object name="hud" fixed="true"><text content="Level {level}" size="10"/></object>
    <show object="crane"/>
    <input button="space"><push state="paused"/></input>
    <condition variable="lives" atmost="0"><reset/></condition>
    <timer after="9"><tell to="crane.boom" message="reach" target="1, 2"/></timer>
    <timer after="8">
      <tell to="crane" message="play" clip="sway" end="hold" frames="3" speed="2"/>
      <tell to="crane" message="stop" clip="sweep" frames="3"/>
    </timer>
  </state>
  <state name="paused"><shows>hud ship</shows><input button="space"><pop/></input></state>
  <state name="over" over="playing">
    <show object="room" still="true"/>
    <timer every="1" if="count(sparks) lt 3">
      <let near="distance(ship, king)"/>
      <each of="coins" as="coin" where="coin.y > near" by="coin.x" limit="2"><move object="coin" direction="up">1</move></each>
      <repeat times="2" as="i"><spawn object="sparks" x="i"><call routine="score" points="it.x"/></spawn></repeat>
      <load object="room" if="room.map == 1">2</load>
    </timer>
    <input button="r"><restart state="paused"/></input>
    <input button="g"><go state="playing"/></input>
  </state>
  <state name="walking" shows="hero" music="theme"><camera object="hero" slack="8, 4" lag="0.2" offset="0, 1"/></state>
  <state name="rooms" shows="hero field backdrop"><camera position="hero.x, 0"/></state>
</tagcade>
