# Fractions are said in words. Their signs are drawn, in src/exercises/kinds/fractions/parts/pictures.ts.
part-name =
    { $name ->
       *[half] fele
        [third] harmada
        [quarter] negyede
        [two-thirds] kétharmada
        [two-quarters] kétnegyede
        [three-quarters] háromnegyede
    }
part-of =
    { $name ->
        [all] { $whole } mag
       *[other] { $whole } { part-name }
    }
part-sign = Az egész { part-name } számokkal: a vonal fölött { $taken }, alatta { $parts }
part-bar =
    { $asked ->
        [whole] { $parts } egyenlő részre osztott szalag. A szalag { part-name } arany, ez { $share }
        [share] { $parts } egyenlő részre osztott szalag. Az egész { $whole }, és ennek { part-name } arany
       *[none] { $parts } egyenlő részre osztott szalag. Az egész { $whole }, az arany rész { $share }
    }
part-prompt = Mennyi { part-of }?
part-solved = Tehát { part-of }: { $share }.
part-think = A kupac { part-name } kell. Hány egyenlő részre osztod?
part-first = { $parts } mezőbe osztunk, egyesével. Hány körre elég a kupac?
part-gather = Egy részben { $each } mag van. Most vegyél { $taken } részt!
part-not-whole = { $whole } az egész kupac. Ennek csak a { part-name } kell.
part-only-one = { $each } csak egy rész. Neked { $taken } rész kell.
slip-name-for-size = { $named } a részek száma, nem a magoké. Osszuk szét, és nézzük meg!
deal-a-part-prompt = Ossz szét { $whole } magot { $parts } egyenlő részre!
deal-a-part-paper = Oszd szét a magokat a mezőkbe! Mennyi { part-of }?
deal-a-part-think = Adj minden mezőnek egy magot! Jut még egy körre?
deal-a-part-done =
    { $parts ->
        [2] Két egyenlő rész! Mindegyik a kupac fele.
        [3] Három egyenlő rész! Mindegyik a kupac harmada.
       *[other] Négy egyenlő rész! Mindegyik a kupac negyede.
    }
whole-prompt = Egy kupac { part-name } { $share } mag. Hány mag az egész kupac?
whole-solved = Az egész kupac { $whole } mag, ennek a { part-name } { $share }.
whole-think = Hány egyenlő részből áll az egész? Mekkora egy rész?
whole-first = Itt van { $share } mag. Minden mezőbe ugyanannyi kell.
whole-not-smaller = { $share } csak egy része a kupacnak. Az egész ennél több.
whole-not-one = { $share } mag { $taken } mezőt tölt meg, nem csak egyet.
bigger-part-prompt = Melyik több?
bigger-part-same = ugyanannyi
bigger-part-signs = A két mennyiség
bigger-part-dealt = Mindkettő szétosztva. Arany magok: fent { $one }, lent { $other }
bigger-part-think = Oszd szét fejben mindkét módon! Mekkora egy rész?
bigger-part-think-half = Először számold ki a felét! Hány mag az?
bigger-part-first = Az arany magok mutatják, mennyi { part-of }. És a másik?
bigger-part-look = Itt vannak szétosztva. Hasonlítsd össze az arany magokat!
bigger-part-not-name = A kupac ugyanaz. Minél több a rész, annál kisebb egy rész.
bigger-part-more = Az arany magokon látszik: { part-of } a több.
bigger-part-equal = Ugyanannyi az arany mag mindkettőben.
why-smaller-part-prompt = Melyik több: { $whole } fele vagy { $whole } negyede? Miért?
why-smaller-part-fewer = A fele: kevesebb részre osztunk
why-smaller-part-four = A negyede: 4 több, mint 2
why-smaller-part-same = Egyik sem: mindkettő egy rész
why-smaller-part-think = Mikor kapsz többet: ha ketten osztoztok, vagy ha négyen?
why-smaller-part-told = Ha ketten osztoznak, { $half } jut egynek. Ha négyen, csak { $quarter }.
why-smaller-part-not-same = Mindkettő egy rész, de nézd meg, mekkorák!
