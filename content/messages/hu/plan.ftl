plan-title = Óravázlat: { $title }
plan-description = { $title }: félórás óravázlat, amelyhez nem kell digitális eszköz. Két oldalra nyomtatható.
plan-eyebrow = { $number }. óravázlat (összesen { $count })
plan-aim = Cél
plan-materials = Eszközök
plan-materials-note = Mindenkinek kell íróeszköz és papír. Táblának a tojástartó, magnak a bab is megfelel.
plan-curriculum = Részben lefedi
plan-key = Az idézőjeles mondatokat Ön mondja, a válaszok félkövérek. Délé az A–F sor és a jobb oldali nyerőmező, Északé az a–f sor. Minden példa előtt rakják vissza a magokat a rajz szerint.
plan-key-numbers = Az idézőjeles mondatokat Ön mondja, a válaszok félkövérek. Ehhez az órához nem kellenek a játék szabályai. A tojástartó minden mélyedése egy mező.

plan-routine-demonstration = Egyikük igazi táblán dolgozik az osztály előtt, a másik ugyanazt mutatja az iskolai táblán.
plan-routine-play = Pár játszik pár ellen, a rajzon látható állásból. A társak megbeszélik a lépést, és felváltva nyúlnak a magokhoz.
plan-routine-questions = Játék közben kérdezzen, vagy állítsa meg egy percre az osztályt.
plan-routine-exit = Mindenki egyedül válaszol, és felmutatja. A jó válasz jelölése „önállóan”, a tipp vagy kirakás utáni jó válaszé „segítséggel”, egyébként „még nem”.

plan-reminder-sow = Vetéskor felvesszük egy saját mező összes magját, és a nyilak irányában minden mezőbe egyet teszünk, a nyerőmezőbe soha.
plan-reminder-capture = Ha az utolsó maggal egy túloldali mezőben kettő vagy három lesz, elnyerjük őket.
plan-reminder-chain = Onnan visszafelé addig nyerünk tovább, amíg a túloldali mezőkben kettő vagy három van.
plan-reminder-stuck = Ha a vetés körbeér, a kiinduló mezőt átugorjuk. Ha egy párnak nincs mit vetnie, újrakezdik.

plan-print = Az óravázlat nyomtatása
plan-show-position = Kivetítés az osztálynak
plan-onward = Hogyan tovább?
plan-to-teach = Tanítás lépésről lépésre
plan-to-planner = Csomag a saját osztályomnak
plan-to-next = Következő óravázlat: { $title }
plan-to-record = Értékelések rögzítése
plan-to-worksheet = Feladatlap
plan-to-lesson = A tanuló leckéje
plan-to-all = Az összes óravázlat

plan-box = A mezőkben: { $houses }. Mellettük: { $heap }
plan-chart = Százas tábla. Bekarikázva: { $series }
plan-choice-move = Lépés
plan-choice-wins = Nyeremény
plan-choice-risks = Kockázat

curriculum-gpf = UNESCO (GPF)
curriculum-ghana = Ghána
curriculum-common-core = USA
curriculum-france = Franciaország
curriculum-hungary = NAT 2020

# With its article. A plan adds the ending to “mező” or “mag”, which never changes.
plan-house = { $letter ->
    [A] az A
    [E] az E
    [F] az F
    [a] az „a”
    [e] az „e”
    [f] az f
   *[other] a { $letter }
} mező
plan-pair = { $one } és { $other }
plan-side = { $side ->
    [south] Dél
   *[north] Észak
}
plan-seeds = { $seeds } mag
plan-tens = { $tens } tízes és { $ones } egyes
plan-laps = { $seeds } = { $laps } · { $lap } + { $left }
plan-product = { $houses } · { $each } = { $seeds }
plan-verdict = { $why ->
   *[captured] Elnyerünk { $seeds } magot
    [own-side] Nincs elnyerés: ez a saját oldalunk
    [too-few] Nincs elnyerés: ez túl kevés
    [too-many] Nincs elnyerés: ez túl sok
    [grand-slam] Nincs elnyerés: ez tarolás lenne
}
plan-stop = { $why ->
    [own-side] Mert { plan-house } már a saját oldalunkon van
   *[other] Mert { plan-house }ben { $seeds } van, nem kettő vagy három
}
