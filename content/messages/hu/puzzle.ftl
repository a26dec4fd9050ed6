puzzle-for-friend = Fejtörő a barátodnak

puzzle-ask-save = Veszély! Ne hagyd, hogy az ellenfél magot nyerjen!
puzzle-ask-feed = Üres a túloldal. Etesd meg az ellenfelet!
puzzle-ask-feed-safely = Etess úgy, hogy az ellenfél ne nyerhessen magot!

puzzle-think-save = Melyik meződben van 1 vagy 2 mag? Odaérhet az ellenfél?
puzzle-think-feed = Melyik mezőben van elég mag, hogy átérjen a túloldalra?

puzzle-step-land = Az utolsó magod { puzzle-solution.house }be érkezzen! Számolj onnan visszafelé!
puzzle-step-threat = Az ellenfél { puzzle-step-threat.from }ből elnyerné { puzzle-solution.house }t. Változtass az egyiken!
    .from =
        { $from ->
            [A] az A
            [E] az E
            [F] az F
            [a] az „a”
            [e] az „e”
            [f] az f
           *[other] a { $from }
        } mező
# .house is a house with its article. Endings go on “mező”, so they never change.
puzzle-solution = A megoldás { puzzle-solution.house }. Kövesd a magokat!
    .house =
        { $house ->
            [A] az A
            [E] az E
            [F] az F
            [a] az „a”
            [e] az „e”
            [f] az f
           *[other] a { $house }
        } mező
puzzle-your-go = Most te jössz! Koppints { puzzle-solution.house }re!

puzzle-reply = Most az ellenfél lép.

puzzle-right-save = Igen! Az ellenfél most semmit sem nyerhet el.
puzzle-right-feed = Igen! Az ellenfél újra léphet, de semmit sem nyerhet el.

puzzle-short-feed = Egy mag sem ér át a túloldalra, ezért így nem léphetsz.
puzzle-punished = Erre az ellenfél { puzzle-solution.house }ből vet, és elnyer { $captured } magot.
