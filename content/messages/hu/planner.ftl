planner-class = Az osztály
planner-pupils = Létszám
planner-minutes = Egy óra hossza (perc)
planner-levels = Szintek
planner-levels-1 = 1. szint: könnyebb
planner-levels-2 = 2. szint: közepes
planner-levels-3 = 3. szint: nehezebb
planner-have = Felszerelés, ha van
planner-have-printer = Nyomtató vagy fénymásolóüzlet
planner-have-screen = Egy képernyő
planner-have-phones = A tanulók telefonjai
planner-paper = Papír
planner-paper-a4 = A4
planner-paper-letter = US Letter
planner-course = Az órák
planner-lessons = Megtartandó leckék
planner-all-lessons = Az egész témakört kérem
planner-no-lessons = Ebből egyiket sem
planner-order = Ebben a sorrendben
planner-earlier = Legyen előbb: { $title }
planner-later = Legyen később: { $title }
planner-empty = Jelöljön ki legalább egy leckét, és itt megjelenik a csomag.
planner-print = A csomag nyomtatása
planner-save-as-pdf = Így mentheti PDF-ként
planner-link = Ezt a címet elküldheti egy kollégának

pack-summary = { $lessons } tanóra { $pupils } tanulónak, óránként { $minutes } perc
pack-gather = Amit össze kell gyűjteni
pack-grouping = Rendezzen be { $groups }. Ennyi eszköz az összes órára elég.
pack-groups = { $groups } asztalt { $size } főre
pack-period = Egy óra menete
pack-advice = A meglévő eszközeivel
pack-tip-printer = Asztalonként egy nyomtatott tábla vagy tojástartó kell. Magnak jó a bab vagy az apró kavics.
pack-tip-no-printer = Használjanak tojástartót vagy földbe vájt gödröket, babbal vagy kaviccsal. Az óravázlatot olvassa erről a képernyőről, a haladási táblázatot pedig vonalazza meg egy füzetben.
pack-tip-copies = Egy oldal kettévágva két tanulónak elég, így óránként { $copies } példány kell{ $levels ->
    [1] {""}
   *[other] , a szintek között elosztva
}. Adja a gyorsabbaknak vagy házi feladatnak, a megoldókulcs pedig maradjon Önnél.
pack-tip-no-copies = A gyorsabbaknak írja fel a feladatlap kérdéseit az iskolai táblára{ $levels ->
    [1] {""}
   *[other] , szintenként külön oszlopba
}. A válaszok a megoldókulcsban vannak.
pack-tip-chalk = A gyorsabbaknak írja fel a táblai feladatokat{ $levels ->
    [1] {""}
   *[other] , szintenként külön oszlopba
}. A kérdések mellett álló válaszokat ne másolja fel.
pack-tip-no-levels = Egy szint sincs kijelölve, ezért a csomagban nincs feladatlap.
pack-tip-screen = Rajzolás helyett nyissa meg az állásokat a Kivetítőben, és ott léptesse végig a vetést.
pack-tip-phones = A bemutató után a tanulók párosával, telefonon is megoldhatják a leckét. Előtte mentsék el a leckéket internet nélküli használatra.
pack-also-print = A csomagon kívül ezeket is nyomtassa ki
pack-copies = { $copies } példány
pack-print-boards = Tábla tojástartóból és más táblák
pack-make-boards = Táblakészítés nyomtató nélkül
pack-lessons = Az órák sorrendje
pack-show = Kivetítés
pack-pupil-lesson = A tanuló leckéje
pack-lesson-pages = { $title } – óravázlat{ $levels ->
    [0] {""}
   *[other] {" "}és { $levels } feladatlap
}
pack-lesson-chalk = { $title } – óravázlat és táblai feladatok
pack-chalk = { $title } – táblai feladatok
pack-keys = A megoldókulcsok
pack-record-sheet = A haladási táblázat
