times-array = { $groups } · { $each }, soronként { $each } maggal
times-solved = { $groups } csoport, mindegyikben { $each }: összesen { $total }.
times-think = Hányasával tudnál számolni?
times-first = Az első sorban { $each } mag van. Soronként ennyit adj hozzá!
times-added = Ez { $groups } + { $each }. Itt viszont { $groups } csoport van, mindegyikben { $each } mag.
times-one-short = Ez csak { $fewer } · { $each }. Egy csoport még hátravan.
times-one-over = Ez már { $more } · { $each }, pedig csak { $groups } csoport van.
times-by-ones = Egy csoportban { $each } mag van, nem egy.
times-known-think =
    { $way ->
        [more] { $from } mag már megvan. Hány új mag jött hozzá?
       *[fewer] { $from } mag volt. Hányat vettünk el?
    }
times-known-first =
    { $way ->
        [more] { $from } már megvan. Egy arany csoport { $each } mag.
       *[fewer] { $from } mag volt. Minden üres sorból { $each } hiányzik.
    }
build-table-prompt = Ezt rakd ki: { $groups } · { $each }. Egy koppintás { $each } mag.
build-table-think = Egy mezőbe { $each } mag kerül. Melyik szám mutatja, hány mező kell?
build-table-off = Ez { $full } · { $each }. Most { $groups } teli mező kell.
build-table-more = { $groups } · { $each } = { $total }. Mennyi lesz még egy mezővel?
turn-array-prompt = { $groups } sor, mindegyikben { $each } mag. Hány mag ez?
turn-array-turned = A téglalap elfordult. Most hány sora van?
turn-array-figure = Ugyanaz: { $total } mag, de soronként { $groups }
turn-array-solved = { $each } sor, mindegyikben { $groups }: így is { $total } mag.
turn-array-before = Az előbb volt { $groups } sor. Most egy sorban van { $groups } mag.
turn-array-all = Ez az összes mag: { $total }. Most a sorokat számold!
turn-array-think = Az oszlopokból sorok lettek. Hány oszlop volt?
turn-array-first = Ez egy sor, { $groups } maggal. Számolj tovább lefelé!
near-fact-prompt = { $known } · { $each } = { $from }. Akkor mennyi { $groups } · { $each }?
near-fact-figure = { $known } sor volt, most { $groups } van. Mindegyikben { $each } mag
table-fact-prompt = Szorozz!
table-fact-turn = Fordítva is ugyanannyi: { $groups } · { $each }. Egy sorban { $each } mag van.
why-turn-prompt = Miért ugyanannyi { $groups } · { $each }, mint { $each } · { $groups }?
why-turn-same = A magok csak elfordulnak
why-turn-any = A sorrend sosem számít
why-turn-added = Mindkettő { $sum }
why-turn-before = { $groups } sor, mindegyikben { $each }. Most nézd az oszlopokat!
why-turn-told = Ha elfordítod, nem lesz se több, se kevesebb. Így is { $total }.
why-turn-not-any = { $each } magból elvehetsz { $groups } magot, de fordítva nem megy.
why-turn-think = Mit látnál, ha oldalra fordítanád a képet?
