puzzles-title = { $theme } · { $number }
puzzles-house =
    { $state ->
        [alone] { $title }, önállóan megoldva
        [helped] { $title }, segítséggel megoldva
       *[open] { $title }
    }
puzzles-count = Megoldva: { $done } / { $of }
puzzles-start = Kezdd itt!
puzzles-carry-on = A következő fejtörőd
puzzles-today =
    { $state ->
        [solved] A nap fejtörője: megoldva!
       *[open] A nap fejtörője
    }
puzzles-explore = Felfedezések
puzzles-explore-about = Keresd meg mindet!
puzzles-all = Az összes fejtörő
puzzles-all-solved = Ügyes vagy! Megoldottad az összes fejtörőt: { $of } darabot.
puzzles-unknown = Nincs ilyen fejtörő: „{ $id }”. Ellenőrizd a linket, vagy válassz az alábbiak közül!
puzzles-key-alone = Önállóan megoldva
puzzles-key-helped = Segítséggel megoldva

puzzles-about-capture = Legyen 2 vagy 3 mag a túloldalon!
puzzles-about-biggest = Melyik lépés hozza a legtöbbet?
puzzles-about-chain = Nyerd el egyik mezőt a másik után!
puzzles-about-before = Milyen volt a tábla a lépés előtt?
puzzles-about-save = Vedd észre a veszélyt, és hárítsd el!
puzzles-about-feed = Adj magot az üres oldalnak!
puzzles-about-grand-slam = Aki mindent vinne, semmit sem kap.
puzzles-about-lap = Körbe a táblán, és még tovább!
puzzles-about-trap = Készítsd elő, aztán csapj le!
puzzles-about-win = Győzz két vagy három lépésben!

puzzle-theme-capture = Elnyerés
puzzle-theme-biggest = A legtöbb mag
puzzle-theme-chain = Lánc
puzzle-theme-save = Mentsd meg!
puzzle-theme-feed = Etetés
puzzle-theme-grand-slam = Ne tarolj!
puzzle-theme-lap = Teljes kör
puzzle-theme-before = Mi volt előtte?
puzzle-theme-trap = Csapda
puzzle-theme-win = Győzelem
