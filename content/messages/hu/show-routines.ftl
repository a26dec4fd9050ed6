show-chooser = Tevékenység
show-with-board = A táblával
show-with-apparatus = Magokkal
show-do-move = Lépés bemutatása
show-do-ask = Kérdés és válasz
show-do-flash = Mező villantása
show-do-cover = Mező letakarása
show-do-set-up = Átrendezés
show-do-split = Kupac bontása
show-do-deal = Részekre osztás
show-do-groups = Csoportosítás
show-do-pairs = Párok
show-do-frames = Tízes keretek
show-do-worths = 100, 10 és 1
show-make = Kérdés készítése ebből az állásból
show-set-up-hidden = Koppintson egy mezőre vagy nyerőmezőre.
show-bad-setting = A címnek ez a része nem mutatható meg, ezért kimarad: „{ $given }”.

show-think = Gondolkodás
show-thinking = Gondolkodjatok csendben! Van idő.
show-reveal = Megoldás
show-go-on = Tovább
show-next-question = Következő kérdés
show-skip = Kihagyás
show-ask-a-move = Egy mezőre koppintva a lépésről kérdezhet.
show-row = Hány mag van { show-side } sorában?
show-row-answer = { show-side } sorában összesen { $seeds } mag van.
show-fuller = Melyik sorban van több mag? Mennyivel?
show-fuller-answer =
    { $side ->
        [neither] A két sorban ugyanannyi van.
       *[other] { show-side } sorában { $seeds } maggal több van.
    }
show-landing-answer = Ide érkezik az utolsó mag: { board-house }. Ugrások száma: { $seeds }.
show-captured = A csillagos mezőből vetünk. Hány magot nyerünk el?
show-captured-answer = { show-side } { $seeds } magot nyer el.
show-score = A csillagos mezőből vetünk. Hány magot gyűjt így össze { show-side }?
show-score-answer = { show-side } összesen { $seeds } magot nyert el.

show-question = { $number }. kérdés (összesen { $of })
show-answer = Válasz: { $answer }
show-set-over = Ez volt az utolsó kérdés. Szép munka!
show-right = helyes
show-plain-board = Inkább a táblát mutatom

show-flash = Villantás
show-flash-again = Még egyszer
show-flash-choose = Koppintson egy mezőre: két másodpercig fog látszani.
show-flash-a-house = Mezőre koppintson, ne nyerőmezőre.
show-flash-ready = Figyeljetek!
show-flash-look = Nézzétek!
show-flash-how-many = Hány magot láttatok? Hogyan helyezkedtek el?
show-flash-which = Melyik számot láttátok?
show-flash-answer = { $seeds } magot láttatok.
show-flash-number = Ez a szám volt: { $seeds }.
show-cover-choose = Koppintson arra, amit le szeretne takarni.
show-cover-ask = Hány mag van letakarva?
show-cover-answer = { $seeds } mag volt letakarva.
show-cover-whole = A táblán összesen { $seeds } mag van.
show-worth-covered = { worth-name }, { board-covered }

show-kit =
    { $kit ->
        [deal] Osszuk szét a kupacot: minden mezőbe ugyanannyi jusson!
        [groups] Minden mezőbe egy csoport kerül. Hány csoport lesz?
        [pairs] Rakjuk párokba a magokat! Kimarad egy?
        [frames] A keretre koppintva egy mag kerül bele. Mennyi kell még tízig?
        [lay] A mezőre koppintva egy mag kerül bele. Melyik ez a szám?
        [pack] A nyíl tíz magot bevált egyre. Változik a szám?
        [unpack] A nyíl egy magot felvált tízre. Változik a szám?
       *[split] A két mezőre koppintva bontsuk fel a kupacot! Lehet másképp is?
    }
show-kit-move = Kirakás
show-kit-flash = Villantás
show-kit-cover = Letakarás
show-setting-seeds = Magok
show-setting-size =
    { $kit ->
        [groups] Mezőnként
       *[deal] Mezők
    }
show-handles-lay = Hozzátesz, elvesz
show-handles-pack = Bevált
show-handles-unpack = Felvált
show-too-few = Ehhez nincs elég mag.
