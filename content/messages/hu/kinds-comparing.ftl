compare-signs-prompt = Hasonlítsd össze a két csillagos mezőt! Melyik jel kell?
compare-signs-frames = Tízes keretek, bennük { $left } és { $right } mag
compare-signs-fewer = { $left } kevesebb, mint { $right }.
compare-signs-same = { $left } ugyanannyi, mint { $right }.
compare-signs-more = { $left } több, mint { $right }.
compare-signs-level = Minden magnak van párja, tehát a két oldalon ugyanannyi van.
compare-signs-extra = Ami aranyszínű, annak nincs párja. A két oldal nem egyenlő.
compare-signs-turned = Ott van több, ahol arany magot látsz. A jel arrafelé nyílik.
compare-signs-think = Melyik oldalon van több? Vagy ugyanannyi van?
compare-signs-first = Állítsd párba a magokat! Amelyik kimarad, az aranyszínű.
most-or-fewest-prompt =
    { $want ->
        [most] Melyik meződben van a legtöbb mag?
        [fewest] Melyik meződben van a legkevesebb mag?
       *[same] Melyik meződben van ugyanannyi, mint a csillagosban?
    }
most-or-fewest-found =
    { $want ->
        [most] Itt { $seeds } mag van: több, mint a többi meződben.
        [fewest] Itt { $seeds } mag van: kevesebb, mint a többi meződben.
       *[same] Mindkét mezőben { $seeds } mag van: ugyanannyi.
    }
most-or-fewest-other =
    { $want ->
        [most] Ebben { $held } mag van. Van, amelyikben több.
        [fewest] Ebben { $held } mag van. Van, amelyikben kevesebb.
       *[same] Ebben { $held } mag van, a csillagosban viszont { $seeds }.
    }
most-or-fewest-think =
    { $want ->
        [most] Melyik mező látszik a legtelibbnek? Számolj utána!
        [fewest] Melyik mező látszik a legüresebbnek? Számolj utána!
       *[same] Hány mag van a csillagos mezőben?
    }
most-or-fewest-first = A két bekarikázott mező közül válassz! Hasonlítsd össze a számaikat!
most-or-fewest-towers =
    { $want ->
        [most] Öt torony, a nyíl a legmagasabbra mutat
        [fewest] Öt torony, a nyíl a legalacsonyabbra mutat
       *[same] Két egyforma magas torony
    }
order-houses-prompt = Koppints a csillagos mezőkre növekvő sorrendben!
order-houses-towers = Tornyok sorban, a legalacsonyabbtól a legmagasabbig
order-houses-all = Minden csillagos mezőt jelölj meg, mást ne! Összesen { $houses } van. Ha újra rákoppintasz, eltűnik a jel.
order-houses-ordered = Mindegyikben több van, mint az előzőben.
order-houses-swapped = { $fewer } kevesebb, mint { $held }, ezért { $fewer } jön előbb.
order-houses-think = Melyik csillagos mezőben van a legkevesebb mag? Azzal kezdj!
order-houses-first = A legkevesebb { $seeds }. A többi közül melyik a legkevesebb?
make-same-prompt =
    { $want ->
        [same] Tegyél ugyanannyit az üres mezőbe!
        [more] Az üres mezőbe { $gap } maggal többet tegyél!
       *[fewer] Az üres mezőbe { $gap } maggal kevesebbet tegyél!
    }
make-same-think = Hány mag van az első mezőben?
make-same-done =
    { $want ->
        [same] Mindkettőben { $seeds } van: ugyanannyi.
        [more] { $wanted } mag { $gap } maggal több, mint { $seeds }.
       *[fewer] { $wanted } mag { $gap } maggal kevesebb, mint { $seeds }.
    }
