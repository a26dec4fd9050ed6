groups-how-many = Hány csoporttal tud dolgozni?
groups-fewer =
    { $count ->
        [one] Csak egy csoport van, mert minden tanuló ugyanannál a témakörnél tart.
       *[other] Csak { $count } csoport van, mert a tanulók csak { $count } különböző témakörnél tartanak.
    }
groups-could-be-more = A tanulók már többféle témakörnél tartanak, mint a csoportok kialakításakor. Több csoporthoz kérjen új beosztást az oldal alján.
groups-term = Tanmenet
groups-check = Szintfelmérő indítása
groups-check-again = Új szintfelmérő
groups-steady = A névre koppintva áthelyezheti a tanulót. A csoportok és az asztalok a következő szintfelmérőig nem változnak. Segítő az lesz, aki a legelőrébb tart, utána pedig az, akinek a beosztáskor a legjobbak voltak az értékelései.
groups-again = Új csoport- és asztalbeosztás

groups-unplaced = Még nincs besorolva
groups-begin = Egy tízperces szintfelmérő megmutatja, kinek melyik témakör való. Ebből lesznek a csoportok.
groups-by-marks = { $count } tanuló besorolása az értékelések alapján
groups-by-hand = Vagy koppintson egy névre
groups-which-unit = Melyik témakörön dolgozzon?

groups-ready = Csoportot válthat
groups-why-up = { $unit }: { $count } készség önállóan megy.
groups-why-down = { $unit }: { $count } készség még nem megy.
groups-move-up = Feljebb: { $number }. csoport
groups-move-down = Lejjebb: { $number }. csoport
groups-more = Még { $count } tanuló

groups-table = { $number }. asztal
groups-helper = segítő
groups-helper-key = A segítők neve aláhúzva
groups-empty = Ebben a csoportban most nincs senki.
groups-ahead = Közülük { $count } tanuló már egy későbbi témakörre is készen áll.
groups-needs = Gyakorolnivaló: { $skill }. Eddig „önállóan”: { $all } közül { $alone }.
groups-beside-calendar = Ez külön gyakorlásra való. A következő leckét a tanmenet mutatja.
groups-warm-ups = Ráhangolódáskor ismételjék át
groups-class-slips = Leggyakoribb tévesztések az osztályban
groups-plan = Óravázlat
groups-worksheet = Feladatlap
groups-work = Feladatsor kiadása
groups-slips = Leggyakoribb tévesztések
groups-typed = { $count } eredmény beírt kódból származik, ezért hiányozhatnak tévesztések: a beírt kódban csak a tanuló leggyakoribb tévesztése van benne. A QR-kód mindet tartalmazza.
