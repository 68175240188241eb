<tagcade>
  <window name="Short" width="320" height="240"/>
  <variables score="0" best="random(1, 9) * 2"/>
  <object name="hud" cx="160" y="4"><text content="SCORE {score:3}\nBEST {best:.1}" size="12"/></object>
  <object name="ship" x="hud.width" cy="120">
    <rectangle width="20" height="8"/>
    <input button="left space"><move direction="left">2</move><set score="best" best="score + self.cx"/></input>
  </object>
</tagcade>
