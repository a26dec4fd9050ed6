## A leckék játéka fölött áll.

game-heading = { $name } játszani hív
game-rule-board = Vigyél el egy mezőt, és számold meg a magjait! Ki ér előbb a zászlóhoz?
game-rule-sowing = Vess a saját sorodból! Tiéd minden csillag, amelyikre mag hullik.
game-rule-compare = Vigyél el egy mezőt! Több maggal messzebb jutsz. Irány a zászló!
game-rule-landing = Érkezzen az utolsó magod a csillagra! Előbb számold meg az ugrásokat!
game-rule-capture = Az utolsó magoddal legyen kettő vagy három a túloldalon! Irány a zászló!
game-rule-chains = Keress láncot, és add össze! Egy hosszú lánccal hamar a zászlóhoz érsz.
game-rule-score = Számolj tovább a pontszámodtól! Kinek lesz előbb két tízese?
game-rule-race = Fejezd be a játékot! Mennyi hiányzik még? A győzelemhez 25 mag kell.
game-rule-groups = Válassz egy mezőt! A sorából minden ugyanakkora mező a tiéd lesz.
game-rule-laps = Érkezzen az utolsó magod a csillagra! Egy kör 11 mag: csak a maradékot számold le.
game-rule-patterns = Érkezzen az utolsó magod a csillagra! Ne feledd: 3, 14 és 25 mag ugyanoda érkezik.
game-rule-think-ahead = Számolj a kockázattal is! { $name } szinte mindent észrevesz.
