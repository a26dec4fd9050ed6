## Gombok

guide-play = Indítás
guide-pause = Szünet
guide-forward = Egy maggal előre
guide-back = Vissza
guide-hint = Tipp
guide-yes = Igen
guide-no = Nem
guide-speed =
    { $speed ->
        [slow] Lassú
       *[steady] Közepes
        [quick] Gyors
    }
guide-speed-is = Sebesség: { $speed }
guide-modes = Hogyan tanulod ezt a lépést?
guide-mode-watch = Nézd!
guide-mode-do = Csináld!
guide-mode-predict = Találd ki!

## Feladatok

guide-blank = hiányzó rész
guide-tap-board = Koppints a táblára!
guide-title-watch = Figyeld a csillagos mezőt!
guide-title-sowing = Minden mezőbe egy mag kerül.
guide-title-capture = Lesz elnyerés?
guide-title-count-on = Eddig { $from } volt. Számolj hozzá még { $won } magot!
guide-title-sweep = Vége a játéknak. Mindenki megkapja a saját sorát.
guide-title-over = Vége a játéknak.
guide-title-done = Kész a lépés!
guide-ask-lift = Koppints a csillagos mezőre, és vedd fel a magjait!
guide-ask-drop = Hová kerül a következő mag? Koppints rá!
guide-ask-guess = A csillagtól vetsz. Hová érkezik az utolsó mag?
guide-ask-landing-side = A túloldalra érkezett az utolsó mag?
guide-ask-side = A túloldalon van a csillagos mező?
guide-ask-count = Két vagy három mag van benne?
guide-ask-store = Koppints a nyerőmeződre, és számolj tovább innen: { $from }!
guide-ask-walk-back = Lépj vissza! Koppints az előző mezőre!

## Mi történt?

guide-must-feed = A másik sor üres. Etetni kell: legalább egy magnak oda kell érnie.
guide-lift = A kézbe { $seeds } mag kerül. A mező most üres.
guide-drop = { $hop }. mag. Ebben a mezőben most { $seeds } van.
guide-corner-drop = { $hop }. mag: elhalad a nyerőmező mellett, és befordul a sarkon.
guide-last-drop = { $hop }. mag: ez az utolsó. A mezőben most { $seeds } van.
guide-skip = Egy teljes kör! A kiinduló mezőt átugorjuk, az üres marad.
guide-safe-own-side =
    { $mine ->
        [yes] Az utolsó mag a te oldaladra érkezett, ezért nincs elnyerés.
       *[no] Az utolsó mag a vető játékos saját oldalára érkezett, ezért nincs elnyerés.
    }
guide-safe-too-few = { $before } + 1 = { $seeds }. Ez se nem kettő, se nem három, ezért nincs elnyerés.
guide-safe-too-many = { $before } + 1 = { $seeds }. Ez háromnál több, ezért nincs elnyerés.
guide-safe-grand-slam = Ez a másik sor összes magját elvinné: tarolás lenne. Ilyenkor nincs elnyerés, a magok a helyükön maradnak.
guide-gather = { $before } + 1 = { $seeds }. Elnyerés! Ezek a magok a nyerőmezőbe kerülnek.
guide-gather-more = Az előző mezőben { $seeds } mag van. Ezek is a nyerőmezőbe kerülnek!
guide-stop-own-side =
    { $mine ->
        [yes] Ez a mező a te oldaladon van. Az elnyerés itt megáll.
       *[no] Ez a mező a vető játékosé. Az elnyerés itt megáll.
    }
guide-stop-too-few = Itt { $seeds } mag van: kettőnél kevesebb. Az elnyerés itt megáll.
guide-stop-too-many = Itt { $seeds } mag van: háromnál több. Az elnyerés itt megáll.
guide-store = { $counted }…
guide-stored = { $from } + { $won } = { $score }. A pontszám most { $score }.
guide-sweep = Ami itt van, a nyerőmezőbe kerül: { $from } + { $seeds } = { $score }.
guide-outcome =
    { $winner ->
        [you] Győztél! Az eredmény: { $most }–{ $fewest }.
        [them] Az ellenfél győzött. Az eredmény: { $most }–{ $fewest }.
        [south] Dél győzött. Az eredmény: { $most }–{ $fewest }.
        [north] Észak győzött. Az eredmény: { $most }–{ $fewest }.
       *[draw] Döntetlen. Az eredmény: { $most }–{ $fewest }.
    }
guide-their-side = Igen, a túloldalon van.
guide-walked-back = Igen, ez az előző mező.
guide-guess-right = Igen! { $seeds } ugrás után pont ide érkezik.
guide-guess-wrong = { $seeds } ugrás után máshová érkezik. Kövesd az ugrásokat!

## Segítség

guide-lift-star = A csillagos mezővel kezdj!
guide-next-door = A következő mag a szomszédba kerül, a bekarikázott mezőbe.
guide-start-stays-empty = Ez a kiinduló mező, üresen marad. A bekarikázott mező következik.
guide-houses-only = A nyerőmezőbe csak elnyert mag kerül. A sorok mezőibe vess!
guide-guess-hint = Minden mag egy ugrás. Kövesd a nyilakat!
guide-which-row = A te sorod van közel hozzád. A túloldal a szemközti sor.
guide-far-row = Nézd meg újra! Ez a mező szemben van, a túloldalon.
guide-count-them = Számold meg egyesével az arany magokat!
guide-count-again = Számold meg újra! Ebben a mezőben { $seeds } mag van.
guide-walk-back = Lépj egy mezőt vissza, amerről a magok jöttek!
guide-tap-store = Koppints a nyerőmeződre, és tegyél bele egy magot!
refused-not-your-house = Ez a mező a túloldalon van. A saját sorodból vegyél fel magokat!
refused-empty-house = Ez a mező üres. Nincs mit elvetni.
refused-must-feed = A másik sor üres, ezért etetned kell. Ebből a mezőből nem ér át mag.
refused-game-over = A játéknak vége. Nincs több lépés.
refused-not-a-house = Ez nem mező. A saját sorodból vegyél fel magokat!

## Tévesztések

slip-counts-lifted-house = A kiinduló mező most üres. Az első mag a szomszédba kerül.
slip-sows-into-store = A nyerőmezőbe csak elnyert mag kerül. Haladj el mellette, és fordulj be a sarkon!
slip-refills-start = Ugord át a kiinduló mezőt! Az üres marad, ezért egy kör 11 mezőből áll.
slip-skips-house = Így kimarad egy mező. Minden mező kap egy magot.
slip-drops-two = Ez a mező már kapott magot. A következő a szomszédba kerül.
slip-wrong-way = Nem erre vetünk. Kövesd a nyilakat!
slip-reads-far-row-backwards = A sarok után a legközelebbi mező jön. A túloldalon visszafelé halad a vetés.
slip-tests-before-drop = Az utolsó magot is számold hozzá: { $before } + 1 = { $seeds }.
slip-captures-own-side = Ez a mező a te oldaladon van. Elnyerni csak a túloldalon lehet.
slip-chain-forwards = Ez a mező később jön. A lánc visszafelé halad, amerről a magok jöttek.
slip-chain-jumps-gap = A lánc nem ugorhat át mezőt. A közvetlenül előtte lévőt nézd!
