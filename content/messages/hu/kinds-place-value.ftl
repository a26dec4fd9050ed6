place-value-said = Ez { $number }, azaz { number-in-words }.
place-value-compared =
    { $worth ->
        [100] Balról kezdjük: { $more } nagyobb, mint { $less }, mert több benne a százas.
        [10] Balról kezdjük: { $more } nagyobb, mint { $less }, mert több benne a tízes.
       *[1] A tízesek egyeznek. { $more } nagyobb, mint { $less }, mert több benne az egyes.
    }
slip-ignores-worth =
    { $worth ->
        [100] Nézd: a százasok egyetlen magjából 10 tízes lesz. Ez a mag százat ér.
       *[10] Nézd: a tízesek egyetlen magjából 10 egyes lesz. Ez a mag tízet ér.
    }
slip-drops-zero = Az üres mező helyére nullát írunk. Így marad a többi számjegy a helyén.
slip-writes-as-said = Minden mezőhöz egy számjegy tartozik: { $houses } mező, { $houses } számjegy.
build-number-prompt = Rakd ki magokból ezt a számot: { $number }.
build-number-think = Minden számjegynek saját mezője van. Melyik áll elöl?
build-number-other = Ez { $made }, nem { $number }. Nézd meg a megjelölt mezőt!
build-number-zero = Ez { $made }, nem { $number }. A nullának is van mezője: az üres marad.
words-to-digits-prompt = Írd le számjegyekkel: { number-in-words }.
words-to-digits-think = Melyik mezőbe hány magot tennél?
ten-more-or-less-prompt =
    Melyik szám { $worth ->
        [100] százzal
       *[10] tízzel
    } { $way ->
        [more] nagyobb
       *[less] kisebb
    }, mint { $number }?
ten-more-or-less-think =
    { $worth ->
        [100] Melyik mezőben ér százat egy mag?
       *[10] Melyik mezőben ér tízet egy mag?
    }
ten-more-or-less-first =
    { $way ->
        [more] Ez { $number }. A megjelölt mezőbe még egy mag kerül.
       *[less] Ez { $number }. Az arany magot elvesszük.
    }
ten-more-or-less-solved = Csak egy mező változik, ezért csak egy számjegy lesz más.
ten-more-or-less-turned =
    { $way ->
        [more] Ez a kisebb szám. A nagyobbhoz hozzá kell tenni egy magot.
       *[less] Ez a nagyobb szám. A kisebbhez el kell venni egy magot.
    }
largest-or-smallest-prompt =
    { $want ->
        [largest] Írd le a legnagyobb számot!
       *[smallest] Írd le a legkisebb számot!
    }
largest-or-smallest-cards = Számkártyák: { $numbers }
largest-or-smallest-other = Ez nincs a kártyákon: { $given }. A négy szám közül válassz!
largest-or-smallest-think = Egy számban melyik helyen ér a legtöbbet a számjegy?
largest-or-smallest-first =
    { $worth ->
        [100] Először a százasokat hasonlítsd össze! Ez a két szám marad.
       *[10] Először a tízeseket hasonlítsd össze! Ez a két szám marad.
    }
why-larger-prompt = Melyik a nagyobb: { $upper } vagy { $lower }? Miért?
why-larger-tens = { $more }: több benne a tízes
why-larger-seeds = { $less }: több benne a mag
why-larger-digit = { $less }: övé a legnagyobb számjegy
why-larger-only-ones = Ez csak { $ones } egyes. Együtt is kevesebbet érnek, mint egy tízes.
why-larger-first = Kezdd azokkal a magokkal, amelyek a legtöbbet érik!
