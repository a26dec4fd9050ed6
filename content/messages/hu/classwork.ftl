classwork-exit-rule = Három jó válasz: „önállóan”. Kettő, vagy tippel, kirakással három: „segítséggel”. Kevesebb: „még nem”.
classwork-board = Üres tábla. Az alsó sor balról A-tól F-ig, a felső jobbról a-tól f-ig tart.
classwork-houses = Egy sor mező A-tól kezdve. A magok száma: { $seeds }.

classwork-fill = Pótold a hiányzó számokat!
classwork-stories = Oldd meg a szöveges feladatot!
classwork-count = Hány mag van a mezőben?
classwork-draw = Rajzolj ennyi magot!
classwork-dots = { $seeds } pötty
classwork-from = „{ $house }” mezőből { $seeds }
classwork-sown = Vess! Mely mezőkbe kerül mag?
classwork-how-many-sown = Az első mezőből vetsz, a másodikba érkezel. Hány mag kell?
classwork-landing = Vess! Hová érkezik az utolsó mag?
classwork-lap-landing = Vess, de a kiinduló mezőt ugord át! Hová érkezik az utolsó mag?
classwork-signs = Írd be a jelet: <, = vagy >.
classwork-order = Állítsd növekvő sorrendbe!
classwork-double = Írd le a dupláját!
classwork-half = Írd le a felét!
classwork-odd-or-even = Páros vagy páratlan?
classwork-parity =
    { $parity ->
        [odd] páratlan
       *[even] páros
    }
classwork-next-even = Írd le a következő páros számot!
classwork-pairs = Hány pár? Mennyi marad ki?
classwork-tens = Hány tízes? Hány egyes?
classwork-digits = Írd le számjegyekkel!
classwork-largest = Melyik a legnagyobb?
classwork-columns = Írd egymás alá, és számold ki!
classwork-part = Mennyi?
classwork-whole = { part-of } = { $share }
classwork-tally-read = Egy strigula egy elnyert mag. Hányat ér a mező?
classwork-tally-more = Melyik mezőnél van több strigula?
classwork-tally-gap = Hány strigulával van több az első mezőnél, mint a másodiknál?
classwork-tally-total = Hány strigula ez összesen?

classwork-first-child = Anna
classwork-second-child = Bence
classwork-tale-gain =
    { $setting ->
        [market] Annának { $first } narancsa van. Vesz még { $second } narancsot. Hány lesz?
       *[game] Bencének { $first } magja van. Nyer még { $second } magot. Hány lesz?
    }
classwork-tale-gains =
    { $setting ->
        [market] Anna elad { $first }, aztán { $second }, végül { $third } narancsot. Ez összesen hány?
       *[game] Bence nyer { $first }, aztán { $second }, végül { $third } magot. Ez összesen hány?
    }
classwork-tale-loss =
    { $setting ->
        [market] Annának { $first } narancsa van. Elad { $second } narancsot. Hány marad?
       *[game] Bencének { $first } magja van. Elajándékoz { $second } magot. Hány marad?
    }
classwork-tale-gap =
    { $setting ->
        [market] Annának { $first } narancsa van, de { $second } kellene. Hányat vegyen még?
       *[game] Bencének { $first } magja van, de { $second } kellene. Hányat kell még nyernie?
    }
classwork-tale-times =
    { $setting ->
        [market] Annának { $first } zacskója van, mindegyikben { $second } narancs. Hány narancs ez?
       *[game] Bence { $first } mezőt tölt meg, mindegyikbe { $second } magot tesz. Hány mag ez?
    }
classwork-tale-share =
    { $setting ->
        [market] { $second } gyerek egyenlően eloszt { $first } narancsot. Hány jut egynek?
       *[game] Bencének { $first } magja van. Egy mezőbe { $second } magot tesz. Hány mező telik meg?
    }
classwork-tale-left =
    { $setting ->
        [market] { $second } gyerek egyenlően eloszt { $first } narancsot. Hány jut egynek? Hány marad?
       *[game] Bencének { $first } magja van. Egy mezőbe { $second } magot tesz. Hány mező telik meg? Hány mag marad?
    }
classwork-tale-more =
    { $setting ->
        [market] Annának { $first } narancsa van, Bencének { $second }. Kinek van több?
       *[game] Anna { $first } magot nyer, Bence { $second } magot. Ki nyer többet?
    }
classwork-tale-pairs =
    { $setting ->
        [market] Annának { $first } narancsa van, kettesével zacskózza. Hány zacskó lesz? Hány narancs marad ki?
       *[game] { $first } gyerek párokba áll. Hány pár lesz? Hány gyerek marad ki?
    }
classwork-tale-part =
    { $setting ->
        [market] Annának { $whole } narancsa van. A narancsok { part-name } érett. Hány narancs érett?
       *[game] Bencének { $whole } magja van. A magok { part-name } fehér. Hány mag fehér?
    }
classwork-tale-laps = Bence { $first } magot vet. Egy körhöz 11 kell. Hány teljes kör lesz? Hány mag marad utána?
