column-adding-think = Kezdd az egyesekkel! Van belőlük legalább tíz?
column-adding-swap =
    { $worth ->
        [10] 10 tízest beváltunk 1 százasra. Marad { worth-count }.
       *[1] 10 egyest beváltunk 1 tízesre. Marad { worth-count }.
    }
slip-loses-new-ten =
    { $worth ->
        [10] Tíz tízesből lett az arany mag. Ezt az új százast is add hozzá!
       *[1] Tíz egyesből lett az arany mag. Ezt az új tízest is add hozzá!
    }
slip-writes-ten-in-line = { $seeds } mag nem maradhat egy mezőben. Tízből egy mag lesz a bal oldali mezőben.
join-rows-prompt = Add össze a két sort: { $upper } meg { $lower }.
join-rows-swap = Add össze: { $upper } meg { $lower }. Ahol összegyűlik tíz mag, váltsd be!
join-rows-apart = A megjelölt magok még lent vannak. Koppints rájuk!
join-rows-full = Ebben a mezőben { $seeds } mag van. A nyíllal válts be tízet!
join-rows-done = Minden mag együtt van, és sehol sincs tíz.
swap-ten-prompt =
    { $worth ->
        [10] Koppints a nyílra, és válts be 10 tízest 1 százasra!
       *[1] Koppints a nyílra, és válts be 10 egyest 1 tízesre!
    }
swap-ten-think = Melyik mezőben van legalább tíz mag?
swap-ten-done = Tíz magból egy lett. Annyit ér, mint a tíz együtt.
add-rows-prompt = Mennyi a két sor együtt?
column-sum-prompt = Add össze! Mennyi az eredmény?
add-each-column-prompt =
    { $worth ->
        [100] Most add össze a százasokat! Hány százas van összesen?
        [10] Most add össze a tízeseket! Hány tízes van összesen?
       *[1] Add össze az egyeseket! Hány egyes van összesen?
    }
add-each-column-digit = Ezt a számjegyet írjuk le: { $digit }. De mennyi van a beváltás előtt?
add-each-column-think = Mely számjegyek állnak ebben az oszlopban? Van köztük kicsi is?
why-small-one-prompt = Miért került egy kis 1 az összeadásba?
why-small-one-ten = Tíz egyesből egy tízes lett
why-small-one-left = Kimaradt egy egyes
why-small-one-always = Mindig oda kell írni
why-small-one-told = A kis 1 az arany mag: új tízes, amely tíz egyesből lett.
why-small-one-not-left = Tíz egyes ment el. Belőlük lett az arany mag, amely tízet ér.
why-small-one-not-always = Itt az egyesekből új tízes lett. Ha nincs meg a tíz egyes, kis 1 sincs.
