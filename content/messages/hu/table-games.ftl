table-game-rules = A szabályok
table-game-today = Ma:
table-rule-score = Az a pár kap pontot, amelynek mindkét tagja jól számolt. Jön a következő.

table-rule-hand-start = Az egyik tanuló csukott szemmel két mezőbe szórja a magokat, és az egyiket letakarja.
table-rule-hand-work = Mind a négyen kiszámolják a letakart részt, és leírják a műveletet.
table-rule-hand-check = Ellenőrzésül felemeli a kezét.
table-stage-hand-part = { $seeds } maggal játszanak, és összeadást írnak. Ha mindenki kétszer takart, eggyel több maggal folytatják.
table-stage-hand-gap = { $seeds } maggal játszanak. Kivonást írnak: az összesből elveszik, amennyi látszik.

table-rule-grab-start = Az egyik tanuló markol a magokból, és megmutatja.
table-rule-grab-work = Mind a négyen megoldják a mai feladatot, és titokban leírják.
table-rule-grab-check = A tojástartóban, a magokkal ellenőriznek, aztán visszateszik őket.
table-stage-grab-count = Legfeljebb { $most } magot markolnak, és kiterítik. Mindenki némán megszámlálja, és leírja a számot.
table-stage-grab-compare = Ketten markolnak, legfeljebb { $most } magot fejenként. Leírják a két számot, közéjük a jelet: <, = vagy >.
table-stage-grab-left = Egy mezőbe { $seeds } mag kerül. Legfeljebb { $most } magot markolnak belőle, a többit letakarják. Leírják, mennyi maradt.
table-stage-grab-one-more = Legfeljebb { $most } magot markolnak, megszámlálják és letakarják. Leírják, mennyi lesz, ha még egy jön hozzá.
table-stage-grab-double = Legfeljebb { $most } magot markolnak, és leírják a dupláját. Ha mindenki kétszer markolt, többet vesznek, és a felét írják le; a kimaradó magot visszateszik.
table-stage-grab-pairs = Legfeljebb { $most } magot markolnak, és megszámlálják. Leírják, hány pár lesz, és hogy páros vagy páratlan.
table-stage-grab-add = Háromszor markolnak három mezőbe, legfeljebb { $most } magot egyszerre. Leírják az összeadást és az eredményt.
table-stage-grab-tens = Legalább 11, legfeljebb { $most } magot vesznek, és megszámlálják. Leírják, hány tízes és hány egyes. Tízesével mezőkbe rakva ellenőrzik.
table-stage-grab-tally = Mindenki markol, legfeljebb { $most } magot. Strigulázzák a négy marékot, és leírják, mennyivel több a legnagyobb a legkisebbnél.

table-rule-frame-start = Kétszer öt mező a tízes keret. Az egyik tanuló néhány mezőbe egy-egy magot tesz.
table-rule-frame-work = Mind a négyen előre leírják a műveletet.
table-rule-frame-check = Ellenőrzésül megtöltik a keretet.
table-stage-frame-ten = Leírják, mennyi hiányzik a tízhez: 7 + 3 = 10.
table-stage-frame-across = Legalább egy, legfeljebb négy mező üres marad. A következő többet markol, mint amennyi belefér. Tízre pótolva adnak össze: 8 + 5 = 8 + 2 + 3 = 13.
table-stage-frame-back = A következő mond egy számot 11 és 18 között. Leírják a pótlást és a kivonást: 8 + 5 = 13 és 13 − 5 = 8.

table-rule-tell-start = Az egyik tanuló történetet mond néhány magról, a végén kérdéssel.
table-rule-tell-work = Mind a négyen leírják a műveletet és a választ.
table-rule-tell-check = A mesélő bal oldali szomszédja ellenőrzésül eljátssza a magokkal.
table-stage-tell-end = Legfeljebb 10 maggal a végét kérdezik: „Van 7 narancsom, eladok kettőt. Hány marad?”
table-stage-tell-change = Legfeljebb 15 maggal azt kérdezik, mi történt: „12 narancsom volt, most 8 van. Hányat adtam el?”
table-stage-tell-start = Legfeljebb 20 maggal az elejét kérdezik: „Eladtam 6 narancsot, 9 maradt. Hány volt?”

table-rule-houses-start = Soronként három mező 100-at, 10-et és 1-et ér. Mindkét sor egy-egy számot mutat.
table-rule-houses-work = Mind a négyen leírják a két számot, és megoldják a feladatot.
table-rule-houses-check = A magokkal ellenőriznek. Tíz mag annyit ér, mint egy a tőle balra lévő mezőben.
table-stage-houses-two = Mindkét pár eloszt { $seeds } magot a tízesek és az egyesek között. Leírják a két számot a relációjellel, és felolvassák.
table-stage-houses-three = Mindkét pár eloszt { $seeds } magot a három mezőjében. Leírják a két számot a relációjellel, és felolvassák.
table-stage-houses-add = Mindkét pár eloszt { $seeds } magot a tízesek és az egyesek között. Írásban összeadják a két számot.
table-stage-houses-up = Verseny fölfelé. A felső sorban { $start } áll. A párok felváltva elosztanak { $seeds } magot az alsó tízesek és egyesek között, és mindenki írásban hozzáadja. Az nyer, akinél az összeg legalább { $goal } lesz.
table-stage-houses-take = A felső sorba { $start } kerül. Az egyik tanuló mond egy kisebb számot, és mindenki írásban kivonja. Utána újra kirakják az eredeti számot.
table-stage-houses-down = Verseny lefelé. A felső sorban { $start } áll. A párok felváltva mondanak egy számot { $least } és { $most } között, és mindenki írásban kivonja. Az nyer, aki után kevesebb marad, mint { $goal }.

table-rule-deal-start = Az egyik tanuló markol a magokból, és hangosan megszámlálja.
table-rule-deal-work = Mind a négyen titokban leírják, mi lesz az osztás eredménye.
table-rule-deal-check = A tanuló ellenőrzésül a mezőkbe osztja a magokat.
table-stage-deal-fill = Legfeljebb { $most } magot markolnak, és egyesével külön mezőkbe teszik. Hány mag lesz, ha ezek mindegyikében { $one } van? Később { $other } kerül egy mezőbe.
table-stage-deal-share = Legfeljebb { $most } magot markolnak, és választanak legalább 2, legfeljebb { $houses } mezőt. Hány jut egy mezőbe, és hány marad?
table-stage-deal-groups = Legfeljebb { $most } magot markolnak, és megmondják, hány legyen egy csoportban: legalább 4, legfeljebb { $houses }. Hány csoport lesz, és mennyi a maradék?
table-stage-deal-part =
    Legfeljebb { $most } magot markolnak, és bemondják: { $level ->
        [1] „fele”
        [2] „harmada” vagy „negyede”
       *[3] „kétharmada” vagy „háromnegyede”
    }. Ami nem osztható el, azt visszateszik. Hány mag ez a rész?

table-rule-land-start = Az egyik tanuló magokat számol az üres tojástartó egyik mezőjébe.
table-rule-land-work = Mind a négyen kiszámolják, hová érkezik az utolsó mag, és egyszerre rámutatnak.
table-rule-land-check = A tanuló ellenőrzésül egyesével elveti a magokat.
table-stage-land-sow = Legalább { $least }, legfeljebb { $most } maggal játszanak. Számlálás közben megérinthetik a mezőket. A vetést mind hangosan számlálják.
table-stage-land-last = Legalább { $least }, legfeljebb { $most } maggal játszanak. Csak szemmel számlálnak.
table-stage-land-laps = Legalább { $least }, legfeljebb { $most } maggal játszanak, a kiinduló mezőt átugorják. Előbb leírják a 11-es köröket és a maradékot: 14 = 11 + 3.
table-stage-land-pattern = Legfeljebb { $most } maggal játszanak. Leírják a következő három számot is, amely ugyanoda érkezik: 3, 14, 25, 36. Az egyiket elvetik, a kiinduló mezőt átugorva.
