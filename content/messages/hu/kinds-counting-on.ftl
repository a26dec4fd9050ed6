last-seed-landed =
    { $seeds ->
        [1] Egy mag, egy ugrás. A bekarikázott mezőbe érkezik.
       *[other] { $seeds } mag, { $seeds } ugrás. Az utolsó a bekarikázott mezőbe érkezik.
    }
last-seed-think = Hány mag van a csillagos mezőben? Minden mag egy ugrás.
last-seed-first = Az első ugrás a szomszédba visz. Összesen { $seeds } ugrást számolj!
reach-house-prompt = Melyik meződből érsz pontosan a karikáig?
reach-house-reached = { $seeds } mag, { $seeds } ugrás: pont a karikáig ér.
reach-house-missed = { $seeds } mag, { $seeds } ugrás: nem a karikánál ér véget.
reach-house-think = Válassz egy mezőt! Hány ugrásra van a karikától? Van benne ennyi mag?
reach-house-first = A kék számok mutatják, hány ugrásra van a karika. Melyik mezőben van pont ennyi mag?
count-up-to-prompt = { $from } mag le van takarva. Számolj tovább, míg { $to } nem lesz!
count-up-to-think = Mondd ki: { $from }. Melyik szám következik?
count-up-to-how-many = Hány magot számoltál hozzá?
