show-choose = A vetéshez koppintson egy mezőre bármelyik oldalon.
show-predict = Hová érkezik az utolsó mag?
show-ask-during = Számoljunk együtt! Mi következik?
show-ask-after = Vége a lépésnek. Mi változott?
show-setting-up = Koppintson egy mezőre vagy nyerőmezőre. Magok a táblán: { $seeds } / { $most }.

show-back = Vissza eggyel
show-forward = Tovább
show-restart = Vissza az elejére
show-numerals = Számok mutatása
show-hide-numerals = Számok elrejtése
show-set-up = Átrendezés
show-done = Kész
show-full-screen = Teljes képernyő
show-leave-full-screen = Normál méret
show-tools = A koppintás hatása
show-add-one = +1
show-add-five = +5
show-take-one = −1
show-take-all = Mind ki
show-empty = Üres tábla
show-new-game = Új játék

show-not-a-store = A nyerőmezőből sosem vetünk. Koppintson egy mezőre.
show-no-move = Ez az oldal nem tud lépni: üres a sora, vagy véget ért a játék.
show-no-more-seeds = Már { $most } mag van a táblán, több nincs. Előbb vegyen el belőlük.

show-bad-position = A címben megadott állás nem olvasható: { $reason ->
   *[field-count] 15, kötőjellel elválasztott rész kell, de { $found } van
    [not-a-count] „{ $found }” nem magszám ({ $field }. rész)
    [not-a-side] a végén „{ $found }” áll, nem S vagy N
    [too-many-seeds] { $found } mag van benne, pedig legfeljebb { $most } lehet
}. Ez a hozzá legközelebbi állás.
show-bad-move = A címben megadott lépés („{ $given }”) nem mező betűje (A–F vagy a–f). Koppintson inkább egy mezőre.
show-refused-move = A címben megadott lépés ({ $given }) nem léphető meg.
show-bad-numerals = A címben a számok beállítása „{ $given }”, nem „shown” vagy „hidden”. A számok most látszanak.
