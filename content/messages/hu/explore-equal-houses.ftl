equal-houses-title = Egyforma mezők
equal-houses-task = Hány mezőbe osztható el egyenlően { $seeds } mag?
equal-houses-cue = Válaszd ki, hány mező legyen!
equal-houses-choose = Előbb koppints egy számra: ennyi mezőbe osztunk.
equal-houses-too-many = Csak { $seeds } mag van. Nem jut minden mezőbe.
equal-houses-left = Kimarad { $left } mag. { $houses } mezővel nem sikerül.
equal-houses-made =
    { $houses ->
        [one] Egy mezőben { $each } mag. Ez is egy lehetőség!
       *[other] { $houses } mező, mindben { $each } mag, és nincs maradék!
    }
equal-houses-hint = Vegyél { $seeds } magot! És ha egy mezőbe { $each } jut?
equal-houses-done = Mind megvan: { $count } lehetőség! Mit veszel észre a sorokban?
equal-houses-heap = { $seeds } mag
equal-houses-more-task = Keress meg minden lehetőséget ezekhez a kupacokhoz is!
equal-houses-more-done = Mind megvan! Melyik kupacnál van a legkevesebb?
equal-houses-figure = A mezők száma: { $houses }. A kiosztott magok és a maradék: { $sums }
equal-houses-why = { $small } vagy { $large } magnál miért csak két lehetőség van?
equal-houses-over = Másképp mindig van maradék
equal-houses-over-reply = Igen! Próbáljuk végig, hogy biztosak legyünk benne!
equal-houses-odd = Páratlan számok
equal-houses-odd-reply = Tényleg azok. De { $seeds } is páratlan, és ott { $count } lehetőség van.
equal-houses-small = Túl kicsi a kupac
equal-houses-small-reply = { $seeds } kevesebb, mint { $large }, mégis { $count } lehetőség van.
equal-houses-why-think = Mi történik, ha { $seeds } magot 2 mezőbe osztasz? És 3 mezőbe?
equal-houses-why-first = Nézd az arany magokat! Van olyan sor, ahol nincs?
equal-houses-two-ways = { $seeds } mag mehet 1 mezőbe, vagy egyesével { $seeds } mezőbe. Ha több a mező, valamelyik üres marad.
equal-houses-between = Próbáld ki az összes számot a kettő között! Mindig marad arany mag. Tehát nincs más lehetőség.
equal-houses-few-houses = Most vegyél { $seeds } magot! Ha legalább 2 és legfeljebb { $half } mező van, mindig van maradék.
equal-houses-many-houses = Ha legalább { $first } és legfeljebb { $last } mező van, egy kör után marad mag, de még egy körre nem elég.
equal-houses-factors = Ha nincs maradék, a mezők száma osztó. { $seeds } osztói: { $factors }.
equal-houses-prime = Amelyik számnak pontosan két osztója van, az prímszám. Ilyen { $small } és { $large }. Tudsz még egyet?
