chart-tally = Strigulák az egyes lépésekkel elnyert magokról: { $wins }
chart-strip = Az egyes lépések strigulái: { $marks }
chart-bars = Oszlopdiagram az egyes lépésekkel elnyert magokról: { $wins }
chart-risks = Oszlopdiagram. Nyeremény: { $wins }. Kockázat: { $risks }
chart-move = Lépés
chart-won = Nyeremény
chart-risked = Kockázat
spot-threat-prompt = Az ellenfél jön. Melyik meződet nyerheti el?
spot-threat-found = Az ellenfél utolsó magja ide érkezik: { $before } + 1 = { $seeds }. Ez a mező veszélyben van.
spot-threat-safe = { $before } + 1 = { $seeds }. Se nem kettő, se nem három: ez a mező biztonságban van.
spot-threat-out-of-reach = { $before } + 1 = { $seeds }, de ezt az ellenfél egyik lépésével sem nyerheti el.
spot-threat-think = Gyenge a mező, ha 1 vagy 2 mag van benne. Hová érkezhet az ellenfél?
spot-threat-first = Számold meg az ugrásokat az ellenfél csillagos mezőjétől!
tally-move-prompt =
    { $level ->
        [3] A csillagtól vetsz. Legfeljebb hány magot kockáztatsz?
       *[other] Hány magot nyersz el, ha a csillagtól vetsz?
    }
tally-move-think =
    { $level ->
        [3] Vesd el fejben! Melyik meződben lesz 1 vagy 2 mag?
       *[other] Hová érkezik az utolsó mag? Kettő vagy három lesz ott?
    }
tally-move-first =
    { $level ->
        [3] Ilyen a tábla a lépésed után. Próbáld ki az ellenfél minden mezőjét!
       *[other] Minden ugrásnál egy mag kerül a mezőbe. Az utolsótól haladj visszafelé!
    }
tally-move-tallied =
    { $level ->
        [3] { $marks ->
            [0] Ezzel a lépéssel semmit sem kockáztatsz, ezért nincs strigula.
           *[other] Ezzel a lépéssel { $marks } magot kockáztatsz. Minden mag egy strigula.
        }
       *[other] { $marks ->
            [0] Ezzel a lépéssel nem nyersz magot, ezért nincs strigula.
           *[other] Ez a lépés { $marks } magot ér. Minden mag egy strigula.
        }
    }
read-tally-prompt =
    { $level ->
        [1] Egy strigula egy elnyert mag. Hány magot ér „{ $one }”?
        [2] Mennyivel több magot ér „{ $one }”, mint „{ $other }”?
       *[3] Hány magot ér „{ $one }” és „{ $other }” összesen?
    }
read-tally-first =
    { $level ->
        [1] Ugyanez oszlopokkal. Olvasd le, milyen magas „{ $one }” oszlopa!
       *[other] Ugyanez oszlopokkal. „{ $one }” { $a } magot ér. Most olvasd le „{ $other }” oszlopát!
    }
read-tally-think = Minden vonás egy mag. Mennyit ér egy áthúzott csoport?
read-tally-gap = A „mennyivel több” a két oszlop magasságának különbsége.
read-tally-bars = Minden oszlop olyan magas, ahány strigulája van.
best-bar-prompt =
    { $level ->
        [3] Vond ki a sötét oszlopból a világosat! Hol marad a legtöbb?
       *[other] Az oszlopok a nyereményt mutatják. Melyik a legjobb mező?
    }
best-bar-think =
    { $level ->
        [3] Vond ki a kockázatot a nyereményből! Hol marad a legtöbb?
       *[other] Melyik oszlop a legmagasabb? Melyik betű van alatta?
    }
best-bar-won =
    { $best ->
        [yes] { $letter }: { $won } magot ér. Ez a legmagasabb oszlop.
       *[no] { $letter }: { $won } magot ér. Van ennél magasabb oszlop.
    }
best-bar-risked =
    { $best ->
        [yes] { $letter }: a nyeremény { $won }, a kockázat { $risk }. Ez a legjobb lépés.
       *[no] { $letter }: a nyeremény { $won }, a kockázat { $risk }. Van ennél jobb lépés.
    }
best-bar-first = A két bekarikázott mező közül válassz! Hasonlítsd össze az oszlopaikat!
count-weak-prompt = Ahol 1 vagy 2 mag van, ott érintsd meg a magokat!
count-weak-think = Nézd meg sorban a mezőket! Háromnál kevesebb van benne?
count-weak-missed = A bekarikázott mezőben csak { $seeds } van. Ezt is számold!
count-weak-safe = A bekarikázottban { $seeds } van, ez nem kell. Érintsd meg újra az arany magokat!
count-weak-done = A gyenge mezőkben { $seeds } mag van.
