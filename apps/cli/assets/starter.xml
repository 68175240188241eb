<?xml version="1.0" encoding="UTF-8"?>
<!--
  Catch the stars and dodge the rocks. Play this file with the watch option, change a number, and save.
  The schema named below gives your editor completion, and help on each tag.
-->
<tagcade xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="tagcade-short.xsd">
  <window name="Starfall" width="640" height="384" background="#101430"/>

  <!-- Any number below may be an expression that reads these. Speeds are pixels a frame. -->
  <variables speed="7" goal="20" score="0" lives="3"/>

  <sound name="ding" wave="triangle"><note pitch="E5">0.05</note><note pitch="B5">0.1</note></sound>
  <sound name="crash" wave="noise"><note pitch="1200" to="100">0.4</note></sound>

  <keys name="start">
    <input button="space"><reset/><push state="playing"/></input>
  </keys>

  <!-- Each state is a screen. The game starts in the first, and only what a state shows is drawn and moved. -->
  <state name="title" keys="start">
    <!-- x and y place a top left corner, cx and cy a middle. y grows downward. -->
    <object name="logo" cx="320" y="96"><text content="STARFALL" size="72" color="#ffd84d"/></object>
    <object name="help" cx="320" y="208"><text content="Left and right: catch stars, dodge rocks" size="24"/></object>
    <object name="prompt" cx="320" y="256"><text content="Press space" size="24"/></object>
  </state>

  <state name="playing">
    <object name="ship" cx="320" y="window.height - 48">
      <bitmap scale="8" color="#5ee6d0">
        *...*...*
        **.***.**
        *********
        .**...**.
      </bitmap>
      <input button="left a"><move direction="left">speed</move></input>
      <input button="right d"><move direction="right">speed</move></input>
      <collision edge="horizontal"><stick/></collision>
      <collision object="stars"><inc score="1"/><play sound="ding"/></collision>
      <collision object="rocks"><dec lives="1"/><play sound="crash"/></collision>
    </object>

    <!--
      A group says once what its members share. These wait hidden above the window until a timer reveals one.
      A reset hides it again, and picks a new random place and speed.
    -->
    <group name="falling" x="random(8, window.width - 48)" y="-40" vy="random(2, 4)" hidden="true">
      <collision edge="bottom"><reset object="self"/></collision>
      <collision object="ship"><reset object="self"/></collision>
      <!-- An inner group adds what differs. -->
      <group name="stars" count="8"><bitmap scale="8" color="#ffd84d">.*. *** .*.</bitmap></group>
      <group name="rocks" count="12"><circle radius="18" color="#e5566d"/></group>
    </group>

    <!-- Later objects are drawn on top. Braces in a text show a live value. -->
    <object name="hud" cx="320" y="16"><text content="STARS {score} OF {goal}    LIVES {lives}" size="24"/></object>

    <timer every="0.8"><reveal object="stars"/></timer>
    <!-- Rocks come faster as the score grows. -->
    <timer every="1.2 - 0.9 * score / goal"><reveal object="rocks"/></timer>

    <condition variable="score" atleast="goal"><push state="won"/></condition>
    <condition variable="lives" atmost="0"><push state="lost"/></condition>
  </state>

  <!-- A state may also show objects that stand in another. -->
  <state name="won" shows="hud prompt" keys="start">
    <object name="winner" cx="320" y="96"><text content="YOU WIN" size="72" color="#ffd84d"/></object>
  </state>

  <state name="lost" shows="hud prompt" keys="start">
    <object name="loser" cx="320" y="96"><text content="GAME OVER" size="72" color="#e5566d"/></object>
  </state>
</tagcade>
