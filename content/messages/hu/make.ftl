make-start = Új kérdéssor
make-sets = Az Ön kérdéssorai
make-untitled = Cím nélküli kérdéssor
make-count = { $count } kérdés
make-remove-set = Törlés: „{ $title }”
make-set-removed = Törölve: „{ $title }”.
make-undo = Visszavonás
make-back = Vissza
make-next = Tovább
make-close = Kilépés, vissza a kérdéssorhoz
make-unkept =
    { $fault ->
        [blocked] Ez a böngésző nem engedi, hogy az oldal megőrizze a kérdéssorait.
        [full] Az eszköz megtelt, ezért a kérdéssorait nem tudjuk menteni.
        [newer] Az eszközön lévő kérdéssorok az oldal egy újabb változatából származnak, itt nem nyithatók meg.
       *[damaged] Az eszközön tárolt adatok sérültek, ezért a kérdéssorait nem tudjuk menteni.
    } A kérdéssor webcímében minden benne van: tegye a könyvjelzők közé, vagy küldje el magának.
make-bad-position = A linkben lévő tábla nem olvasható, ezért üreset mutatunk.
make-bad-move = A linkben lévő lépés nem mező betűje, ezért kimaradt.
make-turned = A felső sor következett, ezért a táblát megfordítottuk.

make-door-board = Saját tábla
make-door-board-about = Rakja ki a magokat, és nézze meg, mit lehet kérdezni.
make-door-numbers = Saját számok
make-door-numbers-about = Összeadás, felezés, szorzás, törtek és más.
make-door-drawn = Kész kérdés
make-door-drawn-about = Bármely készséghez, bármely szinten.
make-door-stock = Kész fejtörő
make-door-stock-about = A fejtörők oldaláról.
make-door-play = Kipróbálás
make-door-play-about = Itt, tippekkel.
make-door-show = Kivetítés
make-door-show-about = Kérdés, gondolkodás, válasz.
make-door-print = Nyomtatás
make-door-print-about = Feladatlap megoldókulccsal.
make-door-record = Kiadás feladatsorként
make-door-record-about = A kódok a táblázatba kerülnek.
make-door-send = Link küldése
make-door-send-about = Vagy a QR-kód beolvasása.
make-door-embed = Beágyazás más oldalba
make-door-embed-about = Blogba vagy tanulási felületre.

make-count-of = Kérdések: { $count } / { $most }
make-full = A kérdéssor megtelt: { $most } kérdés van benne.
make-title = Cím
make-title-field = A kérdéssor címe
make-title-limit = Legfeljebb { $most } karakter.
make-add = Új kérdés
make-use = Felhasználás
make-up = { $number }. kérdés feljebb
make-down = { $number }. kérdés lejjebb
make-change = { $number }. kérdés módosítása
make-remove = { $number }. kérdés törlése
make-removed = { $number }. kérdés törölve.
make-then = { $made }, azután { $next }
make-follow-up = Azután: { $prompt }
make-answer = Válasz: { $answer }

make-set-up = A tábla kirakása
make-near-moves = Az alsó sor fog lépni.
make-choose-ask = Válasszon kérdést
make-tap-to-sow = A csillagos mezőből vetünk. Másikra is koppinthat.
make-near-row = Csak az alsó sor mezőiből lehet vetni.
make-ask-landing = Hová érkezik az utolsó mag?
make-ask-captured = Hány magot nyer el a lépés?
make-ask-best = Melyik lépés nyeri a legtöbbet?
make-ask-win = Győzelem két lépésben
make-change-board = A tábla átrendezése
make-embed-board = A tábla beágyazása más oldalba
make-skill = Készség
make-kind = Típus
make-way-hands = Magok kirakásával
make-way-choice = Feleletválasztással
make-way-picture = Kép alapján
make-way-numbers = Számok alapján
make-level = Szint
make-theme = Téma
make-puzzle = Fejtörő
make-puzzle-at = { $number }. fejtörő · { $level }. szint
make-another = Másikat
make-range = { $least } és { $most } között
make-question = { $number }. kérdés
make-into = Ide kerül
make-new-set = Új kérdéssorba
make-words = Saját szöveg (nem kötelező)
make-words-limit = Legfeljebb { $most } karakter, az egész kérdéssorban { $all }.
make-left = Ennyi maradt: { $left }.
make-too-long = Ez { $over } karakterrel hosszabb a megengedettnél.
make-add-it = Hozzáadás
make-save = Mentés

make-line = A beillesztendő sor
make-line-about = Illessze be oda, ahol a másik oldal HTML-t fogad. A keretben nincs menü, és semmit sem tárol.
make-with-move = Vetéssel ebből a mezőből: { $house }
make-hide-numerals = Számok elrejtése
make-look = Előnézet
make-qr = A link QR-kódja
make-copy-line = A sor másolása
make-copied = A sor a vágólapra került.
make-not-copied = A sor ki van jelölve. Másolja ki a böngésző menüjével.
make-frame-board = Aweletábla
make-frame-set = Awele-kérdések
