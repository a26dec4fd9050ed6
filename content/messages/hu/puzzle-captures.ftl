## Elnyerést kérő fejtörők.

puzzle-ask-capture = Melyik mezőből tudsz magokat elnyerni?
puzzle-ask-biggest = Melyik mezőből nyered a legtöbb magot?
puzzle-ask-chain = Nyerj el egy lépéssel legalább két mezőt!
puzzle-ask-grand-slam = Nyerj el magokat, de ne az összeset!
puzzle-ask-lap = Vesd körbe a táblát, és nyerj el magokat!
puzzle-think-capture = Melyik túloldali mezőben lenne 2 vagy 3 mag, ha kapna még egyet?
puzzle-think-biggest = Több lépéssel is nyerhetsz magokat. Melyikkel mennyit?
puzzle-think-chain = Hol lehet 2 vagy 3 mag egymás melletti mezőkben?
puzzle-think-grand-slam = Ha mindent elvinnél, semmit sem kapsz. Melyik lépés hagy magot a túloldalon?
puzzle-think-lap = Egy körhöz 11 mag kell. Mennyi marad utána?
puzzle-right-capture = Igen! { $captured } mag lett { puzzle-solution.house }ben, ezért elnyered őket.
puzzle-right-chain = Igen! A nyereményed { $sum } = { $captured } mag.
puzzle-miss-own-side = Az utolsó mag a te oldaladra érkezett. Elnyerni csak a túloldalon lehet.
puzzle-miss-too-few = Csak { $seeds } mag lett { puzzle-solution.house }ben. Az elnyeréshez 2 vagy 3 kell.
puzzle-miss-too-many = { $seeds } mag lett { puzzle-solution.house }ben. Az elnyeréshez 2 vagy 3 kell.
puzzle-miss-grand-slam = Ez az ellenfél összes magját elvinné. Tarolással semmit sem nyersz.
puzzle-short-biggest = Így { $captured } magot nyersz el. Másik lépéssel többet is lehet.
puzzle-short-chain = Így csak egy mezőt nyersz el. A lánchoz legalább kettő kell.
puzzle-short-lap = Így is nyersz magokat, de a vetés nem ér körbe.
