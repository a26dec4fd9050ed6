ten-pair-prompt =
    { $way ->
        [up] Töltsd tele a keretet, hogy tíz legyen!
       *[down] A keretben tíz van. Vegyél el, hogy { $end } maradjon!
    }
ten-pair-then =
    { $way ->
        [up] Hány magot tettél hozzá?
       *[down] Hány magot vettél el?
    }
ten-end-prompt =
    { $way ->
        [up] { $start } van, még { $change } jön. Előbb csak tízig pótolj!
       *[down] { $start } van, { $change } elmegy. Előbb csak tízig vegyél el!
    }
ten-end-then =
    { $way ->
        [up] A többit fejben add hozzá! Mennyi összesen?
       *[down] A többit fejben vedd el! Mennyi marad?
    }
ten-change-prompt = { $start } van, a cél { $end }. Előbb csak tízig menj el!
ten-change-then =
    { $way ->
        [up] Összesen hányat kell hozzátenni, hogy { $end } legyen?
       *[down] Összesen hányat kell elvenni, hogy { $end } maradjon?
    }
ten-full = Egy teli keret: ez tíz.
frame-picture-end =
    { $way ->
        [up] Add hozzá az arany magokat! Mennyi összesen?
       *[down] Az arany magok elmennek. Hány marad?
    }
frame-picture-change =
    { $way ->
        [up] Hány mag kell még, hogy { $end } legyen?
       *[down] Hányat kell elvenni, hogy { $end } maradjon?
    }
ten-frames-figure = Tízes keretek. A magok száma: { $seeds }
ten-numbers-prompt = Melyik szám hiányzik?
ten-within-think =
    { $way ->
        [up] Most { $start } van. Tudsz innen továbbszámolni?
       *[down] Most { $start } van. Tudsz innen visszafelé számolni?
    }
ten-within-solved =
    { $way ->
        [up] { $start } meg { $change } összesen { $end }.
       *[down] { $start } volt, { $change } elment, { $end } maradt.
    }
ten-first-seed =
    { $way ->
        [up] { $start } már megvan. Az első új maggal { $next } lesz.
       *[down] { $start } volt, ezt még ne számold! Elmegy az első mag, és { $next } marad.
    }
ten-copied =
    { $asks ->
        [end] { $start } az elején volt. Nézzük, mennyi lesz a végén!
       *[change] { $end } a végén lesz. Az elején { $start } volt. Mennyi a változás?
    }
ten-think =
    { $way ->
        [up] Most { $start } van. Hány kell még, hogy tele legyen a keret?
       *[down] Most { $start } van. Hány mag van a teli kereten kívül?
    }
ten-rest-think = { $toTen } maggal eljutottál tízig. Hány mag van még hátra?
ten-gold-think = Az arany magokat mozgattad. Meg tudod számolni őket?
ten-reached =
    { $way ->
        [up] Tízig { $toTen } kell. Utána még { $rest } jön hozzá.
       *[down] Tízig { $toTen } megy el. Utána még { $rest } magot kell elvenni.
    }
ten-how-far = Tízig { $toTen } mag. És onnan még hány, hogy { $end } legyen?
ten-beyond =
    { $way ->
        [up] Tíz meg { $rest } összesen { $end }.
       *[down] Tízből { $rest } elmegy, { $end } marad.
    }
ten-solved = Tízig { $toTen } mag, utána még { $rest }. Így { $end } lesz.
ten-all-again =
    { $way ->
        [up] { $change } magból { $toTen } már a tízeshez kellett. Csak { $rest } jön még hozzá.
       *[down] { $change } magból { $toTen } már elment. Csak { $rest } megy még el.
    }
ten-stopped = A tíz csak egy megálló. Menj tovább!
ten-turned = { $change } magot veszünk el: tízig { $toTen } megy el, a többi a tízesből.
ten-one-leg = Az út két részből áll: tízig, aztán tovább. Számold mindkettőt!
ten-three-think = Mennyi az első két szám együtt?
ten-three-first = { $one } meg { $other } összesen { $start }. Innen folytasd!
why-the-rest-prompt = Megvan a tíz. Miért csak { $rest } jön még hozzá, és nem { $change }?
why-the-rest-used = { $toTen } már a keretbe került
why-the-rest-again = Nem jó, még { $change } kell
why-the-rest-lost = { $toTen } magot eldobunk
why-the-rest-before = Az elején { $change } volt a kupacban. Figyeld, hová kerülnek!
why-the-rest-told = { $change } két része { $toTen } és { $rest }. Minden magot csak egyszer adunk hozzá.
why-the-rest-not-lost = Semmit sem dobunk el. Számold meg az arany magokat: most is { $change } van.
why-the-rest-think = Honnan kerültek a keretbe az arany magok?
