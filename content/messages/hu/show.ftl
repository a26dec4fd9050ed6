show-choose = A vetéshez koppintsunk egy mezőre bármelyik oldalon!
show-predict = Hová érkezik az utolsó mag?
show-ask-during = Számoljunk együtt! Mi következik?
show-ask-after = Vége a lépésnek. Mi változott?
show-ending =
    { $why ->
       *[majority] { show-side } elnyerte a magok több mint felét.
        [no-seeds] { show-side } sorában nem maradt mag.
        [cannot-feed] { show-side } nem tudja megetetni az üres sort: egy mag sem ér át.
        [repetition] Ugyanaz az állás másodszor is előjött.
    }
show-winner =
    { $winner ->
        [south] Dél győzött.
        [north] Észak győzött.
       *[draw] Döntetlen.
    }
show-side =
    { $side ->
       *[south] Dél
        [north] Észak
    }

show-back = Vissza eggyel
show-forward = Tovább
show-restart = Vissza az elejére
show-numerals = Számok mutatása
show-hide-numerals = Számok elrejtése
show-full-screen = Teljes képernyő
show-leave-full-screen = Normál méret

show-not-a-store = A nyerőmezőből sosem vetünk. Koppintsunk egy mezőre!
show-no-move = Ez az oldal nem tud lépni: üres a sora, vagy véget ért a játék.

show-bad-position = A címben megadott állás nem olvasható: { $reason ->
   *[field-count] 15, kötőjellel elválasztott rész kell, de { $found } van
    [not-a-count] „{ $found }” nem magszám ({ $field }. rész)
    [not-a-side] a végén „{ $found }” áll, nem S vagy N
    [too-many-seeds] { $found } mag van benne, pedig legfeljebb { $most } lehet
}. Ez a hozzá legközelebbi állás.
show-bad-move = A címben megadott lépés („{ $given }”) nem mező betűje (A–F vagy a–f). Koppintson inkább egy mezőre.
show-refused-move = A címben megadott lépés ({ $given }) nem léphető meg.
show-bad-numerals = A címben a számok beállítása „{ $given }”, nem „shown” vagy „hidden”. A számok most látszanak.
