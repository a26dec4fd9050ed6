record-file-unread = A fájlt nem sikerült megnyitni. Másolja erre az eszközre, és válassza ki újra.

list-paste = A tanulók neve, soronként egy
list-check = Nevek ellenőrzése
list-open = Fájl megnyitása
list-kinds = A fájl lehet CSV, szöveg vagy Excel (.xlsx). Soha nem kerül ki erről az eszközről.
list-nothing-typed = Előbb írjon vagy illesszen be neveket, vagy nyisson meg egy fájlt.
list-found = Ellenőrizze a névsort: { $count } név
list-how = Aki nem tanuló, amellől vegye ki a pipát.
list-how-columns = A listában { $count } oszlop van, oldalra görgethető. Pipálja ki, amelyikben a név áll, és koppintson az első tanuló sorának számára.
list-grid = A lista soronként
list-pupil = Tanuló
list-first-row = Első sor
list-start-at = Kezdés itt: { $number }. sor
list-name-column = Név oszlopa: { $number }. oszlop, { $label }
list-hidden = rejtett
list-skip = Sorok átugrása
list-more-rows = További sorok (még { $count })
list-side-by-side = Ezek az oszlopok külön névsorok
list-sheet = Munkalap
list-hidden-sheet = { $name } (rejtett)
list-change-letters = Hibásak az ékezetek?
list-encoding-name =
    { $encoding ->
        [windows-1252] Nyugat-európai (Windows)
        [windows-1250] Közép-európai (Windows)
        [macintosh] Nyugat-európai (régi Mac)
       *[other] { $encoding }
    }
list-marks = A fájlból { $count } értékelés is bekerül.
list-known = { $count } név már ismert ebben az osztályban. Ki kicsoda?
list-is-pupil = Ugyanaz: { $number }. { $name } ({ $marks } értékelés)
list-is-removed = { $name } visszavétele ({ $marks } értékelés)
list-is-new = Másik, azonos nevű tanuló
list-is-nobody = Ez a sor maradjon ki
list-back = Visszakerül az osztályba, az értékeléseivel együtt: { $names }
list-unsure = Kimarad, amíg lent ki nem választja a tanulót (névrokon vagy eltávolított tanuló): { $names }
list-cell = { $skill }: { $value }
list-note = „{ $note }”
list-no-note = nincs megjegyzés
list-difference = Táblázat: { $table }. Fájl: { $file }.
list-taken = A fájlból átvesszük: { $count }
list-kept = Marad, mert a táblázat újabb lehet: { $count }
list-prefer-file = A fájl számítson ott is, ahol a táblázat újabb lehet
list-add =
    { $count ->
        [0] Az osztály frissítése
       *[other] { $count } tanuló hozzáadása
    }

list-doubt-far-cells = A 9999. soron vagy a ZZ oszlopon túl is van adat; azt nem olvastuk be.
list-doubt-unread-column = Úgy tűnik, ezekben az oszlopokban is nevek vannak. Pipálja ki, amelyik a tanulók nevéhez tartozik: { $examples }
list-doubt-side-by-side = Ezeket az oszlopokat külön névsorként olvastuk be: { $examples }
list-doubt-hidden = A munkafüzetben rejtett sorban van, ezért kihagytuk; ha tanuló, pipálja ki: { $examples }
list-doubt-columns = Egyik fejléc sem jelzi, hol vannak a nevek. Az így kezdődő oszlopot választottuk: { $examples }
list-doubt-sheets = A munkafüzetben több munkalap van. Ezt olvastuk be: { $examples }
list-doubt-same-name = Többször szerepel, külön tanulóként vesszük fel: { $examples }
list-doubt-odd-name = Ha valamelyik nem tanuló, vegye ki mellőle a pipát: { $examples }
list-doubt-long-name = Egy név legfeljebb { $name } karakter lehet, ezért ezeknek levágtuk a végét: { $examples }
list-doubt-long-note = Egy megjegyzés legfeljebb { $note } karakter lehet, ezért ezeknél a tanulóknál levágtuk a végét: { $examples }
list-doubt-lost-letters = Néhány betű hibásnak tűnik. Mentse a névsort .xlsx-ként, vagy javítsa ki később a neveket: { $examples }
list-doubt-left-out = Címnek, összesítésnek vagy felnőttnek tűnik, ezért kihagytuk; ha tanuló, pipálja ki: { $examples }
list-doubt-no-name = Ezekben a sorokban nincs név, ezért kimaradnak: { $examples }
list-doubt-unknown-mark = Ez nem „még nem”, „segítséggel” vagy „önállóan”, ezért kimarad: { $examples }
list-doubt-unknown-level = A szint csak 1, 2 vagy 3 lehet, ezért ezek kimaradnak: { $examples }
list-doubt-unclear-date = Ezek a dátumok nem egyértelműek, helyükre a mai kerül. Ha meg szeretné tartani őket, írja év-hónap-nap alakban: { $examples }

list-fault-encoding = A fájl régi kódolású, de nem derül ki belőle, melyik. Koppintson a helyesen írt nevekre.
list-fault-too-many-rows = A fájlban több mint { $number } sor van, vagy túlnyúlik a ZZ oszlopon; ez névsornak túl sok. Másolja ki a neveket, és illessze be ide.
list-fault-no-reader = Nem sikerült letölteni a webhely munkafüzeteket olvasó részét. Csatlakozzon az internethez, és próbálja újra, vagy illessze be ide a neveket.
list-fault-empty = Ez a fájl üres.
list-fault-no-names = Nem találtunk neveket. Próbáljon másik oszlopot vagy másik fájlt.
list-fault-too-large = A fájl nagyobb, mint { $number } MB; ez névsornak túl sok. Másolja ki a neveket, és illessze be ide.
list-fault-too-large-unpacked = A munkafüzet kicsomagolva nagyobb, mint { $number } MB; ez névsornak túl sok. Másolja ki a neveket, és illessze be ide.
list-fault-too-many-pupils = Ez több mint { $number } tanuló. Kérjük, bontsa a névsort osztályokra.
list-fault-not-a-list = Ez dokumentumnak vagy képnek tűnik, nem névsornak. Másolja ki a neveket, és illessze be ide, vagy nyisson meg CSV-, szöveg- vagy .xlsx-fájlt.
list-fault-other-spreadsheet = Ez a táblázat jelszóval védett, vagy olyan típusú, amelyet nem tudunk olvasni (például .xls vagy .ods). Mentse .xlsx- vagy CSV-fájlként, jelszó nélkül.
list-fault-backup = Ez biztonsági mentés, nem névsor. A „Mentés visszatöltése” gombbal nyissa meg.
list-fault-damaged = A munkafüzet sérült vagy hiányos. Mentse el vagy töltse le újra.
list-fault-open-quote = Egy idézőjel nincs rendesen lezárva ({ $number }. sor), ezért a további sorok nem olvashatók. Törölje, és próbálja újra.

export-name = Név
export-date = dátum
export-note = megjegyzés
export-level = szint
export-absences = Hiányzott napok
export-absent-on = A hiányzások dátuma
export-check = Szintfelmérő { $number } ({ $day })
export-title = Táblázatkezelőbe
export-about = Az osztály értékelései, megjegyzései, témakörei, szintfelmérői és hiányzásai. Ha a fájlt itt névsorként nyitja meg, a nevek, az értékelések és a megjegyzések jönnek vissza. Mindent csak a biztonsági mentés hoz vissza.
export-xlsx = Excel (.xlsx)
export-csv = CSV

backup-title = Biztonsági mentés
backup-about = Egyetlen fájlban minden osztály, a kérdéssorok és a tanulók ezen az eszközön végzett munkája. A visszatöltés csak hozzáad, semmi sem vész el.
backup-save = Mentés készítése
backup-restore = Mentés visszatöltése
backup-last = Utolsó mentés: { $day }
backup-never = Még nincs mentés.
backup-kept = A böngésző vállalta az adatok megőrzését, de ha a telefon elvész, az adatok is elvesznek.
backup-not-kept = A böngésző nem vállalta az adatok megőrzését, és törölheti őket.
backup-overdue = Ideje biztonsági mentést készíteni. A böngészők néha törlik az oldalak adatait.
backup-erased = A mentésben olyan osztály is van, amelyet Ön törölt vagy archivált. Pipálja ki, amelyiket vissza szeretné kapni.
backup-go-on = Visszatöltés
backup-restored = A mentést visszatöltöttük.
backup-nothing-new = Ebből a mentésből nem volt mit hozzáadni.
backup-not-stored = Az eszköz megtelt, vagy nem enged adatot tárolni, ezért a mentést nem tudtuk teljesen visszatölteni. Őrizze meg a fájlt, és ha a hiba megszűnt, töltse vissza újra.
backup-over-packed = Ez a fájl kibontva a méretének sokszorosa lenne (a határ: { $number }), ami az itt készült mentéseknél nem fordul elő. Semmi sem változott.
backup-not-one = Ez a fájl nem innen származó mentés. A mentések neve ilyen: oware-2026-09-30.json. Semmi sem változott.
backup-newer = Ez a mentés az oldal egy újabb változatából származik. Ott töltse vissza. Semmi sem változott.
backup-damaged = A mentés sérült vagy hiányos. Próbálja egy másik példánnyal. Semmi sem változott.
backup-busy = Egy pillanat…
backup-saved = A fájl a letöltések közé került: { $name }
backup-name-partial = hiányos
backup-failed = A böngésző nem tudta befejezni, talán mert kevés a memória. Zárjon be más lapokat, és próbálja újra.
backup-lacks-classes = Ez a mentés hiányos. Nincsenek benne a böngésző által törölt osztályok: { $names }. Őrizze meg a régebbi mentéseket.
backup-lacks-records = Ez a mentés hiányos. A tárolt osztályokat nem lehetett beolvasni, ezért csak az van benne, ami nyitva volt. Őrizze meg a régebbi mentéseket.
backup-lacks-pupils = Ebből a mentésből részben vagy egészben hiányzik a tanulók munkája, mert törlődött, vagy nem lehetett beolvasni. Őrizze meg a régebbi mentéseket.
backup-lacks-damaged = Ebből a mentésből kimaradt néhány sérült bejegyzés. Őrizze meg a régebbi mentéseket.
backup-stored-classes = { $count } osztályt visszatöltöttünk: { $names }.
backup-stored-sets = { $count } kérdéssort visszatöltöttünk.
backup-stored-pupils = { $count } tanuló munkáját visszatöltöttük.
backup-refused-classes = { $count } osztályt nem sikerült eltárolni: { $names }.
backup-refused-sets = { $count } kérdéssort nem sikerült eltárolni.
backup-refused-pupils = { $count } tanuló munkáját nem sikerült eltárolni.

away-title = Az osztály archiválása
away-about = A tanév végén ez az osztály ({ $name }) az eszközről külön fájlba költözhet. Mentse el a fájlt, majd válassza ki itt. Az osztály csak akkor kerül le, ha a fájlban hiánytalanul megvan.
away-save = 1. A fájl mentése
away-check = 2. Ellenőrzés és archiválás
away-done = Az osztályt ({ $name }) ebbe a fájlba archiváltuk: { $file }. Az új mentésekben már nem lesz benne, ezért másolja a fájlt biztos helyre. Ha újra kell az osztály, töltse vissza a fájlt.
away-other-file = Ez nem ennek az osztálynak ({ $name }) a fájlja. Mentse el a fájlját, és azt válassza ki. Az osztály megmaradt.
away-old-file = Az osztály megváltozott a fájl mentése óta. Mentse el újra, és az új fájlt válassza ki. Az osztály megmaradt.
away-out-of-reach = A tárolt adatokat nem lehet beolvasni, így a fájlt nem tudjuk ellenőrizni. Az osztály megmaradt.

cleared-notice = A böngésző törölte az oldal tárolt adatait.
cleared-kept = Ami ezen a lapon nyitva volt, azt újra elmentettük. Most ez van az eszközön: { $names }.
cleared-classes = Ami nem volt nyitva, az csak mentésből hozható vissza: { $names }.
cleared-work = { $count } tanuló munkája elveszhetett, hacsak nincs meg egy mentésben.
cleared-backups = Ugrás a mentésekhez
cleared-let-go = Folytatás nélkülük
