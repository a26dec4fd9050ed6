dividing-array = { $total } mag, soronként { $divisor }
dividing-prompt =
    { $way ->
        [shares] Hány mag jutott egy mezőbe?
        [groups] Hány csoport lett?
       *[rows] { $total } mag, soronként { $divisor }. Hány teli sor van összesen?
    }
dividing-solved =
    { $way ->
        [shares] Minden mezőbe { $quotient } mag jut.
        [groups] { $total } magból { $quotient } csoport telik ki.
       *[rows] { $total } magból { $quotient } teli sor lesz.
    }
dividing-think = Mindig { $divisor } maggal számolj tovább! Hányszor telik ki { $total } magból?
dividing-first =
    { $way ->
        [shares] Egy körben { $divisor } mag fogy el. Számolj tovább körönként!
        [groups] Egy csoporthoz { $divisor } mag kell. Számolj tovább csoportonként!
       *[rows] Egy sorhoz { $divisor } mag kell. Számolj tovább soronként!
    }
dividing-goes-on =
    { $way ->
        [shares] Így { $over } maradna. Ebből még egy kör kitelik.
        [groups] Így { $over } maradna. Ebből még egy csoport kitelik.
       *[rows] Így { $over } maradna. Ebből még egy sor kitelik.
    }
dividing-runs-out = Ahhoz { $needed } mag kellene, de csak { $total } van.
dividing-took-once = Ez { $total } − { $divisor }. Hányszor tudsz elvenni { $divisor } magot?
dividing-left-prompt = Mennyi marad?
dividing-left-think = { $total } magból mennyi fogyott el?
dividing-used = { $used } mag fogyott el. Mennyi kell még, hogy { $total } legyen?
dividing-lacking = Ennyi hiányzik a folytatáshoz. Azt számold, ami megmaradt!
dividing-left-solved =
    { $way ->
        [shares] A maradék { $left }: ez már kevés egy újabb körhöz.
        [groups] A maradék { $left }: ez már kevés egy újabb csoporthoz.
       *[rows] A maradék { $left }: ez már kevés egy újabb sorhoz.
    }
deal-out-prompt =
    { $left ->
        [0] Ossz el { $total } magot egyenlően { $divisor } mezőbe!
       *[other] Ossz el { $total } magot egyenlően! Maradhat is belőle.
    }
deal-out-finish =
    { $left ->
        [0] Oszd tovább egyenlően! Összesen { $total } mag van.
       *[other] { $total } mag van. Oszd tovább egyenlően! Maradhat is.
    }
deal-out-think = Jut még minden mezőbe egy-egy mag?
deal-out-done = Mindegyikbe ugyanannyi jutott, és a kupac elfogyott.
deal-out-some-left = Így igazságos. Újabb körre már nem elég.
scoop-groups-prompt = { $total } magod van. Tegyél { $divisor } magot egy-egy mezőbe, amíg lehet!
scoop-groups-think = Egy koppintás { $divisor } mag. Van még ennyi a kupacban?
scoop-groups-done = Így van. Több csoport már nem telik ki.
hidden-rows-figure = Egy sor, benne { $divisor } mag. A többi le van takarva
divide-numbers-prompt = Hányszor van meg { $total } magban { $divisor } mag?
why-left-over-prompt = Miért maradt meg { $left } mag?
why-left-over-few = Nem jut mindenhová egy
why-left-over-odd = Mert { $total } páratlan szám
why-left-over-full = Tele vannak a mezők
why-left-over-told = Egy körhöz { $divisor } mag kell, de csak { $left } van.
why-left-over-not-odd = { $used } is páratlan, mégsem marad semmi.
why-left-over-not-full = Van még hely. { $more } magból eggyel több jutna mindbe.
why-left-over-think = Mi történne, ha tovább osztanál?
why-left-over-tried = Most ezeket is kiosztottuk. Jutott minden mezőbe?
