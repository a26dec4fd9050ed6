hands-name = Magok a feladathoz
hands-heap = Kupac
hands-house = { $number }. mező
hands-frame = Keret
hands-cover = Takaró: { $name }
hands-back = Vegyél ki ennyit: { $bundle }. { $name }
hands-back-all = Vedd ki mindet! { $name }
hands-cue = Koppintva kapsz magot. A mínusz visszateszi.
hands-cue-touch = Koppintva számolsz. Új koppintás törli.
hands-cue-cover = Koppintva letakarod. Új koppintás felfedi.
hands-cue-take = A mínuszra koppintva elveszel egy magot.
hands-lifted = Most válaszd ki, hová kerüljön!
hands-untouched = Előbb dolgozz a magokkal, aztán nyomd meg a Kész gombot!
hands-none-back = Innen nem lehet többet kivenni.
hands-run-out =
    { $left ->
        [0] A kupac elfogyott.
       *[other] Ehhez { $bundle } mag kell, de már nincs annyi.
    }
hands-full = Ez már tele van.
hands-extra = A bekarikázott nem kell.
hands-uncovered = Takard le a bekarikázott mezőt!
hands-too-few =
    { $seeds ->
        [0] A bekarikázott még üres.
       *[other] A bekarikázott részben még csak { $seeds } van. Több kell.
    }
hands-too-many = A bekarikázott részben { $seeds } van. Túl sok, vegyél el!
hands-done = Igen, így jó!
hands-look = A karika mutatja, hol folytasd. Ha nincs karika, kész vagy.
hands-shown = Így kell csinálni. Most te jössz!
hands-in-all = Hány mag van összesen?
hands-answer = Ez { $answer }.
hands-together = Nem { $given }. Számoljuk meg együtt!
hands-think = Nézd meg, mit raktál ki! Mit tudsz megszámolni?
hands-first = Így kezdd: { $count }. Van még?
hands-only-gold = Ennyi van összesen. Csak az arany magokat számold!
slip-misses-seed = A bekarikázott mag kimaradt.
slip-unequal-shares = Az egyikben { $most } van, a másikban { $fewest }. Mindbe ugyanannyi kell.
slip-leaves-too-many = A kupacban van még elég. Folytasd!
