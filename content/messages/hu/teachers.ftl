teachers-stage-plan = Tervezés
teachers-stage-prepare = Előkészület
teachers-stage-in-class = Az órán

teachers-term = Tanmenet
teachers-term-about = Naptár a csoportoknak, és minden hétre egy nyomtatható csomag.
teachers-plans = Óravázlatok
teachers-plans-about = Fél óra lépésről lépésre, képernyő nélkül.
teachers-show = Kivetítő
teachers-show-about = Nagy tábla, amely magonként mutatja a lépést.
teachers-make = Kérdéskészítő
teachers-make-about = Saját táblák és számok kivetítéshez, nyomtatáshoz, feladatsorhoz.
teachers-record = Haladási táblázat
teachers-record-about = Jegyezze fel, ki mit tud, és nézze meg, mi következik.
teachers-investigations = Felfedezések
teachers-investigations-about = Nyitott feladatok azoknak, akik előrébb tartanak.
teachers-print = Táblák és feladatlapok
teachers-print-about = Nyomtatva vagy tojástartóból elkészítve.
teachers-offline = Internet nélkül
teachers-offline-about = Minden elfér egy telefonon vagy pendrive-on.

teachers-curriculum = A leckék tantervi kapcsolódása
teachers-lesson-and-skill = Lecke és készség
