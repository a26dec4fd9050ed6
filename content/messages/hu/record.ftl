record-class = Osztály
record-class-name = Az osztály neve
record-default-class = Az osztályom
record-add-class = Új osztály…
record-views = A haladási táblázat részei
record-view-mark = Értékelés
record-view-table = Táblázat
record-view-next = Csoportok
record-view-work = Feladatsor
record-view-pupils = Tanulók
record-view-files = Fájlok
record-view-new = Kezdje a névsorral
record-step-list = Írja vagy illessze be a tanulók nevét, vagy nyissa meg a meglévő névsort.
record-step-mark = Óra után értékelje a gyakorolt készséget: tanulónként egy koppintás.
record-step-next = A szintfelmérő után csoportokat és négyfős asztalokat kap, minden csoporthoz óravázlattal.
record-pupil = Tanuló
record-skill = Készség
record-pupils = { $count } tanuló
record-field-full = Legfeljebb { $count } karakter fér ide.
record-done = Kész
record-cancel = Mégse
record-undo = Visszavonás
record-redo = Mégis

record-tally = { $marked } / { $all }
record-unmarked = nincs értékelve
record-from-work = a tanuló munkája alapján
record-disputed = egy újabb munka mást mutat
record-has-note = megjegyzéssel
record-absent = hiányzik
record-today = Ma
record-level = { $level }. szint
record-earlier = más napról vagy szintről
record-group = Csoport
record-whole-class = Az egész osztály
record-mark-rest =
    { $count ->
        [one] Az utolsó tanuló értékelése
       *[other] A többi { $count } tanuló értékelése
    }
record-other-level = Közülük { $count } tanuló ma már kapott értékelést egy másik szinten.
record-all-marked = Minden jelenlévő értékelve
record-finish = Kész: vissza a tanítói oldalra
record-key-absent = A 4-es a hiányzást jelöli.
record-name-hint = A névre koppintva megjegyzést írhat, és láthatja az előzményeket.
record-keys = Billentyűk: 1 még nem, 2 segítséggel, 3 önállóan, 0 törlés. Mindegyik a következő tanulóra lép. A nyilakkal mozoghat, az Enter megnyit.

cell-note = Megjegyzés
cell-history = Előzmények
cell-clear = Értékelésem törlése
cell-cleared = értékelés törölve
cell-against = A tanuló újabb munkája ezt mutatja: „{ $mark }”. Az Ön értékelése marad érvényben; erősítse meg vagy módosítsa.
cell-source-teacher = Ön értékelte
cell-source-hand-in = beadott feladatsor, { $all } kérdésből { $alone } önállóan
cell-source-profile = ezen az eszközön, az utolsó { $all } válaszból { $alone } önállóan

change-check = Szintfelmérő elkezdve
change-placings = { $count } tanuló besorolása
change-no-result = eredmény törölve
change-absences = { $count } tanuló jelenléte
change-not-absent = nem hiányzik
change-grouping = { $count } csoport kialakítva
change-term =
    { $count ->
        [0] Tanmenet elkészítve
       *[other] Tanmenet: { $count } óra telt el
    }
change-mark = { $name }: { $mark }
change-marks = { $count } tanuló értékelése
change-list = Névsor, { $count } tanuló
change-note = { $name }: megjegyzés
change-pupil = Név: { $name }
change-class = Osztály: { $name }
change-link = { $name }: profil
change-presence = { $name } visszakerült
change-presence-removed = { $name } kikerült az osztályból
change-assignment = Feladatsor kiadva
change-assignment-removed = Feladatsor eltávolítva
change-hand-in = { $name }: beadta
change-hand-over = { $name } eredménye átkerült { $to } sorába
change-hand-in-removed = { $name }: eredmény törölve
change-undone = Visszavonva. { $what }

roll-hint = Koppintson egy névre: átírhatja, profilt kapcsolhat hozzá, vagy megnézheti a szülői értesítőjét.
roll-add = Tanulók hozzáadása
roll-removed = Eltávolított tanulók
roll-bring-back = { $name } visszavétele
roll-profile = Profil ezen az eszközön
roll-no-profile = Nincs
roll-profile-hint = Az ezzel a profillal végzett leckék és gyakorlások bekerülnek a tanuló sorába.
roll-profile-taken = { $name }, foglalt: { $owner }
roll-profile-ask = Ez a profil most { $owner } nevéhez tartozik. Ha áthelyezi, a profil minden munkája { $name } sorába kerül át.
roll-profile-move = A profil áthelyezése
roll-no-profiles = Ha a tanulók jelet választanak maguknak a leckékben ezen az eszközön, itt a nevükhöz kapcsolhatja a munkájukat.
roll-report = Szülői értesítő
roll-remove = Eltávolítás az osztályból
roll-erase = Az osztály törlése
roll-erase-title = Végleg törli ezt az osztályt?
roll-erase-warning = A nevek, az értékelések és a megjegyzések eltűnnek erről az eszközről. Ez nem vonható vissza. A biztonsági mentések és a tanulók saját profiljai megmaradnak.
roll-erase-no = Megtartom
roll-erase-yes = Végleges törlés

record-print = Nyomtatás
record-print-filled-table = Kitöltött táblázat
record-print-names-only = Táblázat csak a nevekkel
record-print-blank-table = Üres táblázat
record-print-game-sheet = Tanulói játéklap
report-title = Számolás az awelével
record-view-reports = Beszámolók
report-about = Egy oldal az igazgatónak, és egy értesítő minden családnak.
report-open = A beszámolók megnyitása

record-fault-blocked = Semmit sem tudunk menteni: ez a böngésző nem engedi, hogy az oldal adatot tároljon. Mielőtt kilép, készítsen biztonsági mentést.
record-fault-full = Az új módosításokat nem tudjuk menteni: az eszköz megtelt. Mielőtt kilép, készítsen biztonsági mentést, vagy szabadítson fel helyet.
record-fault-damaged = Semmit sem tudunk menteni: a tárolt adatok sérültek, ezért nem nyúltunk hozzájuk. Amit most rögzít, arról készítsen biztonsági mentést.
record-fault-newer = Semmit sem tudunk menteni: a tárolt adatok az oldal egy újabb változatából származnak, ezért nem nyúltunk hozzájuk. Nyissa meg azt a változatot.
record-unreadable = { $count } tárolt módosítás nem olvasható. Az olvashatatlan részhez nem nyúlunk, minden mást a szokott módon mentünk.
