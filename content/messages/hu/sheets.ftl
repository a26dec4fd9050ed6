sheet-check-bar = Tényleges méretben (100%) nyomtassa, ne az oldalhoz igazítva. Ennek a csíknak 100 mm hosszúnak kell lennie.
sheet-key-cut = Vágás
sheet-key-fold = Hajtás
sheet-key-glue = Ragasztás

board-sheet-title = Aweletábla { $house } mm-es mezőkkel{ $sheets ->
        [one] .
       *[other] , { $sheet }. lap (összesen { $sheets }).
    }
board-sheet-glue = Ragassza kartonra, és vágja körbe. Minden mezőbe négy mag kerül. Dél kezd.
board-sheet-join = Egy sorba { $columns } lap kerül. Vágás után úgy ragassza össze őket, hogy a háromszögekből rombusz legyen. Végül ragassza a táblát kartonra, és vágja körbe.
board-sheet-side = { $side ->
       *[south] Dél oldala
        [north] Észak oldala
    }
board-sheet-store = { $side ->
       *[south] Dél nyerőmezője
        [north] Észak nyerőmezője
    }
board-sheet-sow = A vetés iránya

kit-title = Tábla tojástartóból
kit-twelve = Egy 12 darabos tojástartó
kit-twelve-1 = Keress egy tiszta, száraz dobozt, amelyben két sorban hat-hat mélyedés van!
kit-twelve-2 = Vágd le a fedelét, és ha van, az elülső fülét is!
kit-twelve-3 = Minden mélyedés egy mező. Folytasd a következő lapon!
kit-six = Két 6 darabos tojástartó
kit-six-1 = Vágd le mindkettő fedelét!
kit-six-2 = Told össze a két dobozt a rövid oldaluknál!
kit-six-3 = Fogd össze őket ragasztószalaggal, vagy ragaszd őket kartonra!
kit-ten = Két 10 darabos tojástartó
kit-ten-1 = Egy dobozban kevés a mélyedés, ezért két doboz kell. Vágd le a fedelüket!
kit-ten-2 = Mindkettőből vágj le annyit, hogy két sorban három-három mélyedés maradjon!
kit-ten-3 = Ragaszd össze a két darabot a rövid oldaluknál!
kit-thirty = Egy 30 darabos tálcából két tábla lesz
kit-thirty-1 = Fordítsd úgy, hogy öt sorban hat-hat mélyedés legyen!
kit-thirty-2 = Vágd ki a középső sort!
kit-thirty-3 = Kész a két tábla. A következő két lapból kettő-kettő kell.
kit-finish-title = Fejezd be a táblát!
kit-finish-1 = Vágd ki a korongokat! Tegyél egyet-egyet a mélyedésekbe úgy, ahogy a képen látod!
kit-finish-2 = Vágd ki a nyilakat! Mindkét játékos elé kerüljön egy, és az ő jobb keze felé mutasson!
kit-finish-3 = Hajtogasd meg a következő lapról a két nyerőmezőt! A tiéd a jobb kezednél van.
kit-finish-4 = Tegyél minden mélyedésbe négy magot, és kezdődhet a játék!
kit-discs = Egy-egy korong minden mezőbe
kit-arrows = Egy-egy nyíl a két játékosnak
kit-finish-note = A különálló korongok bármekkora dobozba jók. A vágásnál segítsen egy felnőtt.
kit-tray-title = Hajtogass két nyerőmezőt!
kit-tray-step-1 = Vágj végig minden szaggatott vonalon, a négy bevágás végéig! Hajtsd fel a hosszú oldalakat, a füleket pedig befelé!
kit-tray-step-2 = Hajtsd fel a két végét a füleken kívül!
kit-tray-step-3 = A végeket hajtsd át a füleken, le a doboz belsejébe! Az utolsó csíkot hajtsd vissza, és simítsd az aljára!
kit-tray-note = Ragasztó nem kell; a vastag papír tartósabb.

no-printer-title = Tábla nyomtató nélkül
no-printer-cardboard = Rajzolj körbe egy bögrét!
no-printer-cardboard-how = Lapíts ki egy kartondobozt! Fordíts rá egy bögrét, és rajzold körbe: két sorban hat-hat mező kell! A két végére rajzolj egy-egy nagy nyerőmezőt!
no-printer-chalk = Rajzolj krétával!
no-printer-chalk-how = Rajzolj a padlóra vagy az udvar kövére két sorban hat-hat tenyérnyi kört! A két végére kerüljön egy-egy nyerőmező!
no-printer-ground = Áss a földbe!
no-printer-ground-how = Tiszta homokba vagy kemény földbe vájj két sorban hat-hat öklömnyi gödröt, a két végére pedig egy-egy nagyobbat! Utána moss kezet!
no-printer-seeds = Gyűjts 48 magot!
no-printer-seeds-how = A jó magok tiszták, simák és nagyjából egyformák. Nem gurulnak el, és tíz is elfér belőlük egy mezőben. A színük nem számít.
no-printer-pebbles = Kavics
no-printer-pumpkin-seeds = Tökmag
no-printer-bottle-tops = Kupak
no-printer-shells = Kagyló
no-printer-paper-balls = Papírgalacsin
no-printer-choking = Az apró tárgyak fulladást okozhatnak. Mag soha ne kerüljön szájba, orrba, fülbe. Három év alatti gyerek ne érje el őket; játék után számolják meg mindet.
no-printer-beans = A nyers babot, főleg a vörösbabot tilos megenni: mérgező. Ricinusmagot, vadon termő, élénk színű magot és csávázott vetőmagot soha ne használjanak.
no-printer-boxes = Csak tiszta, száraz tojástartót használjanak; a tojásfoltosat dobják ki. Előbb kérdezze meg, allergiás-e valaki tojásra, diófélékre vagy magvakra.

rule-card-title = Az awele szabályai
rule-card-start = Előkészület
rule-card-start-how = Tegyél minden mezőbe négy magot! A hozzád közelebbi sor a te oldalad, a jobb kéz felőli nyerőmező a tiéd. Felváltva léptek.
rule-card-sow = Vetés
rule-card-sow-how = Vedd fel az összes magot az egyik saját meződből! Ejtsd őket egyesével a következő mezőkbe, a nyilak irányában! Nyerőmezőbe soha nem vetünk.
rule-card-capture = Elnyerés
rule-card-capture-how = Az utolsó magoddal kettő vagy három lett egy túloldali mezőben? Tedd őket a nyerőmeződbe! Haladj visszafelé a túloldalon, amíg kettőt vagy hármat találsz: azokat is elnyered. Itt: { $sentence }.
rule-card-lap = Körbeérés
rule-card-lap-how = Tizenkét vagy több maggal körbeérsz a táblán. Ugord át azt a mezőt, ahonnan a magokat felvetted: az üres marad.
rule-card-grand-slam = Tarolás
rule-card-grand-slam-how = Ha a lépésed a túloldal összes magját elnyerné, megteheted, de semmit sem nyersz vele.
rule-card-feed = Etetés
rule-card-feed-how = Ha a túloldal üres, olyat kell lépned, amellyel oda is jut mag.
rule-card-end = A játék vége
rule-card-end-how = Vége a játéknak, ha valakinek legalább 25 magja van, ha a soron következő nem tud lépni, ha megismétlődik egy állás, vagy ha így egyeztek meg. Ki-ki a saját sorát a nyerőmezőjébe teszi. Akinek több magja van, az nyer; a 24–24 döntetlen.
rule-card-key = A csillag a kiinduló mezőt, a vastag keret az elnyert mezőt jelöli. A fehér magot most vetettük el.

score-track-title = Pontsáv
score-track-how = Vágd ki a két csíkodat, és ragaszd össze őket egy egyenes sávvá! A bábud egy rövid pálcika, amely csak egy számot takar. Tedd a nullára! Ha magokat nyersz, számolj tovább a pontszámodtól: minden maggal eggyel! Aki először eléri a zászlót, nyer.
score-track-side = { $side ->
       *[south] Dél pontszáma
        [north] Észak pontszáma
    }

hundred-chart-title = Százas tábla
hundred-chart-task-1 = Tegyél a mezőkbe négy-négy magot! Minden mező után színezd ki, hány magnál tartasz!
hundred-chart-task-2 = Karikázd be a 3-at! Lépj tovább egy kört, azaz 11-et, és karikázz újra! Folytasd! Mit veszel észre?
hundred-chart-task-3 = Tegyél egy magot a pontszámodra! Hol van a tízzel több? Hol van a tízzel kevesebb?

move-sheet-title = A lépéseim műveletekkel
move-sheet-how = Minden lépésedről írj egy sort! Amelyik keret nem kell, hagyd üresen! Az első sor példa: ezen a táblán { $letter ->
    [A] az
    [E] az
    [F] az
   *[other] a
} { $letter } mezőből vetünk.
move-sheet-house = Melyik mező?
move-sheet-sown = Hány mag?
move-sheet-last = Az utolsó mezőben eggyel több lesz
move-sheet-captured = Az elnyert magok
move-sheet-score = A pontszámom előtte és utána

take-home-title = Awelézz otthon is!
take-home-letter = Kedves Család! Az awelével, egy afrikai magvetős játékkal tanulunk számolni és előre gondolkodni. Kérjék meg gyermeküket, hogy tanítsa meg Önöknek is! Csak tizenkét pohár vagy kör és 48 kavics kell hozzá. Az apró darabokat tartsák távol a három év alattiaktól.
take-home-rules = Egy rövid játék
take-home-rule-1 = Tegyél minden mezőbe négy magot! A hozzád közelebbi sor a te oldalad. Felváltva léptek.
take-home-rule-2 = Vedd fel egy meződ magjait, és vesd el őket egyesével a nyilak irányában! Ha körbeérsz, ezt a mezőt ugord át!
take-home-rule-3 = Ha az utolsó magoddal a túloldalon kettő vagy három lesz, elnyered őket, és a közvetlenül előttük álló túloldali ketteseket, hármasokat is.
take-home-rule-4 = A túloldal összes magját nem nyerheted el, és ha üres, etetned kell. Aki először gyűjt tíz magot, nyer.
take-home-talk = Kérdezzék játék közben!
take-home-talk-1 = Hová érkezik az utolsó mag?
take-home-talk-2 = Hány magot nyertél eddig?
take-home-talk-3 = Mennyi hiányzik még?
take-home-ask = Meséld el az osztálynak!
take-home-who = Kivel játszottál?
take-home-name = Hogy hívják nálatok ezt a játékot?
take-home-learnt = Ismernek otthon más szabályt is?
take-home-draw = Rajzold le, milyen táblán játszottatok!
