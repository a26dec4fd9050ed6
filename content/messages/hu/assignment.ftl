assignment-title = { $set }. feladatsor
assignment-summary = { $skills } · { $level }. szint · { $questions } kérdés
assignment-length = { $questions } kérdés
assignment-empty = Ebben a kérdéssorban még nincs kérdés.
assignment-missing = Ebben a linkben nincs feladatsor. Kérd el a tanítódtól a linket vagy a QR-kódot!
assignment-broken =
    Ez a link hibás: { $part ->
        [skills] a készségek listája
        [level] a szint
        [edition] a kiadás száma
        [questions] a kérdések száma
       *[set] a feladatsor száma
    } hiányzik vagy rossz. Kérd meg a tanítódat, hogy küldje el újra!
assignment-newer = Ez a feladatsor az oldal újabb változatából származik. Ott kell megnyitni.
assignment-practise = Inkább gyakorolok
assignment-done = Elkészültél!
assignment-show = Mutasd meg ezt a kódot a tanítódnak, vagy írd le!
assignment-qr = QR-kód, amelyet a tanítód beolvashat
assignment-take-in = Tanítónak: a kód rögzítése itt
assignment-next-pupil = Jöhet a következő tanuló
assignment-sure = Megkapta már a tanítód ezt a kódot? Most el fog tűnni.
assignment-sure-begun = Egy másik vendég már elkezdte ezeket a kérdéseket. Újrakezded? A válaszai el fognak tűnni.
assignment-sure-yes = Igen, kezdjük újra
assignment-sure-no = Nem, maradjon
