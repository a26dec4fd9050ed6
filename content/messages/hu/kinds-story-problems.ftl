## The tales. See “Writing a story” in docs/content.md.

story-gain-bus = A buszon { $big } utas van. Felszáll még { $small }. Hány utas van most a buszon?
story-gain-garden = A fán { $big } madár ül. Odarepül még { $small }. Hány madár ül most a fán?
story-gain-game = Bencének { $big } magja van. Nyer még { $small } magot. Hány magja van most?
story-loss-bus = A buszon { $big } utas van. Leszáll { $small }. Hány utas marad a buszon?
story-loss-market = Annának { $big } narancsa van. Elad { $small } narancsot. Hány narancsa marad?
story-loss-garden = A fán { $big } madár ül. Elrepül { $small }. Hány madár marad a fán?
story-both-market = Anna { $big } narancsot vesz, Bence { $small } narancsot. Hányat vesznek összesen?
story-both-garden = A fán { $big } madár van, a földön { $small }. Hány madár ez összesen?
story-gained-bus = A buszon { $small } utas van. Felszáll még néhány, így { $big } lesz. Hány utas szállt fel?
story-gained-game = Bencének { $small } magja van. Nyer még néhányat, így { $big } lesz. Hány magot nyert?
story-lost-market = Annának { $big } narancsa van. Néhányat elad, és { $small } marad. Hányat adott el?
story-lost-garden = A fán { $big } madár ül. Néhány elrepül, és { $small } marad. Hány madár repült el?
story-rest-bus = A buszon összesen { $big } utas van. Közülük { $small } áll. Hány utas ül?
story-rest-market = Annának és Bencének összesen { $big } narancsa van. Ebből { $small } Annáé. Hány Bencéé?
story-before-gain-bus = A buszra felszáll még { $small } utas, így { $big } lesz rajta. Hány utas volt rajta előtte?
story-before-gain-game = Bence nyer még { $small } magot, így { $big } magja lesz. Hány magja volt előtte?
story-before-loss-market = Anna elad { $small } narancsot, és { $big } marad. Hány narancsa volt előtte?
story-before-loss-garden = A fáról elrepül { $small } madár, és { $big } marad. Hány madár volt a fán előtte?
story-gap-market = Annának { $big } narancsa van, Bencének { $small }. Mennyivel van több Annának?
story-gap-game = Anna { $big } magot nyer, Bence { $small } magot. Mennyivel nyer többet Anna?
story-fewer-market = Annának { $big } narancsa van, { $small } naranccsal több, mint Bencének. Hány van Bencének?
story-fewer-game = Anna { $big } magot nyer, { $small } maggal többet, mint Bence. Hány magot nyer Bence?
story-two-steps-bus = A buszon { $big } utas van. Leszáll { $small }, aztán felszáll { $third }. Hány utas van most rajta?
story-two-steps-garden = A fán { $big } madár ül. Elrepül { $small }, aztán odaszáll { $third }. Hány madár ül most a fán?
story-solved =
    { $setting ->
        [bus] A válasz: { $answer } utas.
        [market] A válasz: { $answer } narancs.
        [garden] A válasz: { $answer } madár.
       *[game] A válasz: { $answer } mag.
    }

## Pictures, hints and replies

story-setting =
    { $setting ->
        [bus] Egy busz
        [market] Egy piaci stand
        [garden] Egy fa a kertben
       *[game] Egy aweletábla
    }
story-child =
    { $who ->
        [first] Anna
       *[second] Bence
    }
story-cue = Játszd el! Koppintva kapsz magot, a mínusz elvesz.
story-cue-back = A magok a végét mutatják. Játszd el visszafelé!
story-acted = Igen, a magok illenek a történethez.
story-which = Melyik művelet illik hozzá?
story-chosen = Ez illik a történethez. Most keresd meg a hiányzó számot!
story-not-that = Ez másik történethez illik. Figyeld a magokat!
story-choose-again = Melyik művelet illik ahhoz, amit láttál?
story-think =
    { $plot ->
        [both] Egy részt keresünk, vagy az egészet?
        [rest] Melyik szám az egész? Melyik a rész?
        [gained] Mennyi volt az elején? Mennyi lett a végén?
        [lost] Mennyi volt az elején? Mennyi lett a végén?
        [before-gain] Előtte több volt, vagy kevesebb?
        [before-loss] Előtte több volt, vagy kevesebb?
        [gap] Mennyi kell még Bencének, hogy annyi legyen, mint Annának?
        [fewer] Kinek van több: Annának vagy Bencének?
        [two-steps] Két dolog történik. Melyik az első?
       *[other] A végén több lesz, vagy kevesebb?
    }
story-how =
    { $plot ->
       *[gain] Először { $big } van. Tegyél hozzá { $small } magot!
        [loss] Először { $big } van. Vegyél el { $small } magot!
        [both] Az egyik rész { $big }. Tedd hozzá a másikat: { $small } magot!
        [gained] Először { $small } van. Számold az új magokat, amíg { $big } nem lesz!
        [lost] Először { $big } van. Számold, hány megy el, amíg csak { $small } marad!
        [rest] Az egyik rész { $small }. Számold meg, mennyi kell még, hogy { $big } legyen!
        [before-gain] A végén { $big } van. Vedd el, ami hozzájött: { $small } magot!
        [before-loss] A végén { $big } van. Tedd vissza, ami elment: { $small } magot!
        [gap] Bencének { $small } van. Számold meg, mennyi kell még, hogy { $big } legyen!
        [fewer] Annának { $big } van. Bencének kevesebb, ezért vegyél el { $small } magot!
        [two-steps] Először { $big } van. Vegyél el { $small } magot, aztán tegyél hozzá { $third } magot!
    }
story-told = Ezt már tudjuk a történetből: { $told }. Egy másik számot keresünk.
story-half-told = Eddig jó. De utána még érkeznek!
story-other-way =
    { $way ->
        [on] Ez elvétel, pedig semmi sem fogy. Játsszuk el!
       *[other] Ez összeadás, pedig kevesebb lesz. Játsszuk el!
    }
slip-follows-word =
    { $way ->
        [on] Úgy hangzik, mintha elvennénk. Nézd az egész történetet!
       *[other] Úgy hangzik, mintha hozzáadnánk. Nézd az egész történetet!
    }
why-not-add-prompt = Annának { $big } magja van, { $small } maggal több, mint Bencének. Hogyan számolod ki Bencéét?
why-not-add-fewer = Kivonok, mert neki kevesebb van
why-not-add-word = Összeadok, mert ott a „több”
why-not-add-order = Kivonok, mert a nagy van elöl
why-not-add-think = Kinek van több: Annának vagy Bencének?
why-not-add-first = Annának { $small } arany maggal van több. Ezek Bencének nincsenek meg.
why-not-add-told = Annának van több. Bencének { $small } maggal kevesebb van, vagyis { $answer }.
why-not-add-not-word = Így Bencének { $sum } lenne. Pedig nézd: Annának van több!
why-not-add-not-order = A számok sorrendje nem dönt. Azt nézd, kinek van több!
