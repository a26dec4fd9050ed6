chains-aim = A tanulók ketteseket és hármasokat adnak össze, sorban megkeresik az összes megoldást, a többit a páros és páratlan számok segítségével zárják ki.
chains-needs = Páronként egy tojástartó hat mélyedése egy sorban, és { $seeds } mag.
chains-start = Rajzoljon csillagot a bal szélső mélyedéshez. A lánc innen indul, és minden mélyedésében 2 vagy 3 mag van, kihagyás nélkül. Hat mélyedés tarolás, az nem számít. Rakják ki együtt mindkét { $first } magos láncot. A párok ezután minden { $total } magos láncot külön cédulára írnak.
chains-ask-order = Rendezzétek a cédulákat az első hármas helye szerint! Miért nincs egyiken sem csak egy hármas?
chains-ask-totals = Milyen más összeget adhat egy lánc? Milyet nem?
chains-ask-more = Hány lánc ér { $total } magot? ({ $count })
chains-reason = Egy vagy három hármas után páratlan szám marad, az kettesekből nem jön ki. Így { $total } mag vagy öt kettes, vagy két hármas és két kettes hatféle sorrendben: ez { $count } lánc. Ha egy kettesből hármas lesz, az összeg eggyel nő. Legfeljebb öt mélyedéssel { $least } és { $most } között minden összeg kijön, más nem.
