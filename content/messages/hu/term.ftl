## The form

term-intro = Adja meg, hány hétre tervez, és naptárat kap arról, melyik csoport mit csinál az egyes órákon.
term-weeks = Hetek
term-periods = Heti óraszám
term-groups = Csoportok
term-groups-help = Jelölje be, melyik témakörrel kezdenek a csoportok (legfeljebb { $most }). A szintfelmérőig elég a becslés.
term-tick-groups = Legalább 1, legfeljebb { $most } csoportot jelöljön be.
term-change-groups = A csoportok módosítása
term-checked = Az osztály most írta meg a szintfelmérőt
term-carry-on = Az osztály ismeri a játékot: folytatás az értékelések alapján
term-begins = Első lecke: { $skill }
term-make = Naptár készítése
term-keep = Tanmenet készítése: { $name }
term-replaces = { $name }: az osztálynak már van naptára. Ez a helyére lép, és az 1. héttel indul. Az értékelések és a szintfelmérők megmaradnak.
term-replace = A naptár lecserélése
term-back = Vissza a naptárhoz

## The calendar

term-from-link = Ez a naptár egy linkből származik. Az osztályáét ({ $name }) nem módosítja.
term-use = Átveszem az osztályomnak
term-own = A saját naptáram
term-over = { $name }: a tanmenet végére értek.
term-reports = A beszámolók megnyitása
term-week-shown = Hét
term-week-of = { $number }. hét / { $weeks }
term-earlier = Előző hét
term-later = Következő hét
term-day = { $day }. óra
term-from-day = Új csoportok (első alkalom: { $day }. óra):
term-today = Ma
term-next = Következik
term-done = Megvolt
term-teach = Az óra indítása
term-miss = Elmarad?
term-take-back = Mégsem
term-missed = Elmaradt: a többi óra továbbcsúszik
term-together = Az egész osztály: { $lesson }
term-skill-level = { $skill }, { $level }. szint
term-open-pack = Heti csomag: { $week }. hét
term-print = A tanmenet nyomtatása
term-new = Új tanmenet
term-change = A tanmenet módosítása
term-link = A naptár linkje egy kollégának. Nevek nincsenek benne.

## On paper

term-summary = Tanmenet { $weeks } hétre, heti { $periods } órával
term-key = A vastagon szedett csoport Önnel dolgozik, és kilépőcédulával zár. Zárójelben a szint áll.
term-key-ahead = A + jelű sor a hét felfedezése, a gyorsan végzőknek.
term-week-short = Hét
term-day-short = Óra
term-short-teach = Lecke:
term-short-practice = Gyakorlás:
term-short-problems = Feladatok:
term-short-game = Játék:
term-short-review = Ismétlés:

## A week's pack

term-printer = Tudok másolatot készíteni a tanulóknak
term-pack-plan = Kövesse a csomagban lévő óravázlatot: „{ $lesson }”.
term-pack-sheet = Ossza ki az ehhez a készséghez és szinthez tartozó feladatlapot.
term-pack-sheets = A feladatlapok
term-pack-copies = A csoport feladatlapjából két tanulónként egy másolat kell. Vágja félbe a lapokat.
term-pack-ticket = Kilépőcédula
term-pack-marking = A kilépőcédula értékelése
term-pack-instead = Az óravázlat záró kérdése helyett ezt használja.
term-pack-rules = Az asztali játékok szabályai
term-pack-investigations = A felfedezés nyomtatásához nyissa meg a tanmenetet a telefonon, és koppintson a nevére.
term-pack-check = Írja fel a kérdéseket az iskolai táblára, a válaszok nélkül. Mindenki önállóan dolgozik. Az A és a B az 1. témakörhöz tartozik, a C és a D a 2.-hoz, és így tovább. A tanuló az első olyan témakörbe kerül, ahol nem jó mindkét válasza.

## A setting that could not be used as it was given

term-too-many-groups = Csoportok: a címben „{ $given }” szerepel, de legfeljebb { $most } csoport lehet. Az utolsó kimaradt.
