## A setting that could not be used as it was given

setting-name =
    { $setting ->
        [house] A mezők mérete
        [level] Szint
        [questions] A feladatok száma
        [versions] Változatok
        [set] A feladatlap sorszáma
        [paper] Papír
        [layout] Elrendezés
        [letters] Betűk
        [seeds] Kezdő magok
       *[skills] Készségek
        [pupils] Létszám
        [minutes] Egy óra hossza (perc)
        [levels] Szintek
        [have] Felszerelés
        [lessons] Leckék
        [weeks] Hetek
        [periods] Heti óraszám
        [groups] Csoportok
        [checked] Kezdő szintfelmérő
        [from] Első leckék
        [missed] Elmaradt órák
        [changes] Csoportváltozások
        [week] Hét
    }
setting-out-of-range = { setting-name }: „{ $given }” nem { $min } és { $max } közötti egész szám. Az oldal a legközelebbivel számol: { $used }.
setting-not-a-number = { setting-name }: „{ $given }” nem szám. Adjon meg egyet { $min } és { $max } között. Az oldal addig ezzel számol: { $used }.
setting-empty = { setting-name }: hiányzik a szám. Adjon meg egyet { $min } és { $max } között. Az oldal addig ezzel számol: { $used }.
setting-unknown = { setting-name }: a címben „{ $given }” áll, de csak ezek egyike lehet: { $options }. Az oldal ezzel számol: „{ $used }”.
setting-left-out = { setting-name }: a címben szereplő „{ $given }” nem illik ide, ezért kimaradt.
setting-other-edition = A link a kérdések olyan kiadását kéri („{ $given }”), amely az oldalnak ebben a példányában nincs meg. A kérdések eltérhetnek a máshol készültektől.
