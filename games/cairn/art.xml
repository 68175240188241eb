<!-- Cairn's pictures: carved stones on a moor at sunset. -->
<part>
  <palette>
    k #140d20  n #221833  N #3b2b52  w #fff6e8  y #f5d061  o #f09a52  e #b9a3c4  E #86709c
    d #5a4673  g #86cf6b  G #3f8a55  m #8a4670  M #6e3a68  h #4a2c58  H #5c3560  f #2a1c3d
    p #e8907a  P #b8607a  u #ffd9a0  v #1b1329  s #ffb878
  </palette>
  <sheet name="sky" scale="24">
    <palette>
      A #150f2e  B #1d143a  C #251845  D #2d1d51  E #38225c  F #4b2962  G #5e3068  H #71376f
      I #88416f  J #a3506a  K #be5e65  L #d96c5f  M #e68062  N #ee9566  O #f7ab6b  P #ffc070
    </palette>
    AAAAAAAAA
    BBBBBBBBB
    CCCCCCCCC
    DDDDDDDDD
    EEEEEEEEE
    FFFFFFFFF
    GGGGGGGGG
    HHHHHHHHH
    IIIIIIIII
    JJJJJJJJJ
    KKKKKKKKK
    LLLLLLLLL
    MMMMMMMMM
    NNNNNNNNN
    OOOOOOOOO
    PPPPPPPPP
  </sheet>
  <sheet name="sun" scale="4">
    ...........wwwwwwww...........
    ........wwwwwwwwwwwwww........
    .......wwwwwwwwwwwwwwww.......
    .....wwwwwwwwwwwwwwwwwwww.....
    ....wwwwwwwwwwwwwwwwwwwwww....
    ...wwwwwwwwwwwwwwwwwwwwwwww...
    ...uwuwuwuwuwuwuwuwuwuwuwuw...
    ..uwuwuwuwuwuwuwuwuwuwuwuwuw..
    .uuuuuuuuuuuuuuuuuuuuuuuuuuuu.
    .uuuuuuuuuuuuuuuuuuuuuuuuuuuu.
    .uuuuuuuuuuuuuuuuuuuuuuuuuuuu.
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    ..............................
    uuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
    .usususususususususususususus.
    .susususususususususususususu.
    ..............................
    ..ssssssssssssssssssssssssss..
    ...ssssssssssssssssssssssss...
    ..............................
    ..............................
    .....ssssssssssssssssssss.....
    .......ssssssssssssssss.......
    ........ssssssssssssss........
    ...........ssssssss...........
  </sheet>
  <sheet name="clouds" scale="4">
    ................................................................................................................
    ................................................................................................................
    ..........PPPPPPPPPPPPP.........................................................................................
    ...PPPPPPPPPPPPPPPPPPPPPPPPPPP..................................................................................
    ..PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP..............................................................................
    ...pppppppppppppppppppppppppppPPPPPPPPPPPPP.....................................................................
    .........PpppppppppppppPPPPPPPPPPPPPPPPPPPPP....................................................................
    ..........ppppppppppppppppppppppppppppppppp.....................................................................
    ...................ppppppppppppppp..............................................................................
    ..............................................................................PPPPPPPPP.........................
    .........................................................................PPPPPPPPPPPPPPPPPPP....................
    ...................................................................PPPPPPPPPPPPPPPPPPPPPPPPPP...................
    ............................................................PPPPPPPPPPPPPPPPPPPPPPPPPppppppp....................
    ...........................................................PPPPPPPPPPPPPPPPPPPPPPPPPPPp.........................
    ............................................................ppppppppppppppppppppppppp...........................
    ...................................................................ppppppppppp..................................
  </sheet>
  <sheet name="peaks" scale="4">
    ................................................................................................................
    ...................mmM..........................................................................................
    .................mmmmMMM........................................................................................
    ................mmmmmmMMM.............................................................M.........................
    ..............mmmmmmmMMMMMM...........................................................mM........................
    ............mmmmmmmmMMMMMMMMM......................................................mmmMMMM......................
    ...........mmmmmmmMMMMMMMMMMMM...................................................mmmmMMMMM.M....................
    .........mmmmmmmmmMMMMMMMMMMMMMM.................................................mmmmMMMMMMMM...................
    .......mmmmmmmmmmmMMMMMMMMMMMMMMMM............................................mmmmmmmMMMMMMMMMM.................
    ......mmmmmmmmmmmmmmmMMMMMMMMMMMMMM.......................M.................mmmmmmmmmmmMMMMMMMM.M...............
    ....mmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMM....................mmM................mmmmmmmmmmmmMMMMMMMMMM..............
    ..mmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMM.................mmmM.M...........mmmmmmmmmmmmmmmmmMMMMMMMMMM............
    .mmmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMM.............mmmmmmmMMMM.......mmmmmmmmmmmmmmmmmmmMMMMMMMMMM.M..........
    mmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMM..........mmmmmmmMMMMMM......mmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMM........m
    mmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMM.......mmmmmmmMMMMMMM.M.mmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMM....m.m
    mmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM...mmmmmmmmMMMMMMMMMMMMMmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMM.Mmmmmm
    mmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmmmmmmmmmMMMMMMMMMMMMMMmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMmmmm
    mmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmmmmmmmmMMMMMMMMMMMMMmMmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMmm
    mmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmmmmmmmmmMMMMMMMMMMMMMMMmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMmM
    mmmmmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMmmmmmmmmmMMMMMMMMMMMMMMmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMmmmmmmmmmMMMMMMMMMMMMmMmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMmmmmmmmmMMMMMMMMMMMMMMMMmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmmmMMMMMMMMMMMMMMMMMMMMmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmMmMMMMMMMMMMMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmmmMMMMMMMMMMMMMMMMMMM
    mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMmMmmmmmMMMMMMMMMMMMMMM
  </sheet>
  <sheet name="moor" scale="4">
    ................................................................................................................
    ................................................................................................................
    ................................................................................................................
    ................................................................................................................
    ................................................................................................................
    ................................................................................................................
    ................................................................................................................
    .......fffffffffffH.............................................................................................
    .......ffffffffffffhhhhhhhhhhhhh.........................................hhhhhhhhhhhhhhh........................
    ........ffH...hffHhhhhhhhhhhhfHhhhhh..................................hhhhhhhhhhhhhhhhhhhhhh....................
    ........ffHhhhhffHhhhhhhhhhhfffHhhhhhhh............................hhhhhhhhhhhhhhhhhhhhhhhhhhhh.................
    ........ffHhhhhffHhhhhhhhhhhhffhhhhhhhhhhh......................hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh..............
    ....hhhhffHhhhhffHhhhhhhhhhfffffHhhhhhhhhhhhhf..............hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhf..........
    hhhhhhhhffHhhhhffHhhhhhhhhhhffffhhhhhhfhhhhhhfhhhhhhfhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhfhhhhhhfhhhhhhfhhh
    hhhhhhhfffHhhhhfffHhhhhhhhfffffffHhhhhfhhhHHHHHHHHHhfhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhfhhhhhhfhhhHHHHHHHHHhfhhh
    hhhhhhhfffHhhhhfffHhhhhhfhffffffffhhhhHHHHfffffffffHHHhhhhhhhhhhhhhhhhhhhhhhhhhhfhhhhhhfhhhhhhHHHHfffffffffHHHhh
    HhhfhhhfffHhhhhfffHhhhhhfhhffffffHHHHHffffffffffffffffHHHhhfhhhhhhhhhhhhhfhhhhhhfhhhHHHHHHHHHHffffffffffffffffHH
    fHHfhhhfffHhhhhfffHHHHHHHHfffffffffffffffffffffffffffffffHHfhhhhhhfhhhhhhfhHHHHHHHHHffffffffffffffffffffffffffff
    fffHHHhfffHhhhHfffHffffffffffffffffffffffffffffffffffffffffHHHhhhhfhhhHHHHHfffffffffffffffffffffffffffffffffffff
    ffffffHHHHHHHHffffffffffffffffffffffffffffffffffffffffffffffffHHHHHHHHffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
  </sheet>
  <palette>
    A #b4f4f0  B #4fc8d4  C #2a7f9e  1 #fff2b0  2 #f0c84e  3 #b8823a  I #e2c0ff  J #ac78e0
    K #6a44a8  L #d0f59a  O #7cc45e  Q #3f8550  R #ffb0a8  S #e8586a  T #9c3058  U #b0ccff
    V #5c88e8  W #3848a8  X #ffd498  Y #f0904a  Z #b0523a
  </palette>
  <!-- An empty cell, and then a stone of each piece. -->
  <sheet name="stones" cell="8, 8" spacing="1" scale="2">
    ..........AAAAAA...111111...IIIIII...LLLLLL...RRRRRR...UUUUUU...XXXXXX.
    .........AABBBBBC.11222223.IIJJJJJK.LLOOOOOQ.RRSSSSST.UUVVVVVW.XXYYYYYZ
    .........ABBBBBBC.12233223.IJKKKKJK.LOOOQQOQ.RSTSSTST.UVVVWVVW.XYZYYYYZ
    ...N.....ABCCCCBC.12322323.IJIKKIJK.LOOQLLOQ.RSRTTRST.UVVVWVVW.XYZYYYYZ
    .........ABAAAABC.12322323.IJJKKJJK.LOQLOOOQ.RSTRRTST.UVWWWVVW.XYZZZYYZ
    .........ABBBBBBC.12233223.IJJIIJJK.LOLOOOOQ.RSRSSRST.UVUUUVVW.XYXXXYYZ
    .........ABBBBBCC.12222233.IJJJJJKK.LOOOOOQQ.RSSSSSTT.UVVVVVWW.XYYYYYZZ
    ..........CCCCCC...333333...KKKKKK...QQQQQQ...TTTTTT...WWWWWW...ZZZZZZ.
  </sheet>
  <sheet name="ghost" scale="2">
    eee..eee
    e......e
    e......e
    ........
    ........
    e......e
    e......e
    eee..eee
  </sheet>
  <!-- Bare, and twice with moss. -->
  <sheet name="wall" cell="8, 12" spacing="1" scale="2">
    keeeeEdk.keggggdk.keeeeEdk
    kEEEEEdk.kgGgGGgk.kEEEEEdk
    kEEEEEdk.kEGEGEGk.kEEEEEdk
    kEEEEddk.kEEEGddk.kEEEEddk
    kddddddk.kddddddk.kddddddk
    kkkkkkkk.kkkkkkkk.kkkkkkkk
    kEdkeeee.kEdkeeee.kEdkggee
    kEdkEEdE.kEdkEEdE.kEdgGGgE
    kEdkEEEE.kEdkEEEE.kEdkGEEE
    kEdkEEEE.kEdkEEEE.kEdkEEEE
    kddkdddd.kddkdddd.kddkdddd
    kkkkkkkk.kkkkkkkk.kkkkkkkk
  </sheet>
  <sheet name="bird" cell="7, 4" spacing="1" scale="2">
    k.....k................
    .kk.kk...kk.kk.....k...
    ...k....k..k..k..kk.kk.
    ................k.....k
  </sheet>
  <!-- A twinkle, and a chip of stone. -->
  <sheet name="spark" cell="5, 5" spacing="1" scale="2">
    ..u................ee..............
    ..w.....u.........eeeE...ee........
    uwwwu..uwu....w...eEEd...Ed.....E..
    ..w.....u..........dd..............
    ..u................................
  </sheet>
  <sheet name="panel" scale="4">
    ..kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk..
    .keeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeek.
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kenennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnenek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnek
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    kEnennnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnenEk
    kEnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnEk
    .kEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEk.
    ..kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk..
  </sheet>
  <!-- A frame for each letter. -->
  <sheet name="logo" cell="14, 18" spacing="1" scale="4">
    ....kkkkkk.........kkkkkk......kkkkkkkkkkkk....kkkkkkkk......kkkk....kkkk.
    ..kkgggggwkk.....kkgggggwkk...kggggggggwwwwk..kgggggggwkk...kggggk..kwwwwk
    .kGGwGGwGwwwk...kGGwGGwGwwwk..kwGGwGGwGwwwwk.kwGGwGGwGwwwk..kwGGwk..kwwwwk
    .kGwwGddGwwwwk..kGwwGddGwwwk..kdddwGwwGwdddk.kwGwwGddGwwwk..kwGwwGk.kwwwwk
    kwwuwdddddwuwk.kwwuwdddduwuwk.kdddduwuwddddk.kuwuwdddduwuwk.kuwuwuwkkuwuwk
    kuuuudkkdddddk.kuuuudkkduuuuk..kkkduuuudkkk..kuuuudkkduuuuk.kuuuuuukkuuuuk
    kuuuuk..kkdddk.kuuuuwkkwuuuuk.....kuuuuk.....kuuuuwkkwuuudk.kuuuuuuwkuuuuk
    kueuek....kkk..kueueuwweuedek.....kueuek.....kueueuwweueddk.kueueueuwuedek
    keeeek.........keeeeeeeedeeek.....keeeek.....keeeeeeeededk..keeeeeeeedeeek
    keeeek.........keeeeeddeeeeek.....keeeek.....keeeeddeeeedk..keeeedeeeeeeek
    keeeek....kkk..keeeeddddeeeek.....keeeek.....keeeedddeeewk..keeeeddeeeeeek
    keedek..kkwwwk.keededkkdeeeek.....keeeek.....keedekkdeeeek..keedekdeeeeeek
    kdeEewkkwweEek.kEeEek..kEeEek..kkkwEeEewkkk..kEeEek.kdEeEwk.kEeEekkdeEeEek
    kdEEEEwwEEEEdk.kEEEEk..kEEEEk.kwwwEEEEEEwwwk.kEEEEk.kdEEEEk.kEEEEkkddEEEEk
    .kddEEEEEEdddk.kdEEdk..kdEEdk.kEEEEEEEEEEEEk.kdEEdk..kdEEdk.kEEEEk.kdEEEEk
    .kddddddddddk..kddddk..kddddk.kddddddddddddk.kddddk..kddddk.kddddk..kddddk
    ..kkddddddkk....kddk....kddk..kddddddddddddk..kddk....kddk..kddddk..kddddk
    ....kkkkkk.......kk......kk....kkkkkkkkkkkk....kk......kk....kkkk....kkkk.
  </sheet>
</part>
