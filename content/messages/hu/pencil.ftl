chain-houses-paper = Az utolsó mag a csillaghoz érkezett. Karikázd be az elnyert mezőket!
add-houses-paper = Add össze a legkönnyebb sorrendben!
column-sum-paper = Add össze! Kezdd az egyesekkel!
column-difference-paper = Vond ki! Kezdd az egyesekkel!
pair-first-paper = Karikázz be két számot, amely együtt { $round }! Add össze mindet!
add-capture-paper = { $from } magod van, és elnyersz egy láncot. Mennyi lesz?
two-ways-paper = Rajzolj összesen { $total } magot a két mezőbe! Írd le a műveletet!
compare-signs-paper = Hasonlítsd össze a számokat! Karikázd be a helyes jelet!
most-or-fewest-paper =
    { $want ->
        [most] Karikázd be a sorodban azt a mezőt, amelyben a legtöbb mag van!
        [fewest] Karikázd be a sorodban azt a mezőt, amelyben a legkevesebb mag van!
       *[same] Karikázd be a sorodban azt a mezőt, amelyben ugyanannyi van, mint a csillagosban!
    }
order-houses-paper = Írd le a csillagos mezők magjainak számát, a legkevesebbtől a legtöbbig!
make-same-paper =
    { $want ->
        [same] Rajzolj ugyanannyi magot az üres mezőbe!
        [more] Az üres mezőbe { $gap } maggal többet rajzolj!
       *[fewer] Az üres mezőbe { $gap } maggal kevesebbet rajzolj!
    }
last-seed-paper = A csillagtól vetsz. Karikázd be azt a mezőt, ahová az utolsó mag érkezik!
reach-house-paper = Karikázd be azt a meződet, amelyből az utolsó mag a vastag szélű mezőbe érkezik!
count-up-to-paper = { $from } mag le van takarva. Jelölj meg annyit, hogy { $to } legyen! Hány kell?
match-numeral-paper = Karikázd be azt a mezőt, amelyben { $seeds } mag van!
set-up-paper = Minden mezőbe 4 mag kell. Karikázz be minden mezőt, amelyből hiányzik!
touch-paper = Számolás közben húzz át minden magot! Hány van?
lay-out-paper = Rajzolj vagy húzz át magokat, hogy minden mezőben 4 legyen!
make-groups-paper = Rajzolj minden mezőbe { $each } magot! Hány ez összesen?
deal-shares-paper = Ossz el { $total } magot egyenlően! Rajzold be őket a mezőkbe!
fill-up-paper = Egy mezőbe { $each } mag kerül. Karikázd be a csoportokat! Hány mezőbe jut?
build-table-paper = Töltsd meg az utolsó mezőt is! Mennyi összesen?
turn-array-paper = Számolj soronként, majd oszloponként!
deal-out-paper = Ossz el { $total } magot egyenlően!
scoop-groups-paper = Karikázz { $divisor } magos csoportokat!
divide-numbers-paper =
    { $left ->
        [0] Végezd el az osztást!
       *[other] Ossz, és írd le a maradékot is!
    }
add-one-paper = Rajzolj még egy magot! Hány van most?
next-seed-paper = A vetés elkezdődött. Karikázd be, hová kerül { $hop ->
    [1] az
    [5] az
   *[other] a
} { $hop }. mag!
sown-houses-paper = A csillagtól vetsz. Karikázz be minden mezőt, amely magot kap!
mark-totals-paper = Minden mezőben { $each } mag van. Számolj mezőnként, és karikázd be az összegeket!
same-landing-paper = Hány maggal érkezel ugyanoda, mint { $seeds } maggal? Karikázd be mindet!
grow-pattern-paper = Mi következik? Rajzold be az utolsó mező magjait!
spot-threat-paper = Az ellenfél jön. Karikázd be azt a meződet, amelyet elnyerhet!
best-bar-paper =
    { $level ->
        [3] Vond ki a bal oszlopból (nyeremény) a jobbat (kockázat)! Karikázd be, ahol a legtöbb marad!
       *[other] Az oszlopok a nyereményt mutatják. Karikázd be a legjobb mezőt!
    }
count-weak-paper = Karikázd be a mezőket, ahol 1 vagy 2 mag van! Hány mag ez összesen?
lap-landing-paper = A csillagtól vetsz. Karikázd be azt a mezőt, ahová az utolsó mag érkezik!
bundle-laps-paper = Ez { $seeds } mag. Karikázd be őket tizenegyesével! Hány marad?
feed-them-paper = A másik sor üres. Karikázd be azt a mezőt, amelyből etetni tudsz!
fill-to-flag-paper = { $from } magod van. Rajzolj még, hogy { $flag } legyen! Hány hiányzott?
take-twos-paper = Rajzolj { $seeds } magot kettesével! Hány pár ez?
bundle-tens-paper = Karikázd be a magokat tízesével! Hány van összesen?
open-a-ten-paper = Húzz át egy tízest, és rajzold a magjait a kupacba! Hány van ott most?
cover-score-paper = A pontjaid le vannak takarva. Számolj tovább az új magokkal!
make-the-whole-paper = Rajzolj az üres mezőbe, hogy együtt { $whole } legyen!
every-way-paper = Bontsd két részre! Írj { $ways } különböző bontást!
lift-seeds-paper = Húzd át, amennyit el kell venni! Hány marad?
left-under-cover-paper = { $whole } magod van. Elveszel { $taken } magot. Hány marad?
hop-back-paper = Rajzold be az ugrásokat visszafelé! Hová érsz?
put-back-paper = Rajzold vissza az elvett magokat! Hány volt az elején?
ten-first-paper =
    { $way ->
        [up] Rajzold be az új magokat! Írd be a hiányzó számot!
       *[down] Húzd át, amit elveszel! Írd be a hiányzó számot!
    }
frame-picture-paper = A rajz segít. Írd be a hiányzó számot!
copy-house-paper = Rajzolj ugyanannyit az üres mezőbe, és add össze!
halve-heap-paper = Karikázd be { $whole } mag felét! Mennyi ez?
pair-off-paper = Karikázd be a párokat! Hány pár lett? Hány mag maradt ki?
pair-off-box-pairs = Párok
pair-off-box-left = Kimaradt
mark-parity-paper =
    { $parity ->
        [odd] Karikázd be az összes páratlan számot!
       *[even] Karikázd be az összes páros számot!
    }
build-number-paper = Rajzold le magokkal: { $number }.
join-rows-paper = Rajzolj hozzá ennyit: { $lower }.
join-rows-swap-paper = Rajzolj hozzá ennyit: { $lower }. Karikázd be, amit beváltasz!
swap-ten-paper = Karikázz be tíz magot, és váltsd be! Melyik ez a szám?
take-from-row-paper = Húzz át ennyit: { $lower }.
take-from-row-unpack-paper = Válts fel, majd húzz át ennyit: { $lower }.
unpack-one-paper = Húzz át egy tízest, és rajzolj tíz egyest! Melyik ez a szám?
