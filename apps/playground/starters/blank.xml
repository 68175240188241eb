<tagcade>
  <window name="Blank" width="640" height="384" background="#141a2b"/>

  <object name="player" cx="320" cy="192">
    <rectangle width="32" height="32" color="#8fdf6a"/>
    <input button="left"><move direction="left">4</move></input>
    <input button="right"><move direction="right">4</move></input>
    <input button="up"><move direction="up">4</move></input>
    <input button="down"><move direction="down">4</move></input>
    <collision edge="all"><stick/></collision>
  </object>
</tagcade>
