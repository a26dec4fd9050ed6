staircases-title = Lépcsők
staircases-task = Építs lépcsőt: 1 mag, aztán 2, aztán 3… Keresd meg mindet!
staircases-cue = Koppints! Egy mező egy fok.
staircases-steps = { $steps } fok
staircases-name = { staircases-steps }, { board-seeds }
staircases-made = { staircases-steps }: { board-seeds }!
staircases-untouched = Tegyél 1 magot az első mezőbe! Ez a legkisebb lépcső.
staircases-stray = Így nő: 1, 2, 3… A megjelölt mezőben { $needs } mag legyen!
staircases-hint =
    { $steps ->
        [one] A legkisebb lépcső csak 1 mag.
       *[other] Építs { $steps } fokot! A legmagasabb { $steps } magból áll.
    }
staircases-done = Nézd a számokat sorban! Mennyivel nőnek?
staircases-twin-task = Az arany magokból is lépcső lesz. Rakj ki téglalapot!
staircases-twin-cue = Legyen minden mező egyforma!
staircases-twin-left = Használd fel az összes arany magot! Még { $left } maradt.
staircases-twin-uneven = A két megjelölt mező nem egyforma. Tegyél át egy magot!
staircases-twin-made = { $steps } széles és { $tall } magas: { $seeds } mag!
staircases-twin-hint = Válassz { $steps } fokot! Minden mezőben { $tall } mag legyen.
staircases-twin-done = A magasság eggyel több a szélességnél. Milyen alakú az arany rész?
staircases-figure =
    { $twin ->
        [none] Lépcső, { $steps } fokkal
        [above] Lépcső, { $steps } fokkal, és fölötte egy arany lépcső fejjel lefelé
       *[fitted] Két lépcső, egyenként { $steps } fokkal, téglalappá összeillesztve
    }
staircases-why = Miért lesz két lépcsőből mindig téglalap?
staircases-up-down = Az egyik nő, a másik fogy
staircases-up-down-reply = Igen! Eggyel több és eggyel kevesebb, így a magasság nem változik.
staircases-luck = Véletlen, csak a kicsikre igaz
staircases-luck-reply = Itt { $steps } fok van, és most is sikerült. Biztosan van oka.
staircases-same = Minden fok ugyanakkora
staircases-same-reply = A fokokon 1, 2, 3… mag van. Csak az arannyal együtt egyformák.
staircases-think = Haladj balról jobbra! Mi történik az arany magokkal?
staircases-first = Először 1 meg { $steps } arany. Aztán 2 meg { $fewer } arany. Mi marad ugyanaz?
staircases-up = Itt egy lépcső. Minden fokán eggyel több mag van.
staircases-down = A párja fejjel lefelé áll. Minden arany fokon eggyel kevesebb mag van.
staircases-level = Eggyel több és eggyel kevesebb: semmi sem változik. Így minden oszlopban { $tall } mag van.
staircases-half = Két lépcső { $both } magból áll. Egy lépcső ennek a fele: { $seeds }.
staircases-big = Most { $steps } fok, számlálás nélkül! { $steps } oszlop, mindben { $tall } mag: ez { $both }. A fele { $seeds }.
