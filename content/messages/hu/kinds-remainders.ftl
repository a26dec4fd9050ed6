laps-counted = { $seeds } magból { $laps } teljes kör telik ki, a maradék { $left }.
laps-rows = { $seeds } mag, tizenegyes sorokba rakva
laps-lap = { $lap }. kör
laps-left = Maradék
laps-think = Hány mag kell egy körhöz? Hány kör telik ki?
left-over-prompt = { $seeds } magot vetsz el. Hány marad a teljes körök után?
left-over-look = Minden teli sor egy kör, 11 mag. Hány mag van a teli sorokon kívül?
left-over-laps = Ez a teljes körök száma. Hány mag marad utánuk?
left-over-more-laps = Ennyi magból még egy kör kitelne.
lap-landing-see = Nem egészen. Vessük el a magokat, és meglátjuk!
lap-landing-first =
    { $left ->
        [0] Nincs maradék. Hol ér véget egy kör?
       *[other] A teljes körök után még { $left } ugrás van hátra. Az első a szomszédba visz.
    }
lap-landing-reasoned =
    { $left ->
        [0] Nincs maradék. A teljes kör a kiinduló mező előtt ér véget.
       *[other] A teljes körök után { $left } mag marad. Tehát { $left } ugrást kell számolni.
    }
bundle-laps-prompt = { $seeds } magod van. Vegyél ki minden teljes kört!
bundle-laps-done = Még egy kör már nem telik ki.
bundle-laps-how-many = Hány mag maradt?
