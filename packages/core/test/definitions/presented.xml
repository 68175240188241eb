<tagcade>
  <window name="Presented" width="320" height="240" area="900, 600" background="#10203080"/>
  <palette>r #e43b44 k #18142580</palette>
  <sheet name="strip" cell="2, 2" scale="2">r.k*rr .rk*kk</sheet>
  <variables page="0"/>
  <list name="lines"><item>Hello there, 世界.</item><item>Two\nlines</item></list>
  <sound name="theme"><tune>C4 -</tune><tune wave="triangle">C3:2</tune></sound>
  <state name="on" music="theme">
    <camera object="hero" slack="40, 20" lag="0.1" offset="noise(time * 60), 0"/>
    <object name="hero" position="400, 300" velocity="3, 1">
      <image name="idle" sheet="strip" frame="page"/>
      <image name="swing" sheet="strip" frames="1 2" interval="0.02" then="idle"/>
      <image name="walk" sheet="strip" frames="0-2" scale="2" if="self.vx gt 3"/>
      <hitbox size="3, 3" offset="1, 0"/>
      <draw opacity="0.5" mirror="page" zoom="2" angle="time" pivot="0, 0" offset="1, page" tint="red" glow="0.5" depth="self.y"/>
      <input button="space"><become sprite="swing"/><play sound="theme" pitch="page + 2"/></input>
    </object>
    <object name="sky" position="0, 0">
      <bitmap scale="40">rk *.</bitmap>
      <hitbox radius="4"/>
      <draw parallax="0.5" tile="horizontal"/>
    </object>
    <object name="talk" cx="160" y="10" fixed="true">
      <text content="{lines[page]} {camera.x}" size="12" columns="8" align="center" letters="time * 60" font="pixel"/>
    </object>
    <input button="z"><inc page="1"/><push state="paused"/></input>
  </state>
  <state name="paused" over="on"/>
</tagcade>
