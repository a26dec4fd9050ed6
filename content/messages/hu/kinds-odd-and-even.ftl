in-pairs = A magok párokban, és ami kimarad: { $sums }
parity-even = Páros
parity-odd = Páratlan
parity-rule = Ha egy kimarad, páratlan. Ha egy sem marad ki, páros.
parity-think =
    { $parity ->
        [odd] Képzeld el a magokat párokban! Hol marad ki egy mag?
       *[even] Képzeld el a magokat párokban! Hol nem marad ki mag?
    }
parity-told =
    { $parity ->
        [odd] { $number } páratlan: egy magnak nincs párja.
       *[even] { $number } páros: minden magnak van párja.
    }
slip-judges-by-first-digit =
    { $parity ->
        [odd] Minden tízes öt pár, ezért csak az utolsó számjegy dönt. { $number } páratlan.
       *[even] Minden tízes öt pár, ezért csak az utolsó számjegy dönt. { $number } páros.
    }
pair-off-prompt = Itt van { $seeds } mag. Rakj ki annyi párt, amennyit csak lehet!
pair-off-think = Egy pár két mag. Van még kettő a kupacban?
pair-off-more = A kupacból még kitelik egy pár.
pair-off-done =
    { $left ->
        [0] Minden magnak van párja.
       *[1] Egy mag kimaradt. Nincs párja.
    }
pair-off-pairs = Hány párt raktál ki?
pair-off-seeds = Ez a magok száma. Két mag csak egy pár.
pair-off-which = { $seeds } páros vagy páratlan?
pair-off-left = Maradt mag a kupacban?
pick-parity-prompt =
    { $parity ->
        [odd] Melyik szám páratlan?
       *[even] Melyik szám páros?
    }
pick-parity-sum =
    { $parity ->
        [odd] Melyik összeg páratlan?
       *[even] Melyik összeg páros?
    }
pick-parity-sum-think = Nem kell összeadnod. Melyik számnál marad ki egy mag?
pick-parity-sum-told =
    { $odds ->
        [0] Egyik számnál sem marad ki mag. Ezért { $sum } páros.
        [1] Csak egy mag marad ki. Ezért { $sum } páratlan.
       *[2] A két arany mag együtt egy pár. Ezért { $sum } páros.
    }
next-parity-prompt =
    { $parity ->
        [odd] Melyik az első páratlan szám { $from } után?
       *[even] Melyik az első páros szám { $from } után?
    }
next-parity-think = A páros és a páratlan számok váltakoznak. { $from } páros vagy páratlan?
next-parity-nearer = { $given } már túl messze van. Van egy közelebbi is.
next-parity-solved =
    { $parity ->
        [odd] { $from } után az első páratlan szám { $next }.
       *[even] { $from } után az első páros szám { $next }.
    }
mark-parity-prompt =
    { $parity ->
        [odd] Koppints az összes páratlan számra!
       *[even] Koppints az összes páros számra!
    }
mark-parity-think = Melyik számjegy mutatja meg, hogy egy szám páros vagy páratlan?
mark-parity-solved =
    { $parity ->
        [odd] A páratlan számok vége 1, 3, 5, 7 vagy 9.
       *[even] A páros számok vége 0, 2, 4, 6 vagy 8.
    }
why-last-digit-prompt = { $number } páros vagy páratlan? Miért?
why-last-digit-last =
    { $parity ->
        [odd] Páratlan, mert a vége { $ones }
       *[even] Páros, mert a vége { $ones }
    }
why-last-digit-first =
    { $parity ->
        [odd] Páratlan, mert az eleje { $tens }
       *[even] Páros, mert az eleje { $tens }
    }
why-last-digit-two = Páros, mert kétjegyű
why-last-digit-not-two = { $odd } kétjegyű, mégis kimarad egy mag. A magokat párosítsd, ne a számjegyeket!
why-last-digit-think = Kimaradhat mag egy teli tízesből?
why-last-digit-tens = Minden teli tízes öt pár. Nézd az utolsó keretet!
