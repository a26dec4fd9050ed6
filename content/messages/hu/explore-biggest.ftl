biggest-title = A legnagyobb elnyerés
biggest-task = Rendezd be a túloldalt! Hány magot tudsz elnyerni?
biggest-captured = { $captured } magot nyertél el!
biggest-missed = A bal szélső mezőben { $seeds } mag lett. Oda 2 vagy 3 kell.
biggest-hint =
    { $houses ->
        [1] Az utolsó mag a bal szélre érkezik. Legyen ott { $size }!
       *[other] Mindegyik kap még egyet. Legyen balról { $houses } mezőben { $size } mag!
    }
biggest-done = A rekordod { $most } mag! Meg lehet dönteni?
biggest-beat-task = A rekord { $most } mag. Készíts elő ennél többet érő láncokat!
biggest-hoped = { $hoped } mag lenne, de ez tarolás. Nem nyersz semmit!
biggest-short = Ez a lánc összesen { $hoped } mag. Legyen több, mint { $most }!
biggest-slams = Tarolások
biggest-try = { $hoped } mag lenne, de nincs elnyerés
biggest-beat-done = Egyik sem nyert semmit. A rekord { $most } maradt.
biggest-why = Miért nem lehet { $most } magnál többet elnyerni?
biggest-spare = Egy mezőnek maradnia kell
biggest-spare-reply = Igen! A többi pedig legfeljebb hármat ad. Nézzük meg!
biggest-few = Csak { $seeds } magot vetettünk
biggest-few-reply = Itt { $seeds } magot vetettünk, mégis { $most } lett a tiéd. Miért?
biggest-room = Egy sorba csak { $most } mag fér
biggest-room-reply = Ebben sokkal több van. De el lehet nyerni egy négyest?
biggest-think = Hány mezőt nyerhetsz el? Hány magot egy mezőből?
biggest-first = Odaát mindenhol 3 mag van. Mi maradna az ellenfélnek?
biggest-each = Csak kettest vagy hármast lehet elnyerni, négyest nem. Egy mező tehát legfeljebb 3 magot ad, akárhányat vetsz.
biggest-all = Csak a túloldalon nyerhetsz. Ha { $houses } mezőt viszel el, kiürül. Ez tarolás, amiért nem jár mag.
biggest-so = Tehát legfeljebb { $houses } mezőt nyersz el, mindből legfeljebb 3 magot. A rekordod { $most }, és senki sem döntheti meg!
