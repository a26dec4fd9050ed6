pattern-chart = A százas tábla, bekarikázva: { $ringed }
pattern-whole-chart = A százas tábla: a számok egytől százig, tízes sorokban
pattern-stray = { $square } nincs benne a sorozatban. A különbség mindig { $step }.
pattern-missed = { $square } is benne van a sorozatban. A különbség mindig { $step }.
pattern-think = Mennyivel nő a sorozat? Vigyázz, nem látszik minden szám!
pattern-first = Így már minden oszlop látszik. A különbség mindig { $step }.
mark-totals-prompt = Minden mezőben { $each } mag van. Jelöld az összegeket!
mark-totals-picture = Egy mező { $each }, két mező { $twice }, és így tovább
mark-totals-rule = Minden összeg { $each } maggal több az előzőnél. Figyeld a mintát!
same-landing-prompt = Hány maggal érkezel ugyanoda, mint { $seeds } maggal?
same-landing-lap = + 1 kör
same-landing-picture = Az első mezőben { $seeds } mag van, a többiben mindig egy körrel több
same-landing-rule = Egy kör 11 mag: a százas táblán egyet lefelé és egyet jobbra lépsz.
missing-square-prompt = Ez a százas tábla részlete. Mi kerül a karikába?
missing-square-think = Mi történik, ha egyet jobbra lépsz? És ha egy sorral lejjebb?
missing-square-rule = Jobbra eggyel több, balra eggyel kevesebb. Lefelé tízzel több, felfelé tízzel kevesebb.
missing-square-shown = A karikába { $square } kerül.
missing-square-chart =
    { $way ->
        [by1] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel jobbra van.
        [by-1] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel balra van.
        [by10] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel lejjebb van.
        [by-10] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel feljebb van.
        [by11] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel lejjebb és eggyel jobbra van.
        [by-11] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel feljebb és eggyel balra van.
        [by9] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel lejjebb és eggyel balra van.
       *[by-9] A százas tábla részlete. A megadott szám { $known }, a karika tőle eggyel feljebb és eggyel jobbra van.
    }
grow-pattern-prompt = Mi következik? Töltsd meg az utolsó mezőt!
grow-pattern-think = Mi változik mezőről mezőre?
grow-pattern-done =
    { $way ->
        [up] Mindig { $step } maggal több van, mint az előzőben.
       *[down] Mindig { $step } maggal kevesebb van, mint az előzőben.
    }
