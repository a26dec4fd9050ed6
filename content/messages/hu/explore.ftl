explore-finds =
    { $count ->
        [0] Új
       *[other] { $count } találat
    }
explore-finished = Kész
explore-more = További felfedezések
explore-first = Az elsők
explore-unknown = Ez a link nem vezet felfedezéshez. Válassz innen egyet!
explore-tray = A kosarad
explore-empty = Ide kerülnek a találataid.
explore-gap = Még hiányzik
explore-none = nincs
explore-sort = Rendezés
explore-offer = Megvan
explore-sow = Vetés
explore-sowing = Figyeld, hová esnek a magok!
explore-clear = Tedd vissza a magokat
explore-twin = Ez már megvan. Bekarikáztuk a kosaradban.
explore-plenty = Jó, de ilyenből már van elég. Keress másfélét!
explore-set-out = Kiraktunk neked egyet. Tedd a kosaradba!
explore-full = Megtelt a kosarad!
explore-reason = Nézd meg, miért!
explore-reason-again = Nézd meg újra, miért
explore-end = Rájöttél, miért!
explore-next = Következik
explore-all-done = Minden felfedezést befejeztél.
explore-offers = Jöhet egy felfedezés?
